"""The solver and its compact positions, held to the readable rules."""

import subprocess
import sys
from random import Random

import pytest

import foxfire
from foxfire import fox
from foxfire.fox.bots.search import alpha_beta, move_ordering
from foxfire.fox.bots.search.position import NOTATION, NUMBER, compact
from tests.benchmarks.fox_baselines import ending, plain_alpha_beta


def lead(state):
    return state.scores[0] - state.scores[1]


def round_is_over(state):
    return state.asks in ("deal", "nothing")


def minimax(state):
    """Seat 0's lead at the end of the round after each move, with no shortcut at all."""
    values = {}
    for move in state.legal_moves():
        after = state.play(move)
        if round_is_over(after):
            values[move] = lead(after)
        else:
            values[move] = (min if after.to_act else max)(minimax(after).values())
    return values


def small_ending(seed, size):
    """A real ending or a fragment, often crowded with powers or with one suit, some moves into its first trick."""
    rng = Random(seed)
    odd, two_suits = [card for card in fox.DECK if card.rank % 2], fox.DECK[:22]
    deck = rng.sample(rng.choice([fox.DECK, odd, two_suits]), 2 * size + 4)
    south = rng.randint(0, 13 - size)
    state = fox.position(
        (deck[:size], deck[size : 2 * size]),
        deck[-1],
        pile=deck[-4:-1],
        leader=rng.randrange(2),
        tricks=None if seed % 4 == 0 else (south, 13 - size - south),
    )
    for _ in range(rng.randrange(4)):
        after = state.play(rng.choice(state.legal_moves()))
        state = after if after.trick else state
    return state


def check_against_minimax(state):
    values = {move: value - lead(state) for move, value in minimax(state).items()}
    value = (min if state.to_act else max)(values.values())
    assert fox.move_values(state) == values
    assert fox.solve(state) == (value, tuple(move for move in values if values[move] == value))
    end = state.play(*fox.best_line(state))
    assert round_is_over(end)
    assert lead(end) - lead(state) == value


@pytest.mark.parametrize(("size", "count"), [(1, 60), (2, 150), (3, 200), (4, 10)])
def test_the_solver_agrees_with_plain_minimax_over_the_engine(size, count):
    states = [small_ending(seed, size) for seed in range(count)]
    if size == 3:
        assert {(state.asks, len(state.trick)) for state in states} == {
            *(("card", 0), ("card", 1), ("swap", 1), ("swap", 2), ("discard", 1), ("discard", 2))
        }
    for state in states:
        check_against_minimax(state)


@pytest.mark.slow
def test_the_solver_agrees_with_plain_minimax_on_many_endings_of_four_cards():
    for seed in range(1000, 1200):
        check_against_minimax(small_ending(seed, 4))


def test_treasures_already_won_are_no_part_of_the_value():
    states = [ending(seed, 3) for seed in range(15)]
    assert any(state.treasures[0] != state.treasures[1] for state in states)
    for state in states:
        check_against_minimax(state)


@pytest.mark.parametrize(("size", "count"), [(4, 200), (5, 100), (6, 25)])
def test_the_shortcuts_change_no_answer_in_longer_endings(size, count):
    for seed in range(count):
        state = ending(seed, size)
        assert fox.solve(state) == plain_alpha_beta(compact(state))


def test_a_full_table_is_emptied_and_changes_no_answer(monkeypatch):
    monkeypatch.setattr(alpha_beta, "LARGEST_TABLE", 20)
    monkeypatch.setattr(move_ordering, "MOST_ORDERS", 2)
    for seed in range(10):
        state = ending(seed, 5)
        assert fox.solve(state) == plain_alpha_beta(compact(state))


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


def test_the_tenth_trick_is_avoided():
    # South has nine. Leading the 2 loses it to the 4, and the 6 of Keys then wins for North: 6 points to 1.
    state = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))
    assert fox.solve(state) == (5, ("2B",))
    assert fox.move_values(state) == {"2B": 5, "10B": -6}


def test_a_finished_round_has_nothing_left_to_gain():
    between_rounds = fox.position(("2B", "4B"), "2M", tricks=(9, 3)).play("2B", "4B")
    assert fox.solve(between_rounds) == (0, ("deal",))
    assert fox.move_values(between_rounds) == {"deal": 0}
    assert fox.best_line(between_rounds) == ()
    assert fox.solve(fox.position(("7B", "4B"), "2M").play("7B", "4B")) == (0, ())


@pytest.mark.parametrize("search", ["solve", "move_values", "best_line"])
def test_past_its_cap_the_solver_says_so(search):
    with pytest.raises(foxfire.FoxfireError, match="13 tricks to go, this is not solved after 100 positions"):
        getattr(fox, search)(fox.new_game(1), work=100)


def test_bad_arguments_are_named():
    with pytest.raises(foxfire.FoxfireError, match=r"needs a Fox state.*not a view"):
        fox.solve(fox.new_game(1).view(0))
    with pytest.raises(foxfire.FoxfireError, match="work must be a whole number"):
        fox.solve(fox.new_game(1), work=0)


def test_the_search_is_loaded_only_when_it_is_wanted():
    code = f"import sys; sys.path = {sys.path!r}; import foxfire.fox; sys.exit('foxfire.fox.search' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
