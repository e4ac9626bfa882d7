"""A lesson, or part of one, as the blocks of a plain page. pages/shared/article.html draws them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Literal

from markupsafe import Markup

from foxfire.core.hooks.table import Json
from foxfire_lite.lessons.links import linked_cells
from foxfire_lite.lessons.markdown import headings
from foxfire_lite.lessons.model import Cell, Lesson
from foxfire_lite.rendering.addresses import lesson_path, lesson_url
from foxfire_lite.rendering.outputs import Exhibit
from foxfire_lite.rendering.prose import Glossary
from foxfire_lite.rendering.site import Site

_ABOUT_CODE = re.compile(r"`|Shift\+Enter")
_NOT_TO_BE_CUT = re.compile(r"```|~~~|\$\$|</\w+>")
"""A blank line may be inside a fence, a formula or an element, such as a folded answer."""
_ORDINARY_TEXT = re.compile(r"^\s*[^\s<!\[]", re.MULTILINE)


@dataclass(frozen=True)
class Block:
    kind: Literal["prose", "answer", "output", "code"]
    """An "output" block has only a cell's exhibits. A "code" block also has its source, and the prose about it."""
    html: Markup = field(default_factory=Markup)
    new_words: tuple[str, ...] = ()
    source: str = ""
    exhibits: tuple[Exhibit, ...] = ()


class Article:
    """One page's lessons. It collects the data of their exhibits, and the words that they use."""

    def __init__(self, site: Site, lesson: Lesson, slug: str = "") -> None:
        self.site = site
        self.path = lesson_path(lesson, slug)
        self.game = lesson.rule_set
        self.glossary = Glossary(self.game.words if self.game else {})
        self.drawn: list[Exhibit] = []

    def linked(self, lesson: Lesson, cells: Iterable[Cell]) -> list[Cell]:
        """The cells that a learner sees, with their links leading to plain pages."""
        root = "../" * self.path.count("/")

        def address(target: Lesson, slug: str) -> str:
            if target.kind == "course" and lesson_path(target) == self.path:
                return f"#step-{target.step}"  # Within the page, so that Python need not start again.
            return root + lesson_url(target, slug)

        return linked_cells(replace(lesson, cells=tuple(cells)), self.site.lessons, address, root=root)

    def blocks(self, lesson: Lesson, cells: Iterable[Cell]) -> list[Block]:
        """A guide shows its code. Other lessons show only what the code draws, unless their words are about it."""
        blocks: list[Block] = []
        texts: list[str] = []  # The Markdown cells that are not yet in a block.
        for cell in self.linked(lesson, cells):
            if cell.kind == "markdown":
                texts.append(cell.source)
            elif cell.kind == "code":
                before, _, last = "".join(texts[-1:]).rpartition("\n\n")
                shown = self.site.exhibits[lesson.key].get(cell.number)
                if not cell.is_folded and (_needs_code(shown, last) or (lesson.kind == "guide" and not shown)):
                    # The last paragraph goes with the code if it is about the code.
                    if _ABOUT_CODE.search(last) and not _NOT_TO_BE_CUT.search(texts[-1]):
                        texts[-1] = before
                    else:
                        last = ""
                    blocks += self._prose(lesson, texts)
                    html = self.glossary.render(last).html
                    blocks.append(Block("code", html, source=cell.source, exhibits=self._register(shown)))
                else:
                    blocks += self._prose(lesson, texts)
                    blocks.append(Block("output", exhibits=self._register(shown)))
                texts = []
            elif cell.kind == "answer":
                blocks += [*self._prose(lesson, texts), Block("answer", self.glossary.render(cell.source).html)]
                texts = []
        return blocks + self._prose(lesson, texts)

    def index_of(self, exhibit: Exhibit) -> int:
        """Where an exhibit is in `data()`."""
        return next(index for index, drawn in enumerate(self.drawn) if drawn is exhibit)

    def data(self) -> list[Json]:
        return [exhibit.data() for exhibit in self.drawn]

    def _register(self, exhibits: list[Exhibit] | None) -> tuple[Exhibit, ...]:
        """Add the exhibits that the front end draws to `data()`, and return them all."""
        self.drawn += [exhibit for exhibit in exhibits or () if exhibit.is_drawn]
        return tuple(exhibits or ())

    def _prose(self, lesson: Lesson, cells: list[str]) -> list[Block]:
        if not "".join(cells).strip():
            return []
        in_course = lesson.kind == "course"
        prose = self.glossary.render(*cells, top=3 if in_course else 2, mark_again=in_course)
        return [Block("prose", prose.html, prose.new_words if in_course else ())]


def _needs_code(shown: list[Exhibit] | None, text: str) -> bool:
    """Whether a cell makes no sense without its source. `shown` is None if it was not run."""
    if shown is None or any(exhibit.kind in ("text", "notebook") for exhibit in shown):
        return True
    only_pictures = all(exhibit.kind == "scene" and exhibit.value["kind"] == "position" for exhibit in shown)
    return "Shift+Enter" in text or ("`" in text and only_pictures)


def without_title(lesson: Lesson) -> list[Cell]:
    """A lesson's cells without the heading that opens it, which its page shows in its own way."""
    cells = list(lesson.cells)
    for place, cell in enumerate(cells):
        for _, lines in headings(cell.source) if cell.kind == "markdown" else ():
            source = cell.source.split("\n")
            if not _ORDINARY_TEXT.search("\n".join(source[: lines.start])):  # A badge or a logo may come before it.
                del source[lines.start : lines.stop]
                cells[place] = replace(cell, source="\n".join(source))
            return cells
        if cell.kind == "markdown" and _ORDINARY_TEXT.search(cell.source):
            break
    return cells
