"""The teacher's answers in a terminal: from the options of `foxfire grade` to what the report takes."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from foxfire import FoxfireError
from foxfire.core.errors import quoted, suggestion
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.columns import title_key
from foxfire.teaching.marking.placing import Choice, column_label, markable_columns
from foxfire.teaching.marking.report import labelled
from foxfire.teaching.marking.scales import LARGEST_MAXIMUM, is_maximum, number
from foxfire.teaching.marking.uploads import uploaders
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import column_letter
from foxfire.teaching.rosters.names import StudentIndex, name_key
from foxfire.teaching.rosters.platforms import read_only_columns


class Answers(NamedTuple):
    """Each is named as its option is."""

    match: Sequence[Sequence[str]] = ()
    leave_out: Sequence[str] = ()
    assignment: str | None = None
    column: str | None = None
    new_column: str | None = None
    out_of: str | None = None
    replace: bool = False
    keep: bool = False
    encoding: str | None = None
    marks: Path | None = None


def of_assignment(marked: Sequence[Any], wanted: str | None) -> Sequence[Any]:
    """The files that could not be marked, and the hand-ins for the assignment with this title or id."""
    if wanted is None:
        return marked
    titles = _titles(marked)
    ids = [id for id, title in titles.items() if wanted == id or title_key(wanted) == title_key(title)]
    if len(ids) != 1:
        raise FoxfireError(f"--assignment takes the title or the id of one of these: {_listed(titles)}.")
    return [result for result in marked if result.get("assignment", ids[0]) == ids[0]]


def matches(marked: Sequence[Any], roster: Roster | None, answers: Answers) -> dict[str, int | None]:
    papers = [paper for paper in marked if "name" in paper]
    if answers.match and not roster:
        raise FoxfireError("--match gives a hand-in to a student on the roster, so it needs --roster.")
    students = roster.students if roster and answers.match else ()
    register, labels = StudentIndex(students), labelled(students)
    decided: dict[str, int | None] = {}
    for written, name in answers.match:
        rows = [label["row"] for label in labels if label["name"] == name]
        rows = rows or [student.row for student in register.named(name)]
        if len(rows) != 1:
            raise FoxfireError(f"The roster has {counted(len(rows), 'student')} called {name!r}. Try an id.")
        decided |= dict.fromkeys(_files(papers, written, is_one_students=True), rows[0])
    return decided | {file: None for written in answers.leave_out for file in _files(papers, written)}


def _files(papers: Sequence[Any], written: str, is_one_students: bool = False) -> list[str]:
    """The hand-ins with this file name, or else with this student's name, or else in this zip or folder."""
    path = "/" + Path(written).as_posix()
    found = [paper for paper in papers if f"/{paper['file']}".endswith(path)]
    found = found or [paper for paper in papers if name_key(paper["name"]) == name_key(written)]
    if not found:
        found = [paper for paper in papers if f"{path}/" in f"/{paper['file']}"]
        owners = {uploaders(paper["file"])[:1] or name_key(paper["name"]) for paper in found}
        if is_one_students and len(owners) > 1:
            raise FoxfireError(f"{written} holds hand-ins from {len(owners)} students. Give --match one of its files.")
    if not found:
        raise FoxfireError(f"No hand-in has the name or the file name {written!r}, or is in such a zip or folder.")
    return [paper["file"] for paper in found]


def choices(papers: Sequence[Any], roster: Roster | None, answers: Answers) -> dict[str, Choice]:
    titles = _titles([paper for paper in papers if paper.get("out_of") or (answers.marks and paper.get("writings"))])
    if len(titles) > 1 and (answers.column, answers.new_column, answers.out_of) != (None, None, None):
        raise FoxfireError(
            f"The hand-ins are for several assignments: {_listed(titles)}. Mark one at a time with --assignment, to "
            "choose its column or its maximum."
        )
    out_of = None if answers.out_of is None else number(answers.out_of)
    if answers.out_of is not None and not is_maximum(out_of or 0):
        raise FoxfireError(f"--out-of takes a number above 0, up to {LARGEST_MAXIMUM:,}, not {quoted(answers.out_of)}.")
    column = answers.new_column if answers.column is None else _column(roster, answers.column)
    every_row = range(len(roster.rows) if roster else 0)
    choice = Choice(column, out_of, every_row if answers.replace else (), every_row if answers.keep else ())
    return dict.fromkeys(titles, choice)


def _column(roster: Roster | None, wanted: str) -> int:
    """By its heading or its letter."""
    if roster is None:
        raise FoxfireError("--column chooses one of the roster's columns, so it needs --roster. Or use --new-column.")
    headings = {index: roster.cell(roster.header, index) for index in markable_columns(roster)}
    named = [index for index, heading in headings.items() if title_key(heading) == title_key(wanted)]
    lettered = [index for index in headings if column_letter(index) == wanted.upper()]
    found = named or lettered
    if len(found) == 1:
        return found[0]
    if found:
        both = listed(column_label(roster, index) for index in found[:5])
        raise FoxfireError(f"Columns {both} have that heading. Give --column the letter of one.")
    for index in read_only_columns(roster):
        if wanted.upper() == column_letter(index) or title_key(wanted) == title_key(roster.cell(roster.header, index)):
            raise FoxfireError(
                f"Column {column_label(roster, index)} is read-only: your platform works it out, and imports no marks "
                "from it. Choose another, or use --new-column."
            )
    offered = listed([column_label(roster, index) for index in headings][:30])
    raise FoxfireError(
        f"There is no column {quoted(wanted)} for marks.{suggestion(wanted, headings.values())} --column takes a "
        f"heading or a letter, and the roster offers {offered}. To add a column, use --new-column."
    )


def _titles(marked: Sequence[Any]) -> dict[str, str]:
    return {result["assignment"]: result["title"] for result in marked if "assignment" in result}


def _listed(titles: dict[str, str]) -> str:
    return listed(f"{quoted(title)} ({id})" for id, title in titles.items())
