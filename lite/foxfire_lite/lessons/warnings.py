"""What in a lesson will not be shown as its author meant, though the site can be built."""

from collections.abc import Iterator, Sequence

from foxfire_lite.lessons import formulas
from foxfire_lite.lessons.links import broken_links
from foxfire_lite.lessons.markdown import found_in
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.lessons.pictures import pictures_elsewhere


def warnings_about(lessons: Sequence[Lesson]) -> Iterator[str]:
    yield from broken_links(lessons)
    for lesson in lessons:
        for cell in lesson.cells_with_key:
            for fault in _faults(cell.source) if cell.is_prose else ():
                yield f"{lesson.path}, cell {cell.number}: {fault}"


def _faults(source: str) -> Iterator[str]:
    yield from formulas.faults(source)
    for address in pictures_elsewhere(source):
        yield f"a page loads nothing from another site, so it leaves out {address}. Save it beside the lesson."
    for found in found_in(r"(?i:<(?P<tag>audio|embed|iframe|object|script|style|video)\b)", source):
        yield f"a page leaves out <{found['tag']}>."
