"""What a column of a gradebook is out of, and how its numbers are written."""

import re
from typing import NamedTuple

from foxfire.teaching.marking.columns import is_ours, split_maximum
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.headings import SCALE, plain, tidy
from foxfire.teaching.rosters.platforms import grade_column, maximum_column, points_row

LARGEST_MAXIMUM = 100_000

_PERCENT_HEADING = re.compile(r"(?:[^0-9 ] ?%|\bper ?cent(?:age)?)[)\]]?$", re.IGNORECASE)
"""As in "Quiz (%)". In "Quiz (20%)" it is a weight."""
_SAKAI_ITEM = re.compile(r"(?P<name>.+) \[(?P<maximum>[0-9.,]+)\]")


class Scale(NamedTuple):
    """What the file itself says of a column."""

    maximum: float | None
    source: str = ""
    """Where it says so."""
    words: tuple[str, ...] = ()
    """The grades of a column that takes words, and no numbers."""
    unit: str = ""
    is_percentage: bool = False


def scale_of(roster: Roster, index: int, own_maximum: float) -> Scale:
    heading = roster.cell(roster.header, index)
    if index == grade_column(roster) and (limit := maximum_column(roster)) is not None:
        beside = roster.cell(roster.students[0].row, limit)
        if plain(roster.cell(roster.header, limit)) in SCALE and number(beside) is None:
            return Scale(None, words=tuple(beside.splitlines()) or ("?",))
        return Scale(number(beside), "as the worksheet says")
    if (points := points_row(roster)) is not None and (stated := number(roster.cell(points, index))) is not None:
        return Scale(stated, "as the row of points says")
    if in_heading := split_maximum(heading)[1]:
        return Scale(number(in_heading), "as its heading says")
    item = _SAKAI_ITEM.fullmatch(tidy(heading))
    if item and f"* {item['name']}" in map(tidy, roster.rows[roster.header]):  # Sakai's column of comments
        return Scale(number(item["maximum"]), "as its heading says")
    cells = (roster.cell(student.row, index).strip() for student in (*roster.students, *roster.unmatched))
    marks = [cell for cell in cells if re.search("[0-9]", cell)]
    has_signs = bool(marks) and all(mark.endswith("%") for mark in marks)
    if has_signs or _PERCENT_HEADING.search(tidy(heading)):
        return Scale(100, "since it holds percentages", unit="%" if has_signs else "", is_percentage=True)
    if is_ours(heading) and all((number(mark) or 0) <= own_maximum for mark in marks):
        return Scale(own_maximum, "like the assignment")
    return Scale(None)


def is_maximum(value: float) -> bool:
    return 0.01 <= value <= LARGEST_MAXIMUM


def is_blank(cell: str) -> bool:
    """Moodle writes a lone dash for no mark."""
    return cell.strip() in ("", "-")


def number(cell: str) -> float | None:
    """The value of 7.5, 7,5 or 1,000.00. There is none for 1,000, which could be two things."""
    text = tidy(cell[:50])
    if grouped := re.fullmatch(r"([0-9]{1,3})[.,\s]([0-9]{3}[.,][0-9]+)", text):
        text = grouped[1] + grouped[2]
    is_plain = re.fullmatch(r"[0-9]{1,6}([.,][0-9]+)?", text) and not re.fullmatch(r"[1-9][0-9]{0,2},[0-9]{3}", text)
    return float(text.replace(",", ".")) if is_plain else None


def decimal_mark(roster: Roster, index: int | None) -> str:
    """The one that this column uses, or else the rest of the file, or else the one that goes with its delimiter."""
    rows = roster.rows[roster.header + 1 :][:200]
    own = [cell for row in rows for cell in row[index : index + 1]] if index is not None else []
    cells = own + [cell for row in rows for cell in row]
    found = next(filter(None, (re.fullmatch(r" *[0-9]+([.,])[0-9]{1,2} ?%? *", cell[:30]) for cell in cells)), None)
    return found[1] if found else "," if roster.delimiter == ";" else "."


def written(value: float, decimal: str = ".") -> str:
    """A mark to two places at most."""
    return f"{value:.2f}".rstrip("0").rstrip(".").replace(".", decimal)
