"""The coach, from Python: `from foxfire import coach`. A table has the same things behind its buttons."""

from foxfire.core.hooks.coaching import GRADES, Hint, Puzzle
from foxfire.teaching.hints import hint
from foxfire.teaching.puzzles import Refutation, puzzle, puzzles, refutation
from foxfire.teaching.review import Decision, Review, review

__all__ = [
    "GRADES",
    "Decision",
    "Hint",
    "Puzzle",
    "Refutation",
    "Review",
    "hint",
    "puzzle",
    "puzzles",
    "refutation",
    "review",
]
