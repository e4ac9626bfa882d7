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
"""How many positions a search may take, unless it is told otherwise."""
LOST = -1
"""The value of running off the path with no token in stock."""
_LARGEST_TABLE = 300_000


class Solution(NamedTuple):
    """`value` is the gems still to be collected in this round, or -1; `best` is each move that keeps it."""

    value: int
    best: tuple[Move, ...]


class _OutOfWork(Exception):
    """The search has reached its cap."""


class Solver:
    """A depth-first search that remembers its results. The players cooperate, so one good line is a proof."""

    def __init__(self, cap: int) -> None:
        self._work_left = cap
        self._proved: dict[tuple[Position, int], bool] = {}

    def can_leave(self, position: Position, gems: int) -> bool:
        """Whether the round can end with at most `gems` on the board, and without running off the path."""
        board = position.board
        if board.lost or board.gems - board.round_tricks > gems:  # A trick collects at most one gem.
            return False
        if board.is_over:
            return True
        proved = self._proved.get((position, gems))
        if proved is None:
            self._work_left -= 1
            if self._work_left < 0:
                raise _OutOfWork
            proved = any(self.can_leave(position.play(move), gems) for move in position.moves())
            if len(self._proved) >= _LARGEST_TABLE:
                self._proved.clear()
            self._proved[position, gems] = proved
        return proved

    def value(self, position: Position, gems: int) -> int:
        """How many of the `gems` that there were can be gone by the end of the round."""
        fewest = max(0, position.board.gems - position.board.round_tricks)
        for remaining in range(fewest, position.board.gems + 1):
            if self.can_leave(position, remaining):
                return gems - remaining
        return LOST

    def best(self, position: Position, gems: int, value: int) -> Iterator[int]:
        """The moves that keep `value`."""
        return (move for move in position.moves() if value == LOST or self.can_leave(position.play(move), gems - value))


def solve(state: DuetState, *, work: int | None = None) -> Solution:
    """The most gems that the team can still collect in this round, if each player knows both hands.

    It is `state.gems_left` if the board can be cleared, and -1 if every line runs off the path with no token in stock.
    `work` is the most positions to search; past it this raises `TooHard`. Once the round is over the value is 0.
    """
    with _searching(state, work) as (solver, position):
        if position is None:
            return Solution(0, state.legal_moves())
        value = solver.value(position, state.gems_left)
        return Solution(value, tuple(map(position.notation, solver.best(position, state.gems_left, value))))


def move_values(state: DuetState, *, work: int | None = None) -> dict[Move, int]:
    """For each legal move but `resign`, what `solve(state).value` would be if that move had to be made."""
    with _searching(state, work) as (solver, position):
        if position is None:
            return dict.fromkeys(state.legal_moves(), 0)
        return {
            position.notation(move): solver.value(position.play(move), state.gems_left) for move in position.moves()
        }


def best_line(state: DuetState, *, work: int | None = None) -> tuple[Move, ...]:
    """Best play by both to the end of the round. After a wrong move, this is its refutation."""
    with _searching(state, work) as (solver, position):
        if position is None:
            return ()
        value, line = solver.value(position, state.gems_left), []
        while not position.board.is_over:
            move = next(solver.best(position, state.gems_left, value))
            line.append(position.notation(move))
            position = position.play(move)
        return tuple(line)


@contextmanager
def _searching(state: DuetState, work: int | None) -> Iterator[tuple[Solver, Position | None]]:
    """A solver, and the compact position unless the round is over."""
    if not isinstance(state, DuetState):
        given = "a view" if hasattr(state, "hand_sizes") else quoted(state)
        raise FoxfireError(f"The solver needs a Duet state, which holds every card, not {given}.")
    check_box_powers(state.decree)
    cap = read_work(work, USUAL_CAP)
    position = None if state.asks in ("cover", "deal", "nothing") else from_view(state.view(None))
    try:
        yield Solver(cap), position
    except _OutOfWork:
        tricks = counted(position.board.round_tricks if position else 0, "trick")
        raise TooHard(
            f"With {tricks} to go, this is not solved after {cap:,} positions. "
            f"Play a trick or two first, or allow more time with work={cap * 10:_}."
        ) from None
