"""The rule lab's "What did it do?": the same deals under a variant and under the rules in the box."""

import json
from functools import lru_cache
from time import monotonic

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.state import NEW_GAME
from foxfire.core.words import listed
from foxfire.lab.comparison import Comparison, by_size
from foxfire.lab.differences import Difference
from foxfire.lab.parting import Parting
from foxfire.teaching.fields import as_number, as_text
from foxfire.teaching.table import comparisons

MOST_GAMES = 5_000
MOST_MOVES = 1_500
"""A game is cut off here, so that Stop never waits long. It is several times the length of a usual game."""
LEVELS = ("random", "casual")
"""A bot that searches would take a minute or more for each game."""
BATCH_SECONDS = 0.25
LONGEST_RECORD = 50_000


def compare(record: str, games: int, level: str = "casual", seed: int = 0) -> Json:
    """Play a few more deals of a comparison, and report on all so far. Call it again until `is_done`.

    `record` is that of any new game under the variant. It gives the rules and the options, and its deal is not used.
    To stop, make no more calls. To go on, or to add games, call with the same `record`, `level` and `seed`.

    `summary` is a list of sentences. `figures` has a list for each of "wins", "problems", "measures" and "rules":
    see `_figure`. `parting` is the first deal that went differently, or None: see `_parting`.
    """
    games = as_number(games, "The number of games", 1, MOST_GAMES)
    if level not in LEVELS:
        raise FoxfireError(f"A page measures with {listed(map(repr, LEVELS), 'or')} players, not {quoted(level)}.")
    start = load(as_text(record, "A record", LONGEST_RECORD)).history.start
    if start.kind != NEW_GAME or start.rule_set is None or start.rule_set.house_rules is None:
        raise FoxfireError("There is nothing to compare. This needs a new game under a variant.")
    comparison = _under_way(start.rule_set, json.dumps(start.options), level, as_number(seed, "A seed", 0, 10**6))
    began = monotonic()
    while comparison.games < games:
        comparison.play_deal()
        if monotonic() - began > BATCH_SECONDS:
            break
    found = comparison.differences
    figures: dict[str, list[Json]] = {group: [] for group in ("wins", "problems", "measures", "rules")}
    rules = sorted((name for name in found if found[name].group == "rules"), key=lambda name: by_size(found[name]))
    for name in [*(name for name in found if found[name].group != "rules"), *rules]:
        figures[found[name].group].append(_figure(name, found[name], comparison))
    return {
        "games": comparison.games,
        "is_done": comparison.games >= games,
        "titles": comparison.titles,
        "parted": comparison.parted,
        "summary": comparison.summary,
        "figures": figures,
        "parting": comparison.parting and _parting(comparison.parting),
    }


@lru_cache(maxsize=1)
def _under_way(variant: AnyGame, options: str, level: str, seed: int) -> Comparison:
    return Comparison(variant.base, variant, level, seed, MOST_MOVES, json.loads(options))


def _figure(name: str, figure: Difference, comparison: Comparison) -> Json:
    """A row of a chart. `low` and `high` are the 95% interval of `change`, and `verdict` is "same", "luck" or "real".

    `words` has "old", "new", "change", "interval" and "verdict" as they are shown, and `text` is a whole sentence.
    A rule's `name` is its id, its numbers are times a game, and it has its `statement`.
    """
    old, new = comparison.rule_sets
    rule = (new.rules.get(name) or old.rules.get(name)) if figure.group == "rules" else None
    return {
        "name": name,
        "label": figure.label,
        "statement": rule.statement if rule else "",
        "is_share": figure.is_share,
        "old": figure.old,
        "new": figure.new,
        "change": figure.change.value,
        "low": figure.change.low,
        "high": figure.change.high,
        "verdict": figure.verdict,
        "words": figure.words,
        "text": repr(figure),
    }


def _parting(parting: Parting) -> Json:
    """`scene` is the two games side by side, for the front end to mount. Each pair of records has the box's first."""
    left, right = parting.sides
    return {
        "seed": parting.seed,
        "move": parting.move,
        "text": parting.text,
        "scene": comparisons.comparison(left, right, parting.titles),
        "before": [state.record() for state in parting.before],
        "after": [state.record() for state in parting.after],
        "ends": [state.record() for state in parting.ends],
        "outcomes": [state.outcome.text if state.outcome else "The game did not end." for state in parting.ends],
    }
