"""What every computer player has in common."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar
from zlib import crc32

from foxfire.core.chance import Chance, pick_seed
from foxfire.core.checks import whole_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.view import View
from foxfire.core.words import Move, spoken

V = TypeVar("V", bound=View)


class Bot(Generic[V]):
    """A computer player. It keeps nothing between moves: a move depends on the seed and the view alone.

    `work` (search steps) and `seconds` limit a bot that searches; the others have no use for them.
    """

    def __init__(self, seed: int | None = None, *, work: int | None = None, seconds: float | None = None) -> None:
        if seconds is not None and not (isinstance(seconds, int | float) and seconds > 0):
            raise FoxfireError(f"seconds must be a number above 0, not {quoted(seconds)}.")
        self.seed = pick_seed(seed)
        self.work = None if work is None else whole_number("work", work, 1, 10**12)
        self.seconds = seconds

    def choose(self, view: V) -> Move:
        """A legal move for the seat whose view this is."""
        if not isinstance(view, View):
            raise FoxfireError("A bot chooses from a view, so that it cannot peek: pass state.view(state.to_act).")
        moves = view.legal_moves()
        if not moves:
            raise FoxfireError("There is no move to choose: the game is over, or it is the other seat's turn.")
        if len(moves) == 1:
            return moves[0]
        return self._choose(view, _DecisionChance(self.seed, view))

    def _choose(self, view: V, chance: Chance) -> Move:
        """The choice among two or more moves."""
        raise NotImplementedError


class RandomBot(Bot[Any]):
    """Plays any legal move."""

    def _choose(self, view: View, chance: Chance) -> Move:
        return chance.choice(view.legal_moves())


def is_tie(values: Sequence[float]) -> bool:
    """Whether the best two of these values are so close that chance decides."""
    return len(values) > 1 and (ranked := sorted(values))[-1] - ranked[-2] <= 1 / 1000


def best_place(values: list[float], chance: Chance) -> int:
    """The place in `values` of the best one."""
    if is_tie(values):
        random = chance.random
        values = [value + random() / 1000 for value in values]
    return values.index(max(values))


class _DecisionChance(Chance):
    """The luck of one decision. Seeding is slow and a clear choice needs none, so it waits for the first use."""

    def __init__(self, seed: int, view: View) -> None:
        self._seed, self._view = seed, view
        self._seeded: Chance | None = None

    @property
    def random(self) -> Callable[[], float]:  # type: ignore[override]
        self._seeded = self._seeded or Chance(self._seed, crc32(_situation(self._view).encode()))
        return self._seeded.random


def _situation(view: View) -> str:
    """A text that tells this decision from the others in a game, so that each has luck of its own."""
    rule_set = view._rule_set
    seeds_from_log = rule_set is None or not rule_set.version or rule_set.seeds_from_log
    moment = _released_moment(view) if seeds_from_log else view._own_moves
    return f"{view.seat} {moment} {view.hand} {view.legal_moves()}"


def _released_moment(view: View) -> str:
    """The log's length and its last ruling, to the letter as the first release wrote them.

    Hand-ins are marked by replaying bots, so this never changes. It uses the ruling's template, not what is shown.
    """
    last = view._log.last
    if last is None:
        return "0 ()"
    rule, template, values, _ = last
    return f"{len(view._log)} ({template.format(*map(spoken, values))} [{rule}],)"
