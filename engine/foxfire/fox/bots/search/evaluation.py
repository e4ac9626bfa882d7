"""A quick guess at how a round will go: each player takes half of the tricks left, adjusted for the hands' strength.

The numbers were tuned by letting rollouts play each other. They steer the expert, and no exact result depends on them.
"""

from math import exp
from operator import mul

from foxfire.fox.bots.search.tables import CARDS, RANK, RESULTS, SUIT, cards_in
from foxfire.tricks.masks import Memo

_STRENGTH_IN_TRUMPS = (10, 8, 11, 11, 14, 15, 17, 18, 20, 20, 23)
_STRENGTH_OFF_TRUMPS = (0, 0, 3, 3, 6, 8, 9, 11, 19, 11, 13)
_STRENGTH_OF_A_TRICK = 17.7
_KEEPING_BY_RANK = (-0.12, 0.08, -0.12, -0.48, -0.08, -0.5, 0.17, -0.08, 0.24, -0.07, 0.22)

_TRUMPS, _CARDS = range(len(RESULTS)), range(len(CARDS))

STRENGTH = [
    [(_STRENGTH_IN_TRUMPS if SUIT[card] == trump else _STRENGTH_OFF_TRUMPS)[RANK[card] - 1] for card in _CARDS]
    for trump in _TRUMPS
]
"""By trump and card."""

KEEPING = [_KEEPING_BY_RANK[rank - 1] for rank in RANK]
"""By card, the points that it is worth to keep it for later. Middling cards neither win nor lose at will."""


def _trick_value(trump: int, led: int, answer: int) -> tuple[bool, float]:
    leader_wins, leads_again, gain = RESULTS[trump][led][answer]
    for_next_lead = -0.35 if leads_again else 0.35
    for_void = 0 if SUIT[led] == SUIT[answer] else 0.33 if leader_wins else 0.13
    return leader_wins, 1.4 * gain + for_next_lead + for_void - KEEPING[led] + KEEPING[answer]


TRICK_VALUES = [[[_trick_value(trump, led, answer) for answer in _CARDS] for led in _CARDS] for trump in _TRUMPS]
"""By trump, led card and answer: whether the leader wins, and what else the trick is worth to them, in points."""


def strength_advantage(hand: int, other_hand: int, trump: int) -> int:
    """The strength of one hand less that of the other."""
    strength = STRENGTH[trump].__getitem__
    return sum(map(strength, cards_in(hand))) - sum(map(strength, cards_in(other_hand)))


def _trick_odds(tricks_left: int) -> list[list[float]]:
    """For each advantage in strength, the odds of taking 0, 1, 2... of the tricks left: a bell curve."""
    most, variance = tricks_left * max(_STRENGTH_IN_TRUMPS), 0.17 + 0.19 * tricks_left
    rows = []
    for advantage in (*range(most + 1), *range(-most, 0)):  # In this order, a negative index finds its own row.
        mean = tricks_left / 2 + advantage / _STRENGTH_OF_A_TRICK
        weights = [exp(-((tricks - mean) ** 2) / (2 * variance)) for tricks in range(tricks_left + 1)]
        total = sum(weights)
        rows.append([weight / total for weight in weights])
    return rows


_TRICK_ODDS = Memo(_trick_odds)


def _expected_margins(margins: tuple[int, ...]) -> list[float]:
    return [sum(map(mul, margins, odds)) for odds in _TRICK_ODDS[len(margins) - 1]]


EXPECTED_MARGINS = Memo(_expected_margins)
"""By the margins for 0, 1, 2... tricks and then by the advantage in strength, the margin to expect."""
