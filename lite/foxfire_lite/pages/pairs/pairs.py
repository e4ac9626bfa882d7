"""The page on which two cards meet, and the verdicts that it shares with the search box."""

from foxfire_lite.files import Files
from foxfire_lite.pages.search.pairs.catalogue import catalogues
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    games = [game for game in drawn_games() if game.pairs]
    return {**site.page("pairs/index.html", "pages/pairs/pairs.html", games=games), **catalogues()}
