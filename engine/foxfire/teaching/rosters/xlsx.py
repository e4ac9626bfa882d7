"""The cells of an Excel workbook, as text. No formula is ever worked out."""

import posixpath
import re
from datetime import date, timedelta
from xml.etree.ElementTree import Element, ParseError, TreeBuilder, XMLParser

from foxfire.core.errors import FoxfireError
from foxfire.teaching.archives import open_zip, read_member

LARGEST_WORKBOOK = 20_000_000
"""In bytes, once unpacked."""
MOST_CELLS = 500_000
MOST_TAGS = 1_000_000
MOST_CHARACTERS = 5_000_000

_DATE_FORMATS = {"14", "15", "16", "17", "22"}  # The built-in ones, by number.


def read_workbook(data: bytes) -> dict[str, list[list[str]]]:
    """The rows of each visible sheet, by its name."""
    try:
        return _Workbook(data).sheets()
    except FoxfireError:
        raise
    except (ParseError, LookupError, ValueError) as error:
        raise FoxfireError("The workbook is damaged. Open it in your spreadsheet, and save it as CSV.") from error


class _NoEntities(TreeBuilder):
    def doctype(self, *_: object) -> None:
        raise FoxfireError("The workbook holds XML that no spreadsheet writes. Save it as CSV.")


class _Workbook:
    def __init__(self, data: bytes) -> None:
        self.archive = open_zip(data)
        self.names = set(self.archive.namelist())
        self.bytes = LARGEST_WORKBOOK
        self.cells = MOST_CELLS
        self.tags = MOST_TAGS
        self.characters = MOST_CHARACTERS
        if "xl/workbook.xml" not in self.names:
            raise FoxfireError("It is neither a CSV nor an .xlsx file. Save it as one of those.")
        self.book = self.part("xl/workbook.xml")
        self.strings = [_text(item) for item in self.part("xl/sharedStrings.xml").iterfind("{*}si")]
        styles = self.part("xl/styles.xml")
        codes = {code.get("numFmtId"): code.get("formatCode", "") for code in styles.iterfind("{*}numFmts/{*}numFmt")}
        used = (style.get("numFmtId") for style in styles.iterfind("{*}cellXfs/{*}xf"))
        self.formats = {str(n): "yy" if id in _DATE_FORMATS else codes.get(id, "")[:50] for n, id in enumerate(used)}
        from_1904 = any(option.get("date1904") in ("1", "true") for option in self.book.iterfind("{*}workbookPr"))
        self.first_day = date(1904, 1, 1) if from_1904 else date(1899, 12, 30)

    def part(self, name: str) -> Element:
        if name not in self.names:
            return Element("missing")
        data = read_member(self.archive, self.archive.getinfo(name), self.bytes)
        self.bytes -= len(data)
        self.tags -= data.count(b"<")
        if self.tags < 0:
            raise FoxfireError(f"The workbook has more than {MOST_TAGS:,} XML tags. Save the class's sheet as CSV.")
        parser = XMLParser(target=_NoEntities())
        parser.feed(data)
        root: Element = parser.close()
        return root

    def sheets(self) -> dict[str, list[list[str]]]:
        targets = {link.get("Id"): link.get("Target", "") for link in self.part("xl/_rels/workbook.xml.rels")}
        sheets = {}
        for sheet in self.book.iterfind("{*}sheets/{*}sheet"):
            if sheet.get("state", "visible") == "visible":
                link = [value for name, value in sheet.items() if name.endswith("}id")]
                path = posixpath.normpath(posixpath.join("/xl", targets[link[0]])).lstrip("/")
                sheets[sheet.get("name", "")] = self.rows(self.part(path))
        return sheets

    def rows(self, sheet: Element) -> list[list[str]]:
        rows: list[list[str]] = []
        for row in sheet.iterfind("{*}sheetData/{*}row"):
            cells: list[str] = []
            column = -1
            for cell in row.iterfind("{*}c"):
                column = _column(cell.get("r", "")) if cell.get("r") else column + 1
                if (value := self.value(cell)) and column >= len(cells):
                    cells += [""] * (column - len(cells)) + [value]
            if cells:
                gap = max(0, int(row.get("r", 0)) - len(rows) - 1)
                self.cells -= gap + len(cells)
                if self.cells < 0:
                    raise FoxfireError(f"The workbook has more than {MOST_CELLS:,} cells.")
                self.characters -= sum(map(len, cells))  # A text is stored once, however many cells show it.
                if self.characters < 0:
                    raise FoxfireError(f"The workbook's cells have more than {MOST_CHARACTERS:,} characters.")
                rows += [*([] for _ in range(gap)), cells]
        return rows

    def value(self, cell: Element) -> str:
        kind, value = cell.get("t", "n"), cell.findtext("{*}v", "")
        if kind == "inlineStr":
            return "".join(map(_text, cell.iterfind("{*}is")))
        if not value:
            formula = cell.findtext("{*}f", "") if kind != "str" else ""
            return formula and f"={formula}"
        if kind == "s":
            return self.strings[int(value)]
        if kind == "b":
            return "TRUE" if value == "1" else "FALSE"
        return self.number(float(value), self.formats.get(cell.get("s", "0"), "")) if kind == "n" else value

    def number(self, value: float, code: str) -> str:
        if re.search("yy|dd", code, re.IGNORECASE) and 0 < value < 1_000_000:
            return (self.first_day + timedelta(int(value))).isoformat()
        return f"{value:.15g}".zfill(len(code) if set(code) == {"0"} else 0)  # An id may be shown as 00123.


def _text(item: Element) -> str:
    """A string's runs, without their pronunciation guides."""
    return "".join(part.text or "" for part in (*item.iterfind("{*}t"), *item.iterfind("{*}r/{*}t")))


def _column(address: str) -> int:
    number = 0
    for letter in address.rstrip("0123456789").upper()[:3]:
        number = number * 26 + ord(letter) - ord("A") + 1
    if not 1 <= number <= 16_384:
        raise ValueError(address)
    return number - 1
