"""What marking needs to know of the lessons, on teach/ and in `foxfire grade`."""

from collections.abc import Sequence

from foxfire.core.hooks.table import Json
from foxfire.teaching.marking.uploads import LARGEST_UPLOAD
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.addresses import lesson_url
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.site import Site


def lesson_places(lessons: Sequence[Lesson]) -> dict[str, Json | None]:
    """For each rule, the question that teaches it best: one that cites it first, and cites little else.

    A rule that an edition carries over shares its id, so it is always listed apart, as "reborn/ASH-PASS".
    """
    carried = {f"{game.name}/{id}" for game in drawn_games() for id, rule in game.rules.items() if rule.is_carried_over}
    cited = [
        ((rank, len(question.rules)), rule.upper(), lesson, question)
        for lesson in lessons
        for question in lesson.questions
        for rank, rule in enumerate(question.rules)
    ]
    places: dict[str, Json] = {}
    for _, rule, lesson, question in sorted(cited, key=lambda citation: citation[0]):
        key = f"{lesson.game}/{rule}"
        place = {"title": question.title, "url": lesson_url(lesson, question.slug)}
        places.setdefault(key if key in carried else rule, place)
    return {**dict.fromkeys(sorted(carried)), **places}


def values(site: Site) -> Json:
    """The values that marking.html needs."""
    return {"marking": {"places": lesson_places(site.lessons), "largest": LARGEST_UPLOAD}}
