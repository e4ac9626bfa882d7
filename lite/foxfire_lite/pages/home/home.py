"""The home page."""

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.teaching.table.pictures import picture
from foxfire_lite.files import Files
from foxfire_lite.rendering.editions import comparisons, family_of
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.site import Site

_CARDS_IN_FAN = 3


def pages(site: Site) -> Files:
    games = drawn_games()
    later = [edition.game for game in games for edition in family_of(game.name)[1:]]
    fans = {game.name: _fan(game) for game in games}
    asked = {shelf.name: [f"{shelf.name}/{question.slug}" for _, question in shelf.questions] for shelf in site.listed}
    return site.page(
        "index.html",
        "pages/home/home.html",
        games=games,
        later_editions=later,
        comparisons=comparisons,
        data={"fans": fans, "questions": asked},
    )


def _fan(game: AnyGame) -> Json:
    """A few cards of different kinds, to show what the game looks like."""
    by_rule = game.cards_by_rule()
    groups = [by_rule[rule] for rule in game.rules if rule in by_rule]
    chosen = groups[:: max(1, len(groups) // _CARDS_IN_FAN)][:_CARDS_IN_FAN]
    return picture([cards[place % len(cards)] for place, cards in enumerate(chosen)])
