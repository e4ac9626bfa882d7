from xml.etree import ElementTree

import pytest

import foxfire
from foxfire import fox
from foxfire_widgets.trees import tree

# The 2 loses and leaves South on nine tricks, for 6 points to 1. The 10 makes South Greedy, for 0 to 6.
ENDING = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))


def value(state):
    return state.scores[0] - state.scores[1] + fox.solve(state).value


def test_a_tree_joins_forced_moves_and_stops_at_the_end_of_the_round():
    assert repr(tree(ENDING, value)).splitlines() == [
        "Now: South chooses, +5",
        "    2B 4B 6K 10B: the end, +5",
        "    10B 4B 2B 6K: the end, \N{MINUS SIGN}6",
    ]


@pytest.mark.parametrize(("valued", "bold", "numbers"), [(value, 1, 3), (lambda state: None, 0, 0)])
def test_the_picture_shows_the_values_and_marks_the_best_branch(valued, bold, numbers):
    svg = ElementTree.fromstring(tree(ENDING, valued).svg())
    assert sum(shape.get("stroke-width") == "4" for shape in svg) == bold
    assert sum(bool(shape.get("text-anchor") and shape.text) for shape in svg) == numbers


def test_a_large_tree_is_refused_before_any_value_is_worked_out():
    with pytest.raises(foxfire.FoxfireError, match="too large to draw"):
        tree(fox.new_game(1), lambda state: pytest.fail("asked for a value"))


@pytest.mark.parametrize(("state", "valued"), [("2B", value), (ENDING, 5), (ENDING, lambda state: "<b>")])
def test_bad_input_is_refused(state, valued):
    with pytest.raises(foxfire.FoxfireError, match="A tree"):
        tree(state, valued)


def test_under_the_picture_the_tree_is_in_words():
    branch = "South plays the 2 of Bells; North plays the 4 of Bells. North plays the 6 of Keys; South plays the 10"
    assert f"{branch} of Bells: the end, +5" in tree(ENDING, value)._repr_html_()
