import pytest

import foxfire
from foxfire import fox


def choice(state):
    moves = {fox.bot("casual", seed).choose(state.view(state.to_act)) for seed in range(5)}
    assert len(moves) == 1
    return moves.pop()


def test_it_ducks_a_tenth_trick_and_takes_a_seventh():
    for tricks, card in (((9, 2), "2B"), ((6, 5), "10B")):
        assert choice(fox.position(("2B 10B", "6B 4K"), "8M", leader=1, tricks=tricks).play("6B")) == card


def test_it_ducks_to_stay_humble():
    assert choice(fox.position(("2B 8B", "6B 4K"), "8M", leader=1, tricks=(3, 8)).play("6B")) == "2B"


def test_its_fox_changes_trump_to_win_and_keeps_it_to_lose():
    for tricks, move in (((6, 5), "swap 6K"), ((9, 2), "keep")):
        assert choice(fox.position(("3K 6K", "10B 4M"), "8M", leader=1, tricks=tricks).play("10B", "3K")) == move


def test_its_woodcutter_keeps_the_card_that_suits_its_plan():
    for tricks, move in (((6, 5), "discard 2K"), ((9, 2), "discard 11M")):
        state = fox.position(("5B 2K", "10B 4M"), "8M", leader=1, tricks=tricks, pile="11M").play("10B", "5B")
        assert choice(state) == move


def test_it_beats_random_play():
    wins = 0
    for seed in range(30):
        state, seat = fox.new_game(seed), seed % 2
        bots = {seat: fox.bot("casual", seed), 1 - seat: fox.bot("random", seed)}
        while not state.is_over:
            state = state.play(bots[state.to_act].choose(state.view(state.to_act)))
        wins += state.outcome.winners == (seat,)
    assert wins >= 22


def test_a_bot_takes_only_a_view_whose_turn_it_is():
    state = fox.new_game(1, dealer=1)
    for bad, cause in ((state, "view"), (state.view(1), "turn")):
        with pytest.raises(foxfire.FoxfireError, match=cause):
            fox.bot("casual").choose(bad)
    with pytest.raises(foxfire.FoxfireError, match="'casual'"):
        fox.bot("clever")
