"""Estimates of each move, made from a view."""

import pytest

from foxfire import FoxfireError, duet


def test_a_sure_win_and_a_sure_defeat_are_estimated_exactly():
    # From +3, the 8D takes the trick and moves 3 south, to the last gem. The 2D loses it, and runs off North's end.
    state = duet.position(("8D 2D", "4D 4R"), "6S", leader=1, round=3, tracker=3, gems={0: 1}, forest=(2, 2))
    view = state.play("4D").view(0)
    assert duet.estimate(view) == {"2D": 0, "8D": 1}
    assert duet.bot("expert", 0).choose(view) == "8D"
    assert duet.bot("expert", 0, seconds=0.01).choose(view) == "8D"


def test_an_estimate_needs_a_view():
    with pytest.raises(FoxfireError, match="cannot peek"):
        duet.estimate(duet.new_game(1))
    assert duet.estimate(duet.new_game(1, dealer=0).view(0)) == {}
