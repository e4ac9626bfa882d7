"""Each game's course on one page, and the list of courses and guides."""

from itertools import pairwise

from foxfire_lite.errors import LessonError
from foxfire_lite.files import Files
from foxfire_lite.rendering.articles import Article, without_title
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.shelves import Shelf
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    files = site.page("learn/index.html", "pages/learn/learn.html", games=drawn_games())
    for shelf in site.shelves:
        if shelf.of_kind("course"):
            files |= _course_page(site, shelf)
    return files


def _course_page(site: Site, shelf: Shelf) -> dict[str, bytes]:
    lessons = shelf.of_kind("course")
    for before, after in pairwise(lessons):
        if before.step == after.step:
            raise LessonError(f"{before.path} and {after.path} are both step {after.step} of a course. Rename one.")
    article = Article(site, lessons[0])
    steps = [(lesson, article.blocks(lesson, without_title(lesson))) for lesson in lessons]
    return site.page(article.path, "pages/learn/course.html", shelf=shelf, article=article, steps=steps)
