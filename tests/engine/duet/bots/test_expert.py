"""The expert partner's play, which comes from its view alone."""

from itertools import islice
from random import Random

import pytest

from foxfire import duet
from foxfire.duet.practice.puzzles import puzzles
from tests.engine.duet.bots.positions import in_play, moves_of, wander
from tests.engine.duet.kit import twin


@pytest.mark.parametrize("seed", range(3))
def test_the_expert_is_legal_repeatable_and_blind_to_what_it_has_not_seen(seed):
    bot, rng = duet.bot("expert", 5, work=60), Random(seed)
    for state in islice(wander(seed), 0, None, 2):
        view = state.view(state.to_act)
        move = bot.choose(view)
        assert move in moves_of(state)
        chances = duet.estimate(view, work=30)
        assert list(chances) == moves_of(state)
        assert all(0 <= chance <= 1 for chance in chances.values())
        if in_play(state) and (other := twin(state, state.to_act, rng)):
            assert duet.bot("expert", 5, work=60).choose(other.view(state.to_act)) == move


def test_with_open_hands_the_expert_solves_every_easy_puzzle():
    for puzzle in puzzles():
        if puzzle.grade == "easy":
            assert duet.bot("expert", 0).choose(puzzle.state.view(None)) == puzzle.answer


def test_two_experts_win_on_level_1():
    state, bot = duet.new_game(0), duet.bot("expert", 0, work=300)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    assert state.outcome.winners == (0, 1)
