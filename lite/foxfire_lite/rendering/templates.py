"""Templates, the shelves of lessons, and each lesson's text for while Jupyter loads."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

import foxfire
from foxfire_lite.files import PACKAGE, Files
from foxfire_lite.lessons.links import linked_cells
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.lessons.notebooks import edition_of
from foxfire_lite.lessons.reading import MARKDOWN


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


def notebook_url(lesson: Lesson, slug: str = "") -> str:
    """Where a lesson, or one of its questions, opens in JupyterLite, from the top of the site."""
    anchor = f"#{slug}" if slug and slug != lesson.name else ""
    return f"jupyter/notebooks/index.html?path={quote(lesson.notebook)}{anchor}"


_TEMPLATES = Environment(
    loader=FileSystemLoader(PACKAGE),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.policies["json.dumps_kwargs"] = {"sort_keys": False}  # A scene is drawn in the order of its keys.
_TEMPLATES.globals["notebook_url"] = notebook_url
_TEMPLATES.filters["markdown"] = lambda text: Markup(MARKDOWN.render(text))
_TEMPLATES.filters["inline"] = lambda text: Markup(MARKDOWN.renderInline(text))


def render(template: str, **values: Any) -> str:
    return _TEMPLATES.get_template(template).render(values)


def shelves(lessons: Sequence[Lesson]) -> list[Shelf]:
    """The lessons by folder: the games in the engine's order, then any other folder."""
    folders = {name: tuple(group) for name, group in groupby(lessons, key=lambda lesson: lesson.game)}
    games = [
        Shelf(game.name, game.title, game.credit, game.edition or "", folders.pop(game.name))
        for game in foxfire.games()
        if game.name in folders
    ]
    return games + [Shelf(name or "more", name.capitalize() or "More", "", "", rest) for name, rest in folders.items()]


def previews(lessons: Sequence[Lesson]) -> Files:
    """Each lesson as a fragment of HTML for the notebook page, named after its notebook."""

    def preview(lesson: Lesson) -> bytes:
        cells = linked_cells(lesson, lessons, lambda target, slug: "../../" + notebook_url(target, slug))
        return render("web/jupyter/preview.html", cells=cells, edition=edition_of(lesson)).encode()

    return {f"{lesson.notebook}.html": preview(lesson) for lesson in lessons}
