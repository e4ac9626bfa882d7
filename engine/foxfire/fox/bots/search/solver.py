"""The exact value of a position with every card face up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from foxfire.core.budget import TooHard, read_work
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.words import Move, counted
from foxfire.fox.bots.search.alpha_beta import AlphaBeta, OutOfWork
from foxfire.fox.bots.search.position import NOTATION, Position, compact
from foxfire.fox.bots.search.tables import MARGINS, TREASURES
from foxfire.fox.state import FoxState
from foxfire.tricks.rule_sets import check_box_powers

USUAL_CAP = 500_000
"""How many positions a search may take, unless it is told otherwise."""
_WIDEST_MARGIN = max(MARGINS) + TREASURES.bit_count()


class Solution(NamedTuple):
    """`value` is seat 0's points less seat 1's from here to the end of the round; `best` is each move that keeps it."""

    value: int
    best: tuple[Move, ...]


class Solver:
    """Values of compact positions, as seat 0's margin for the whole round. What is proved is remembered."""

    def __init__(self, cap: int) -> None:
        self._search = AlphaBeta(cap)

    @property
    def nodes(self) -> int:
        """How many positions have been searched so far."""
        return self._search.nodes

    def reaches(self, position: Position, need: int) -> bool:
        """Whether seat 0 can be sure of a margin of `need`."""
        if position.asks or (position.trick and not position.leader_hand):
            # The inner loop cannot start at a swap, a discard or the round's last card, so those are tried here.
            results = (self.reaches(position.play(move), need) for move in position.moves())
            return any(results) if position.to_act == 0 else all(results)
        if position.is_over:
            return position.margin() >= need
        need -= position.treasure_margin
        if position.leader == 0:
            return self._leader_makes(position, need)
        return not self._leader_makes(position, 1 - need)

    def _leader_makes(self, position: Position, need: int) -> bool:
        led = position.trick[0] if position.trick else None
        return self._search.leader_makes(
            position.leader_hand, position.follower_hand, position.decree, position.pile, position.stakes(), need, led
        )

    def value(self, position: Position, guess: int | None = None) -> int:
        """The margin under best play. It steps from `guess` one point at a time, as MTD(f) does."""
        low, high = -_WIDEST_MARGIN, _WIDEST_MARGIN
        need = guess
        if need is None:  # Most rounds end near 4 points one way or the other.
            low, high, need = (0, high, 4) if self.reaches(position, 0) else (low, -1, -3)
        while low < high:
            need = min(max(need, low + 1), high)
            low, high = (need, high) if self.reaches(position, need) else (low, need - 1)
        return low

    def best(self, position: Position, value: int) -> list[int]:
        """The moves that keep `value`, which is the value of `position`."""
        if position.to_act == 0:
            return [move for move in position.moves() if self.reaches(position.play(move), value)]
        return [move for move in position.moves() if not self.reaches(position.play(move), value + 1)]

    def values(self, position: Position, moves: Iterable[int]) -> list[int]:
        """The value after each of these moves."""
        values: list[int] = []
        for move in moves:
            values.append(self.value(position.play(move), values[-1] if values else None))
        return values


def solve(state: FoxState, *, work: int | None = None) -> Solution:
    """The result of the rest of the round under best play by both, with every card known, the pile too.

    `work` is the most positions to search; past it this raises `TooHard`. Once the round is over the value is 0.
    """
    with _searching(state, work) as (solver, position, already_won):
        if position.is_over:
            return Solution(0, state.legal_moves())
        value = solver.value(position)
        return Solution(value - already_won, tuple(NOTATION[move] for move in solver.best(position, value)))


def move_values(state: FoxState, *, work: int | None = None) -> dict[Move, int]:
    """For each legal move, what `solve(state).value` would be if that move had to be made."""
    with _searching(state, work) as (solver, position, already_won):
        if position.is_over:
            return dict.fromkeys(state.legal_moves(), 0)
        moves = position.moves()
        return {
            NOTATION[move]: value - already_won
            for move, value in zip(moves, solver.values(position, moves), strict=True)
        }


def best_line(state: FoxState, *, work: int | None = None) -> tuple[Move, ...]:
    """Best play by both to the end of the round. After a wrong move, this is its refutation."""
    with _searching(state, work) as (solver, position, _):
        value, line = solver.value(position), []
        while not position.is_over:
            move = solver.best(position, value)[0]
            line.append(NOTATION[move])
            position = position.play(move)
        return tuple(line)


@contextmanager
def _searching(state: FoxState, work: int | None) -> Iterator[tuple[Solver, Position, int]]:
    """A solver, the compact position and seat 0's lead in Treasures so far."""
    if not isinstance(state, FoxState):
        given = "a view" if hasattr(state, "hand_sizes") else quoted(state)
        raise FoxfireError(f"The solver needs a Fox state, which holds every card, not {given}.")
    check_box_powers(state.decree)
    cap = read_work(work, USUAL_CAP)
    position = compact(state)
    try:
        yield Solver(cap), position, position.treasure_margin
    except OutOfWork:
        raise TooHard(
            f"With {counted(position.tricks_left, 'trick')} to go, this is not solved after {cap:,} positions. "
            f"Play a trick or two first, or allow more time with work={cap * 10:_}."
        ) from None
