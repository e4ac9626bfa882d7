"""A question and an answer that was given to it, as scenes that only show, and take no move."""

from typing import Any, Literal

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.attempts import Attempt
from foxfire.teaching.exercises.base import Markable
from foxfire.teaching.exercises.lines import Play
from foxfire.teaching.exercises.losses import game_line, is_won
from foxfire.teaching.exercises.typed import Sentences

Result = Literal["right", "wrong", "written", "read", "unanswered"]


def result_of(exercise: Markable, steps: list[Any]) -> Result:
    """An answer that is not whole, or does not fit its question, is none."""
    try:
        result = exercise.result(steps)
    except FoxfireError:
        return "unanswered"
    if result == "done":
        return "written" if isinstance(exercise, Sentences) else "read"
    return "unanswered" if result is None else "right" if result else "wrong"


def question_scene(exercise: Markable, eyebrow: str) -> Json:
    """The question alone, with no sign of its answer."""
    scene: Json = Attempt(exercise).scene(eyebrow) | {"can": {}, "typing": None}
    if scene["position"]:
        scene["position"] = {key: value for key, value in scene["position"].items() if key != "controls"}
    return scene


def answer_scene(exercise: Markable, steps: list[Any], eyebrow: str) -> Json:
    """The board as the student saw it, with their answer, the right one, and the rules that tell them apart."""
    result = result_of(exercise, steps)
    scene = _revealed(exercise, [] if result == "unanswered" else steps, eyebrow)
    if result == "unanswered":
        scene["verdict"] = {"right": False, "text": "Not answered.", "replies": []}
    elif result == "written":
        scene["note"] = f"Answer given: {exercise.in_words(steps)}"
    elif result != "read":
        given = exercise.in_words(steps).removesuffix(".")
        scene["verdict"]["text"] = f"Answer given: {given}. {scene['verdict']['text']}"
    return scene


def solution_scene(exercise: Markable, eyebrow: str) -> Json:
    """The question with its right answer, and nobody's own."""
    scene = _revealed(exercise, exercise.steps(exercise.solution), eyebrow)
    if scene["verdict"]:
        scene["verdict"]["text"] = f"The answer: {' or '.join(exercise.right_answers()).removesuffix('.')}."
    return scene


def game_to_open(state: AnyState) -> Json:
    """A bot's game, as a page lists it and puts it on a table."""
    about = {"deal": state.seed, "is_won": is_won(state), "text": game_line(state)}
    return about | {"game": state.game, "record": state.record()}


def _revealed(exercise: Markable, steps: list[Any], eyebrow: str) -> Json:
    scene: Json = Attempt(exercise, {"first": steps, "revealed": True}).scene(eyebrow) | {"can": {}, "typing": None}
    if isinstance(exercise, Play):  # An attempt would show the board after the solution.
        scene["position"] = question_scene(exercise, eyebrow)["position"]
    return scene
