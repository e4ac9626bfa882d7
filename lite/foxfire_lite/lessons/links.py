"""Links between lessons. A notebook, a preview and a plain page each rewrite them to their own addresses."""

import posixpath
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple
from urllib.parse import quote, unquote

from foxfire_lite.lessons.markdown import found_in, heading_name, headings, page_id, replaced
from foxfire_lite.lessons.model import Cell, Lesson

Address = Callable[[Lesson, str], str]
"""Gives the address of a lesson, or of the question in it with this slug."""

_PART = r"(?:[^()\"<>:#\n]|\([^()\n]*\))"
_LINK = (
    r"""(?P<start>\]\(|(?i:\shref=)["']|(?<![^\n])\[[^\]\n]+\]: +)(?P<angle><)?(?=[^)\s"'])"""
    rf"(?P<file>{_PART}+?\.\w+)?(?:#(?! )(?:cell-id=)?(?P<name>(?:{_PART}|:)+?))?"
    r"""(?(angle)>)(?=[)"\n]|'[\s>]| +["']|\Z)"""
)
"""An address within the lessons: in Markdown, in HTML, or in the definition of a reference."""
_ANCHOR = r"""<\w+[^<>]*?\s(?:id|name)=["']?(?P<anchor>[^"'\s<>]+)"""


class _Place(NamedTuple):
    lesson: Lesson
    slug: str = ""
    heading: str = ""
    """The name of a heading or an anchor there."""
    cell: Cell | None = None
    """The cell that has that."""


def linked_cells(
    lesson: Lesson, lessons: Sequence[Lesson], address: Address, *, key: bool = False, root: str | None = None
) -> list[Cell]:
    """The cells that a learner sees, so without the checks, with each link to a lesson given by `address`.

    With `key`, the teacher's cells are among them. For a page, `root` leads from it to the top of the site.
    """

    def rewrite(link: re.Match[str]) -> str:
        if _is_to_data(link):
            is_shipped = root is not None and _is_file(link, lesson)
            return f"{link['start']}{root}jupyter/files/{quote(_path(link, lesson))}" if is_shipped else link[0]
        place = _place(link, lesson, lessons)
        if place is None:
            return link[0]
        url = address(place.lesson, place.slug)
        if place.heading:
            is_here = not key and place.lesson.key == lesson.key and place.cell in lesson.cells
            name = place.heading if root is None else page_id(place.heading)
            if is_here or root is None or "#" not in url:  # A step of a course is found by its own fragment.
                url = f"{'' if is_here else url.partition('#')[0]}#{quote(name)}"
        return link["start"] + url

    return [
        replace(cell, source=replaced(_LINK, rewrite, cell.source)) if cell.is_prose else cell
        for cell in (lesson.cells_with_key if key else lesson.cells)
        if not cell.is_check
    ]


def broken_links(lessons: Sequence[Lesson]) -> Iterator[str]:
    """A sentence for each link to a lesson, question, heading or file that does not exist."""
    for lesson in lessons:
        for cell in lesson.cells_with_key:
            for link in found_in(_LINK, cell.source) if cell.is_prose else ():
                if _is_to_data(link):
                    is_whole = link["file"].endswith(".html") or _is_file(link, lesson)
                else:
                    is_whole = _place(link, lesson, lessons) is not None
                if not is_whole:
                    written = link[0].removeprefix(link["start"])
                    yield f"{lesson.path}, cell {cell.number}: the link to {written} leads nowhere."


def _is_to_data(link: re.Match[str]) -> bool:
    return bool(link["file"]) and not link["file"].lower().endswith((".md", ".ipynb"))


def _is_file(link: re.Match[str], lesson: Lesson) -> bool:
    return len(link["file"]) < 255 and (lesson.path.parent / unquote(link["file"])).is_file()


def _path(link: re.Match[str], lesson: Lesson) -> str:
    """From the top of the lessons."""
    return posixpath.normpath(posixpath.join(lesson.key, "..", unquote(link["file"] or lesson.path.name)))


def _place(link: re.Match[str], lesson: Lesson, lessons: Sequence[Lesson]) -> _Place | None:
    key, name = _path(link, lesson).rpartition(".")[0], unquote(link["name"] or "")
    target = next((other for other in lessons if other.key == key), None)
    if target is None:
        return None
    if not name or any(question.slug == name for question in target.questions):
        return _Place(target, name)
    # GitHub's spelling of a heading's name, in small letters and without punctuation, is taken too.
    alike = [(written, place) for written, place in _named_places(target) if _letters(written) == _letters(name)]
    return min(alike, key=lambda pair: pair[0] != name)[1] if alike else None


def _named_places(lesson: Lesson) -> Iterator[tuple[str, _Place]]:
    slug = ""
    for cell in lesson.cells:
        slug = cell.anchor or slug
        for heading, _ in headings(cell.source) if cell.is_prose else ():
            name, is_title = heading_name(heading), cell.anchor or heading == lesson.title
            yield name, _Place(lesson, slug) if is_title else _Place(lesson, slug, name, cell)
        for found in found_in(_ANCHOR, cell.source) if cell.is_prose else ():
            yield found["anchor"], _Place(lesson, slug, found["anchor"], cell)


def _letters(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())
