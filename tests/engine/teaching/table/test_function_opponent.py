"""A plain function is an opponent at a table."""

import pytest

from foxfire import FoxfireError, fox
from foxfire.teaching import exercises
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.specs import spec_of

START = fox.position(("2B 10B", "4B 6B"), decree="2M")


def test_a_function_is_given_its_own_view_and_makes_its_move():
    views = []

    def highest(view):
        views.append(view)
        return "6b"

    session = Session(START, opponent=highest)
    session.play("10B")
    assert (session.state.moves, views) == (("10B", "6B"), [START.play("10B").view(1)])
    assert session.opponent is highest
    assert spec_of(session) is None


@pytest.mark.parametrize(
    ("answer", "cause"),
    [(lambda: [][0], "stopped with IndexError on line"), (lambda: None, "returned None"), (lambda: "2B", "chose '2B'")],
)
def test_a_function_that_fails_is_named_on_the_table_and_the_move_can_be_undone(answer, cause):
    def mine(view):
        return answer()

    session = Session(START, opponent=mine)
    session.handle({"do": "play", "move": "10B"})
    scene = session.handle({"do": "advance"})
    assert scene["error"].startswith(f"Your function mine {cause}")
    assert scene["prompt"] == "North could not move."
    session.handle({"do": "undo"})
    assert session.state == START


def test_an_exercise_takes_a_level_as_its_answer_and_only_a_level_as_its_opponent():
    task = {"seeds": [1], "solution": "...", "options": {"target": 1}}
    assert len(exercises.bot("bot", "Play.", "fox", **task).play("random")[1]) == 1
    with pytest.raises(FoxfireError, match="marking plays its moves again"):
        exercises.bot("bot", "Play.", "fox", opponent=lambda view: None, **task)
