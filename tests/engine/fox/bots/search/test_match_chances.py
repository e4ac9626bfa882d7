"""What a round's result is worth to the match."""

import pytest

from foxfire import fox
from foxfire.fox.bots.search.match_chances import worth_of_margins


def test_a_round_is_worth_what_it_does_to_the_match():
    worth = worth_of_margins(fox.position(("2B 4B", "6B 8B"), "2M", tricks=(6, 5), scores=(16, 20)).view(0), 0)
    # Seven tricks make it 22 to 23 and lose. Eight make it 22 all, won on the better last round.
    assert worth[-3] == pytest.approx(0, abs=0.02)
    assert worth[3] < 0.5 < worth[4]
