"""Rows of text, to and from CSV."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Sequence
from contextlib import suppress
from io import StringIO

from foxfire.core.errors import FoxfireError
from foxfire.core.spreadsheets import MAY_BE_FORMULA

Rows = list[list[str]]

DELIMITERS = ",;\t|"
MOST_CELLS = 500_000

_FORMULA = re.compile(
    r"""\s*=[\s=]*+[^>]                                        # =A1, but not a line of ===
    | \s*[-+@] (?:
        [\s\d.()]+ [+*^&] [\s(]* \d                           # -1+1, but not a telephone number
        | [\s(]* \$?[a-z]{1,3}\$?\d+ \s* (?:$|[-+*/^&:])      # +A1
        | .*? [a-z]\d* \( (?![a-z]{1,3}\))                    # @SUM(1), but not "- good point(s)"
        | .*? [a-z]\d* \s+ \( \s* (?:"|\$?[a-z]{1,3}\$?\d|\w+\()   # +SUM (A1), but not "- good (mostly)"
        | [^|]* \| .* !                                       # -cmd|'/c calc'!A1
    )""",
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_LONGEST_FORMULA = 8_192


def read_csv(text: str, delimiter: str) -> Rows:
    """The rows. A quotation mark that never closes is refused, since it would swallow the students after it."""
    # People type a space before a quoted cell. Any other space belongs to its cell.
    text = re.sub(rf'(?<![^{delimiter}\r\n]) *+("(?:[^"]++|"")*+")', r"\1", text)
    rows: Rows = []
    try:
        rows.extend(csv.reader(StringIO(text, newline=""), delimiter=delimiter, strict=True))
    except csv.Error:
        broken = len(rows) + 1
        with suppress(csv.Error):
            rows = list(csv.reader(StringIO(text, newline=""), delimiter=delimiter))
            if not any("\n" in cell or "\r" in cell for row in rows[broken - 1 :] for cell in row):
                return rows
        raise FoxfireError(f'Row {broken} has a quotation mark (") that never closes, or a very long cell.') from None
    return rows


def write_csv(rows: Iterable[Sequence[str]], delimiter: str = ",") -> str:
    """CSV that starts with the mark by which Excel knows UTF-8."""
    out = StringIO()
    csv.writer(out, delimiter=delimiter).writerows(rows)
    return "\ufeff" + out.getvalue()


def is_formula(cell: str) -> bool:
    """Whether a cell of the teacher's is really a formula. Their "- good start" and "-1.5" are not."""
    if not MAY_BE_FORMULA.match(cell):
        return False
    return _FORMULA.match(unicodedata.normalize("NFKC", cell.strip()[:_LONGEST_FORMULA])) is not None


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)
