"""Marking on the teach/ page. It asks for one step at a time, so that it can show progress. Files come as Base64."""

from base64 import b64decode
from collections import Counter
from typing import Any

from foxfire.core.hooks.table import Json
from foxfire.teaching.marking import uploads
from foxfire.teaching.marking.marked_files import Paper, Problem, mark_upload
from foxfire.teaching.marking.report import distinct, report
from foxfire.teaching.rosters import read_roster


def open_file(name: str, data: str) -> list[Json]:
    """The text of a file, or of each file in a zip. Each result holds the arguments of `mark_file`."""
    used: Counter[str] = Counter()
    opened = uploads.open_upload(name, b64decode(data))
    return [{**upload._asdict(), "name": distinct(upload.name, used)} for upload in opened]


def mark_file(name: str, text: str, problem: str) -> Paper | Problem:
    return mark_upload(uploads.Upload(name, text, problem))


def count_students(roster: str) -> int:
    return len(read_roster(b64decode(roster)).students)


def class_report(marked: list[Any], roster: str | None, matches: dict[str, int | None]) -> Json:
    return report(marked, read_roster(b64decode(roster)) if roster else None, matches)
