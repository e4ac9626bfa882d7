"""Making table exercises: the engine tries every move, and keeps the lines that work."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from foxfire.coach.puzzle_book import refutation
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.coaching import Puzzle
from foxfire.core.labels import story_of
from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState
from foxfire.teaching.exercises.base import Reply, need_state, read_reply
from foxfire.teaching.exercises.lines import LONGEST_LINE, MOST_LINES, Line, Play, Setting
from foxfire.teaching.fields import as_number

MOST_POSITIONS = 20_000

Test = Callable[[Any], object]


def move(
    question: str,
    state: AnyState,
    right: Test | str | Iterable[str] | None = None,
    *,
    replies: Mapping[str, Reply | None] | None = None,
    open_hands: bool = True,
    hint: str = "",
    rule: str = "",
) -> Play:
    """Make one move. `right` is a test of the state after it, or the right moves, or None for any legal move.

    The table does not show which moves are forbidden. Trying one is a wrong answer, and its reply is the refusal.
    """
    legal = need_state(state).legal_moves()
    if right is None:
        good = list(legal)
    elif callable(right):
        good = [move for move in legal if right(state.play(move))]
    else:
        good = [state.play(text).moves[-1] for text in ([right] if isinstance(right, str) else right)]
    setting = Setting(state, open_hands=open_hands, strict=True)
    return Play(
        question, setting, [(str(move),) for move in good], (), _read_replies(state, replies), hint=hint, rule=rule
    )


def goal(
    question: str,
    state: AnyState,
    reached: Test,
    *,
    moves: int = 8,
    both: bool = False,
    replies: Mapping[str, Reply | None] | None = None,
    hint: str = "",
    rule: str = "",
) -> Play:
    """Play until `reached(state)` is true, within `moves` moves by either seat.

    The learner has the seat that is to act, and the other defends as well as it can. With `both` there is no
    defence: the learner plays both. An attempt ends at the first move that puts the goal out of reach.
    """
    setting = Setting(need_state(state), both)
    if not callable(reached):
        raise FoxfireError(f"A goal is a test of a state, such as lambda s: s.tricks[0] == 2, not {quoted(reached)}.")
    if reached(state):
        raise FoxfireError(f"The goal of {quoted(question)} is reached before any move is made.")
    found = _Search(setting, reached).explore(state, (), as_number(moves, "`moves`", 1, LONGEST_LINE))
    if not found.lines:
        raise FoxfireError(f"The goal of {quoted(question)} cannot be forced within {moves} moves.")
    if len(found.lines) + len(found.refutations) > MOST_LINES:
        raise FoxfireError(f"This goal has more than {MOST_LINES} lines. Use fewer cards, or fewer `moves`.")
    lines = sorted(found.lines, key=len)
    return Play(question, setting, lines, found.refutations, _read_replies(state, replies), hint=hint, rule=rule)


class PuzzleMove(Play):
    """A puzzle's first move, since a later move may have others that are just as good."""

    def __init__(self, puzzle: Puzzle) -> None:
        hint = " ".join(puzzle.state.rule_set.themes[theme] for theme in puzzle.themes)
        super().__init__(f"{puzzle.goal} Which move comes first?", Setting(puzzle.state), [(puzzle.answer,)], hint=hint)
        self.puzzle = puzzle

    def remark(self, steps: Sequence[Any]) -> str:
        if self.puzzle.state.why_not(steps[0]):
            return ""
        refuted = refutation(self.puzzle, steps[0])
        return refuted.text if refuted else f"Best play is this. {story_of(self.puzzle.state, self.puzzle.line)}"


def _read_replies(state: AnyState, replies: Mapping[str, Reply | None] | None) -> dict[str, Ruling]:
    given = (replies or {}).items()
    return {str(state.read_move(text)): read_reply(reply, state.rule_set) for text, reply in given if reply}


class _Found(NamedTuple):
    """The lines that succeed from some position, and how the others are refuted."""

    lines: list[Line]
    refutations: list[Line]


class _Search:
    def __init__(self, setting: Setting, reached: Test) -> None:
        self._setting = setting
        self._reached = reached
        self._game = setting.state.rule_set
        self._positions = 0

    def explore(self, state: AnyState, path: Line, left: int) -> _Found:
        """With no lines, the one refutation is `path` with the other seat's answer, up to the learner's next move."""
        self._positions += 1
        if self._positions > MOST_POSITIONS:
            raise FoxfireError(f"This goal needs over {MOST_POSITIONS:,} positions. Use fewer cards, or fewer `moves`.")
        if self._reached(state):
            return _Found([path], [])
        if state.is_over or not left:
            return _Found([], [path])
        unasked = self._game.automatic(state.view(state.to_act))
        moves = (unasked,) if unasked else state.legal_moves()
        results = (self.explore(state.play(move), (*path, str(move)), left - 1) for move in moves)
        return self._best_of(results, path) if self._setting.asks_learner(state) else self._defence(results)

    def _best_of(self, results: Iterable[_Found], path: Line) -> _Found:
        found = _Found([], [])
        for result in results:
            found.lines.extend(result.lines)
            found.refutations.extend(line for line in result.refutations if len(line) > len(path) + 1)
        return found if found.lines else _Found([], [path])

    def _defence(self, results: Iterable[_Found]) -> _Found:
        """A move that beats the goal, or else the one that leaves the fewest ways to it."""
        lost = []
        for result in results:
            if not result.lines:
                return result
            lost.append(result)
        return min(lost, key=lambda result: len(result.lines))
