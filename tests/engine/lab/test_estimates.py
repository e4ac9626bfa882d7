"""A 95% interval holds a known truth about 95 times in 100, however alike the two games on a deal are."""

from math import comb
from random import Random
from statistics import fmean

import pytest

from foxfire.lab.differences import Paired
from foxfire.lab.estimates import Tally, share

RUNS = 500
LEAST_COVERAGE = 0.91
"""Wins are whole numbers, so the true coverage dips to 93% at some sizes. This allows for the runs' own luck too."""


def paired_games(luck, deals, truth, likeness):
    """With the chance `likeness`, a deal's second game repeats the first. If that is below 0, it reverses it."""
    for deal in range(deals):
        first, second = luck.random(), luck.random()
        if luck.random() < abs(likeness):
            second = first if likeness > 0 else 1 - first
        yield from ((deal, first < truth), (deal, second < truth))


@pytest.mark.parametrize("likeness", [-0.9, 0, 1])
@pytest.mark.parametrize(("deals", "truth"), [(5, 0.5), (30, 0.55), (30, 0.97), (100, 0.7)])
def test_a_share_covers_the_truth(deals, truth, likeness):
    luck = Random(f"{deals} {truth} {likeness}")
    covered = sum(share(paired_games(luck, deals, truth, likeness)).allows(truth) for _ in range(RUNS))
    assert covered / RUNS >= LEAST_COVERAGE


def test_the_exact_coverage_of_thirty_deals_is_near_95_percent():
    counts = [(both, one) for both in range(31) for one in range(31 - both)]
    found = {(both, one): Tally(30, both + one / 2, both + one / 4).estimate(0, 1) for both, one in counts}
    coverages = []
    for wins_both, wins_one in [(a / 10, b / 10) for a in range(11) for b in range(11 - a)]:
        truth, wins_neither = wins_both + wins_one / 2, 1 - wins_both - wins_one
        chances = [
            comb(30, both) * comb(30 - both, one) * wins_both**both * wins_one**one * wins_neither ** (30 - both - one)
            for both, one in counts
            if found[both, one].allows(truth)
        ]
        coverages.append(sum(chances))
    assert min(coverages) > 0.93
    assert 0.95 < fmean(coverages) < 0.975


def test_the_interval_is_as_wide_as_theory_says():
    def reach(likeness):
        found = share(paired_games(Random(0), 5000, 0.5, likeness))
        return (found.high - found.low) / 2

    for likeness in (-0.75, 0, 1):
        assert reach(likeness) == pytest.approx(1.96 * (0.25 * (1 + likeness) / 10_000) ** 0.5, rel=0.05)


@pytest.mark.parametrize("results", [(1, 1), (0, 1), (0, 0)])
def test_deals_that_all_agree_still_leave_some_doubt(results):
    found = share((deal, result) for deal in range(50) for result in results)
    assert found.low <= found.value == sum(results) / 2 <= found.high
    assert 0.05 < found.high - found.low < 0.15


@pytest.mark.parametrize(("deals", "how_often", "truth"), [(10, 1, 0), (100, 0.05, 0), (100, 1, 2), (100, 0.3, 2)])
def test_a_change_covers_the_truth(deals, how_often, truth):
    luck, covered = Random(f"{deals} {how_often} {truth}"), 0
    for _ in range(RUNS):
        totals = Paired()
        for _ in range(deals):
            old = luck.gauss(20, 10)
            totals = totals.plus(old, old + (luck.gauss(truth, 3) if luck.random() < how_often else 0))
        covered += totals.difference("measures", "Points").change.allows(truth * how_often)
    assert covered / RUNS >= LEAST_COVERAGE
