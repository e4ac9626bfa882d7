"""Which school platform exported a roster, as far as its headings tell, and where its maximums stand."""

from itertools import pairwise
from typing import Literal

from foxfire.teaching.rosters import headings
from foxfire.teaching.rosters.headings import plain
from foxfire.teaching.rosters.reading import Roster

Platform = Literal["Brightspace", "Canvas", "Google Classroom", "Moodle gradebook", "Moodle worksheet", ""]


def platform_of(roster: Roster) -> Platform:
    names = _plain_headings(roster)
    if grade_column(roster) is not None:
        return "Moodle worksheet"
    if headings.END_OF_LINE.intersection(names):
        return "Brightspace"
    if "sisloginid" in names:
        return "Canvas"
    items = filter(None, (headings.MOODLE_ITEM.fullmatch(text[:300]) for text in roster.rows[roster.header]))
    if any(plain(item["shown"]) in headings.MOODLE_POINTS and ": " in item["name"] for item in items):
        return "Moodle gradebook"
    is_split = [roster.columns.get(role) for role in ("last", "first", "id")] == [[0], [1], [2]]
    return "Google Classroom" if is_split and points_row(roster) == roster.header + 2 else ""


def grade_column(roster: Roster) -> int | None:
    """The one column of marks in Moodle's grading worksheet. The next gives its maximum, or its scale of words."""
    names = _plain_headings(roster)
    for index, (name, beside) in enumerate(pairwise(names)):
        if name in headings.GRADE and beside in headings.MAXIMUM | headings.SCALE:
            return index
    return None


def points_row(roster: Roster) -> int | None:
    """The place of the row that gives each column's maximum."""
    students = {student.row for student in roster.students}
    others = (place for place in range(len(roster.rows)) if place > roster.header and place not in students)
    return next((place for place in others if headings.POINTS.intersection(map(plain, roster.rows[place][:3]))), None)


def _plain_headings(roster: Roster) -> list[str]:
    return list(map(plain, roster.rows[roster.header]))
