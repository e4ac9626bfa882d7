"""The shipped puzzles are proved again, and their grades and themes computed again."""

from collections import Counter

import pytest

import foxfire
from foxfire import duet
from foxfire.core.hooks.coaching import GRADES
from foxfire.duet.practice import miner
from foxfire.duet.practice.puzzles import THEMES, from_data, puzzle, puzzles
from tests.engine.duet.bots.positions import collected


@pytest.mark.parametrize("each", puzzles(), ids=lambda each: each.id)
def test_only_the_answer_clears_the_board(each):
    state, values = each.state, duet.move_values(each.state)
    assert (state.to_act, state.round) == (0, 3)
    assert state.play(*each.line).outcome.winners == (0, 1)
    if state.tricks_left <= 3:
        assert values == {move: collected(state, move) for move in state.legal_moves()}
    assert values.pop(each.answer) == each.value == state.gems_left
    assert max(values.values()) == each.next_best < each.value
    for wrong in values:
        tried = state.play(wrong)
        assert tried.play(*duet.best_line(tried)).outcome.winners == ()
    assert (each.grade, each.themes) == (miner.grade(state, each.answer), miner.themes(state, each.line))
    assert foxfire.load(state.record()) == state


def test_every_grade_and_theme_has_puzzles():
    assert Counter(each.grade for each in puzzles()) == dict.fromkeys(GRADES, 10)
    assert {theme for each in puzzles() for theme in each.themes} == set(THEMES)


def test_the_miner_finds_a_puzzle_that_can_be_read_back():
    data = next(filter(None, map(miner.candidate, range(200))))
    found = from_data({"id": "new", **data})
    assert duet.solve(found.state) == (found.state.gems_left, (found.answer,))


def test_a_puzzle_is_found_by_its_id():
    assert puzzle("duet-3") is puzzles()[2]
    with pytest.raises(foxfire.FoxfireError, match=r"no puzzle 'duet3'\. Did you mean duet-3"):
        puzzle("duet3")
