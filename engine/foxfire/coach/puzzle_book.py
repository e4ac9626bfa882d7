"""The puzzles of all the games, and the refutation of a wrong try."""

from typing import Any, NamedTuple

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.hooks.coaching import GRADES, Analyst, Puzzle
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState, State
from foxfire.core.words import Move, listed


class Refutation(NamedTuple):
    """Why `move` falls short: `line` is best play by both after it, and `text` tells it and how it ends."""

    move: Move
    line: tuple[Move, ...]
    text: str

    def __repr__(self) -> str:
        return self.text


def puzzles(game: str | None = None, *, grade: str | None = None, theme: str | None = None) -> list[Puzzle]:
    """The puzzles of one game or of all, the easy ones of each game first."""
    games = registry.games() if game is None else (registry.game(game),)
    if grade is not None and grade not in GRADES:
        raise FoxfireError(f"There is no grade {quoted(grade)}. Choose {listed(map(repr, GRADES), 'or')}.")
    themes = [name for each in games for name in each.themes]
    if theme is not None and theme not in themes:
        raise FoxfireError(f"There is no theme {quoted(theme)}. Choose {listed(map(repr, themes), 'or')}.")
    found = (one for each in games for one in each.puzzles())
    return [one for one in found if grade in (None, one.grade) and theme in (None, *one.themes)]


def puzzle(id: str) -> Puzzle:
    """One puzzle, such as `puzzle("fox-1")`."""
    key = id.strip().lower() if isinstance(id, str) else ""
    try:
        known = {each.id: each for each in registry.game(key.partition("-")[0]).puzzles()}
    except FoxfireError:
        known = {each.id: each for each in puzzles()}
    if key not in known:
        raise FoxfireError(f"There is no puzzle {quoted(id)}.{suggestion(key, known)}")
    return known[key]


def analyst_of(state: AnyState) -> Analyst[Any, Any]:
    """The exact solver of a state's game."""
    game = registry.game(state.game)
    if game.analyst is None:
        raise FoxfireError(f"{game.title} has no solver.")
    return game.analyst


def refutation(position: Puzzle | AnyState, move: str) -> Refutation | None:
    """What is wrong with South's `move` in a puzzle or a short ending, or None if no move is better."""
    state = position.state if isinstance(position, Puzzle) else position
    if not isinstance(state, State) or state.to_act != 0:
        raise FoxfireError(f"A refutation needs a puzzle, or a state with South to act, not {quoted(position)}.")
    analyst, tried, after = analyst_of(state), state.read_move(move), state.play(move)
    values = analyst.move_values(state)
    if tried in values and values[tried] == max(values.values()):
        return None
    line = tuple(analyst.best_line(after))
    steps = []
    for each in line:
        steps.append(f"{NAMES[after.to_act or 0]} {each}")
        after = after.play(each)
    play = f"best play is {', '.join(steps)}" if line else "the round is over"
    return Refutation(tried, line, f"After {tried}, {play}. {analyst.summary(after.view(None))}")
