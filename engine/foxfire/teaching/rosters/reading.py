"""A class list, as a teacher really has it. Every row and cell is kept, so that it can be written out again."""

import re
from dataclasses import KW_ONLY, dataclass, replace

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.words import listed
from foxfire.teaching.archives import is_zip
from foxfire.teaching.rosters.code_pages import CODE_PAGES, is_code_page, read_text
from foxfire.teaching.rosters.csv_files import DELIMITERS, MOST_CELLS, Rows, column_letter, read_csv
from foxfire.teaching.rosters.headings import NOT_MATCHED, NOT_STUDENTS, TEST_STUDENT, Role, plain, role
from foxfire.teaching.rosters.names import Student, given_first, name_key, words
from foxfire.teaching.rosters.xlsx import read_workbook

LARGEST_ROSTER = 5_000_000
MOST_ROWS = 10_000
MOST_COLUMNS = 1_000
MOST_TITLE_ROWS = 30

_ADD_HEADINGS = 'Put a row of headings above the students, with "Name", or with "First name" and "Last name".'
_NO_SHEET = "neither a CSV nor an .xlsx file. Save it as one of those"
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")


class RosterError(FoxfireError):
    """A roster that cannot be read, or that could be read in two ways."""


@dataclass(frozen=True)
class Roster:
    """`rows[header]` holds the headings. `notes` tell the teacher of anything that had to be assumed."""

    rows: Rows
    header: int
    columns: dict[Role, list[int]]
    students: tuple[Student, ...]
    delimiter: str = ","
    notes: tuple[str, ...] = ()
    _: KW_ONLY
    encoding: str = "utf-8"
    first_line: str = ""
    """A line such as "sep=;", which tells Excel the delimiter and is no row."""
    unmatched: tuple[Student, ...] = ()
    """The rows that an earlier marking added for hand-ins that it could not match. They are not of the class."""

    def cell(self, row: int, column: int) -> str:
        """The text at a place, counted from 0. It is empty past the end of a row, or of the file."""
        return self.rows[row][column] if row < len(self.rows) and column < len(self.rows[row]) else ""


def read_roster(data: bytes, *, encoding: str | None = None) -> Roster:
    """The roster in a CSV file, a plain list of names or an .xlsx workbook. `encoding` is for a text file."""
    try:
        if len(data) > LARGEST_ROSTER:
            raise FoxfireError(f"A roster has at most {LARGEST_ROSTER:,} bytes.")
        return _from_workbook(data) if is_zip(data) else _from_text(data, encoding)
    except FoxfireError as error:
        raise RosterError(str(error)) from error


def _from_workbook(data: bytes) -> Roster:
    sheets = {name: rows for name, rows in read_workbook(data).items() if rows}
    headed = [name for name, rows in sheets.items() if _header(rows)[0]] or list(sheets)
    if len(headed) > 1:
        raise FoxfireError(
            f"The sheets {listed(map(quoted, headed[:5]))} could each be the class. Save the right one as CSV."
        )
    return _roster(sheets[headed[0]] if headed else [], ",")


def _from_text(data: bytes, encoding: str | None) -> Roster:
    found = read_text(data, encoding)
    if found is None:
        raise FoxfireError(f"It holds bytes that are not text, so it is {_NO_SHEET}, without a password.")
    text, taken = found
    try:
        return replace(_from_lines(text), encoding=taken)
    except FoxfireError as error:
        if not is_code_page(taken):
            raise
        raise FoxfireError(
            f"{error} It is not Unicode, and was read as {CODE_PAGES.get(taken, taken)}. If that garbles its letters, "
            "save it as CSV UTF-8."
        ) from error


def _from_lines(text: str) -> Roster:
    if text.startswith("%PDF") or text.lstrip().lower().startswith(("<!doctype", "<html", "<?xml")):
        raise FoxfireError(f"It is {_NO_SHEET}.")
    text = text.rstrip("\x1a")  # Old programs end a file with Ctrl+Z.
    if declared := re.match(rf'"?sep=([{DELIMITERS}])"?[{DELIMITERS}]*(\r\n|\r|\n)', text, re.IGNORECASE):
        return replace(_roster(read_csv(text[declared.end() :], declared[1]), declared[1]), first_line=declared[0])
    start = re.split(r"\r\n|\r|\n", text[:200_000], maxsplit=2 * MOST_TITLE_ROWS)[: 2 * MOST_TITLE_ROWS]

    def fit(delimiter: str) -> tuple[bool, int, int]:
        """Whether it finds headings, in how many rows it gives as many cells as they have, and how many that is."""
        rows = [re.split(rf'"?{re.escape(delimiter)}"?', re.sub('"[^"]*"', _masked, line)) for line in start]
        known, place = _header(rows)
        width = len(rows[place]) if known else max(map(len, rows))
        return known > 0, sum(len(row) == width for row in rows) if width > 1 else 0, width

    delimiter = max(DELIMITERS, key=fit)
    return _roster(read_csv(text, delimiter), delimiter)


def _masked(quotation: re.Match[str]) -> str:
    return re.sub(f"[{DELIMITERS}]", " ", quotation[0])


def _header(rows: Rows) -> tuple[int, int]:
    """How many headings are known in the row that has most, and that row's place."""
    scores = [
        len({role(cell) for cell in row[:MOST_COLUMNS]} - {"", "middle", "nickname"}) for row in rows[:MOST_TITLE_ROWS]
    ]
    # A title such as "Students" or "Name: Class 7B" is narrower than the headings below it.
    filled = [sum(1 for cell in row if cell.strip()) for row in rows[:MOST_TITLE_ROWS]]
    place = max(range(len(scores)), key=lambda row: (scores[row], filled[row] if scores[row] else 0), default=0)
    return (scores[place] if scores else 0), place


def _roster(rows: Rows, delimiter: str) -> Roster:
    while rows and not "".join(rows[-1]).strip():
        rows.pop()
    if not rows:
        raise FoxfireError("It is empty.")
    width = max(map(len, rows))
    if len(rows) > MOST_ROWS or width > MOST_COLUMNS or len(rows) * width > MOST_CELLS:
        raise FoxfireError(
            f"A roster has at most {MOST_ROWS:,} rows, {MOST_COLUMNS:,} columns and {MOST_CELLS:,} cells."
        )
    known, header = _header(rows)
    notes = []
    if not known:
        header = _add_headings(rows)
        notes.append(f"The roster has no headings, so it was read as: {', '.join(filter(None, rows[header]))}.")
    columns = _columns(rows, header)
    _mend_commas(rows, header, columns, delimiter)
    students, unmatched = [], []
    for place in range(header + 1, len(rows)):
        if (name := _cell(rows[place], name_column(columns))).endswith(NOT_MATCHED):
            unmatched.append(Student(place, name.removesuffix(NOT_MATCHED)))
            continue
        student = _student(place, rows[place], columns)
        if student and not _is_remark(rows[place], rows[header], student):
            students.append(student)
    if not students:
        raise FoxfireError(f"No student is listed below the headings in row {header + 1}.")
    return Roster(rows, header, columns, tuple(students), delimiter, tuple(notes), unmatched=tuple(unmatched))


def name_column(columns: dict[Role, list[int]]) -> int:
    """Where a whole name is written in a row that is added."""
    return (columns.get("name") or columns.get("last") or columns.get("first") or columns.get("id") or [0])[0]


def _add_headings(rows: Rows) -> int:
    """Head a list that can mean only one thing: names alone, or names before email addresses. Returns the place."""
    for place, row in enumerate(rows[:MOST_TITLE_ROWS]):
        for column in (1, 2):
            if _EMAIL.fullmatch(_cell(row, column)) and all(map(_could_be_name, row[:column])):
                rows.insert(place, [*(["Name"] if column == 1 else ["Last name", "First name"]), "Email"])
                return place
    cells = [[cell for cell in row if cell.strip()] for row in rows]
    # Several cells are one name only if they were typed as "Sample, Ada".
    if all(len(row) <= 1 or (len(row) == 2 and row[1].startswith(" ")) for row in cells):
        names = [",".join(row) for row in cells]
        if all(_could_be_name(name) for name in names if name):
            rows[:] = [["Name"], *([name] if name else [] for name in names)]
            return 0
    first = next(row for row in cells if len(row) == max(map(len, cells)))
    raise FoxfireError(f"No column is headed as the students' names in {quoted(first)}. {_ADD_HEADINGS}")


def _could_be_name(text: str) -> bool:
    return 0 < len(words(text)) <= 8 and not re.search(r"[0-9@{}:]", text)


def _columns(rows: Rows, header: int) -> dict[Role, list[int]]:
    columns: dict[Role, list[int]] = {}
    seen = set()
    for index, heading in enumerate(rows[header]):
        kind = role(heading)
        if not kind:
            continue
        cells = [_cell(row, index) for row in rows[header + 1 :]]
        if kind == "name" and any(cells) and all(cell.isdigit() or "@" in cell for cell in cells if cell):
            kind = "id"  # "Student" may head numbers.
        content = tuple(map(name_key, cells))
        if any(cells) and (kind, content) not in seen:
            columns.setdefault(kind, []).append(index)
            seen.add((kind, content))
    for kind in ("name", "first", "last"):
        if len(columns.get(kind, ())) > 1:
            both = listed(f"{column_letter(index)} ({quoted(rows[header][index])})" for index in columns[kind][:2])
            raise FoxfireError(f"Columns {both} could each be the students' names. Give the other one a new heading.")
    return columns


def _mend_commas(rows: Rows, header: int, columns: dict[Role, list[int]], delimiter: str) -> None:
    """Join a "Sample, Ada" that was typed without quotation marks, and refuse any other row that has shifted."""
    width = len(rows[header])
    for place, row in enumerate(rows[header + 1 :], header + 1):
        if not "".join(row[width:]).strip() or delimiter != ",":
            continue
        name = columns.get("name", [len(row)])[0]
        if len(row) == width + 1 and name < width and _could_be_name(row[name + 1]):
            if width == 1 or (
                row[name + 1].startswith(" ") and not row[-1 if name + 1 < width else name].startswith(" ")
            ):
                row[name : name + 2] = [f"{row[name]},{row[name + 1]}"]
            elif name + 1 < width:
                raise FoxfireError(
                    f"Row {place + 1} has more cells than there are headings, so {quoted(row[name + 1].strip())} may "
                    "or may not be part of the name. Put the name in quotation marks, or add a heading."
                )


def _cell(row: list[str], index: int) -> str:
    text = " ".join(row[index].split()) if index < len(row) else ""
    return re.sub(r"^'(?=[=+\-@])", "", text)  # as `as_text` guards it


def _student(place: int, row: list[str], columns: dict[Role, list[int]]) -> Student | None:
    def part(kind: Role) -> str:
        return _cell(row, columns[kind][0]) if kind in columns else ""

    whole, first, last = given_first(part("name")), part("first"), part("last")
    if whole and not set(words(f"{first} {last}")) <= set(words(whole)):
        first, last = first or whole, last or whole  # Beside "Vorname", "Name" is a surname.
    name = f"{first} {last}".strip() if (first and last) or not whole else whole
    ids = tuple(id for index in columns.get("id", ()) if (id := _cell(row, index)))
    others = [f"{first} {part('middle')} {last}"] if part("middle") and first else []
    others += [part("nickname"), f"{part('nickname')} {last or name.rpartition(' ')[2]}"] if part("nickname") else []
    others += [whole] if "first" in columns and "last" in columns and whole else []
    return Student(place, name or ids[0], ids, tuple(others)) if name or ids else None


def _is_remark(row: list[str], headings: list[str], student: Student) -> bool:
    """Whether a row is a platform's own, a total, a comment, or the headings again."""
    label = next(cell for cell in row if cell.strip()).strip()
    spelled = [word for word in words(student.name) if not word.isdigit()]
    if plain(student.name) in NOT_STUDENTS or (plain(label) in NOT_STUDENTS and len(spelled) < 2):
        return True
    if not words(student.name) or (plain(student.name) in TEST_STUDENT and "sisloginid" in map(plain, headings)):
        return True
    is_alone = len(headings) > 1 and sum(1 for cell in row if cell.strip()) == 1
    if label.startswith("# ") or (is_alone and ":" in label):
        return True
    return all(plain(cell) == plain(heading) for cell, heading in zip(row, headings, strict=False))
