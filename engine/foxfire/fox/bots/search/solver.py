"""The exact value of a position with every card face up."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from foxfire.core.budget import TooHard, read_work
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.words import Move, counted
from foxfire.fox.bots.search.alpha_beta import OutOfWork, prover
from foxfire.fox.bots.search.position import NOTATION, Position, compact
from foxfire.fox.bots.search.tables import MARGINS
from foxfire.fox.state import FoxState

USUAL_CAP = 500_000
WIDEST = max(MARGINS) + 3


class Solution(NamedTuple):
    """`value` is seat 0's points less seat 1's from here to the end of the round; `best` is each move to keep it."""

    value: int
    best: tuple[Move, ...]


class Solver:
    """Values of compact positions, as seat 0's margin for the whole round. What is proved is remembered."""

    def __init__(self, cap: int) -> None:
        self._prove, self.opened = prover(cap)

    def reaches(self, at: Position, need: int) -> bool:
        """Whether seat 0 can be sure of a margin of `need`."""
        if at.asks or (at.trick and not at.first):
            wanted = at.to_act == 0
            return any(self.reaches(at.play(move), need) == wanted for move in at.moves()) == wanted
        if at.is_over:
            return at.margin() >= need
        need -= at.treasures[0] - at.treasures[1]
        stakes, led = at.stakes(), at.trick[0] if at.trick else None
        if at.leader:
            return not self._prove(at.first, at.second, at.decree, at.pile, stakes, 1 - need, led)
        return self._prove(at.first, at.second, at.decree, at.pile, stakes, need, led)

    def value(self, at: Position, guess: int | None = None) -> int:
        """The margin under best play. A good `guess` saves questions."""
        low, high = -WIDEST, WIDEST
        need = guess
        if need is None:  # most rounds end near 4 points one way or the other
            low, high, need = (0, high, 4) if self.reaches(at, 0) else (low, -1, -3)
        while low < high:
            need = min(max(need, low + 1), high)
            low, high = (need, high) if self.reaches(at, need) else (low, need - 1)
        return low

    def best(self, at: Position, value: int) -> list[int]:
        """The moves that keep `value`, which is the value of `at`."""
        if at.to_act == 0:
            return [move for move in at.moves() if self.reaches(at.play(move), value)]
        return [move for move in at.moves() if not self.reaches(at.play(move), value + 1)]

    def values(self, at: Position, moves: Iterable[int]) -> list[int]:
        """The value after each of these moves."""
        values: list[int] = []
        for move in moves:
            values.append(self.value(at.play(move), values[-1] if values else None))
        return values


def solve(state: FoxState, *, work: int | None = None) -> Solution:
    """The result of the rest of the round under best play by both, with every card known, the pile too.

    `work` is the most positions to search; past it this raises `TooHard`. Once the round is over the value is 0.
    """
    with _searching(state, work) as (solver, at, banked):
        if at.is_over:
            return Solution(0, state.legal_moves())
        value = solver.value(at)
        return Solution(value - banked, tuple(NOTATION[move] for move in solver.best(at, value)))


def move_values(state: FoxState, *, work: int | None = None) -> dict[Move, int]:
    """For each legal move, what `solve(state).value` would be if that move had to be made."""
    with _searching(state, work) as (solver, at, banked):
        if at.is_over:
            return dict.fromkeys(state.legal_moves(), 0)
        moves = at.moves()
        return {NOTATION[move]: value - banked for move, value in zip(moves, solver.values(at, moves), strict=True)}


def best_line(state: FoxState, *, work: int | None = None) -> tuple[Move, ...]:
    """Best play by both to the end of the round. After a wrong move, this is its refutation."""
    with _searching(state, work) as (solver, at, _):
        value, line = solver.value(at), []
        while not at.is_over:
            move = solver.best(at, value)[0]
            line.append(NOTATION[move])
            at = at.play(move)
        return tuple(line)


@contextmanager
def _searching(state: FoxState, work: int | None) -> Iterator[tuple[Solver, Position, int]]:
    """A solver, the compact position and seat 0's lead in Treasures so far."""
    if not isinstance(state, FoxState):
        given = "a view" if hasattr(state, "hand_sizes") else quoted(state)
        raise FoxfireError(f"The solver needs a Fox state, which holds every card, not {given}.")
    cap = read_work(work, USUAL_CAP)
    at = compact(state)
    try:
        yield Solver(cap), at, at.treasures[0] - at.treasures[1]
    except OutOfWork:
        raise TooHard(
            f"With {counted(at.tricks_left, 'trick')} to go, this is not solved after {cap:,} positions. "
            f"Play a trick or two first, or allow more time with work={cap * 10:_}."
        ) from None
