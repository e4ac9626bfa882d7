"""Duet's drills. The tables here only find positions where a rule matters: every answer comes from playing them."""

from foxfire.core.chance import Chance
from foxfire.core.hooks.drills import Choice, Drill, Question, citing, since
from foxfire.core.registry import under_first_rules
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duet.box import FOXES, GAZELLE, GIFT, HEIR, MUSICIAN, PACK
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.distance import distances, winner_of
from foxfire.duet.rules.moves import move_by, signed
from foxfire.duet.rules.path import START
from foxfire.duet.state import DuetState, position
from foxfire.tricks.drills import Fits, Sample, sample, suit_count, which_cards, who_wins

_position = under_first_rules("duet", position)
"""Hand-ins are marked by asking these questions again, so their rules never change."""

_NO_EXCHANGES = tuple(card for card in PACK.cards if card.rank not in (FOXES, GIFT))
_NO_DECISIONS = tuple(card for card in _NO_EXCHANGES if card.rank not in (MUSICIAN, GAZELLE))
_END = 5
"""Questions are set on a path from -5 to +5."""
_SPACES = range(-_END, _END + 1)


def _ranks(led: DuetCard, answer: DuetCard) -> list[int]:
    return sorted((led.rank, answer.rank))


def _with_paws(rank: int) -> Fits:
    """A card of this rank, and a card that has paws and no power."""
    return lambda led, answer, _: rank in _ranks(led, answer) and (led.rank + answer.rank - rank) % 2 == 0


_LEGAL: dict[str, Fits] = {
    "DUET-FOLLOW": lambda led, hand, decree: led.rank % 2 == 0 and any(card.rank == HEIR for card in hand),
    "DUET-HEIR": lambda led, hand, decree: led.rank == HEIR and 0 < suit_count(hand, led) < len(hand),
}
_STEERING: dict[str, Fits] = {
    "DUET-MUSICIAN": _with_paws(MUSICIAN),
    "DUET-GAZELLE": _with_paws(GAZELLE),
    "DUET-GAZELLE-TWO": lambda led, answer, decree: _ranks(led, answer) == [GAZELLE, GAZELLE],
    "DUET-COMBINE": lambda led, answer, decree: _ranks(led, answer) == [MUSICIAN, GAZELLE],
}


def _taker(trick: Sample) -> int:
    return winner_of(trick.leader, trick.led, trick.answer, trick.decree.suit)


def _space(space: int) -> str:
    return signed(space) if space else "0 (start)"


def _winner(chance: Chance, rule: str) -> Question:
    trick = sample(chance, _NO_DECISIONS, lambda led, answer, decree: True)
    before = _position(**trick.setting).play(trick.led)
    after = before.play(trick.answer)
    question = who_wins(trick.story, before, after, after.taken[-1].winner, rule)
    return question._replace(because=(citing(question.because, rule),))


def _legal(chance: Chance, rule: str) -> Question:
    return which_cards(chance, PACK.cards, _position, _LEGAL[rule], rule)


def _walk(chance: Chance, rule: str) -> tuple[Sample, int, DuetState, DuetState]:
    """A trick that leaves no choice, the distance that it gives, and the states before and after its second card."""
    stays, falls = rule == "DUET-ZERO", rule == "DUET-OFF-PATH"
    while True:
        trick = sample(chance, _NO_DECISIONS, lambda led, answer, _: (led.paws + answer.paws == 0) == stays)
        (distance,) = distances(trick.led, trick.answer, _taker(trick))
        tracker = chance.choice(_SPACES)
        if (tracker + distance not in _SPACES) == falls:
            break
    gems = {space: chance.choice((0, 1, 1, 2)) for space in _SPACES} | {-_END: 1, _END: 1}
    before = _position(**trick.setting, tracker=tracker, gems=gems).play(trick.led)
    return trick, distance, before, before.play(trick.answer)


def _tracker(chance: Chance, rule: str) -> Question:
    trick, distance, before, after = _walk(chance, rule)
    rulings, start = since(before, after), before.tracker
    step = 1 if distance > 0 else -1
    slips = {  # Where each likely mistake would land, and the rule that it misses. A later entry overrules.
        START: rule,
        start + step: "DUET-PAWS",
        start + distance + step: "DUET-PAWS",
        start + step * trick.led.paws: "DUET-PAWS",
        start + step * trick.answer.paws: "DUET-PAWS",
        start - distance: "DUET-MOVE",
        max(-_END, min(start + distance, _END)): rule,
    }
    choices = tuple(
        Choice(_space(space), space == after.tracker, citing(rulings, slips[space]))
        for space in sorted(slips)
        if space in _SPACES
    )
    return Question(f"{trick.story} Where does the tracker end up?", before, choices, rulings[:-1])


def _gems(chance: Chance, rule: str) -> Question:
    trick, _, before, after = _walk(chance, rule)
    rulings = since(before, after)
    collected = sum(before.gems.values()) - sum(after.gems.values())
    labels = ("None", counted(1, "gem"), counted(2, "gem"), "3 or more")
    choices = tuple(Choice(label, count == collected, citing(rulings, rule)) for count, label in enumerate(labels))
    return Question(f"{trick.story} How many gems does the team collect?", before, choices, rulings[:-1])


def _steering(chance: Chance, rule: str) -> Question:
    trick = sample(chance, _NO_EXCHANGES, _STEERING[rule])
    before = _position(**trick.setting).play(trick.led)
    after = before.play(trick.answer)
    rulings, reach = since(before, after), max(trick.led.paws + trick.answer.paws, 2)
    choices = []
    for distance in range(-reach, reach + 1):
        refusal = after.why_not(move_by(distance))
        choices.append(Choice(_space(distance), refusal is None, refusal or citing(rulings, rule)))
    text = f"{trick.story} {NAMES[_taker(trick)]} takes the trick. Where may the tracker end up?"
    return Question(text, before, tuple(choices), rulings, several=True)


DRILLS = (
    Drill("winner", "Who takes the trick?", ("DUET-WINNER",), _winner),
    Drill("legal", "Which cards may you play?", tuple(_LEGAL), _legal),
    Drill("tracker", "Where does the tracker land?", ("DUET-MOVE", "DUET-PAWS", "DUET-OFF-PATH"), _tracker),
    Drill("steering", "Where may the winner steer?", tuple(_STEERING), _steering),
    Drill("gems", "How many gems?", ("DUET-GEM", "DUET-ZERO", "DUET-OFF-PATH"), _gems),
)
