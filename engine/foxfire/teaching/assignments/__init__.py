"""Assignments, hand-ins and their marks, with no server. See docs/python.md."""

from foxfire.teaching.assignments.assignment import Assignment, from_link
from foxfire.teaching.assignments.hand_in import HandIn, sample_hand_in
from foxfire.teaching.assignments.items import drill, function, games, lesson, puzzle, study
from foxfire.teaching.assignments.marks import ItemMarks, Marks
from foxfire.teaching.assignments.reading import LONGEST_HAND_IN, HandInError, NotAHandIn, mark, read_hand_in

__all__ = [
    "LONGEST_HAND_IN",
    "Assignment",
    "HandIn",
    "HandInError",
    "ItemMarks",
    "Marks",
    "NotAHandIn",
    "drill",
    "from_link",
    "function",
    "games",
    "lesson",
    "mark",
    "puzzle",
    "read_hand_in",
    "sample_hand_in",
    "study",
]
