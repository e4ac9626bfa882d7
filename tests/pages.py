"""The built site's pages as text, and the lessons that they should have come from."""

from functools import cache

from bs4 import BeautifulSoup

import foxfire
from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.reading import find_lessons
from foxfire_widgets.bundle import has_board

GAMES = [game for game in foxfire.games() if has_board(game.name)]
LESSONS = find_lessons(TUTORIALS)
QUESTIONS = {
    f"{lesson.game}/{question.slug}": question
    for lesson in LESSONS
    if lesson.kind == "question"
    for question in lesson.questions
}
COURSES = {
    game.name: steps
    for game in GAMES
    if (steps := [lesson for lesson in LESSONS if lesson.step and lesson.game == game.name])
}


def answer_path(key):
    """The answer page of a question such as `fox/two-witches`, from the top of the site."""
    return f"questions/{key}/index.html"


def plain_pages(site):
    """Every whole page outside Jupyter that has an address of its own, from the top of the site."""
    paths = (file.relative_to(site).as_posix() for file in site.rglob("*.html"))
    return sorted(path for path in paths if not path.startswith(("jupyter/", "previews/", "404.html")))


@cache
def parsed(file):
    return BeautifulSoup(file.read_text(encoding="utf-8"), "html.parser")


def words_in(element):
    return " ".join(element.get_text().split())
