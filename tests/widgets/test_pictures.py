"""The Python half of pictures, predictions and comparisons."""

import pytest

import foxfire
from foxfire import fox
from foxfire_widgets import Compare, Predict

WITCHES = fox.position(("9B 4K", "9K 2M"), "5M")
WIDGET = "application/vnd.jupyter.widget-view+json"


def test_the_engines_objects_are_illustrated_with_plain_html_as_a_fallback():
    for thing in (WITCHES, WITCHES.view(0), WITCHES.decree, WITCHES.hands[0]):
        assert {WIDGET, "text/html", "text/plain"} <= set(thing._repr_mimebundle_())


@pytest.mark.parametrize(
    ("choices", "answer", "place"),
    [(["Yes", "No"], True, 0), (["Yes", "No"], False, 1), (["South", "North"], 1, 1), ([1, 2, 0], 0, 2)],
)
def test_a_predictions_answer(choices, answer, place):
    assert Predict("?", choices, answer).scene["answer"] == place


@pytest.mark.parametrize(("choices", "answer"), [([3, 6], 1), (["a", "b"], 2), (["a", "b", "c"], True), (["a"], 0)])
def test_an_answer_that_is_no_choice_is_refused(choices, answer):
    with pytest.raises(foxfire.FoxfireError, match="choices"):
        Predict("?", choices, answer)


def test_a_comparison_marks_the_card_and_the_rulings_that_differ():
    left, right = Compare((WITCHES, "9B", "9K"), (fox.position(("9B 4K", "8K 2M"), "5M"), "9B", "8K")).scene["sides"]
    assert (left["changed"], right["changed"]) == (["9K"], ["8K"])
    marks = {ruling["rule"]: ruling["mark"] for ruling in left["rulings"]}
    assert (marks["FOX-LEAD"], marks["FOX-VOID"], marks["FOX-WITCH-TWO"]) == ("same", "changed", "only")
