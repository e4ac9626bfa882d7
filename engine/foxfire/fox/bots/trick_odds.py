"""The odds of taking 0, 1, 2... tricks, if each card takes its own trick with a chance of its own."""

from collections.abc import Iterable, Sequence


def trick_odds(chances: Iterable[float]) -> list[float]:
    """The odds of each number of tricks, from none up."""
    odds = [1.0]
    for chance in chances:
        before, odds, one_fewer = odds, [], 0.0
        for same in before:
            odds.append(same + chance * (one_fewer - same))
            one_fewer = same
        odds.append(chance * one_fewer)
    return odds


def expected_without(chance: float, odds: Sequence[float], worths: Sequence[float]) -> float:
    """What to expect once a card with this `chance` is taken out of `odds`. `worths[n]` is what n tricks are worth.

    It undoes one step of `trick_odds`, which is much quicker than to begin again without that card.
    """
    tricks, miss = range(len(odds) - 1), 1.0 - chance
    expected = before = 0.0
    if chance <= 0.5:  # work from the end at which the divisor is large, so that rounding errors do not grow
        for taken in tricks:
            before = (odds[taken] - chance * before) / miss
            expected += before * worths[taken]
    else:
        for taken in reversed(tricks):
            before = (odds[taken + 1] - miss * before) / chance
            expected += before * worths[taken]
    return expected
