"""Whole games without Jupyter."""

from foxfire.teaching.api.decks import deck_questions
from foxfire.teaching.api.games import options_of
from foxfire_lite.files import Files
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    games = [
        {
            "name": game.name,
            "title": short_title(game),
            "bots": list(game.bots),
            "hasDrills": bool(game.drills()),
            "usualLinks": game.usual_links,
            "options": options_of(game.name),
            "deckQuestions": deck_questions(game.name),
        }
        for game in drawn_games()
    ]
    return site.page("play/index.html", "pages/play/play.html", games=games)
