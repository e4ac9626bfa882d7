"""What every family of plain pages is made from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import foxfire
from foxfire.core.game import AnyGame
from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.lessons.running import Result, run_lesson
from foxfire_lite.rendering.addresses import book_url, lesson_url
from foxfire_lite.rendering.assets import imported_by
from foxfire_lite.rendering.authority import caveats, cited
from foxfire_lite.rendering.outputs import Exhibit, exhibits_of
from foxfire_lite.rendering.outputs import recorded_table as recorded_table
from foxfire_lite.rendering.prose import plain_text, word_anchor
from foxfire_lite.rendering.templates import Shelf, render, shelves
from foxfire_widgets.bundle import bundle, has_board

STARTER = "classroom/starter"
"""The lesson that a teacher copies to begin one of their own."""

_HELPERS = {
    helper.__name__: helper for helper in (lesson_url, book_url, word_anchor, plain_text, cited, caveats, imported_by)
}
"""The functions that every template can call."""


@dataclass(frozen=True)
class Site:
    lessons: Sequence[Lesson]
    paths: Mapping[str, str]
    """The hashed folders by kind, from the top of the site: `assets`, `boards`, `runtime`, `packages` and others."""
    base_url: str | None

    @cached_property
    def results(self) -> Mapping[str, Sequence[Result]]:
        """What each lesson's cells showed, by its key. Lessons are run once, without checks or long cells."""
        return {lesson.key: run_lesson(lesson, checks=False, long=False) for lesson in self.lessons}

    @cached_property
    def exhibits(self) -> Mapping[str, Mapping[int, list[Exhibit]]]:
        """The same as a plain page draws it, by each lesson's key and the number of each cell that was run."""
        return {key: {each.cell.number: exhibits_of(each) for each in run} for key, run in self.results.items()}

    @cached_property
    def listed(self) -> list[Shelf]:
        """The shelves that the front door lists: without what teach/ has, and without the notebook for links."""
        return shelves([each for each in self.lessons if not each.plan and each.key not in (STARTER, "shared-game")])

    @cached_property
    def shelves(self) -> list[Shelf]:
        return shelves(self.lessons)

    def shown_by(self, lesson: Lesson, question: Question | None = None) -> list[Exhibit]:
        """All that a lesson shows, or one question of it."""
        cells = [cell for cell in (question or lesson).cells if cell.kind == "code"]
        return [each for cell in cells for each in self.exhibits[lesson.key].get(cell.number, ())]

    def example_search(self, game: str) -> str:
        """The shortest way in which players put one of a game's first questions."""
        questions = [question for shelf in self.shelves if shelf.name == game for _, question in shelf.questions]
        return min((way for question in questions[:4] for way in question.asked if " " in way), key=len, default="")

    def page(self, path: str, template: str, **values: Any) -> dict[str, bytes]:
        """The page at `path`, such as "play/index.html", from a template that extends base.html.

        The template is also given `site`, `paths`, `path`, and `root`, the way up to the top of the site.
        """
        root = "../" * path.count("/")
        return {path: render(template, site=self, paths=self.paths, path=path, root=root, **_HELPERS | values).encode()}


def game_named(name: str) -> AnyGame | None:
    """The game that a folder of lessons is named after, if any."""
    return next((game for game in foxfire.games() if game.name == name), None)


def drawn_games() -> list[AnyGame]:
    """The games that a page can show."""
    return [game for game in foxfire.games() if has_board(game.name)]


def short_title(game: AnyGame) -> str:
    """For a button: without its subtitle, but with its edition."""
    return ", ".join(filter(None, [game.title.partition(":")[0], game.edition]))


def boards() -> Files:
    """The front end for each game alone, and as `all.js` for a scene that mixes games."""
    names = [game.name for game in drawn_games()]
    return {"all.js": bundle(names).encode(), **{f"{name}.js": bundle([name]).encode() for name in names}}
