"""Where an assignment's marks go in a gradebook, and on what scale. What is not sure becomes a question."""

import re
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from foxfire.core.errors import quoted
from foxfire.core.spreadsheets import as_text
from foxfire.core.words import counted, listed
from foxfire.teaching.marking.columns import DEFAULT_TITLE, find_columns, title_key, with_version
from foxfire.teaching.marking.scales import (
    LARGEST_MAXIMUM,
    Scale,
    decimal_mark,
    is_blank,
    is_maximum,
    number,
    scale_of,
    written,
)
from foxfire.teaching.rosters import Roster
from foxfire.teaching.rosters.csv_files import column_letter
from foxfire.teaching.rosters.headings import END_OF_LINE, plain, role
from foxfire.teaching.rosters.platforms import (
    feedback_column,
    grade_column,
    likely_grade_column,
    platform_of,
    read_only_columns,
)

_NEW_COLUMN = {
    "Brightspace": "When you import it, let Brightspace create the new grade item, with the same maximum.",
    "Canvas": "When you import it, Canvas will ask whether the column is a new assignment.",
    "Moodle gradebook": "When you import it, map the column to a grade item with the same maximum.",
    "Moodle worksheet": "Moodle will not import this column: it reads only the worksheet's own.",
    "Google Classroom": "",
    "": "A school platform may ignore a column that it did not make.",
}


class Scores(NamedTuple):
    """One assignment's scores, by the student's row."""

    title: str
    out_of: float
    by_row: Mapping[int, float]
    id: str = ""
    comments: Mapping[int, str] = {}


class Choice(NamedTuple):
    """What the teacher has said of one assignment."""

    column: int | str | None = None
    """The place of a column, or the heading of a new one, which is left to Foxfire if it is empty."""
    out_of: float | None = None
    replace: Container[int] = ()
    """The rows in which the teacher has said yes to replacing what is there."""
    keep: Container[int] = ()
    """Those in which they have said no."""


class Question(NamedTuple):
    about: Literal["column", "out_of", "replace", "marks"]
    text: str


class Clash(NamedTuple):
    """A cell that already holds something else."""

    row: int
    old: str
    new: str


@dataclass
class Placement:
    """While it has a `question`, none of it is written. `index` is None for a new column."""

    scores: Scores
    index: int | None = None
    heading: str = ""
    """Empty while no column is chosen."""
    maximum: float | None = None
    summary: str = ""
    question: Question | None = None
    near: Sequence[int] = ()
    notes: list[str] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    cells: dict[int, str] = field(default_factory=dict)
    """What to write, by row."""
    comment_index: int | None = None
    comment_cells: dict[int, str] = field(default_factory=dict)

    def scaled(self, score: float) -> float:
        return round(score * (self.maximum or 0) / self.scores.out_of, 2)


def markable_columns(roster: Roster) -> list[int]:
    """Every column with a heading, except those that say who the student is, and those that take no marks."""
    headings, closed = enumerate(roster.rows[roster.header]), read_only_columns(roster)
    named = [index for index, text in headings if text.strip() and not role(text) and plain(text) not in END_OF_LINE]
    return [index for index in named if index not in closed]


def column_label(roster: Roster, index: int) -> str:
    return f"{column_letter(index)} ({quoted(roster.cell(roster.header, index))})"


def place_all(roster: Roster, assignments: Sequence[Scores], choices: Mapping[str, Choice]) -> list[Placement]:
    """A placement for each. No two get one column, and the teacher's own choices come first."""
    placer = _Placer(roster, assignments)
    chosen = [choices.get(scores.id, Choice()) for scores in assignments]
    order = sorted(range(len(assignments)), key=lambda place: not isinstance(chosen[place].column, int))
    placements = {place: placer.place(assignments[place], chosen[place]) for place in order}
    return [placements[place] for place in range(len(assignments))]


class _Placer:
    def __init__(self, roster: Roster, assignments: Sequence[Scores]) -> None:
        self.roster = roster
        self.platform = platform_of(roster)
        self.free = markable_columns(roster)
        self.headings = set(map(title_key, roster.rows[roster.header]))
        self.is_alone = sum(1 for scores in assignments if scores.out_of) == 1
        self.is_only = len(assignments) == 1

    def place(self, scores: Scores, choice: Choice) -> Placement:
        placed = Placement(scores)
        if not scores.out_of:
            placed.summary = "It has no points, so no mark goes into the gradebook. Mark the work yourself."
            placed.question = self._fill(placed, choice, grade_column(self.roster) if self.is_only else None)
            return placed
        placed.question = self._choose_column(placed, choice)
        if placed.question:
            placed.summary = "No column is chosen yet."
        else:
            placed.question = self._choose_scale(placed, choice) or self._fill(placed, choice, placed.index)
        return placed

    def _choose_column(self, placed: Placement, choice: Choice) -> Question | None:
        roster, scores, column = self.roster, placed.scores, choice.column
        if column is None:
            sure, near = find_columns(roster, self.platform, scores.title, scores.id, self.free)
            if (grade := grade_column(roster)) in self.free and grade is not None:
                sure, near = ([grade], []) if self.is_alone else ([], [grade])
            elif (likely := likely_grade_column(roster)) in self.free and likely is not None:
                near = near or [likely]
            if len(sure) == 1:
                column = sure[0]
            elif sure or near or self.platform.startswith("Moodle"):
                placed.near = (sure or near)[:5]
                return Question("column", self._which_column(placed))
        if isinstance(column, int):
            if column not in self.free:
                return Question("column", "That column is not free for these marks. Which one should they go into?")
            self.free.remove(column)
            placed.index, placed.heading = column, roster.cell(roster.header, column)
            if grade_column(roster) not in (None, column):
                placed.notes.append(_NEW_COLUMN["Moodle worksheet"])
        else:
            maximum = choice.out_of if is_maximum(choice.out_of or 0) else None
            placed.heading = self._new_heading(scores, column or "", maximum)
            placed.notes += filter(None, [_NEW_COLUMN[self.platform]])
        return None

    def _which_column(self, placed: Placement) -> str:
        likely = listed((column_label(self.roster, index) for index in placed.near), "or")
        if placed.near:
            return f"Should the marks go into column {likely}, into another, or into a new one?"
        return (
            f"No free column is headed {quoted(placed.scores.title)}, and Moodle does not import a new one as it "
            "stands. Which column should the marks go into?"
        )

    def _new_heading(self, scores: Scores, name: str, maximum: float | None) -> str:
        """It states any maximum other than the assignment's, so that a late hand-in gets the same scale."""
        most = written(maximum or scores.out_of)
        if self.platform == "Brightspace":
            ending = f" Points Grade <Numeric MaxPoints:{most}>"
        else:
            ending = "" if name else " score"
            ending += f" (out of {most})" if maximum not in (None, scores.out_of) else ""
        name = name or self._new_name(scores)
        heading, copy = name + ending, 1
        while title_key(heading) in self.headings:
            copy += 1
            heading = f"{name} ({copy}){ending}"
        self.headings.add(title_key(heading))
        return heading

    def _new_name(self, scores: Scores) -> str:
        """The title, with the assignment's id only if another assignment may have a column of ours by that title."""

        def is_taken(title: str) -> bool:
            return bool(find_columns(self.roster, self.platform, title, "", markable_columns(self.roster)).sure)

        if scores.title == DEFAULT_TITLE or is_taken(f"{scores.title} score"):
            return with_version(scores.title, scores.id)
        # Brightspace would import a second column with an item's name into that item.
        return f"{scores.title} score" if self.platform == "Brightspace" and is_taken(scores.title) else scores.title

    def _scale(self, placed: Placement) -> Scale:
        if placed.index is None:
            return Scale(placed.scores.out_of, "like the assignment")
        return scale_of(self.roster, placed.index, placed.scores.out_of)

    def _choose_scale(self, placed: Placement, choice: Choice) -> Question | None:
        scale = self._scale(placed)
        new = f"a new column, {quoted(placed.heading)}"
        column = new if placed.index is None else f"column {column_label(self.roster, placed.index)}"
        placed.summary = f"The marks go into {column}."
        if scale.words:
            return Question(
                "column",
                f"That column takes a scale in words ({listed(map(quoted, scale.words[:4]))}), and no numbers. Grade "
                "the assignment by points in Moodle and download the worksheet again, or choose a new column.",
            )
        if choice.out_of is not None and not is_maximum(choice.out_of):
            return Question(
                "out_of",
                f"Marks cannot be out of {choice.out_of:,.10g}: a maximum is from 0.01 to {LARGEST_MAXIMUM:,}. "
                "What should they be out of?",
            )
        said = None if scale.is_percentage else choice.out_of
        if scale.is_percentage and choice.out_of not in (None, 100):
            most = written(choice.out_of or 0)
            placed.notes.append(f"A percentage is always out of 100. For marks out of {most}, take a new column.")
        placed.maximum = said or scale.maximum or None
        if placed.maximum is None:
            cause = "gives that column a maximum of 0" if scale.maximum == 0 else "does not give that column's maximum"
            usual = " Moodle's usual one is 100." if self.platform == "Moodle gradebook" else ""
            return Question("out_of", f"The file {cause}.{usual} What should the marks be out of?")
        source = "as you said" if said else scale.source
        placed.summary = f"The marks go into {column}, out of {written(placed.maximum)}, {source}."
        if placed.maximum != placed.scores.out_of:
            placed.summary += f" They are scaled from {written(placed.scores.out_of)}."
        if placed.index is not None and scale.maximum not in (None, placed.maximum):
            placed.notes.append(
                f"That column is out of {written(scale.maximum or 0)}, {scale.source}. Change that to "
                f"{written(placed.maximum)} in your gradebook too."
            )
        return None

    def _fill(self, placed: Placement, choice: Choice, column: int | None) -> Question | None:
        """Fill the empty cells with marks and comments, and ask about the others."""
        marks, comments = self._fill_marks(placed), self._fill_comments(placed, column)
        placed.clashes = marks + comments
        rows = {clash.row for clash in placed.clashes}
        if any(row not in choice.replace and row not in choice.keep for row in rows):
            columns = "The column of marks or of feedback" if comments else "That column"
            students = counted(len(rows), "student")
            return Question("replace", f"{columns} already holds something else for {students}. Replace it?")
        for cells, clashes in ((placed.cells, marks), (placed.comment_cells, comments)):
            cells.update({clash.row: clash.new for clash in clashes if clash.row in choice.replace})
        replaced = sum(clash.row in choice.replace for clash in placed.clashes)
        for verb, count in (("replaced", replaced), ("kept", len(placed.clashes) - replaced)):
            if count:
                placed.notes.append(f"What was in {counted(count, 'cell')} is {verb}, as you said.")
        return None

    def _fill_marks(self, placed: Placement) -> list[Clash]:
        if not placed.maximum:
            return []
        decimal, unit = decimal_mark(self.roster, placed.index), self._scale(placed).unit
        clashes = []
        for row, score in placed.scores.by_row.items():
            old = "" if placed.index is None else self.roster.cell(row, placed.index).strip()
            new = written(placed.scaled(score), decimal) + unit
            if is_blank(old):
                placed.cells[row] = new
            elif number(old.removesuffix(unit)) != placed.scaled(score):
                clashes.append(Clash(row, old, new))
        return clashes

    def _fill_comments(self, placed: Placement, column: int | None) -> list[Clash]:
        if not placed.scores.comments:
            return []
        placed.comment_index = index = feedback_column(self.roster, column)
        if index is None:
            placed.notes.append("The roster has no column of feedback for it, so your comments are only on the slips.")
            return []
        placed.notes.append(f"Your comments go into column {column_label(self.roster, index)}.")
        clashes = []
        for row, comment in placed.scores.comments.items():
            old = self.roster.cell(row, index).strip()
            new = as_text(_not_markup(comment) if self.platform.startswith("Moodle") else comment)
            if is_blank(old):
                placed.comment_cells[row] = new
            elif old.split() != new.split():
                clashes.append(Clash(row, old, new))
        return clashes


def _not_markup(comment: str) -> str:
    """Moodle reads feedback as HTML, so "a<b" would lose its end. All else is left as a spreadsheet should show it."""
    return re.sub(r"<(?=[A-Za-z/!?])", "&lt;", re.sub(r"&(?=#?\w+;)", "&amp;", comment))
