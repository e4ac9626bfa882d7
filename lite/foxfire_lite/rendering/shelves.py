"""Lessons grouped by their folder. Each group is a shelf, with its own heading wherever lessons are listed."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

import foxfire
from foxfire_lite.lessons.model import Lesson, Question


@dataclass(frozen=True)
class Shelf:
    """One folder of lessons, as the index shows it."""

    name: str
    title: str
    credit: str
    edition: str
    lessons: tuple[Lesson, ...]

    def of_kind(self, kind: str) -> list[Lesson]:
        return [lesson for lesson in self.lessons if lesson.kind == kind]

    @property
    def questions(self) -> list[tuple[Lesson, Question]]:
        return [(lesson, question) for lesson in self.of_kind("question") for question in lesson.questions]

    @property
    def full_title(self) -> str:
        """With its edition, where the game has several."""
        return f"{self.title}, {self.edition}" if self.edition else self.title


def shelves(lessons: Sequence[Lesson]) -> list[Shelf]:
    """The lessons by folder: the games in the engine's order, then any other folder."""
    folders = {name: tuple(group) for name, group in groupby(lessons, key=lambda lesson: lesson.game)}
    games = [
        Shelf(game.name, game.title, game.credit, game.edition or "", folders.pop(game.name))
        for game in foxfire.games()
        if game.name in folders
    ]
    return games + [Shelf(name or "more", name.capitalize() or "More", "", "", rest) for name, rest in folders.items()]
