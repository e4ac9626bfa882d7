"""The page on which a study is written, handed out and done."""

from foxfire.teaching.studies.study import MOST_STEPS
from foxfire_lite.files import Files
from foxfire_lite.rendering.games import drawn_games, short_title
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    games = {game.name: short_title(game) for game in drawn_games()}
    return site.page("study/index.html", "pages/study/study.html", data={"games": games, "most_steps": MOST_STEPS})
