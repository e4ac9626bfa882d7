"""The compact rules and the solver, against the engine itself."""

from random import Random

import pytest

from foxfire import FoxfireError, duet
from foxfire.core.budget import TooHard
from foxfire.core.chance import Chance
from foxfire.duet.bots.search.position import from_view
from foxfire.duet.practice.miner import ending
from tests.engine.duet.kit import new_game


def in_play(state):
    return state.asks not in ("cover", "deal", "nothing")


def moves_of(state):
    return [move for move in state.legal_moves() if move != "resign"]


def collected(state, move):
    """The gems that best play collects this round after `move`, by trying every line in the engine."""
    after = state.play(move)
    if after.is_over and after.outcome.rule == "DUET-LOST":
        return -1
    now = sum(ruling.rule == "DUET-GEM" and "collects" in ruling.text for ruling in after.log[len(state.log) :])
    later = max(collected(after, reply) for reply in moves_of(after)) if in_play(after) else 0
    return -1 if later < 0 else now + later


def facts(position):
    board = position.board
    return (board.path, board.round_tricks, board.tricks_left, *position[1:])


@pytest.mark.parametrize("seed", range(30))
def test_the_compact_rules_are_the_engines(seed):
    state, rng = new_game(seed), Random(seed)
    while not state.is_over:
        if not in_play(state):
            state = state.play(state.legal_moves()[0])
            continue
        position = from_view(state.view(None))
        assert [position.notation(move) for move in position.moves()] == moves_of(state)
        move = rng.choice(position.moves())
        state, position = state.play(position.notation(move)), position.play(move)
        assert position.board.is_over == (not in_play(state))
        assert position.board.is_defeat == (state.is_over and not state.outcome.winners)
        if in_play(state):
            assert facts(position) == facts(from_view(state.view(None)))
        elif not state.is_over:
            covered = [state.play(move) for move in state.legal_moves()] if state.asks == "cover" else [state]
            assert position.board.next_round().path in [after.view(None).path for after in covered]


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
