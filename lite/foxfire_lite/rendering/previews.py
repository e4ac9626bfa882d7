"""Each lesson's text, which the notebook page shows while Jupyter loads."""

from collections.abc import Sequence

from foxfire_lite.files import Files
from foxfire_lite.lessons.links import linked_cells
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.lessons.notebooks import edition_of
from foxfire_lite.rendering.addresses import notebook_url
from foxfire_lite.rendering.templates import render


def previews(lessons: Sequence[Lesson]) -> Files:
    """Each lesson as a fragment of HTML for the notebook page, named after its notebook."""

    def preview(lesson: Lesson) -> bytes:
        cells = linked_cells(lesson, lessons, lambda target, slug: "../../" + notebook_url(target, slug), root="../../")
        return render("web/jupyter/preview.html", cells=cells, edition=edition_of(lesson)).encode()

    return {f"{lesson.notebook}.html": preview(lesson) for lesson in lessons}
