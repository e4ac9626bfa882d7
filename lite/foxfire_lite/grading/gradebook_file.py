"""The file that `--csv` names. If it exists, the marks are added to it, and it keeps all that it held."""

import os
import shutil
import stat
import tempfile
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from foxfire import FoxfireError
from foxfire.core.errors import quoted
from foxfire.core.spreadsheets import as_text
from foxfire.teaching.archives import is_zip
from foxfire.teaching.marking.gradebook import guarded
from foxfire.teaching.marking.scales import is_blank
from foxfire.teaching.rosters.code_pages import is_code_page
from foxfire.teaching.rosters.names import Student
from foxfire.teaching.rosters.reading import LARGEST_ROSTER, Roster, RosterError, read_roster
from foxfire_lite.files import read_bytes

_NEW_NAME = "Give --csv a new name"


def read_earlier(out: Path, encoding: str | None) -> Roster | None:
    """The gradebook that is there already, if any. A file that could not be added to without loss is refused."""
    if (out.exists() and not out.is_file()) or out.suffix.lower() in (".json", ".xls", ".xlsx", ".zip"):
        raise FoxfireError(f"--csv writes a CSV file, such as marks.csv, so it cannot be {out}.")
    if not out.exists():
        return None
    if not (out.stat().st_mode & stat.S_IWUSR and os.access(out, os.W_OK)):
        raise FoxfireError(f"{out} is read-only, so it is left as it is. {_NEW_NAME}, or allow writing to it.")
    data = read_bytes(out, LARGEST_ROSTER)
    if not data.strip():
        return None
    try:
        if is_zip(data):
            raise RosterError("It is a workbook or a zip.")
        earlier = read_roster(data)
        # --encoding may be meant for the roster, from which this file was written as Unicode.
        return read_roster(data, encoding=encoding) if is_code_page(earlier.encoding) else earlier
    except RosterError as error:
        raise FoxfireError(f"{out} exists, and is not a gradebook to add to. {error} {_NEW_NAME}.") from error


def joined(earlier: Roster, roster: Roster, out: Path) -> tuple[Roster, Sequence[Student]]:
    """The gradebook with any students who are new on the roster, and apart from the class, those who are not on it.

    The gradebook must have been made from this roster: if the two disagree, nothing says which is right.
    """

    def refusal(cause: str) -> FoxfireError:
        return FoxfireError(
            f"{out} exists, and {cause}. {_NEW_NAME}, or leave out --roster to add the marks to {out.name} as it is."
        )

    places: dict[str, list[int]] = defaultdict(list)
    for index, heading in enumerate(earlier.rows[earlier.header]):
        places[as_text(heading.strip())].append(index)
    columns = {}
    for index, heading in enumerate(roster.rows[roster.header]):
        if free := places[as_text(heading.strip())]:
            columns[index] = free.pop(0)
        elif heading.strip():
            raise refusal(f"lacks the roster's column {quoted(heading)}")

    known: dict[tuple[str, tuple[str, ...]], list[Student]] = defaultdict(list)
    for student in earlier.students:
        known[student.name, student.ids].append(student)
    rows, students = list(earlier.rows), []
    for student in roster.students:
        cells = {place: roster.cell(student.row, index) for index, place in columns.items()}
        if same := known[student.name, student.ids]:
            row = same.pop(0).row
            for place, cell in cells.items():
                if not is_blank(cell) and as_text(cell.strip()) != as_text(earlier.cell(row, place).strip()):
                    heading = earlier.cell(earlier.header, place)
                    raise refusal(f"differs from the roster in {quoted(heading)} for {quoted(student.name)}")
        else:
            row = len(rows)
            rows.append(guarded([cells.get(place, "") for place in range(len(rows[earlier.header]))]))
        students.append(student._replace(row=row))
    if len(rows) - len(earlier.rows) == len(students):
        raise refusal("has none of the roster's students")
    strays = sorted(student for group in known.values() for student in group)
    return replace(earlier, rows=rows, students=tuple(sorted(students))), strays


def write(out: Path, text: str, earlier: Roster | None) -> None:
    """Write all of it or nothing, so that a full disk leaves the last gradebook as it was."""
    data = _encoded(text, earlier, out) if earlier else text.encode()
    real = out.resolve()  # A link goes on leading to it.
    try:
        real.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".foxfire-", dir=real.parent) as scratch:
            copy = Path(scratch, real.name)
            if real.exists():
                shutil.copy2(real, copy)  # for its permissions
                _give_owners(copy, real.stat())
            copy.write_bytes(data)
            copy.replace(real)
    except OSError as error:
        raise FoxfireError(f"Cannot write {out}: {error.strerror}. Is it open in a spreadsheet?") from error


def _give_owners(copy: Path, original: os.stat_result) -> None:
    own = copy.stat()
    if own.st_gid != original.st_gid:  # Another group must not gain the right to read it.
        shutil.chown(copy, group=original.st_gid)
    if own.st_uid != original.st_uid:
        with suppress(PermissionError):  # Only an administrator can give a file away.
            shutil.chown(copy, user=original.st_uid)


def _encoded(text: str, earlier: Roster, out: Path) -> bytes:
    """In the file's own encoding, so that its letters are unharmed even if that was guessed wrongly."""
    encoding = "utf-8-sig" if earlier.encoding == "utf-8" else earlier.encoding
    try:
        return (earlier.first_line + text.removeprefix("\ufeff")).encode(encoding)
    except UnicodeEncodeError as error:
        raise FoxfireError(
            f"{out} is not Unicode, and cannot hold the letter {quoted(error.object[error.start])}. {_NEW_NAME}, and "
            f"give {out.name} as the --roster."
        ) from error
