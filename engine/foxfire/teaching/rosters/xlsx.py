"""The cells of an Excel workbook, as text. openpyxl reads it, within our limits. No formula is ever worked out."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, datetime, time, timedelta
from io import BytesIO
from typing import Any
from xml.parsers import expat
from zipfile import ZipFile

from foxfire.core.errors import FoxfireError
from foxfire.teaching.archives import open_zip, read_member
from foxfire.teaching.rosters.csv_files import MOST_CELLS, Rows

LARGEST_WORKBOOK = 20_000_000
"""In bytes, once unpacked."""
MOST_TAGS = 1_000_000
MOST_CHARACTERS = 5_000_000
MOST_PLACES = 2_000_000
"""Cells and rows to step through, full or empty. A spreadsheet may give a style to its very last row."""

# Excel's "Strict Open XML" has other names for two namespaces, which openpyxl does not know.
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/main": b"schemas.openxmlformats.org/spreadsheetml/2006/main",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}
_ODD_XML = "The workbook holds XML that no spreadsheet writes. Save it as CSV."
_TOO_MANY_CELLS = f"The workbook has more than {MOST_CELLS:,} cells."


def read_workbook(data: bytes) -> dict[str, Rows]:
    """The rows of each visible sheet, by its name."""
    checked = _checked(data)
    import openpyxl  # here, because a page downloads it only for a workbook

    try:
        with warnings.catch_warnings(action="ignore"):  # of styles and extensions that it does not keep
            values, formulas = (
                openpyxl.load_workbook(_Rationed(checked), read_only=True, data_only=is_values, keep_links=False)
                for is_values in (True, False)
            )
            reader = _SheetReader()
            return {
                sheet.title: reader.rows(sheet, twin)
                for sheet, twin in zip(values.worksheets, formulas.worksheets, strict=True)
                if sheet.sheet_state == "visible"
            }
    except FoxfireError:
        raise
    except Exception as error:  # openpyxl has no error of its own for a damaged file.
        raise FoxfireError("The workbook is damaged. Open it in your spreadsheet, and save it as CSV.") from error


def _checked(data: bytes) -> bytes:
    """The workbook as a zip that is no longer compressed, once all its parts have been found within the limits."""
    archive = open_zip(data)
    if "xl/workbook.xml" not in archive.namelist():
        raise FoxfireError("It is neither a CSV nor an .xlsx file. Save it as one of those.")
    size = tags = 0
    with ZipFile(out := BytesIO(), "w") as copy:
        for name, member in {member.filename: member for member in archive.infolist() if member.filename}.items():
            part = read_member(archive, member, LARGEST_WORKBOOK - size)
            size, tags = size + len(part), tags + part.count(b"<")
            if tags > MOST_TAGS:
                raise FoxfireError(f"The workbook has more than {MOST_TAGS:,} XML tags. Save the class's sheet as CSV.")
            _refuse_entities(part)
            for strict, usual in _STRICT.items():
                part = part.replace(strict, usual)
            copy.writestr(name, part)
    return out.getvalue()


def _refuse_entities(part: bytes) -> None:
    def refuse(*_: object) -> None:
        raise FoxfireError(_ODD_XML)

    parser = expat.ParserCreate()
    parser.StartDoctypeDeclHandler = refuse
    try:
        parser.Parse(part, True)
    except FoxfireError:
        raise
    except (expat.ExpatError, LookupError, ValueError):
        pass  # A picture is no XML, and openpyxl finds any damage that matters.


class _Rationed(BytesIO):
    """A file that may be read only a few times over, since a workbook can name one large part as a thousand sheets."""

    def __init__(self, data: bytes) -> None:
        super().__init__(data)
        self.left = 3 * len(data) + 100_000

    def read(self, size: int | None = -1) -> bytes:
        piece = super().read(size)
        self.left -= len(piece)
        if self.left < 0:
            raise FoxfireError(_ODD_XML)
        return piece


class _SheetReader:
    """Counts what all the sheets hold together."""

    def __init__(self) -> None:
        self.places = self.cells = self.characters = 0

    def rows(self, values: Any, formulas: Any) -> Rows:
        rows: Rows = []
        for place, cells in enumerate(self._texts(values, formulas)):
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                self.cells += place - len(rows) + len(cells)
                self.characters += sum(map(len, cells))  # A text is stored once, however many cells show it.
                if self.cells > MOST_CELLS:
                    raise FoxfireError(_TOO_MANY_CELLS)
                if self.characters > MOST_CHARACTERS:
                    raise FoxfireError(f"The workbook's cells have more than {MOST_CHARACTERS:,} characters.")
                rows += [*([] for _ in range(place - len(rows))), cells]
        return rows

    def _texts(self, values: Any, formulas: Any) -> Iterator[list[str]]:
        for sheet in (values, formulas):
            sheet.reset_dimensions()  # Some programs declare a wrong size.
        for row, written in zip(values.iter_rows(), formulas.iter_rows(values_only=True), strict=True):
            self.places += 1 + len(row)
            if self.places > MOST_PLACES:
                raise FoxfireError(_TOO_MANY_CELLS)
            yield list(map(_text, row, written)) if row else []


def _text(cell: Any, formula: object) -> str:
    """A cell much as the spreadsheet shows it, but with every digit of a number, and a date as 2026-09-07."""
    match cell.value:
        case None:  # A formula has no value if a program wrote it, or if it gives an empty text.
            return formula if isinstance(formula, str) and cell.data_type != "str" else ""
        case bool(value):
            return str(value).upper()
        case int(value) | float(value):
            return _number(value, cell.number_format[:100])
        case datetime() as moment:
            return moment.isoformat(" ", "seconds").removesuffix(" 00:00:00")
        case date() | time() as moment:
            return moment.isoformat()
        case timedelta() as length:
            minutes, seconds = divmod(round(length.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}:{seconds:02}"
    return _unescaped(str(cell.value)[:40_000])


def _unescaped(text: str) -> str:
    from openpyxl.utils.escape import unescape

    # An escape such as _x000D_ stands for a unit of UTF-16, which may be half of a character.
    text = unescape(text).encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return re.sub(r"\r\n?", "\n", text).replace("\0", "")


def _number(value: float, style: str) -> str:
    if "%" in re.sub(r'"[^"]*"|\\.', "", style):
        return f"{value * 100:.13g}%"
    return f"{value:.15g}".zfill(len(style) if set(style) == {"0"} else 0)  # An id may be shown as 00123.
