"""A quick rule for playing on. Each player looks only at its own hand, so a rollout cannot count on mind-reading."""

from operator import mul

from foxfire.duet.bots.search.evaluation import KEEPING
from foxfire.duet.bots.search.position import NO_SWAP, Position
from foxfire.duet.bots.search.tables import BIT, MUST_FOLLOW, RANK, RESULT, SUIT, SUIT_MASKS, cards_in
from foxfire.duet.box import GIFT
from foxfire.tricks.masks import Memo

_LENGTH = 0.25
"""The slack that goes with each card of a gift's suit that stays behind. A void frees later answers."""


def _first_held(sizes: tuple[int, int]) -> tuple[list[float], list[float]]:
    """If a hand has `held` of `unseen` cards in a row: the odds that each is its first, and that it has none before."""
    unseen, held = sizes
    first, none = [], [1.0]
    for place in range(unseen):
        first.append(none[-1] * min(1, held / (unseen - place)))
        none.append(none[-1] - first[-1])
    return first, none


_FIRST_HELD = Memo(_first_held)


def rollout(at: Position, out: int, left: int) -> Position:
    """Play on until `left` tricks are left in the round. `out` has the cards that nobody holds and nobody has seen."""
    while at.board.left > left and not at.board.is_over:
        at = at.play(quick_move(at, out))
    return at


def quick_move(at: Position, out: int) -> int:
    """A sensible move, chosen by the slack at the end of this trick."""
    board, hands, decree, leader, seat, asks, trick, _ = at
    hand = hands[seat]
    if asks == "move":
        return max(at.moves(), key=lambda distance: board.after(distance).slack)
    if asks == "ask":
        return 1 - seat if len(trick) == 1 else seat
    slacks, results = board.result_slacks, RESULT[leader][SUIT[decree]]
    if not trick:
        return _lead(hand, out | hands[1 - seat], slacks, results)
    if asks == "card":
        return _answer(hand, trick[0], slacks, results[trick[0]])[1]
    if asks == "give":
        return _gift(at, slacks, results[trick[0]])
    return _swap(at, slacks)


def _lead(hand: int, unseen: int, slacks: list[float], results: list[list[int]]) -> int:
    """The card whose best answer is best on average, over the hands that the partner could hold."""
    cards = cards_in(hand)
    if len(cards) == 1:
        return cards[0]
    count, best, choice = unseen.bit_count(), -1e9, cards[0]
    first, none = _FIRST_HELD[count, len(cards)]
    for card in cards:
        row, must = results[card], MUST_FOLLOW[card]
        answers = sorted([slacks[row[other]] for other in cards_in(unseen & must)], reverse=True)
        if RANK[card] == GIFT and hand & must != BIT[card]:  # the partner can be handed a good answer
            given = max([slacks[row[other]] for other in cards_in(hand & must ^ BIT[card])])
            value = sum(map(mul, first, [max(given, each) for each in answers])) + none[len(answers)] * given
        elif none[len(answers)] < 0.04:
            value = sum(map(mul, first, answers)) + none[len(answers)] * answers[-1]
        else:
            others = sorted([slacks[row[other]] for other in cards_in(unseen & ~must)], reverse=True)
            value = sum(map(mul, first, answers + others))
        value -= KEEPING[card]
        if value > best:
            best, choice = value, card
    return choice


def _answer(hand: int, led: int, slacks: list[float], row: list[int]) -> tuple[float, int]:
    return max([(slacks[row[card]] - KEEPING[card], card) for card in cards_in(hand & MUST_FOLLOW[led] or hand)])


def _gift(at: Position, slacks: list[float], row: list[int]) -> int:
    """The leader gives a good answer, and the partner keeps one. Otherwise a short suit goes."""
    hand, led = at.hands[at.to_act], at.trick[0]

    def worth(card: int) -> float:
        value = -_LENGTH * (hand & SUIT_MASKS[SUIT[card]]).bit_count()
        if len(at.trick) == 2 or hand == BIT[card]:
            return value
        if at.to_act != at.leader:
            return value + _answer(hand ^ BIT[card], led, slacks, row)[0]
        usual = sum([slacks[row[other]] for other in cards_in(MUST_FOLLOW[led])]) / 10
        return value + max(0, slacks[row[card]] - usual) / 2 * (SUIT[card] == SUIT[led])

    return max(cards_in(hand), key=worth)


def _swap(at: Position, slacks: list[float]) -> int:
    hand, led, decree = at.hands[at.to_act], at.trick[0], at.decree

    def worth(card: int) -> float:
        """`card` ends up as the decree."""
        row = RESULT[at.leader][SUIT[card]][led]
        if len(at.trick) == 2:
            return slacks[row[at.trick[1]]] - KEEPING[card]
        if at.to_act == at.leader:
            return -KEEPING[card]
        return _answer((hand | BIT[decree]) ^ BIT[card], led, slacks, row)[0] - KEEPING[card]

    best = max((decree, *cards_in(hand)), key=worth)
    return NO_SWAP if best == decree else best
