"""The rows at the end of a gradebook for names that are not matched, so that no mark is lost."""

from collections.abc import Collection, Sequence

from foxfire.core.errors import quoted
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.marked_files import Paper
from foxfire.teaching.marking.matching import Match, identity
from foxfire.teaching.marking.placing import Placement
from foxfire.teaching.marking.scales import number
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.names import Student, name_key


class SpareRows:
    """`strays` are such rows that the gradebook has from an earlier marking. Each is used again for its name."""

    def __init__(self, roster: Roster, strays: Sequence[Student]) -> None:
        self.roster = roster
        self.unused = list(strays)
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

    def outdated(self, papers: Sequence[Paper], placements: Sequence[Placement]) -> set[int]:
        """The strays that hold nothing but the name and marks of files that are now matched or left out."""
        by_assignment = {placed.scores.id: placed for placed in placements if placed.maximum}
        found = set()
        for stray in self.unused:
            own = {
                (placed.index, placed.scaled(paper["score"]))
                for paper in papers
                if name_key(paper["name"]) == name_key(stray.name)
                and (placed := by_assignment.get(paper["assignment"]))
            }
            cells = [(index, number(cell)) for index, cell in enumerate(self.roster.rows[stray.row]) if cell.strip()]
            if own and sum(cell not in own for cell in cells) == 1:
                found.add(stray.row)
        return found

    def notes(self, dropped: Collection[int]) -> list[str]:
        notes = []
        if self.rows:
            notes.append(
                f"The gradebook ends with {counted(len(self.rows), 'row')} for names that are not matched. "
                "Match them or leave them out before you import it."
            )
        if others := [quoted(stray.name) for stray in self.unused if stray.row not in dropped]:
            notes.append(
                f"The gradebook keeps {counted(len(others), 'row')} that the roster lacks: {listed(others[:10])}."
            )
        return notes
