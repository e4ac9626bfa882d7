"""Where lessons and rules are, from the top of the site."""

from urllib.parse import quote

from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.games import games_near


def folder_of(lesson: Lesson) -> str:
    """The lesson's top folder, or "more" for a lesson that is in none."""
    return lesson.game or "more"


def lesson_path(lesson: Lesson, slug: str = "") -> str:
    """The file of the plain page that shows a lesson, or the question in it with this slug."""
    if lesson.kind == "course":
        return f"learn/{folder_of(lesson)}/index.html"
    if lesson.kind == "question":
        return f"questions/{folder_of(lesson)}/{slug or lesson.questions[0].slug}/index.html"
    return f"guides/{lesson.key}/index.html"


def notebook_url(lesson: Lesson, slug: str = "") -> str:
    """Where a lesson, or one of its questions, opens in JupyterLite, from the top of the site."""
    anchor = f"#{slug}" if slug and slug != lesson.name else ""
    return f"jupyter/notebooks/index.html?path={quote(lesson.notebook)}{anchor}"


def lesson_url(lesson: Lesson, slug: str = "") -> str:
    """The address of a lesson, or of one of its questions, without Jupyter. A sandbox's is the play page."""
    if lesson.kind == "sandbox":
        return f"play/index.html?game={quote(lesson.game)}" if lesson.rule_set else notebook_url(lesson)
    return quote(lesson_path(lesson, slug)) + (f"#step-{lesson.step}" if lesson.kind == "course" else "")


def rule_url(game: str, rule: str) -> str:
    """A rule in a game's rule book, which also holds the rules that all games share."""
    return f"rules/{game}/index.html#{rule}"


def rule_page_url(game: str, rule: str) -> str:
    """The page of one of a game's own rules."""
    return f"rules/{game}/{rule.lower()}/index.html"


def book_url(rule: str, lesson: Lesson) -> str:
    """The address of a rule that a lesson cites.

    It is in the book of the lesson's own game, unless only another game has the rule.
    """
    games = games_near(lesson)
    owner = next((game for game in games if rule in game.rules), games[0])
    return rule_url(owner.name, rule)


def tonight_url(game: str) -> str:
    return f"tonight/{game}/index.html"
