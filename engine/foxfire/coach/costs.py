"""What one move gave up, and how sure that is. It is worked out from one view, so the rest of the game has no say.

The best of many rough figures is likely to be too high. So the first looks only pick the move's strongest rival, and
the cost is then measured on fresh guesses at the hidden cards, with both moves tried on each.
"""

from collections.abc import Generator, Sequence
from math import inf, sqrt
from statistics import fmean, stdev
from typing import Any, NamedTuple

from foxfire.core.hooks.coaching import Judge, Trials
from foxfire.core.view import View
from foxfire.core.words import Move

SHORTLIST = 3
"""How many rivals get a second look."""
LAST_SEEDS = (2, 3)
"""Of the looks that measure the cost."""
MOST_LOOKS = 2 + len(LAST_SEEDS)
STANDARD_ERRORS = 3
"""A figure is seldom out by more than so many."""


class Cost(NamedTuple):
    """The move that was played promised `expected`, and `rival` promised `amount` more, give or take `noise`."""

    expected: float
    rival: Move
    amount: float
    noise: float


def cost_of(judge: Judge[Any], view: View, played: Move) -> Generator[None, None, Cost | None]:
    """It yields between looks, so that a table can redraw. It returns None for a move with no estimate, or no rival."""
    trials = _look(judge, view, 0, view.legal_moves())
    if played not in trials or len(trials) < 2:
        return None
    if (cost := _measured(trials, played)).amount < judge.slip:
        return cost
    yield
    trials = _look(judge, view, 1, [played, *_rivals(trials, played)[:SHORTLIST]])
    if (cost := _measured(trials, played)).amount < judge.slip / 2:
        return cost
    pair: dict[Move, list[float]] = {played: [], cost.rival: []}
    for seed in LAST_SEEDS:
        yield
        for move, results in _look(judge, view, seed, list(pair)).items():
            pair[move] += results
    return _measured(pair, played)


def _look(judge: Judge[Any], view: View, seed: int, moves: Sequence[Move]) -> Trials:
    """Where the judge gives only its averages, each of them is one trial."""
    if judge.trials:
        return judge.trials(view, seed, moves)
    return {move: [value] for move, value in judge.estimate(view, seed).items() if move in moves}


def _rivals(trials: Trials, played: Move) -> list[Move]:
    """The other moves, the most promising first."""
    return sorted((move for move in trials if move != played), key=lambda move: -fmean(trials[move]))


def _measured(trials: Trials, played: Move) -> Cost:
    rival = _rivals(trials, played)[0]
    gaps = [theirs - mine for theirs, mine in zip(trials[rival], trials[played], strict=True)]
    noise = STANDARD_ERRORS * stdev(gaps) / sqrt(len(gaps)) if len(gaps) > 1 else inf
    return Cost(fmean(trials[played]), rival, fmean(gaps), noise)
