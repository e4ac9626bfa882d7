"""The coach, from Python: `from foxfire import coach`. A table has the same things behind its buttons."""

from foxfire.coach.hints import hint
from foxfire.coach.puzzle_book import Refutation, puzzle, puzzles, refutation
from foxfire.coach.reviews import Decision, Review, review
from foxfire.core.hooks.coaching import GRADES, Hint, Puzzle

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
