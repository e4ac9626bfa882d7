"""The teacher's own roster with the marks in it. Every other cell comes back as it was, or as text if a formula."""

from collections.abc import Collection, Sequence

from foxfire.core.spreadsheets import as_text
from foxfire.core.words import counted
from foxfire.teaching.marking.placing import Placement
from foxfire.teaching.marking.scales import decimal_mark, written
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import is_formula, write_csv
from foxfire.teaching.rosters.headings import END_OF_LINE, NOT_MATCHED, plain
from foxfire.teaching.rosters.platforms import platform_of, points_row
from foxfire.teaching.rosters.reading import name_column


def write_gradebook(
    roster: Roster,
    placements: Sequence[Placement],
    extra: Sequence[str] = (),
    cleared: Collection[tuple[int, int]] = (),
    in_place: bool = False,
) -> str:
    """The CSV. `extra` names those to add as unmatched rows, and `cleared` has the row and column of cells to empty.

    A gradebook that is written `in_place` is the teacher's own file, whose formulas stay formulas.
    """
    width = max(map(len, roster.rows))
    rows = [list(row) if in_place else guarded(row) for row in roster.rows]
    for place, column in cleared:
        rows[place][column] = ""
    # Taking a row out would move the cells that a formula below it names.
    last_formula = max((place for place, row in enumerate(rows) if any(map(is_formula, row))), default=0)
    dropped = {place for place, _ in cleared if place > last_formula and not "".join(rows[place]).strip()}
    rows = [[*row, *[""] * (width - len(row))] for row in rows] + [name_row(roster, name, width) for name in extra]
    points = points_row(roster)
    # Brightspace reads nothing after its last column.
    last = max(index for index, text in enumerate(rows[roster.header]) if text.strip())
    end = last if plain(rows[roster.header][last]) in END_OF_LINE else width
    for placed in placements:
        if placed.question:
            continue
        if placed.comment_index is not None:  # Any new column is to the right of it.
            for place, comment in placed.comment_cells.items():
                rows[place][placed.comment_index] = comment
        if not placed.maximum:
            continue
        index = placed.index
        if index is None:
            index, end = end, end + 1
            for row in rows:
                row.insert(index, "")
            rows[roster.header][index] = as_text(placed.heading)
        if points is not None and not rows[points][index].strip():
            rows[points][index] = written(placed.maximum, decimal_mark(roster, placed.index))
        for place, mark in placed.cells.items():
            rows[place][index] = mark
    return write_csv((row for place, row in enumerate(rows) if place not in dropped), roster.delimiter)


def guarded(row: Sequence[str]) -> list[str]:
    """A row of the roster as it is copied into another file."""
    return [as_text(cell) if is_formula(cell) else cell for cell in row]


def name_row(roster: Roster, name: str, width: int) -> list[str]:
    """Only the name is filled in: a wrong id would give the score to somebody else."""
    row = [""] * width
    row[name_column(roster.columns)] = as_text(name + NOT_MATCHED)
    return row


def gradebook_notes(roster: Roster, in_place: bool = False) -> list[str]:
    """What the teacher should know of the file as a whole."""
    notes = []
    if not in_place and (formulas := sum(is_formula(cell) for row in roster.rows for cell in row)):
        notes.append(
            f"The roster has {counted(formulas, 'formula')}. In the gradebook each has an apostrophe in front, so that "
            "no spreadsheet runs it."
        )
    if platform_of(roster) == "Google Classroom":
        notes.append("Google Classroom does not import a file of marks. Type them in from this report.")
    return notes
