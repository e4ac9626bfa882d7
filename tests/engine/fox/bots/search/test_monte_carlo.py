"""Estimates of each move, made from a view."""

import pytest

import foxfire
from foxfire import fox
from tests.engine.fox.bots.positions import moments


def test_estimates_are_exact_when_nothing_that_matters_is_hidden():
    state = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2), treasures=(0, 1), scores=(0, 1))
    assert fox.estimate(state.view(None)) == {"2B": 4, "10B": -7}
    mirrored = fox.position(("4B 6K", "2B 10B"), "2M", tricks=(2, 9), leader=1)
    assert fox.estimate(mirrored.view(None)) == {"2B": 5, "10B": -6}


def test_estimates_cover_the_legal_moves_and_repeat():
    for state in moments(3):
        view = state.view(state.to_act)
        estimates = fox.estimate(view, 5, work=300)
        assert tuple(estimates) == state.legal_moves()
        assert estimates == fox.estimate(view, 5, work=300)
        assert all(-9 <= value <= 9 for value in estimates.values())
        assert fox.estimate(state.view(1 - state.to_act)) == {}
    with pytest.raises(foxfire.FoxfireError, match="needs a Fox view"):
        fox.estimate(fox.new_game(1))
