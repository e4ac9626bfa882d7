"""Two cards on a table, for the page that shows how they meet."""

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json


def open_pair(game: str, first: str, second: str) -> Json:
    """The spec of a table that holds the subjects of these names, with any line to step through."""
    rule_set = registry.game(game)
    if rule_set.pairs is None:
        raise FoxfireError(f"{rule_set} has no pairs of cards to show.")
    pairs = rule_set.pairs()
    by_name = {subject.name: subject for subject in pairs.subjects}
    for name in (first, second):
        if not isinstance(name, str) or name not in by_name:
            raise FoxfireError(f"{rule_set} has no card or ability called {quoted(name)}.")
    state, line = pairs.opening(by_name[first], by_name[second])
    return {"game": game, "record": state.record(), "opponent": None, "line": line}
