"""Which school platform exported a roster, as far as its headings tell, and where its maximums stand."""

import re
from typing import Literal

from foxfire.teaching.rosters import headings
from foxfire.teaching.rosters.headings import plain
from foxfire.teaching.rosters.reading import Roster

Platform = Literal["Brightspace", "Canvas", "Google Classroom", "Moodle gradebook", "Moodle worksheet", ""]

PARTICIPANT = re.compile(r"[^0-9@]+([0-9]+)")
"""Moodle's worksheet calls a student "Participant 71", and has that number in the name of their folder."""


def platform_of(roster: Roster) -> Platform:
    names = _plain_headings(roster)
    if grade_column(roster) is not None:
        return "Moodle worksheet"
    if headings.END_OF_LINE.intersection(names):
        return "Brightspace"
    if "sisloginid" in names:
        return "Canvas"
    items = filter(None, (headings.MOODLE_ITEM.fullmatch(headings.tidy(text)) for text in roster.rows[roster.header]))
    if any(plain(item["shown"]) in headings.MOODLE_POINTS and ": " in item["name"] for item in items):
        return "Moodle gradebook"
    is_split = [roster.columns.get(role) for role in ("last", "first", "id")] == [[0], [1], [2]]
    return "Google Classroom" if is_split and points_row(roster) == roster.header + 2 else ""


def grade_column(roster: Roster) -> int | None:
    """The one column of marks in Moodle's grading worksheet."""
    has_limit = maximum_column(roster) is not None
    return _headed(roster, headings.GRADE) if has_limit else None


def maximum_column(roster: Roster) -> int | None:
    """The column that gives a worksheet's maximum, or its scale of words."""
    return _headed(roster, headings.MAXIMUM | headings.SCALE)


def feedback_column(roster: Roster, marks: int | None) -> int | None:
    """Where the platform takes comments on the marks in this column, if anywhere."""
    if marks is None:
        return None
    if marks == grade_column(roster):
        return _headed(roster, headings.FEEDBACK)
    names = list(map(headings.tidy, roster.rows[roster.header]))
    wanted = []
    if item := headings.MOODLE_ITEM.fullmatch(names[marks]):
        wanted.append(f"{item['name']} (Feedback)")
    if names[marks].endswith("]"):
        wanted.append(f"* {names[marks].rpartition(' [')[0]}")  # Sakai
    return next((names.index(name) for name in wanted if name in names), None)


def likely_grade_column(roster: Roster) -> int | None:
    """In a language that we do not know, a worksheet still numbers its students, and repeats the maximum for each."""
    if not all(PARTICIPANT.fullmatch(roster.cell(student.row, 0)) for student in roster.students):
        return None
    for index in range(2, len(roster.rows[roster.header])):
        first, *others = {roster.cell(student.row, index) for student in roster.students}
        if not others and re.fullmatch(r"[0-9]+[.,]00", first):
            return index - 1
    return None


def points_row(roster: Roster) -> int | None:
    """The place of the row that gives each column's maximum."""
    students = {student.row for student in roster.students}
    others = (place for place in range(len(roster.rows)) if place > roster.header and place not in students)
    return next((place for place in others if headings.POINTS.intersection(map(plain, roster.rows[place][:20]))), None)


def read_only_columns(roster: Roster) -> list[int]:
    """Those that the platform works out itself. Canvas has "(read only)" in place of their maximum."""
    points = points_row(roster)
    cells = [] if points is None else roster.rows[points]
    return [index for index, cell in enumerate(cells) if re.fullmatch(r"\([^0-9]+\)", headings.tidy(cell))]


def _headed(roster: Roster, known: frozenset[str]) -> int | None:
    return next((index for index, name in enumerate(_plain_headings(roster)) if name in known), None)


def _plain_headings(roster: Roster) -> list[str]:
    return list(map(plain, roster.rows[roster.header]))
