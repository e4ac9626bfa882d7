"""Judging moves under any rules: guess the hidden cards, make each move, and let the engine play on.

It is much slower than a game's own search, and needs to know nothing of the powers. So it serves for variants.
"""

from collections.abc import Callable, Iterator, Sequence
from math import sqrt
from typing import Any, NamedTuple

from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError
from foxfire.core.words import Move
from foxfire.tricks.elimination import drop_worst

_BETWEEN_ROUNDS = ("cover", "deal", "nothing")
_LONGEST_PLAYOUT = 200
"""In moves. A power in Python might ask questions for ever."""
_MOST_GUESSES = 150
_STEPS_TO_GUESS = 40


class Playouts(NamedTuple):
    """How one game is played on, and judged."""

    choose: Callable[[Any, Chance], Move]
    """A quick move from a view."""
    worth: Callable[[Any, int], float]
    """How good a state between two tricks is for a seat."""
    tricks: int
    """How many tricks are played, if the round lasts so long."""
    steps_a_move: int
    """What a move costs, in the steps of the game's own search. So one budget takes about as long in both."""

    def endings(self, view: Any, moves: Sequence[Move], budget: Budget, chance: Chance) -> Iterator[list[Any]]:
        """For one guess after another, the state to which each of `moves` leads. The caller may shorten `moves`."""
        for _ in range(_MOST_GUESSES):
            seed = int(chance.random() * 2**32)
            try:
                guess = view.rule_set.imagine(view, seed)
            except FoxfireError:
                return
            ends = [self._played_on(guess, move, Chance(seed)) for move in moves]
            budget.spend(_STEPS_TO_GUESS + self.steps_a_move * sum(end.history.length for end in ends))
            yield ends
            if budget.is_spent:
                return

    def best_move(self, view: Any, usual: Move, moves: Sequence[Move], budget: Budget, chance: Chance) -> Move:
        """The `usual` move, unless one of the other `moves` does better by more than the noise of the playouts."""
        others = [move for move in moves if move != usual]
        gains: dict[Move, list[float]] = {move: [] for move in others}
        tried = [usual, *others]
        for ends in self.endings(view, tried, budget, chance) if others else ():
            standard, *worths = (self.worth(end, view.to_act) for end in ends)
            for move, worth in zip(others, worths, strict=True):
                gains[move].append(worth - standard)
            drop_worst(others, {move: sum(found) for move, found in gains.items()}, budget)
            tried[1:] = others
        clear_gains = {usual: 0.0} | {move: _less_noise(gains[move]) for move in others}
        return max(clear_gains, key=clear_gains.__getitem__)

    def _played_on(self, state: Any, move: Move, chance: Chance) -> Any:
        last_trick = len(state.taken) + self.tricks
        try:
            for _ in range(_LONGEST_PLAYOUT):
                state = state.play(move)
                if state.asks in _BETWEEN_ROUNDS or len(state.taken) >= last_trick:
                    break
                moves = state.legal_moves()
                move = moves[0] if len(moves) == 1 else self.choose(state.view(state.to_act), chance)
        except FoxfireError:
            pass  # A power has failed. If that comes up in the real game, it is reported there.
        return state


def _less_noise(gains: list[float]) -> float:
    """The mean, less its standard error."""
    if not gains:
        return 0.0
    mean = sum(gains) / len(gains)
    return mean - sqrt(sum((gain - mean) ** 2 for gain in gains)) / len(gains)
