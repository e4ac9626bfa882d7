"""The puzzles of all the games, and the refutation of a wrong try."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from foxfire.coach.titles import title_with_rules
from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.game import AnyGame
from foxfire.core.hooks.coaching import GRADES, Analyst, Puzzle
from foxfire.core.labels import story_of
from foxfire.core.state import AnyState, State
from foxfire.core.words import Move, listed


class Refutation(NamedTuple):
    """Why `move` falls short: `line` is best play by both after it.

    `text` says how that ends and then, on a second line, tells its moves.
    """

    move: Move
    line: tuple[Move, ...]
    text: str

    def __repr__(self) -> str:
        return self.text


def puzzles(game: str | None = None, *, grade: str | None = None, theme: str | None = None) -> list[Puzzle]:
    """The puzzles of one game or of all, the easy ones of each game first."""
    return puzzles_of(registry.games() if game is None else [registry.game(game)], grade, theme)


def puzzles_of(games: Sequence[AnyGame], grade: str | None, theme: str | None) -> list[Puzzle]:
    """The puzzles of these rule sets that have this grade and this theme. None stands for any."""
    if grade is not None and grade not in GRADES:
        raise FoxfireError(f"There is no grade {quoted(grade)}. Choose {listed(map(repr, GRADES), 'or')}.")
    themes = [name for game in games for name in game.themes]
    if theme is not None and theme not in themes:
        raise FoxfireError(f"There is no theme {quoted(theme)}. Choose {listed(map(repr, themes), 'or')}.")
    found = (puzzle for game in games for puzzle in game.puzzles())
    return [puzzle for puzzle in found if grade in (None, puzzle.grade) and theme in (None, *puzzle.themes)]


def puzzle(id: str) -> Puzzle:
    """One puzzle, such as `puzzle("fox-1")`."""
    key = id.strip().lower() if isinstance(id, str) else ""
    try:
        known = {puzzle.id: puzzle for puzzle in registry.game(key.partition("-")[0]).puzzles()}
    except FoxfireError:
        known = {puzzle.id: puzzle for puzzle in puzzles()}
    if key not in known:
        raise FoxfireError(f"There is no puzzle {quoted(id)}.{suggestion(key, known)}")
    return known[key]


def analyst_of(state: AnyState) -> Analyst[Any, Any]:
    """The exact solver of a state's rule set."""
    game = state.rule_set
    if game.analyst is None:
        raise FoxfireError(f"{title_with_rules(game)} has no solver.")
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
    opening = f"After {story_of(state, [tried]).removesuffix('.')}"
    ending = analyst.summary(after.play(*line).view(None))
    if not line:
        return Refutation(tried, line, f"{opening}, the round is over. {ending}")
    return Refutation(tried, line, f"{opening}, best play ends like this. {ending}\nThe moves: {story_of(after, line)}")
