"""A page for each lesson that is neither a question nor part of a course."""

from textwrap import shorten

from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.articles import Article, without_title
from foxfire_lite.rendering.prose import plain_text, plain_title
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    files: dict[str, bytes] = {}
    for shelf in site.shelves:
        for lesson in shelf.of_kind("guide"):
            article = Article(site, lesson)
            blocks = article.blocks(lesson, without_title(lesson))
            names = {"title": plain_title(lesson.title), "summary": summary_of(lesson)}
            files |= site.page(
                article.path,
                "pages/guides/guide.html",
                shelf=shelf,
                lesson=lesson,
                article=article,
                blocks=blocks,
                **names,
            )
    return files


def summary_of(lesson: Lesson) -> str:
    """A lesson's opening words, for search results and the page's description."""
    text = " ".join(plain_text(cell.source) for cell in without_title(lesson) if cell.kind == "markdown")
    return shorten(text, 160, placeholder="…") or lesson.title
