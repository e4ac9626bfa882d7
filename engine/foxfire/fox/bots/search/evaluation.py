"""A quick guess at how a round will go: each takes half of the tricks left, give or take the difference in strength.

The numbers were tuned by letting rollouts play each other. They steer the search, and no exact result depends on them.
"""

from math import exp
from operator import mul

from foxfire.fox.bots.search.tables import RANK, RESULTS, SUIT, cards_in
from foxfire.tricks.masks import Memo

_IN_TRUMPS = (10, 8, 11, 11, 14, 15, 17, 18, 20, 20, 23)
_OFF_TRUMPS = (0, 0, 3, 3, 6, 8, 9, 11, 19, 11, 13)
STRENGTH = [
    [(_IN_TRUMPS if suit == trump else _OFF_TRUMPS)[rank - 1] for suit, rank in zip(SUIT, RANK, strict=True)]
    for trump in range(3)
]
"""By trump and card."""

_STRENGTH_OF_A_TRICK = 17.7
_WORTH_HOLDING = (-0.12, 0.08, -0.12, -0.48, -0.08, -0.5, 0.17, -0.08, 0.24, -0.07, 0.22)
HOLDING = [_WORTH_HOLDING[rank - 1] for rank in RANK]
"""What it is worth, in points, to keep a card for later. Middling cards neither win nor lose at will."""


def _appeal(trump: int, led: int, answer: int) -> tuple[bool, float]:
    wins, again, gain = RESULTS[trump][led][answer]
    void = 0 if SUIT[led] == SUIT[answer] else 0.33 if wins else 0.13
    return wins, 1.4 * gain + (-0.35 if again else 0.35) + void - HOLDING[led] + HOLDING[answer]


APPEAL = [[[_appeal(trump, led, answer) for answer in range(33)] for led in range(33)] for trump in range(3)]
"""By trump, led card and answer: whether the leader wins, and what else the trick is worth to them, in points."""


def lead_in_strength(first: int, second: int, trump: int) -> int:
    """The strength of one hand less that of the other."""
    strength = STRENGTH[trump].__getitem__
    return sum(map(strength, cards_in(first))) - sum(map(strength, cards_in(second)))


def _odds(left: int) -> list[list[float]]:
    """For each lead in strength, the odds of taking 0, 1, 2... of the tricks left."""
    most, variance, rows = left * max(_IN_TRUMPS), 0.17 + 0.19 * left, []
    for lead in (*range(most + 1), *range(-most, 0)):
        mean = left / 2 + lead / _STRENGTH_OF_A_TRICK
        weights = [exp(-((tricks - mean) ** 2) / (2 * variance)) for tricks in range(left + 1)]
        total = sum(weights)
        rows.append([weight / total for weight in weights])
    return rows


_ODDS = Memo(_odds)


def _outlook(prizes: tuple[float, ...]) -> list[float]:
    return [sum(map(mul, prizes, odds)) for odds in _ODDS[len(prizes) - 1]]


OUTLOOK = Memo(_outlook)
"""From the prizes for 0, 1, 2... tricks, what to expect by the lead in strength (a deficit counts from the end)."""
