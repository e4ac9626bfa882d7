"""A lesson's line: the moves that it walks a learner through, and those that a table makes on the way."""

from collections.abc import Iterable
from typing import NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.rules import GAME_STEP, GENERAL
from foxfire.core.state import AnyState
from foxfire.teaching.table.moves import play_move_or_shortcut, shortcut_moves, unasked_move

LineItem = str | tuple[str, str]


class LineMove(NamedTuple):
    """One move of a line, with the lesson's note on it. It may be a forbidden move, there to be tried."""

    move: str
    note: str = ""


class LineStep(NamedTuple):
    """One move on the way through a line, whether or not the lesson names it. The table makes an `unasked` one."""

    state: AnyState
    """The position before it."""
    move: str
    note: str = ""
    unasked: bool = False


class LessonLine:
    """The line from `start`, given as moves or (move, note) pairs. It is empty at a table with no lesson.

    Moves that a table makes unasked may be left out. One that is named is still made by the table, unless it has a
    note or comes first. A learner's *progress* is the number of steps made, or None once play has left the line.
    """

    def __init__(self, start: AnyState, items: Iterable[LineItem]) -> None:
        if isinstance(items, str) or not isinstance(items, Iterable):
            raise FoxfireError(f'A line is a list of moves, such as ["9B", "9K"], not {quoted(items)}.')
        self.moves: tuple[LineMove, ...] = ()
        """As the lesson wrote them."""
        self.steps: list[LineStep] = []
        """The same, with the table's own moves filled in."""
        self.was_completed = False
        """Whether the learner has reached the end. Undo does not take that back."""
        state = start
        for item in items:
            text, note = item if isinstance(item, tuple | list) and len(item) == 2 else (item, "")
            state = self._add(state, text, note)

    def next_step(self, progress: int | None) -> LineStep | None:
        return self.steps[progress] if progress is not None and progress < len(self.steps) else None

    def advance(self, progress: int | None) -> int:
        """The progress after one more step."""
        progress = (progress or 0) + 1
        self.was_completed |= progress == len(self.steps)
        return progress

    def _add(self, state: AnyState, text: str, note: str) -> AnyState:
        """Add one of the lesson's moves, after any that the table makes first. Returns the state after it."""
        while (unasked := unasked_move(state)) and not _is_meant_for(state, text):
            self.steps.append(LineStep(state, unasked, unasked=True))
            state = state.play(unasked)
        is_shortcut = bool(shortcut_moves(state, text))
        move = text if is_shortcut else str(state.read_move(text))
        refusal = None if is_shortcut else state.why_not(move)
        is_unasked = bool(unasked and self.moves and not note and not refusal)
        self.steps.append(LineStep(state, move, str(note), is_unasked))
        self.moves += (LineMove(move, str(note)),)
        if refusal is None:
            return play_move_or_shortcut(state, move)
        if refusal.rule in GENERAL and not _is_offered(state, move):
            raise FoxfireError(f"Move {len(self.moves)} of the line, {quoted(text)}, cannot even be tried: {refusal}")
        return state


def _is_meant_for(state: AnyState, text: str) -> bool:
    """Whether a line's move is meant for this decision, to be made or to be refused."""
    try:
        refusal = state.why_not(text)
    except FoxfireError:  # a shortcut, or a card that has yet to come into play
        return bool(shortcut_moves(state, text))
    if refusal is None:
        return True
    if refusal.rule == GAME_STEP or _is_legal_later(state, text):
        return False
    return refusal.rule not in GENERAL or _is_offered(state, state.read_move(text))


def _is_legal_later(state: AnyState, text: str) -> bool:
    """Whether the table's own moves lead to a decision at which this move is allowed."""
    while move := unasked_move(state):
        state = state.play(move)
        if not state.why_not(text):
            return True
    return False


def _is_offered(state: AnyState, move: str) -> bool:
    if state.is_over:
        return False
    return any(control.move == move for control in state.rule_set.controls(state.view(state.to_act)))
