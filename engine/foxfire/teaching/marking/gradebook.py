"""The teacher's own roster with the marks in it. Every other cell comes back as it was, unless it is a formula."""

from collections.abc import Collection, Sequence

from foxfire.core.words import counted
from foxfire.teaching.marking.placing import Placement
from foxfire.teaching.marking.scales import decimal_mark, written
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import as_text, is_formula, write_csv
from foxfire.teaching.rosters.headings import END_OF_LINE, plain
from foxfire.teaching.rosters.platforms import platform_of, points_row


def write_gradebook(
    roster: Roster, placements: Sequence[Placement], extra: Sequence[str] = (), dropped: Collection[int] = ()
) -> str:
    """The CSV. `extra` names students to add as further rows, and `dropped` has the places of rows to leave out."""
    width = max(map(len, roster.rows))
    rows = [[as_text(cell) if is_formula(cell) else cell for cell in row] for row in roster.rows]
    rows = [[*row, *[""] * (width - len(row))] for row in rows] + [name_row(roster, name, width) for name in extra]
    points = points_row(roster)
    # Brightspace reads nothing after its last column.
    last = max(index for index, text in enumerate(rows[roster.header]) if text.strip())
    end = last if plain(rows[roster.header][last]) in END_OF_LINE else width
    for placed in placements:
        if placed.question or not placed.maximum:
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


def name_row(roster: Roster, name: str, width: int) -> list[str]:
    """Only the name is filled in: a wrong id would give the score to somebody else."""
    row = [""] * width
    columns = roster.columns
    row[(columns.get("name") or columns.get("last") or columns.get("first") or columns["id"])[0]] = as_text(name)
    return row


def gradebook_notes(roster: Roster) -> list[str]:
    """What the teacher should know of the file as a whole."""
    notes = []
    if formulas := sum(is_formula(cell) for row in roster.rows for cell in row):
        notes.append(
            f"The roster has {counted(formulas, 'formula')}. In the gradebook each has an apostrophe in front, so that "
            "no spreadsheet runs it."
        )
    if platform_of(roster) == "Google Classroom":
        notes.append("Google Classroom does not import a file of marks. Type them in from this report.")
    return notes
