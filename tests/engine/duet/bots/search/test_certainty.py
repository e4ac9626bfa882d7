"""What is certain in Duet: the expert takes a sure win, and a game is called lost only when it is."""

from random import Random

import pytest

from foxfire import coach, duet
from foxfire.duet.bots.search.certainty import SureWins
from foxfire.duet.table.board import board
from foxfire.duet.table.hopeless import hopeless
from tests.engine.kits import random_game

LOST = "This game can no longer be won"


def ending(rng):
    """The last tricks of a game, with few enough gems to hope."""
    size = rng.choice((2, 3))
    *held, decree = rng.sample(list(duet.DECK), 2 * size + 1)
    gems = dict.fromkeys(rng.sample(range(-3, 4), rng.choice((1, 1, 2))), 1)
    return duet.position((held[:size], held[size:]), decree, round=3, gems=gems, forest=(2, rng.choice((1, 2))))


def can_win(state):
    return bool(state.outcome.winners) if state.is_over else any(can_win(state.play(m)) for m in state.legal_moves())


def test_even_a_hasty_expert_takes_a_sure_win_and_it_is_real():
    rng, expert, promised = Random(0), duet.bot("expert", 0, work=1), 0
    for seed in range(60):
        for state in random_game(ending(rng), seed)[:-1]:
            view = state.view(state.to_act)
            sure_wins = SureWins(view)
            if sure := [move for move in view.legal_moves() if move in sure_wins]:
                assert expert.choose(view) in sure
                assert all(can_win(state.play(move)) for move in sure)
                promised += len(sure) < len(view.legal_moves())
    assert promised >= 15


def test_a_win_by_the_foxes_is_sure_with_a_full_hand():
    # With Stars as trump, South's 3 takes the trick, and its four paws lead to the gem. No trump helps the 3 of Doves.
    hands = ("3D 2R 4R 6R 8R 10R 2S 4S", "8D 1D 5D 9D 1R 5R 9R 1S")
    state = duet.position(hands, "7R", leader=1, round=2, gems={-4: 1}).play("8D", "3D")
    assert "clear the board" not in coach.hint(state).reason
    state = duet.position(("3S 2R 4R 6R 8R 10R 2S 4S", hands[1]), "7R", leader=1, round=2, gems={-4: 1}).play(
        "8D", "3S"
    )
    hint = coach.hint(state)
    assert hint.move == "ask 0" and hint.reason.endswith("clear the board in this round, whatever North holds.")


def test_a_game_is_called_lost_only_if_it_is_and_with_open_hands_always():
    rng, by_cards = Random(1), 0
    for seed in range(40):
        for state in random_game(ending(rng), seed)[:-1]:
            is_lost = not can_win(state)
            if state.asks != "give":  # Open hands need not show the gift that is chosen.
                assert bool(hopeless(state.view(None))) == is_lost
            for seat in (0, 1):
                said = hopeless(state.view(seat))
                assert is_lost or not said
                by_cards += "whatever your partner holds" in said
    assert by_cards >= 10


def test_a_hand_that_the_viewer_cannot_see_does_not_end_hope():
    # With the 4 of Doves, North would send the tracker to the gem. With the 2, it is lost, but only North knows.
    state = duet.position(("8D", "2D"), "6S", round=3, gems={-3: 1})
    assert not hopeless(state.view(0)) and not can_win(state)
    assert LOST in hopeless(state.view(None))


@pytest.mark.parametrize(
    ("round", "gems", "why"),
    [
        (3, 3, "3 gems to collect in 2 tricks"),
        (2, 9, "with the 5 still to come, there are 14 gems to collect in 13 tricks"),
        (2, 8, ""),
        (1, 15, "with the 10 still to come, there are 25 gems to collect in 24 tricks"),
        (1, 14, ""),
    ],
)
def test_gems_are_counted_against_tricks_with_the_refills(round, gems, why):
    state = duet.position(("4D 6R", "8D 4R"), "6S", round=round, gems={1: gems})
    said = hopeless(state.view(0))
    assert why in said and bool(why) == bool(said)
    assert coach.hint(state).reason.startswith(said) and (LOST in coach.hint(state).reason) == bool(why)
    assert ("You may give up" in coach.hint(state).reason) == ("resign" in state.legal_moves())


def test_a_refill_is_not_counted_twice_nor_when_the_round_can_be_cleared():
    between = duet.position(("4D", "8D"), "6S", round=2, gems={1: 6}).play("4D", "8D")
    assert (between.gems_left, between.tricks_left, hopeless(between.view(0))) == (11, 11, "")
    crowded = {"ends": (-12, 12), "plus": range(-12, 13)}
    assert not hopeless(duet.position(("4D", "8D"), "6S", gems={3: 1}, board=crowded).view(0))


def test_the_table_says_so_but_not_of_gems_that_nobody_placed():
    cards = ("4D 6R", "8D 4R"), "6S"
    assert LOST in board(duet.position(*cards, round=3, gems={2: 3}).view(0))["hopeless"]
    assert not board(duet.position(*cards, round=3).view(0))["hopeless"]
    games = (
        random_game(duet.new_game(seed, level=3, board={"ends": (-12, 12), "tokens": 12}), seed) for seed in range(2)
    )
    for states in games:
        assert LOST in board(states[-2].view(0))["hopeless"]
        assert not board(states[0].view(0))["hopeless"] and not board(states[-1].view(0))["hopeless"]
