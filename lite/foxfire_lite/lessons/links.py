"""Links between lessons. A notebook, a preview and a plain page each rewrite them to their own addresses."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from urllib.parse import unquote

from foxfire_lite.lessons.model import Cell, Lesson

Address = Callable[[Lesson, str], str]
"""Gives the address of a lesson, or of the question in it with this slug."""

# Code comes first, so that what looks like a link inside it is passed over.
_LINK = re.compile(
    r"(?P<ticks>`+).+?(?P=ticks)"
    r"|(?<=\]\()(?=[^)\s])(?:(?P<file>[^():#\s]+)\.(?:md|ipynb))?(?:#(?:cell-id=)?(?P<slug>[^()\s]+))?(?=[)\s])",
    re.DOTALL,
)


def linked_cells(lesson: Lesson, lessons: Sequence[Lesson], address: Address, *, key: bool = False) -> list[Cell]:
    """The cells that a learner sees, so without the checks, with each link to a lesson given by `address`.

    With `key`, the teacher's cells are among them.
    """

    def rewrite(link: re.Match[str]) -> str:
        target = None if link["ticks"] else _target(link, lesson, lessons)
        return address(target, link["slug"] or "") if target else link[0]

    return [
        replace(cell, source=_LINK.sub(rewrite, cell.source)) if _is_prose(cell) else cell
        for cell in (lesson.cells_with_key if key else lesson.cells)
        if not cell.is_check
    ]


def broken_links(lessons: Sequence[Lesson]) -> Iterator[str]:
    """A sentence for each link to a lesson or question that does not exist."""
    for lesson in lessons:
        for cell in filter(_is_prose, lesson.cells_with_key):
            for link in _LINK.finditer(cell.source):
                if not link["ticks"] and not _target(link, lesson, lessons):
                    yield f"{lesson.path}, cell {cell.number}: the link to {link[0]} leads nowhere."


def _is_prose(cell: Cell) -> bool:
    return cell.kind in ("markdown", "answer")


def _target(link: re.Match[str], lesson: Lesson, lessons: Sequence[Lesson]) -> Lesson | None:
    key = posixpath.normpath(posixpath.join(lesson.key, "..", unquote(link["file"] or lesson.name)))
    for other in lessons:
        if other.key == key and link["slug"] in (None, *(question.slug for question in other.questions)):
            return other
    return None
