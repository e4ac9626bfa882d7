"""The rows at the end of a gradebook for names that are not matched, so that no mark is lost."""

from collections import Counter
from collections.abc import Collection, Sequence

from foxfire.core.errors import quoted
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.marked_files import Paper
from foxfire.teaching.marking.matching import Match, identity
from foxfire.teaching.marking.placing import Placement
from foxfire.teaching.marking.scales import number
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.headings import NOT_MATCHED
from foxfire.teaching.rosters.names import Student, name_key
from foxfire.teaching.rosters.reading import name_column


class SpareRows:
    """Such a row from an earlier marking is used again for its name. So are `strays`, which the class list lacks."""

    def __init__(self, roster: Roster, strays: Sequence[Student]) -> None:
        self.roster = roster
        self.unused = [*roster.unmatched, *strays]
        self.rows: dict[object, int] = {}
        self.names: list[str] = []
        """The name for each row that is to be added."""

    def row_for(self, paper: Paper, match: Match) -> int:
        person = paper["file"] if match.is_namesake else identity(paper)
        if person not in self.rows:
            stray = next((stray for stray in self.unused if name_key(stray.name) == name_key(paper["name"])), None)
            self.rows[person] = stray.row if stray else len(self.roster.rows) + len(self.names)
            if stray:
                self.unused.remove(stray)
            else:
                self.names.append(paper["name"])
        return self.rows[person]

    def outdated(self, settled: Sequence[Paper], placements: Sequence[Placement]) -> set[tuple[int, int]]:
        """The cells with the marks of files that the teacher has now matched or left out, and any name left alone."""
        by_assignment = {placed.scores.id: placed for placed in placements if placed.maximum}
        marks: Counter[tuple[str, int | None, float | None]] = Counter(
            (name_key(paper["name"]), placed.index, placed.scaled(paper["score"]))
            for paper in settled
            if (placed := by_assignment.get(paper["assignment"]))
        )
        found = set()
        for stray in self.unused:
            filled = {index: cell for index, cell in enumerate(self.roster.rows[stray.row]) if cell.strip()}
            name = name_key(stray.name)
            held = {index: (name, index, number(cell.strip().removesuffix("%"))) for index, cell in filled.items()}
            moved = {index: mark for index, mark in held.items() if marks[mark] > 0}
            is_spent = len(filled) - len(moved) == 1
            if moved and (is_spent or stray in self.roster.unmatched):
                marks.subtract(moved.values())
                found |= {(stray.row, index) for index in (filled if is_spent else moved)}
        return found

    def notes(self, cleared: Collection[tuple[int, int]]) -> list[str]:
        notes = []
        if self.rows:
            notes.append(
                f"The gradebook has {counted(len(self.rows), 'row')} for names that are not matched. "
                "Match them or leave them out before you import it."
            )
        kept = [stray for stray in self.unused if (stray.row, name_column(self.roster.columns)) not in cleared]
        if waiting := [quoted(stray.name) for stray in kept if stray in self.roster.unmatched]:
            notes.append(
                f"An earlier marking did not match {listed(waiting[:10])}. Mark those files again and match them, or "
                f"delete their rows. For a new student, take {quoted(NOT_MATCHED.strip())} out of the name."
            )
        if others := [quoted(stray.name) for stray in kept if stray not in self.roster.unmatched]:
            notes.append(
                f"The gradebook keeps {counted(len(others), 'row')} that the roster lacks: {listed(others[:10])}."
            )
        return notes
