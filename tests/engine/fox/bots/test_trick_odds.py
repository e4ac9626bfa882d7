from itertools import product
from math import prod

import pytest

from foxfire.fox.bots.trick_odds import expected_without, trick_odds

CHANCES = [0.0, 0.03, 0.5, 0.51, 0.8, 0.999, 1.0]
WORTHS = [6, 6, -5, 1, 0, 3, -6]


def by_every_outcome(chances):
    odds = [0.0] * (len(chances) + 1)
    for wins in product((0, 1), repeat=len(chances)):
        odds[sum(wins)] += prod(chance if won else 1 - chance for chance, won in zip(chances, wins, strict=True))
    return odds


def test_the_odds_are_those_of_every_way_to_win_and_lose():
    assert trick_odds(CHANCES) == pytest.approx(by_every_outcome(CHANCES))


@pytest.mark.parametrize("chance", CHANCES)
def test_taking_a_card_out_is_the_same_as_never_putting_it_in(chance):
    odds = by_every_outcome([other for other in CHANCES if other != chance])
    expected = sum(share * worth for share, worth in zip(odds, WORTHS, strict=True))
    assert expected_without(chance, trick_odds(CHANCES), WORTHS) == pytest.approx(expected, abs=1e-12)
