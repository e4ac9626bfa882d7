"""The marks and comments that a teacher has given, as the page keeps them and as a file. See docs/formats.md."""

import json
import re
from collections.abc import Mapping
from typing import TypedDict

from foxfire.core.errors import FoxfireError
from foxfire.teaching.feedback.slips import LONGEST_COMMENT, MOST_LINES
from foxfire.teaching.fields import Fields, as_text, parse
from foxfire.teaching.texts import decoded

FORMAT = 1
LARGEST_FILE = 10_000_000
LONGEST_MARK = 20
MOST_ASSIGNMENTS = 200
MOST_HAND_INS = 5_000

_MARKER = re.compile(r'"foxfire"\s*:\s*"marks"')


class PartMarks(TypedDict):
    """For one piece of code, or one answer in sentences."""

    mark: str
    """As it was typed."""
    comment: str
    work: str
    """The fingerprint of what the teacher read."""


class HandInMarks(TypedDict):
    name: str
    id: str
    saved: str
    comment: str
    parts: dict[str, PartMarks]


class AssignmentMarks(TypedDict):
    out_of: dict[str, str]
    """What each part is worth, as it was typed."""
    hand_ins: dict[str, HandInMarks]
    """By their fingerprints."""


Marks = dict[str, AssignmentMarks]
"""By an assignment's id."""


def is_marks_file(text: str) -> bool:
    return _MARKER.search(text[:200]) is not None


def text_of(marks: Marks) -> str:
    return json.dumps({"foxfire": "marks", "format": FORMAT, "assignments": marks}, ensure_ascii=False, indent=1) + "\n"


def from_file(data: bytes) -> Marks:
    if len(data) > LARGEST_FILE:
        raise FoxfireError(f"A file of marks has at most {LARGEST_FILE:,} bytes.")
    text = decoded(data, errors="replace")
    if text is None or not is_marks_file(text):
        raise FoxfireError("This is not a file of marks, whose name ends in .foxfire-marks.json.")
    fields = Fields(parse(text, "This file of marks"), "the file of marks")
    if (version := fields.number("format", 1, 10**9)) > FORMAT:
        raise FoxfireError(f"These marks have format {version}, and this Foxfire reads format {FORMAT}. Update it.")
    return read(fields.get("assignments"))


def read(data: object) -> Marks:
    return {id: _assignment(entry) for id, entry in _named(data, "the assignments", MOST_ASSIGNMENTS).items()}


def joined(present: Marks, opened: Marks) -> Marks:
    """Both. Where both have something for one hand-in, the opened one stays."""
    both = dict(present)
    for id, theirs in opened.items():
        mine = both.get(id, theirs)
        both[id] = {"out_of": mine["out_of"] | theirs["out_of"], "hand_ins": mine["hand_ins"] | theirs["hand_ins"]}
    return both


def _named(data: object, what: str, most: int) -> dict[str, object]:
    if not isinstance(data, Mapping) or len(data) > most:
        raise FoxfireError(f"Expected {what} as an object with at most {most:,} named fields.")
    return {as_text(key, f"A name among {what}"): value for key, value in data.items()}


def _assignment(data: object) -> AssignmentMarks:
    fields = Fields(data, "an assignment's marks")
    maximums = _named(fields.get("out_of", {}), "the maximums", MOST_LINES)
    hand_ins = _named(fields.get("hand_ins", {}), "the hand-ins", MOST_HAND_INS)
    return {
        "out_of": {key: as_text(most, "A maximum", LONGEST_MARK) for key, most in maximums.items()},
        "hand_ins": {key: _hand_in(entry) for key, entry in hand_ins.items()},
    }


def _hand_in(data: object) -> HandInMarks:
    fields = Fields(data, "a hand-in's marks")
    return {
        "name": fields.text("name", ""),
        "id": fields.text("id", ""),
        "saved": fields.text("saved", ""),
        "comment": fields.text("comment", "", LONGEST_COMMENT),
        "parts": {key: _part(part) for key, part in _named(fields.get("parts", {}), "the parts", MOST_LINES).items()},
    }


def _part(data: object) -> PartMarks:
    fields = Fields(data, "a mark")
    mark, comment = fields.text("mark", "", LONGEST_MARK), fields.text("comment", "", LONGEST_COMMENT)
    return {"mark": mark, "comment": comment, "work": fields.text("work", "")}
