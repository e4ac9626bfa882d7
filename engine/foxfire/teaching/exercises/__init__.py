"""Exercises: pick an answer, make a move, type a number or some words, or write code. See docs/widgets.md.

`foxfire_widgets.Exercise` has the same makers, and shows what they make in a notebook.
"""

from foxfire.teaching.exercises.asking import allowed, what_next, who_takes
from foxfire.teaching.exercises.base import Exercise, Verdict
from foxfire.teaching.exercises.choices import choose, predict
from foxfire.teaching.exercises.code import bot, function
from foxfire.teaching.exercises.goals import goal, move
from foxfire.teaching.exercises.specs import from_spec
from foxfire.teaching.exercises.typed import number, sentences

__all__ = [
    "Exercise",
    "Verdict",
    "allowed",
    "bot",
    "choose",
    "from_spec",
    "function",
    "goal",
    "move",
    "number",
    "predict",
    "sentences",
    "what_next",
    "who_takes",
]
