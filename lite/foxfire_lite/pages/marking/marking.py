"""What marking needs to know of the lessons, on teach/ and in `foxfire grade`."""

from collections.abc import Sequence

from foxfire.core.hooks.table import Json
from foxfire.teaching.marking.uploads import LARGEST_UPLOAD
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.addresses import lesson_url
from foxfire_lite.rendering.site import Site


def lesson_places(lessons: Sequence[Lesson]) -> dict[str, Json]:
    """For each rule, the question that teaches it best: one that cites it first, and cites little else."""
    cited = [
        ((rank, len(question.rules)), rule.upper(), {"title": question.title, "url": lesson_url(lesson, question.slug)})
        for lesson in lessons
        for question in lesson.questions
        for rank, rule in enumerate(question.rules)
    ]
    places: dict[str, Json] = {}
    for _, rule, place in sorted(cited, key=lambda citation: citation[0]):
        places.setdefault(rule, place)
    return places


def values(site: Site) -> Json:
    """The values that marking.html needs."""
    return {"marking": {"places": lesson_places(site.lessons), "largest": LARGEST_UPLOAD}}
