"""What a game hands to the coach: hints, a judge of decisions, an exact solver and puzzles."""

from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, TypeVar

from foxfire.core.state import AnyState
from foxfire.core.view import View
from foxfire.core.words import Move

S = TypeVar("S", bound=AnyState)
V = TypeVar("V", bound=View)
Given = TypeVar("Given", contravariant=True)
Found = TypeVar("Found", covariant=True)

GRADES = ("easy", "medium", "hard")

Trials = Mapping[Move, Sequence[float]]
"""For each move, how it turned out on one guess at the hidden cards after another. All had the same guesses."""


class Hint(NamedTuple):
    """A suggested move and why, in the game's own terms. `rule` is the id of a rule that the reason leans on."""

    move: Move
    reason: str
    rule: str = ""

    def __repr__(self) -> str:
        return f"{self.move}: {self.reason}"


class Judge(NamedTuple, Generic[V]):
    """How a review measures a game. More is better, and numbers from any two moments of one game can be compared."""

    title: str
    """What is measured, such as "Expected lead in points"."""
    unit: str
    """What it is counted in, such as "points"."""
    estimate: Callable[[V, int], Mapping[Move, float]]
    """`(view, seed)`: for each legal move, what the seat to act can expect, from its view alone. It must be quick."""
    result: Callable[[V, int], float | None]
    """`(view, seat)`: the measure itself, if it is known for sure, as at the end of the game. Otherwise None."""
    is_round_over: Callable[[V], bool]
    """From a view, whether the game has ended or is between rounds."""
    moment: Callable[[V], str]
    """From a view, where in its round a decision is, such as "trick 7, answering the 9 of Keys"."""
    slip: float
    """The least loss that counts as a bad decision. A loss must also be beyond the noise of its estimate."""
    range: tuple[float, float] | None = None
    """The least and the most that the measure can be, if it has limits."""
    trials: Callable[[V, int, Sequence[Move]], Trials] | None = None
    """`(view, seed, moves)`: the figures that `estimate` averages, for these moves alone. They show its noise."""


class Search(Protocol[Given, Found]):
    """A search of a state, which gives up after `work` steps."""

    def __call__(self, state: Given, *, work: int | None = None) -> Found: ...


class Analyst(NamedTuple, Generic[S, V]):
    """Exact answers with every card face up, to the end of the round. Past `work=` they raise a `FoxfireError`."""

    move_values: Search[S, Mapping[Move, float]]
    """For each legal move, how well seat 0 does after it under best play."""
    best_line: Search[S, Sequence[Move]]
    """Best play by both. It is empty once the round is over."""
    summary: Callable[[V], str]
    """From the open-hands view of a finished round, a sentence on how it came out for South."""
    is_shared_goal: bool
    """Whether seat 1 wants the values high too, as a partner does."""


class Puzzle(NamedTuple):
    """South is to act in `state`, with open hands, and `answer` is the one best move."""

    id: str
    """The game's name and a number, such as "fox-1"."""
    grade: str
    themes: tuple[str, ...]
    state: AnyState
    line: tuple[str, ...]
    """Best play by both to the end of the round."""
    value: float
    """The analyst's value of the answer."""
    next_best: float
    """The same, for the best of the wrong moves."""
    goal: str
    """What South is asked to achieve, and any hidden fact that is part of the puzzle, such as the pile."""

    @property
    def answer(self) -> str:
        """The one best move."""
        return self.line[0]

    def __repr__(self) -> str:
        """It does not give the answer away."""
        return f"<Puzzle {self.id}, {self.grade}: {', '.join(self.themes)}>"


def in_ten(chance: float) -> str:
    """An estimated chance as a player would say it: "about 3 times in 10"."""
    tenths = round(10 * chance)
    special = {0: "hardly ever", 1: "about once in 10 times", 10: "almost always"}
    return special.get(tenths, f"about {tenths} times in 10")
