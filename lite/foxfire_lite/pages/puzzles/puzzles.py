"""The puzzles' page: a list to filter, and a table. `puzzles/#fox-3` opens one."""

import json

from foxfire.core.hooks.coaching import GRADES
from foxfire_lite.files import Files
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.outputs import recorded_table
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    games = [game for game in drawn_games() if game.puzzles()]
    files = site.page("puzzles/index.html", "pages/puzzles/puzzles.html", games=games, grades=GRADES)
    for game in games:
        # Each puzzle's first scene is recorded, so that it can be studied while Python starts.
        for puzzle in game.puzzles():
            spec = recorded_table({"game": game.name, "puzzle": puzzle.id})
            files[f"puzzles/{puzzle.id}.json"] = json.dumps(spec, separators=(",", ":")).encode()
    return files
