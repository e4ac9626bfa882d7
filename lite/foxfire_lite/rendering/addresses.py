"""Where lessons and rules are, from the top of the site."""

from urllib.parse import quote

import foxfire
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.templates import notebook_url


def folder_of(lesson: Lesson) -> str:
    """Its game's name, or the name of its shelf."""
    return lesson.game or "more"


def lesson_path(lesson: Lesson, slug: str = "") -> str:
    """The file of the plain page that shows a lesson, or the question in it with this slug."""
    if lesson.kind == "course":
        return f"learn/{folder_of(lesson)}/index.html"
    if lesson.kind == "question":
        return f"questions/{folder_of(lesson)}/{slug or lesson.questions[0].slug}/index.html"
    return f"guides/{lesson.key}/index.html"


def lesson_url(lesson: Lesson, slug: str = "") -> str:
    """The address of a lesson, or of one of its questions, without Jupyter. A sandbox's is the play page."""
    if lesson.kind == "sandbox":
        is_a_game = any(game.name == lesson.game for game in foxfire.games())
        return f"play/index.html?game={quote(lesson.game)}" if is_a_game else notebook_url(lesson)
    return quote(lesson_path(lesson, slug)) + (f"#step-{lesson.step}" if lesson.kind == "course" else "")


def rule_url(game: str, rule: str) -> str:
    """A rule in a game's rule book, which also holds the rules that all games share."""
    return f"rules/{game}/index.html#{rule}"


def book_url(rule: str, near: str = "") -> str:
    """A rule in the book of the game that has it. One that all games share is read in the book of the game `near`."""
    games = foxfire.games()
    owners = [game for game in games if rule in game.rules] or [game for game in games if game.name == near] or games
    return rule_url(owners[0].name, rule)
