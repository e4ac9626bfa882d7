"""Reading a hand-in's file. Nothing in it is executed, and nothing that it says of its own score is believed."""

import re
from typing import Any

from foxfire.core.errors import FoxfireError, quoted
from foxfire.teaching.assignments.assignment import from_spec
from foxfire.teaching.assignments.hand_in import FORMAT, HandIn, code_work
from foxfire.teaching.assignments.marks import Marks
from foxfire.teaching.assignments.written import MOST_VERSIONS, Code
from foxfire.teaching.exercises.base import LONGEST_TEXT
from foxfire.teaching.exercises.code import LONGEST_CODE
from foxfire.teaching.exercises.deals import MOST_DEALS
from foxfire.teaching.exercises.lines import LONGEST_LINE
from foxfire.teaching.fields import Fields, as_list, as_number, as_text, parse, read_time
from foxfire.teaching.rule_sets import GENERATOR
from foxfire.teaching.texts import decoded

LONGEST_HAND_IN = 5_000_000
"""In characters, or in bytes if it is given as bytes."""

_MARKER = re.compile(r'"foxfire"\s*:\s*"hand-in"', re.IGNORECASE)


class HandInError(FoxfireError):
    """A hand-in that cannot be read."""


class NotAHandIn(HandInError):
    """A file that is something else altogether."""


class NewerHandIn(HandInError):
    """A hand-in that a later Foxfire has written."""


def mark(data: str | bytes) -> Marks:
    """The marks of one hand-in, from replaying its answers through the engine."""
    return read_hand_in(data).marks()


def read_hand_in(data: str | bytes) -> HandIn:
    """The work in a hand-in's file."""
    if not isinstance(data, str | bytes):
        raise NotAHandIn(f"A hand-in is text, not {quoted(data)}.")
    start = data[: LONGEST_HAND_IN + 2]
    # A file that is cut short in the middle of a letter is still read, so that it is refused for the right reason.
    text = start if isinstance(start, str) else decoded(start, errors="replace")
    if text is None or not _MARKER.search(text):
        raise NotAHandIn("This is not a Foxfire hand-in, whose name ends in .foxfire.json.")
    if len(data) > LONGEST_HAND_IN:
        raise HandInError(f"A hand-in has at most {LONGEST_HAND_IN:,} bytes, and this has {len(data):,}.")
    try:
        return _read(Fields(parse(text, "This hand-in"), "the hand-in"))
    except NewerHandIn:
        raise
    except FoxfireError as error:
        raise HandInError(str(error)) from error


def _read(fields: Fields) -> HandIn:
    for key, known in (("format", FORMAT), ("generator", GENERATOR)):
        if (version := fields.number(key, 1, 10**9)) > known:
            raise NewerHandIn(f"This hand-in has {key} {version}, and this Foxfire reads {key} {known}. Update it.")
    hand_in = HandIn(from_spec(fields.get("assignment")), fields.get("name", ""), fields.get("id", ""))
    hand_in.saved, claimed = read_time(fields.get("saved")), fields.get("score")
    hand_in.claimed = claimed if type(claimed) is int and abs(claimed) < 10**9 else None
    for place, entry in enumerate(fields.entries("work", len(hand_in.work))):
        done, work = Fields(entry, f"the work on item {place + 1}"), hand_in.work[place]
        answers = [_steps(answer) for answer in done.entries("answers", len(work.answers))]
        work.answers[: len(answers)] = answers
        last = len(work.answers) - 1
        work.hints = {as_number(hint, "The place of a hint", 0, last) for hint in done.entries("hints", last + 1)}
        work.read = done.flag("read")
        if done.get("text") or done.get("games"):
            hand_in.write(place, done.text("text", "", LONGEST_CODE), done.entries("games", MOST_DEALS))
        if versions := done.entries("code", MOST_VERSIONS):
            what = f"the code of item {place + 1}"
            code_work(hand_in, place).code.versions = [Code.read(Fields(version, what)) for version in versions]
        work.saw_solution = done.flag("saw_solution")
    return hand_in


def _steps(answer: object) -> list[Any]:
    return [
        as_text(step, "An answer", LONGEST_TEXT)
        if isinstance(step, str)
        else as_number(step, "The place of a choice", 0, 1000)
        for step in as_list(answer, "An answer", LONGEST_LINE)
    ]
