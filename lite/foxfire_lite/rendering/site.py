"""The `Site`: the lessons and the published folders, from which each page is built."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.lessons.running import Result, run_lesson
from foxfire_lite.rendering.addresses import book_url, lesson_url, rule_page_url
from foxfire_lite.rendering.assets import imported_by
from foxfire_lite.rendering.authority import caveats, cited
from foxfire_lite.rendering.editions import boxes_data, family_of, other_editions, same_page
from foxfire_lite.rendering.outputs import Exhibit, exhibits_of
from foxfire_lite.rendering.prose import plain_text, plain_title, word_anchor
from foxfire_lite.rendering.safe_html import allowing_styles
from foxfire_lite.rendering.shelves import Shelf, shelves
from foxfire_lite.rendering.templates import render
from foxfire_widgets.bundle import has_board

STARTER = "classroom/starter"
"""The lesson that a teacher copies to begin one of their own."""
OPENED_BY_LINK = ("shared-game", "shared-variant")
"""The notebooks that open what a link holds. They teach nothing, so no list of lessons has them."""

_HELPERS = (
    *(lesson_url, book_url, rule_page_url, word_anchor, plain_text, plain_title, cited, caveats, imported_by),
    *(boxes_data, family_of, other_editions, same_page),
)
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
        """The results as a plain page draws them, by the lesson's key and then the cell's number."""
        boards = {lesson.key: lesson.game if has_board(lesson.game) else "all" for lesson in self.lessons}
        return {
            key: {result.cell.number: exhibits_of(result, boards[key]) for result in run}
            for key, run in self.results.items()
        }

    @cached_property
    def listed(self) -> list[Shelf]:
        """The shelves for learners. The ready classes and the starter are listed on teach/ instead."""
        unlisted = (STARTER, *OPENED_BY_LINK)
        return shelves([lesson for lesson in self.lessons if not lesson.plan and lesson.key not in unlisted])

    @cached_property
    def shelves(self) -> list[Shelf]:
        return shelves(self.lessons)

    def shown_by(self, lesson: Lesson, question: Question | None = None) -> list[Exhibit]:
        """All that a lesson shows, or one question of it."""
        cells = [cell for cell in (question or lesson).cells if cell.kind == "code"]
        return [exhibit for cell in cells for exhibit in self.exhibits[lesson.key].get(cell.number, ())]

    def example_search(self, game: str) -> str:
        """A placeholder for the search box: the shortest wording of one of the game's first questions."""
        questions = [question for shelf in self.shelves if shelf.name == game for _, question in shelf.questions]
        phrases = [wording for question in questions[:4] for wording in question.asked if " " in wording]
        return min(phrases, key=len, default="")

    def page(self, path: str, template: str, **values: Any) -> dict[str, bytes]:
        """The page at `path`, such as "play/index.html", from a template that extends base.html.

        The template is also given `site`, `paths`, `path`, and `root`, the way up to the top of the site.
        """
        values = {"root": "../" * path.count("/"), **values}
        helpers = {helper.__name__: helper for helper in _HELPERS}
        html = render(template, site=self, paths=self.paths, path=path, **helpers | values)
        return {path: allowing_styles(html).encode()}
