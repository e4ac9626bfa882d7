"""An average with its 95% interval.

Games on one deal are alike, so they are not separate evidence. Each deal gives one number, the average of its games,
and the interval comes from how much those numbers vary.
"""

from collections.abc import Iterable
from math import sqrt
from statistics import fmean
from typing import NamedTuple

Z = 1.96
"""95% of a bell curve is within this many standard deviations of its middle."""
IMAGINED = 2
"""Deals imagined at each extreme, as in the Agresti-Coull interval. Or a few deals that agree would seem sure."""


class Estimate(NamedTuple):
    """What was measured, and the range in which the true value very likely lies: its 95% interval."""

    value: float
    low: float
    high: float

    def allows(self, truth: float) -> bool:
        """Whether the true value may be `truth`, so that the distance from it may be luck."""
        return self.low <= truth <= self.high


class Tally(NamedTuple):
    """Running totals of one number for each deal. They take the same room however many deals there are."""

    deals: int = 0
    total: float = 0.0
    squares: float = 0.0
    largest: float = 0.0
    """The furthest that a number has been from 0."""

    def plus(self, number: float) -> "Tally":
        """These totals with one more deal."""
        return Tally(self.deals + 1, self.total + number, self.squares + number**2, max(self.largest, abs(number)))

    def estimate(self, least: float, most: float) -> Estimate:
        """The average of numbers that lie from `least` to `most`."""
        count = self.deals + 2 * IMAGINED
        middle = (self.total + IMAGINED * (least + most)) / count
        squares = self.squares + IMAGINED * (least**2 + most**2)
        variance = max(squares - count * middle**2, 0) / (count - 1)
        reach = Z * sqrt(variance / count)
        value = self.total / self.deals if self.deals else middle
        return Estimate(value, max(least, middle - reach), min(most, middle + reach))


def share(results: Iterable[tuple[int, float]]) -> Estimate:
    """A share of games, from each game's deal and its result, which is from 0 to 1."""
    deals = by_deal(results)
    tally = Tally()
    for games in deals.values():
        tally = tally.plus(fmean(games))
    estimate = tally.estimate(0, 1)
    # Every game counts the same in the share itself, even where the last deal has fewer than the others.
    value = fmean(result for games in deals.values() for result in games) if deals else estimate.value
    return Estimate(value, min(estimate.low, value), max(estimate.high, value))


def by_deal(results: Iterable[tuple[int, float]]) -> dict[int, list[float]]:
    """The results of each deal's games."""
    deals: dict[int, list[float]] = {}
    for deal, result in results:
        deals.setdefault(deal, []).append(result)
    return deals
