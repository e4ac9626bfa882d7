"""The games that the site shows."""

from functools import cache

import foxfire
from foxfire.core.game import AnyGame
from foxfire_lite.lessons.model import Lesson
from foxfire_widgets.bundle import has_board


def drawn_games() -> list[AnyGame]:
    """The games that a page can show."""
    return [game for game in foxfire.games() if has_board(game.name)]


def short_title(game: AnyGame) -> str:
    """For a button: without its subtitle, but with its edition."""
    return ", ".join(filter(None, [game.title.partition(":")[0], game.edition]))


@cache
def card_names(game: AnyGame) -> dict[str, str]:
    """The rules that belong to one card each, with that card's name."""
    return {rule: cards[0].name for rule, cards in game.cards_by_rule().items() if len(cards) == 1}


def games_near(lesson: Lesson) -> list[AnyGame]:
    """Where to look for a rule that a lesson cites: in its own game first, and then in the others."""
    own = lesson.rule_set
    return sorted(foxfire.games(), key=lambda game: game is not own)
