"""The Python half of the exercise and drill widgets."""

from foxfire import fox
from foxfire_widgets import Drills, Exercise

MOON_LED = fox.position(hands=("8M 2B", "9K 2M"), decree="5M").play("8M")


def test_code_and_clicks_answer_the_same_exercise():
    exercise, seen = Exercise.move("Answer the lead.", MOON_LED, hint="Look at the suit."), []
    exercise.observe(lambda change: seen.append(change["new"]), "right")
    exercise._receive(exercise, {"do": "play", "move": "9K"}, [])
    assert exercise.scene["verdict"]["replies"][0]["rule"] == "FOX-WITCH-SUIT"
    assert (exercise.hint(), exercise.scene["hint"]) == ("Look at the suit.",) * 2
    assert exercise.check(exercise.solution())
    assert seen == [False, True]


def test_an_error_in_a_click_is_shown_on_the_widget():
    drills = Drills("fox", seed=1)
    drills._receive(drills, {"do": "choose", "picked": [99]}, [])
    assert "99" in drills.scene["error"]
    assert drills.run.answered == 0
