"""A lesson as plain values."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import foxfire
from foxfire.core.game import AnyGame

Kind = Literal["course", "sandbox", "question", "guide"]
CellKind = Literal["markdown", "answer", "code", "raw"]

ON_PAPER = "*On your worksheet:*\n\n"
"""Shown above a worksheet's question on a screen, where there is nowhere to write the answer."""


@dataclass(frozen=True)
class Cell:
    """Part of a lesson. An answer line is a cell of its own, whose source is the sentence."""

    kind: CellKind
    source: str
    number: int
    """Its place in the source notebook, from 1. The parts of one Markdown cell share a number."""
    tags: tuple[str, ...] = ()
    anchor: str = ""
    """The slug of the question that starts here, if one does."""

    @property
    def is_prose(self) -> bool:
        return self.kind in ("markdown", "answer")

    @property
    def is_check(self) -> bool:
        return "check" in self.tags

    @property
    def is_key(self) -> bool:
        """Whether it is for the teacher's key alone."""
        return "key" in self.tags

    @property
    def is_folded(self) -> bool:
        """Whether its code is out of the learner's way, and only what it shows is seen."""
        return self.kind == "code" and "hide-input" in self.tags


@dataclass(frozen=True)
class Question:
    """A heading with an answer line. Its cells run from that heading to the next question."""

    slug: str
    title: str
    answer: str
    rules: tuple[str, ...]
    cells: tuple[Cell, ...]
    asked: tuple[str, ...] = ()
    """Other wordings of it, for the search."""
    differs: tuple[str, ...] = ()
    """The questions, such as `ashes/fatigue`, in which another edition answers it differently."""


@dataclass(frozen=True)
class Plan:
    """What makes a lesson a ready class."""

    summary: str = ""
    audience: str = ""
    aims: tuple[str, ...] = ()
    timing: tuple[tuple[int, str], ...] = ()
    """Each activity's minutes and description."""
    assignment: tuple[Any, ...] = ()
    """The items of its assignment."""

    @property
    def minutes(self) -> int:
        return sum(minutes for minutes, _ in self.timing)


@dataclass(frozen=True)
class Lesson:
    path: Path
    key: str
    """Its path among the lessons, without a suffix: `fox/two-witches`."""
    title: str
    order: float | None
    cells: tuple[Cell, ...]
    questions: tuple[Question, ...]
    plan: Plan | None = None
    teacher_cells: tuple[Cell, ...] = ()
    """The cells tagged `key`. They are kept out of `cells`, so that no page for learners can show one."""
    opened: tuple[str, ...] | None = None
    """The files that the learner's cells read without naming them in full. It is None until that has been seen."""

    @property
    def cells_with_key(self) -> list[Cell]:
        return sorted((*self.cells, *self.teacher_cells), key=lambda cell: cell.number)

    @property
    def is_class(self) -> bool:
        """Whether it has a plan, a worksheet or a key, and so gets pages for its teacher."""
        return bool(self.plan or self.teacher_cells or any("worksheet" in cell.tags for cell in self.cells))

    @property
    def game(self) -> str:
        """Its top folder, which is usually a game's name."""
        return self.key.partition("/")[0] if "/" in self.key else ""

    @property
    def rule_set(self) -> AnyGame | None:
        """The game that its top folder is named after, if there is one."""
        return next((game for game in foxfire.games() if game.name == self.game), None)

    @property
    def name(self) -> str:
        return self.key.rpartition("/")[2]

    @property
    def notebook(self) -> str:
        return f"{self.key}.ipynb"

    @property
    def step(self) -> int | None:
        """Its place in its game's course, if it is part of that."""
        found = re.match(r"learn-(\d+)(-|$)", self.name)
        return int(found[1]) if found else None

    @property
    def kind(self) -> Kind:
        if self.step is not None:
            return "course"
        if self.name == "play":
            return "sandbox"
        return "question" if self.questions else "guide"
