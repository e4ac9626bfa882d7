"""The page on which students do an assignment."""

from foxfire_lite.files import Files
from foxfire_lite.rendering.addresses import lesson_url, notebook_url
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    lessons = {lesson.key: {"page": lesson_url(lesson), "notebook": notebook_url(lesson)} for lesson in site.lessons}
    return site.page("assignment/index.html", "pages/assignment/assignment.html", lessons=lessons)
