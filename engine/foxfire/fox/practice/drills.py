"""Fox's drills. The tables here only find positions where a rule matters: every answer comes from playing them."""

from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Drill, Question, citing, since
from foxfire.core.registry import under_first_rules
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.fox.box import FOX, MONARCH, PACK, SWAN, TREASURE, WITCH, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import POINTS, USUAL_TARGET
from foxfire.fox.state import FoxState, position
from foxfire.tricks.drills import Fits, Sample, sample, suit_count, which_cards, who_wins
from foxfire.tricks.trick import answer_wins

_position = under_first_rules("fox", position)
"""Hand-ins are marked by asking these questions again, so their rules never change."""


def _count(rank: int, *cards: FoxCard) -> int:
    return sum(card.rank == rank for card in cards)


def _as_printed(led: FoxCard, answer: FoxCard, decree: FoxCard) -> FoxCard:
    """The card that would win if no card had a power."""
    return answer if answer_wins(led.suit, led.rank, answer.suit, answer.rank, decree.suit) else led


def _outranks_a_witch(card: FoxCard, decree: FoxCard) -> bool:
    return card.suit == decree.suit and card.rank > WITCH


def _needs_her_power(led: FoxCard, answer: FoxCard, decree: FoxCard) -> bool:
    best = _as_printed(led, answer, decree)
    return _count(WITCH, led, answer) == 1 and best.rank != WITCH and not _outranks_a_witch(best, decree)


def _one_swan(led: FoxCard, answer: FoxCard) -> bool:
    return _count(SWAN, led, answer) == 1 and not _count(WITCH, led, answer)


_WINNER: dict[str, Fits] = {
    "FOX-WINNER": lambda led, answer, decree: not _count(WITCH, led, answer),
    "FOX-WITCH": lambda led, answer, decree: _needs_her_power(led, answer, decree) and decree.rank != WITCH,
    "FOX-WITCH-RANK": lambda led, answer, decree: _count(WITCH, led, answer) == 1 and _count(10, led, answer) == 1,
    "FOX-WITCH-TWO": lambda led, answer, decree: _count(WITCH, led, answer) == 2,
    "FOX-WITCH-DECREE": lambda led, answer, decree: _needs_her_power(led, answer, decree) and decree.rank == WITCH,
}
_LEADER: dict[str, Fits] = {
    "FOX-NEXT-LEAD": lambda led, answer, decree: not _count(SWAN, led, answer) + _count(WITCH, led, answer),
    "FOX-SWAN": lambda led, answer, decree: _one_swan(led, answer) and _as_printed(led, answer, decree).rank != SWAN,
    "FOX-SWAN-WINS": lambda led, answer, decree: (
        _one_swan(led, answer) and _as_printed(led, answer, decree).rank == SWAN
    ),
    "FOX-SWAN-TWO": lambda led, answer, decree: _count(SWAN, led, answer) == 2,
}
_LEGAL: dict[str, Fits] = {
    "FOX-FOLLOW": lambda led, hand, decree: led.rank % 2 == 0 and 0 < suit_count(hand, led) < len(hand),
    "FOX-VOID": lambda led, hand, decree: led.rank % 2 == 0 and not suit_count(hand, led),
    "FOX-MONARCH": lambda led, hand, decree: (
        led.rank == MONARCH and suit_count(hand, led) > 1 and f"{SWAN}{led.suit}" not in hand
    ),
    "FOX-MONARCH-CHOICE": lambda led, hand, decree: (
        led.rank == MONARCH and suit_count(hand, led) > 2 and f"{SWAN}{led.suit}" in hand
    ),
    "FOX-MONARCH-VOID": lambda led, hand, decree: led.rank == MONARCH and not suit_count(hand, led),
    "FOX-WITCH-SUIT": lambda led, hand, decree: (
        led.rank == WITCH and led.suit != decree.suit and suit_count(hand, led) > 0 < suit_count(hand, decree)
    ),
}
_NO_EXCHANGES = tuple(card for card in PACK.cards if card.rank not in (FOX, WOODCUTTER))


def _played(chance: Chance, fits: Fits) -> tuple[Sample, FoxState, FoxState]:
    """A trick that fits, with the states before and after its second card."""
    trick = sample(chance, _NO_EXCHANGES, fits)
    before = _position(**trick.setting).play(trick.led)
    return trick, before, before.play(trick.answer)


def _winner(chance: Chance, rule: str) -> Question:
    if rule == "FOX-FOX-NOW":
        return _winner_after_a_swap(chance, rule)
    trick, before, after = _played(chance, _WINNER[rule])
    return who_wins(trick.story, before, after, after.taken[-1].winner, rule)


def _winner_after_a_swap(chance: Chance, rule: str) -> Question:
    while True:
        trick = sample(chance, PACK.cards, lambda led, answer, decree: led.rank == FOX and answer.rank % 2 == 0)
        spare = trick.spares[0]
        if _as_printed(trick.led, trick.answer, spare) != _as_printed(trick.led, trick.answer, trick.decree):
            break
    before = _position(**trick.setting).play(trick.led)
    after = before.play(f"swap {spare}", trick.answer)
    story = (
        f"{NAMES[trick.leader]} has led the {trick.led.name}, and swaps the {spare.name} for the decree. "
        f"{NAMES[1 - trick.leader]} answers with the {trick.answer.name}."
    )
    return who_wins(story, before, after, after.taken[-1].winner, rule)


def _legal(chance: Chance, rule: str) -> Question:
    return which_cards(chance, PACK.cards, _position, _LEGAL[rule], rule)


def _leader(chance: Chance, rule: str) -> Question:
    trick, before, after = _played(chance, _LEADER[rule])
    rulings, won = since(before, after), after.taken[-1].winner
    choices = tuple(
        Choice(
            f"{NAMES[winner]} wins, and {NAMES[leader]} leads",
            (winner, leader) == (won, after.leader),
            citing(rulings, rule if winner == won else "FOX-WINNER"),
        )
        for winner in SEATS
        for leader in SEATS
    )
    return Question(f"{trick.story} Who wins, and who leads next?", before, choices, rulings)


def _treasure(chance: Chance, rule: str) -> Question:
    sevens = chance.choice((1, 1, 2))
    trick, before, after = _played(
        chance, lambda led, answer, _: _count(TREASURE, led, answer) == sevens and not _count(WITCH, led, answer)
    )
    rulings = since(before, after)
    labels = {
        (1, 0): "1 for South",
        (2, 0): "2 for South",
        (0, 1): "1 for North",
        (0, 2): "2 for North",
        (1, 1): "1 for each",
        (0, 0): "None",
    }
    choices = tuple(Choice(label, after.scores == gain, citing(rulings, rule)) for gain, label in labels.items())
    return Question(f"{trick.story} What points are scored?", before, choices, rulings)


def _round_over(tricks: int, treasures: int, scores: tuple[int, int]) -> FoxState:
    """A round just scored, in which South took these tricks and Treasures."""
    both = (tricks, HAND_SIZE - tricks)
    return _position(hands=("", ""), decree="2B", tricks=both, treasures=(treasures, 0), scores=scores, dealer=1)


def _score(chance: Chance, rule: str) -> Question:
    treasures = chance.choice((1, 2)) if rule == "FOX-TREASURE-KEEP" else 0
    tricks = chance.choice((1, 2, 3, 4, 5, 10, 11, 12) if treasures else range(HAND_SIZE + 1))
    after = _round_over(tricks, treasures, (treasures, 0))
    scoring = next(ruling for ruling in after.log if ruling.rule == "FOX-SCORE")
    replies = {POINTS[tricks]: citing(after.log, rule)} if treasures else {}
    choices = tuple(
        Choice(str(points), points == after.scores[0], replies.get(points, scoring))
        for points in sorted({*POINTS, *(for_tricks + treasures for for_tricks in POINTS)})
    )
    held = counted(treasures, "Treasure") if treasures else "no Treasure"
    text = f"South ends a round with {counted(tricks, 'trick')}, which held {held}. What did South score in all?"
    return Question(text, None, choices, after.log[:-1])


def _match(chance: Chance, rule: str) -> Question:
    while True:
        tricks = chance.choice(range(HAND_SIZE + 1))
        scores = chance.choice(range(12, USUAL_TARGET)), chance.choice(range(12, USUAL_TARGET))
        south, north = scores[0] + POINTS[tricks], scores[1] + POINTS[HAND_SIZE - tricks]
        if (south == north >= USUAL_TARGET) == (rule == "FOX-TIE"):
            break
    after = _round_over(tricks, 0, scores)
    winners = after.outcome and after.outcome.winners
    labels = {(0,): "South wins", (1,): "North wins", (): "It is a draw", None: "Another round is played"}
    choices = tuple(Choice(label, seats == winners, citing(after.log, rule)) for seats, label in labels.items())
    text = (
        f"In a match to {USUAL_TARGET}, a round takes South from {scores[0]} points to {south}, "
        f"and North from {scores[1]} to {north}. What now?"
    )
    return Question(text, None, choices, after.log[-1:])


DRILLS = (
    Drill("winner", "Who takes the trick?", (*_WINNER, "FOX-FOX-NOW"), _winner),
    Drill("legal", "Which cards may you play?", tuple(_LEGAL), _legal),
    Drill("leader", "Who leads next?", tuple(_LEADER), _leader),
    Drill("treasure", "Who gets the Treasure?", ("FOX-TREASURE",), _treasure),
    Drill("score", "What does the round score?", ("FOX-SCORE", "FOX-TREASURE-KEEP"), _score),
    Drill("match", "Is the match over?", ("FOX-END", "FOX-TIE"), _match),
)
