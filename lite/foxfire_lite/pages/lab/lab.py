"""The rule lab's page, with each game's untouched switches and a few ideas, which show before Python has started."""

from foxfire.core.house_rules import LONGEST_NAME
from foxfire.teaching.api.lab import LEVELS
from foxfire.teaching.api.variants import describe, ideas
from foxfire_lite.files import Files
from foxfire_lite.pages.search.wordings import wordings
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    varied = [game for game in drawn_games() if game.switches]
    games = [
        {
            "name": game.name,
            "title": short_title(game),
            "blank": describe({"game": game.name}),
            "ideas": ideas(game),
        }
        for game in varied
    ]
    headings = {id: wording.title for game in varied for id, wording in wordings(game).items()}
    values = {"games": games, "headings": headings, "levels": LEVELS, "longest_name": LONGEST_NAME}
    return site.page("lab/index.html", "pages/lab/lab.html", **values)
