"""Fox's puzzles, under their public name. They are made in `practice/puzzles.py`."""

from foxfire.core.hooks.coaching import GRADES
from foxfire.fox.practice.puzzles import THEMES, puzzle, puzzles

__all__ = ["GRADES", "THEMES", "puzzle", "puzzles"]
