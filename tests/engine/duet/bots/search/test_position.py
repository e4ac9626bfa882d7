"""A compact position against the engine."""

from random import Random

import pytest

from foxfire.duet.bots.search.position import from_view
from tests.engine.duet.bots.positions import in_play, moves_of
from tests.engine.duet.kit import new_game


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
