"""The solver against plain searches."""

import pytest

import foxfire
from foxfire import fox
from foxfire.fox.bots.search import alpha_beta, move_ordering
from foxfire.fox.bots.search.position import compact
from foxfire.fox.bots.search.solver import Solver
from tests.benchmarks.fox_baselines import ending, plain_alpha_beta
from tests.engine.fox.bots.positions import lead, minimax, round_is_over, small_ending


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


def test_the_solver_searches_as_many_positions_as_in_the_first_release():
    """The expert's budget counts them, so another count would change its seeded moves. Never pin these again."""
    counts = []
    for seed in range(12):
        solver = Solver(10**6)
        solver.value(compact(ending(seed, 6)))
        counts.append(solver.nodes)
    assert counts == [618, 22, 291, 287, 65, 576, 154, 174, 942, 635, 221, 229]


def test_a_full_table_is_emptied_and_changes_no_answer(monkeypatch):
    monkeypatch.setattr(alpha_beta, "LARGEST_TABLE", 20)
    monkeypatch.setattr(move_ordering, "MOST_ORDERS", 2)
    for seed in range(10):
        state = ending(seed, 5)
        assert fox.solve(state) == plain_alpha_beta(compact(state))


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
