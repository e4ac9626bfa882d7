"""pairs-GAME.json: what can be named in a game, and the engine's verdict on each pair that has one."""

import json
from functools import cache

from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Pairs, Verdict
from foxfire.core.hooks.table import Json
from foxfire_lite.rendering.games import drawn_games, short_title


def catalogues() -> dict[str, bytes]:
    """The files, which catalogue.js reads."""
    listed = {f"pairs-{game.name}.json": _catalogue(game) for game in drawn_games() if game.pairs}
    return {name: json.dumps(data, separators=(",", ":"), ensure_ascii=False).encode() for name, data in listed.items()}


@cache
def _catalogue(game: AnyGame) -> Json:
    assert game.pairs
    pairs = game.pairs()
    return {
        "game": game.name,
        "title": short_title(game),
        "subjects": [subject._asdict() for subject in pairs.subjects],
        "aims": pairs.aims,
        "everyday": pairs.everyday,
        **_verdicts(game, pairs),
    }


def _verdicts(game: AnyGame, pairs: Pairs) -> Json:
    """Most verdicts differ only in their names, so each is stored once, with {0} and {1} in their place.

    `rows` has, for the name of a first subject, the number of its verdict against each subject in turn, or null.
    """
    numbers: dict[Verdict, int] = {}
    rows: dict[str, list[int | None]] = {}
    for first in pairs.subjects:
        row: list[int | None] = []
        for second in pairs.subjects:
            if verdict := pairs.verdict(first, second):
                verdict = verdict._replace(
                    text=verdict.text.replace(second.name, "{1}").replace(first.name, "{0}"),
                    rules=tuple(rule for rule in verdict.rules if rule not in (first.rule, second.rule)),
                )
            row.append(numbers.setdefault(verdict, len(numbers)) if verdict else None)
        if any(number is not None for number in row):
            rows[first.name] = row
    caveats = {id: caveat for verdict in numbers for id in verdict.rules if (caveat := game.rule(id).caveat)}
    return {"verdicts": list(numbers), "rows": rows, "caveats": caveats}
