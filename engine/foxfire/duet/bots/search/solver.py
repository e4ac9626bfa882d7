"""The most gems that the team can collect in the rest of a round, with both hands face up."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from foxfire.core.budget import TooHard, read_work
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.words import Move, counted
from foxfire.duet.bots.search.position import Position, from_view
from foxfire.duet.state import DuetState
from foxfire.tricks.rule_sets import check_box_powers

USUAL_CAP = 300_000
LOST = -1
"""The value of running off the path with no token in stock."""
_MOST_REMEMBERED = 300_000


class Solution(NamedTuple):
    """`value` is the gems still to be collected in this round, or -1; `best` is each move that keeps it."""

    value: int
    best: tuple[Move, ...]


class _OutOfWork(Exception):
    pass


class Solver:
    """Both players want the same, so a single line of play proves what can be done. What is proved is remembered."""

    def __init__(self, cap: int) -> None:
        self._steps = cap
        self._proved: dict[tuple[Position, int], bool] = {}

    def leaves(self, at: Position, gems: int) -> bool:
        """Whether the round can end with at most `gems` on the board, and without losing the way."""
        board = at.board
        if board.lost or board.gems - board.left > gems:
            return False
        if board.is_over:
            return True
        proved = self._proved.get((at, gems))
        if proved is None:
            self._steps -= 1
            if self._steps < 0:
                raise _OutOfWork
            proved = any(self.leaves(at.play(move), gems) for move in at.moves())
            if len(self._proved) >= _MOST_REMEMBERED:
                self._proved.clear()
            self._proved[at, gems] = proved
        return proved

    def value(self, at: Position, gems: int) -> int:
        """How many of the `gems` that there were can be gone by the end of the round."""
        fewest = max(0, at.board.gems - at.board.left)
        return next((gems - left for left in range(fewest, at.board.gems + 1) if self.leaves(at, left)), LOST)

    def best(self, at: Position, gems: int, value: int) -> Iterator[int]:
        """The moves that keep `value`."""
        return (move for move in at.moves() if value == LOST or self.leaves(at.play(move), gems - value))


def solve(state: DuetState, *, work: int | None = None) -> Solution:
    """The most gems that the team can still collect in this round, if each player knows both hands.

    It is `state.gems_left` if the board can be cleared, and -1 if every line runs off the path with no token in stock.
    `work` is the most positions to search; past it this raises `TooHard`. Once the round is over the value is 0.
    """
    with _searching(state, work) as (solver, at):
        if at is None:
            return Solution(0, state.legal_moves())
        value = solver.value(at, state.gems_left)
        return Solution(value, tuple(map(at.notation, solver.best(at, state.gems_left, value))))


def move_values(state: DuetState, *, work: int | None = None) -> dict[Move, int]:
    """For each legal move but `resign`, what `solve(state).value` would be if that move had to be made."""
    with _searching(state, work) as (solver, at):
        if at is None:
            return dict.fromkeys(state.legal_moves(), 0)
        return {at.notation(move): solver.value(at.play(move), state.gems_left) for move in at.moves()}


def best_line(state: DuetState, *, work: int | None = None) -> tuple[Move, ...]:
    """Best play by both to the end of the round. After a wrong move, this is its refutation."""
    with _searching(state, work) as (solver, at):
        if at is None:
            return ()
        value, line = solver.value(at, state.gems_left), []
        while not at.board.is_over:
            move = next(solver.best(at, state.gems_left, value))
            line.append(at.notation(move))
            at = at.play(move)
        return tuple(line)


@contextmanager
def _searching(state: DuetState, work: int | None) -> Iterator[tuple[Solver, Position | None]]:
    """A solver, and the compact position unless the round is over."""
    if not isinstance(state, DuetState):
        given = "a view" if hasattr(state, "hand_sizes") else quoted(state)
        raise FoxfireError(f"The solver needs a Duet state, which holds every card, not {given}.")
    check_box_powers(state.decree)
    cap = read_work(work, USUAL_CAP)
    at = None if state.asks in ("cover", "deal", "nothing") else from_view(state.view(None))
    try:
        yield Solver(cap), at
    except _OutOfWork:
        raise TooHard(
            f"With {counted(at.board.left if at else 0, 'trick')} to go, this is not solved after {cap:,} positions. "
            f"Play a trick or two first, or allow more time with work={cap * 10:_}."
        ) from None
