"""A page for each game that says how to teach it from the box."""

from collections.abc import Mapping, Sequence
from functools import partial

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.hooks.tonight import FirstRound, Tonight
from foxfire.core.state import AnyState
from foxfire.teaching.table.pictures import picture
from foxfire_lite.files import Files
from foxfire_lite.rendering.addresses import tonight_url
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.site import Site


def pages(site: Site) -> Files:
    files: dict[str, bytes] = {}
    for game in drawn_games():
        if game.tonight:
            files |= _page(site, game, game.tonight())
    return files


def _page(site: Site, game: AnyGame, tonight: Tonight) -> Files:
    first_round = tonight.first_round
    calls = list(first_round.played())
    states = [first_round.start, *(call.state for call in calls)]
    table = None if tonight.layout else picture(first_round.start.view(0))
    return site.page(
        tonight_url(game.name),
        "pages/tonight/tonight.html",
        game=game,
        tonight=tonight,
        calls=calls,
        scenes={"table": table, "round": [_board(first_round, state) for state in states]},
        doubts_about=partial(_doubts_about, game),
        script_doubts=_by_doubt(game, {f"“{passage.heading}”": passage.rules for passage in tonight.script}),
        call_doubts=_by_doubt(game, {str(number): [call.rule] for number, call in enumerate(calls, 1)}),
    )


def _doubts_about(game: AnyGame, rules: Sequence[str]) -> str:
    """The caveats of some rules, each said once."""
    doubts = (doubt for id in rules for doubt in game.rules[id].caveat.split(", ") if doubt)
    return ", ".join(dict.fromkeys(doubts))


def _by_doubt(game: AnyGame, sources: Mapping[str, Sequence[str]]) -> dict[str, list[str]]:
    """From some names, each with the rules that it rests on, each caveat with the names that it touches."""
    names: dict[str, list[str]] = {}
    for name, rules in sources.items():
        for doubt in filter(None, _doubts_about(game, rules).split(", ")):
            names.setdefault(doubt, []).append(name)
    return names


def _board(first_round: FirstRound, state: AnyState) -> Json:
    return picture(state if first_round.shows_hands else state.public_view())
