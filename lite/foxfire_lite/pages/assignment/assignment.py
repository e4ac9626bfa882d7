"""The page on which students do an assignment, and the one that leads to their own notebooks."""

from foxfire_lite.files import Files
from foxfire_lite.rendering.addresses import lesson_url
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    lessons = {lesson.key: lesson_url(lesson) for lesson in site.lessons}
    page = site.page("assignment/index.html", "pages/assignment/assignment.html", lessons=lessons)
    return {**page, **site.page("assignment/notebook.html", "pages/assignment/notebook.html")}
