"""The shipped puzzles are proved again, and their grades and themes computed again."""

from collections import Counter

import pytest

import foxfire
from foxfire import fox
from foxfire.core.hooks.coaching import GRADES
from foxfire.fox.practice import miner
from foxfire.fox.practice.puzzles import THEMES, from_data, puzzle, puzzles
from tests.engine.fox.bots.positions import lead, minimax


def check(each):
    state, values = each.state, fox.move_values(each.state)
    assert (state.to_act, state.is_fragment) == (0, False)
    assert fox.solve(state) == (each.value, (each.answer,))
    tempting = max((move for move in values if move != each.answer), key=values.get)
    assert values[tempting] == each.next_best <= each.value - 2
    end = state.play(*each.line)
    assert (end.asks, lead(end) - lead(state)) == ("deal", each.value)
    assert each.grade == miner.grade(state, each.answer)
    assert each.themes == miner.themes(state, each.line, tempting)


def test_every_puzzle_has_one_best_move():
    for each in puzzles():
        check(each)


def test_the_easy_ones_hold_without_the_solver():
    for each in puzzles():
        if each.grade == "easy":
            values = minimax(each.state)
            assert [move for move in values if values[move] == max(values.values())] == [each.answer]


def test_there_are_enough_of_every_grade_and_theme():
    assert len({each.id for each in puzzles()}) == len({each.state for each in puzzles()}) == len(puzzles()) >= 60
    assert all(sum(each.grade == grade for each in puzzles()) >= 20 for grade in GRADES)
    shown = Counter(theme for each in puzzles() for theme in each.themes)
    assert all(shown[theme] >= 3 for theme in THEMES)


def test_themes_tell_what_the_solution_does():
    state = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))
    assert miner.themes(state, ("2B", "4B", "6K", "10B"), "10B") == ("stop at nine",)
    # The Swan loses and leads the 2, which wins the seventh trick against a void.
    state = fox.position(("1B 2K", "4B 6B"), "2M", tricks=(6, 5))
    assert miner.themes(state, ("1B", "4B", "2K", "6B"), "2K") == ("the Swan's lead",)


def test_the_miner_finds_sound_puzzles():
    mined = miner.mine(per_grade=1)
    assert [data["grade"] for data in mined] == list(GRADES)
    for data in mined:
        check(from_data(data))


def test_a_puzzle_is_found_by_its_id():
    assert puzzle("fox-1") is puzzles()[0]
    with pytest.raises(foxfire.FoxfireError, match="no puzzle 'fox1'"):
        puzzle("fox1")
