"""Rows of text, to and from CSV."""

import csv
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import StringIO

from foxfire.core.errors import FoxfireError

Rows = list[list[str]]

DELIMITERS = ",;\t|"

_FORMULA = re.compile(r"\s*[=+\-@\uff1d\uff0b\uff0d\uff20]|[\t\r]")
_HARMLESS = re.compile(r"-?([0-9]+([.,][0-9]+)? ?%?)?")  # Moodle writes a lone dash for no mark.


def read_csv(text: str, delimiter: str) -> Rows:
    """The rows. A quotation mark that never closes is refused, since it would swallow the students after it."""
    typed = f'{delimiter} "' in text or '\n "' in text  # People put spaces round a quoted cell.
    rows: Rows = []
    try:
        rows.extend(csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=typed, strict=True))
    except csv.Error:
        broken = len(rows) + 1
        with suppress(csv.Error):
            rows = list(csv.reader(StringIO(text), delimiter=delimiter, skipinitialspace=typed))
            if not any("\n" in cell for row in rows[broken - 1 :] for cell in row):
                return rows
        raise FoxfireError(f'Row {broken} has a quotation mark (") that never closes, or a very long cell.') from None
    return rows


def write_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    """CSV that starts with the mark by which Excel knows UTF-8, and in which no cell is a formula."""
    out = StringIO()
    csv.writer(out, delimiter=delimiter).writerows([as_text(cell) for cell in row] for row in rows)
    return "\ufeff" + out.getvalue()


def as_text(cell: str) -> str:
    """A cell behind an apostrophe, if a spreadsheet would otherwise work it out."""
    return f"'{cell}" if _FORMULA.match(cell) and not _HARMLESS.fullmatch(cell.strip()) else cell


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
