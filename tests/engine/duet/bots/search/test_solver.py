"""The solver against the engine itself."""

from random import Random

import pytest

from foxfire import FoxfireError, duet
from foxfire.core.budget import TooHard
from foxfire.core.chance import Chance
from foxfire.duet.practice.miner import ending
from tests.engine.duet.bots.positions import collected, in_play, moves_of


def test_the_solver_agrees_with_trying_every_line():
    seen, rng = set(), Random(0)
    for seed in range(400):
        start = ending(Chance(seed))
        state = duet.position(**start | {"gems": dict(start["gems"]), "round": 2 + seed % 2})
        while in_play(state) and (sum(map(len, state.hands)) > 5 or rng.random() < 0.2):
            state = state.play(rng.choice(moves_of(state)))
        if not in_play(state):
            continue
        values = {move: collected(state, move) for move in moves_of(state)}
        best = max(values.values())
        assert duet.move_values(state) == values
        assert duet.solve(state) == (best, tuple(move for move in values if values[move] == best))
        line = duet.best_line(state)
        assert values[line[0]] == best
        assert not in_play(state.play(*line))
        seen |= {state.asks, best}
    assert seen >= {"card", "ask", "swap", "give", "move", -1, 0, 1, 2}


def test_a_finished_round_has_nothing_to_solve():
    state = duet.position(("4D", "8D"), "6S").play("4D", "8D")
    assert duet.solve(state) == (0, ("cover -", "cover +"))
    assert duet.best_line(state) == ()


def test_past_its_cap_the_solver_says_so():
    with pytest.raises(TooHard, match=r"11 tricks to go.*work=50"):
        duet.solve(duet.new_game(1), work=5)


@pytest.mark.parametrize("wrong", [duet.new_game(1).view(0), "4D", None])
def test_the_solver_needs_a_state(wrong):
    with pytest.raises(FoxfireError, match="needs a Duet state"):
        duet.solve(wrong)
