"""The teacher's own roster with a column of scores, in a form that their platform imports again."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foxfire.core.errors import quoted
from foxfire.core.words import counted
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import write_csv
from foxfire.teaching.rosters.headings import POINTS, plain

# Canvas adds " (123)" to an assignment's name, and Moodle "Assignment: " and " (Real)".
_DECORATION = re.compile(r"^\s*(assignment|quiz):|\(([0-9]+|real)\)\s*$", re.IGNORECASE)


class Column(NamedTuple):
    """One assignment's scores, by the student's row."""

    title: str
    out_of: int
    scores: Mapping[int, int]


def write_gradebook(roster: Roster, columns: Sequence[Column], extra: Sequence[str]) -> tuple[str, list[str]]:
    """The CSV, and what the teacher should know of it. `extra` names students to add as further rows."""
    width = max(map(len, roster.rows))
    rows = [[*row, *[""] * (width - len(row))] for row in roster.rows]
    rows += [_extra_row(roster, name, width) for name in extra]
    students = {student.row for student in roster.students}
    others = (
        row for place, row in enumerate(rows) if roster.header < place < len(roster.rows) and place not in students
    )
    points = next((row for row in others if any(plain(cell) in POINTS for cell in row[:3])), None)
    headings = rows[roster.header]
    taken = {index for indexes in roster.columns.values() for index in indexes}
    notes = []
    for column in columns:
        index = _own_column(headings, column.title, taken)
        if index is None:
            index = len(headings)
            for row in rows:
                row.append("")
            headings[index] = f"{column.title} score"
        taken.add(index)
        if points is not None and not points[index].strip():
            points[index] = str(column.out_of)
        most = _maximum(rows, roster, index, points) or column.out_of
        if most != column.out_of and column.out_of:
            notes.append(
                f"The column {quoted(headings[index])} is out of {most:g}, so the scores there are scaled to that."
            )
        changed = 0
        for place, score in column.scores.items():
            value = round(score * most / column.out_of, 2) if column.out_of else 0
            changed += rows[place][index].strip() not in ("", "-") and _number(rows[place][index]) != value
            rows[place][index] = f"{value:g}".replace(".", "," if roster.delimiter == ";" else ".")
        if changed:
            notes.append(f"The column {quoted(headings[index])} had {counted(changed, 'other score')}, now replaced.")
    return write_csv(rows, roster.delimiter), notes


def _extra_row(roster: Roster, name: str, width: int) -> list[str]:
    """Only the name is filled in: a wrong id would give the score to somebody else."""
    row = [""] * width
    columns = roster.columns
    row[(columns.get("name") or columns.get("last") or columns.get("first") or columns["id"])[0]] = name
    return row


def _own_column(headings: list[str], title: str, taken: set[int]) -> int | None:
    """The column that is already there for this assignment, if any."""
    names = [plain(_DECORATION.sub("", heading[:300])) for heading in headings]
    wanted = [plain(title), plain(f"{title} score"), *(["grade"] if "maximumgrade" in names else [])]
    free = [index for index, name in enumerate(names) if name and index not in taken]
    return next((index for name in wanted for index in free if names[index] == name), None)


def _maximum(rows: list[list[str]], roster: Roster, index: int, points: list[str] | None) -> float | None:
    """What a column is out of: by the row of points, or in Moodle's grading worksheet by the column beside it."""
    names = list(map(plain, rows[roster.header]))
    if names[index] == "grade" and "maximumgrade" in names:
        return _number(rows[roster.students[0].row][names.index("maximumgrade")])
    return _number(points[index]) if points else None


def _number(cell: str) -> float | None:
    return float(cell.replace(",", ".")) if re.fullmatch(r"\s*[0-9]{1,6}([.,][0-9]{1,6})?\s*", cell[:50]) else None
