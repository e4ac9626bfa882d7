"""A compact position against the engine."""

from random import Random

from foxfire import fox
from foxfire.fox.bots.search.position import NOTATION, NUMBER, compact
from tests.engine.fox.bots.positions import lead, round_is_over


def test_a_compact_position_plays_as_the_engine_does():
    for seed in range(150):
        state, rng = fox.new_game(seed), Random(seed)
        position = compact(state)
        while not round_is_over(state):
            assert position._replace(pile=()) == compact(state)._replace(pile=())
            assert (position.to_act, position.tricks_left, position.is_over) == (
                state.to_act,
                13 - sum(state.tricks),
                False,
            )
            assert tuple(NOTATION[move] for move in position.moves()) == state.legal_moves()
            move = rng.choice(state.legal_moves())
            state, position = state.play(move), position.play(NUMBER[move])
        assert position.is_over
        assert position.margin() == lead(state)
