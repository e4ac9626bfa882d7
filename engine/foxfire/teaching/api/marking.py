"""Marking on the teach/ page. It asks for one step at a time, so that it can show progress. Files come as Base64."""

from base64 import b64decode
from collections import Counter
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.teaching.fields import Fields
from foxfire.teaching.marking import uploads
from foxfire.teaching.marking.marked_files import Paper, Problem, mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.report import distinct, report
from foxfire.teaching.rosters.reading import MOST_ROWS, read_roster


def open_file(name: str, data: str) -> list[Json]:
    """The text of a file, or of each file in a zip. Each result holds the arguments of `mark_file`."""
    used: Counter[str] = Counter()
    opened = uploads.open_upload(name, b64decode(data))
    return [{**upload._asdict(), "name": distinct(upload.name, used)} for upload in opened]


def mark_file(name: str, text: str, problem: str) -> Paper | Problem:
    return mark_upload(uploads.Upload(name, text, problem))


def count_students(roster: str, encoding: str | None = None) -> int:
    return len(read_roster(b64decode(roster), encoding=encoding).students)


def class_report(
    marked: list[Any],
    roster: str | None,
    matches: dict[str, int | None],
    choices: dict[str, object] | None = None,
    encoding: str | None = None,
) -> Json:
    class_list = read_roster(b64decode(roster), encoding=encoding) if roster else None
    return report(marked, class_list, matches, {id: _choice(choice) for id, choice in (choices or {}).items()})


def _choice(data: object) -> Choice:
    fields = Fields(data, "the choice of a column")
    column, out_of = fields.get("column"), fields.get("out_of")
    if not isinstance(column, int | str | None) or not isinstance(out_of, int | float | None):
        raise FoxfireError("The choice of a column is damaged.")
    return Choice(column, out_of, fields.entries("replace", MOST_ROWS), fields.entries("keep", MOST_ROWS))
