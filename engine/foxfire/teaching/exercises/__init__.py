"""Exercises: choose, predict, make the move, reach a goal, write a function or write a bot. See docs/widgets.md.

`foxfire_widgets.Exercise` has the same six makers, and shows what they make in a notebook.
"""

from foxfire.teaching.exercises.base import Exercise, Verdict
from foxfire.teaching.exercises.choices import choose, predict
from foxfire.teaching.exercises.code import bot, function
from foxfire.teaching.exercises.goals import goal, move
from foxfire.teaching.exercises.specs import from_spec

__all__ = ["Exercise", "Verdict", "bot", "choose", "from_spec", "function", "goal", "move", "predict"]
