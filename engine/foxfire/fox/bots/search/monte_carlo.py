"""Judging moves without seeing the hidden cards: guess them many times, and try every move on each guess.

This is known as perfect-information Monte Carlo. Work is counted in steps, so that a seeded move is the same on every
machine. To change what a guess costs is therefore to change seeded games.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from foxfire.core.budget import Budget, read_work
from foxfire.core.chance import Chance, pick_seed
from foxfire.core.errors import FoxfireError
from foxfire.core.words import Move
from foxfire.fox.bots.expert import USUAL_WORK
from foxfire.fox.bots.search.alpha_beta import OutOfWork
from foxfire.fox.bots.search.determinization import Determinizer
from foxfire.fox.bots.search.match_chances import worth_of_margins
from foxfire.fox.bots.search.position import NOTATION, NUMBER
from foxfire.fox.bots.search.rollouts import greedy_rollout
from foxfire.fox.bots.search.solver import Solver
from foxfire.fox.bots.search.sure_wins import SureWins
from foxfire.fox.view import FoxView
from foxfire.tricks.elimination import drop_worst
from foxfire.tricks.rule_sets import check_box_powers

STEPS_A_SECOND = 100_000
_STEPS_TO_SOLVE = (0, 10, 25, 70, 250, 900, 4_000, 20_000, 100_000)
"""Roughly what the exact value of every move costs for one guess, by the tricks left."""
_FEWEST_SOLVED = 20
"""Exact values are used once the budget pays for this many guesses."""
_MOST_GUESSES = 600
_SHORT_ENDING = 3
"""With so few tricks left, that many guesses have covered the ways that the cards can lie."""
_STEPS_TO_GUESS = 6
_STEPS_TO_START_SOLVING = 5
_STEPS_A_NODE = 2
_STEPS_A_SURE_POSITION = 3
"""The search for a sure win may look at one position for every so many steps of the budget."""


def _steps_in(budget: Budget) -> int:
    return budget.work if budget.seconds is None else int(budget.seconds * STEPS_A_SECOND)


def _trials(view: FoxView, moves: list[int], budget: Budget, chance: Chance) -> Iterator[list[int]]:
    """For one guess after another, the acting seat's margin after each of `moves`, which the caller may shorten."""
    determinizer, sign = Determinizer(view), -1 if view.to_act else 1
    work = _steps_in(budget)
    position = determinizer.sample(chance.random)
    tricks_left = position.tricks_left
    exact = tricks_left < len(_STEPS_TO_SOLVE) and _STEPS_TO_SOLVE[tricks_left] * _FEWEST_SOLVED <= work
    solver = Solver(work)
    for guesses in count(1):
        nodes_before = solver.nodes
        try:
            if exact:
                margins = solver.values(position, moves)
            else:
                margins = [greedy_rollout(position.play(move)) for move in moves]
        except OutOfWork:
            exact = False
            continue
        steps_a_move = _STEPS_TO_START_SOLVING if exact else tricks_left + 1
        budget.spend(_STEPS_TO_GUESS + len(moves) * steps_a_move + _STEPS_A_NODE * (solver.nodes - nodes_before))
        yield [sign * margin for margin in margins]
        if budget.is_spent or (tricks_left <= _SHORT_ENDING and guesses >= _MOST_GUESSES):
            return
        position = determinizer.sample(chance.random)


def best_move(view: FoxView, budget: Budget, chance: Chance) -> Move:
    """A sure win of the match, or else the best chance of one. As the budget runs down, the worst moves drop out."""
    check_box_powers(view.decree)
    moves = [NUMBER[move] for move in view.legal_moves()]
    worth = worth_of_margins(view, view.to_act or 0)
    totals = dict.fromkeys(moves, 0.0)
    for margins in _trials(view, moves, budget, chance):
        for move, margin in zip(moves, margins, strict=True):
            totals[move] += worth[margin]
        drop_worst(moves, totals, budget)
    likeliest = NOTATION[max(moves, key=totals.__getitem__)]
    sure_wins = SureWins(view, 1 + _steps_in(budget) // _STEPS_A_SURE_POSITION)
    by_promise = (NOTATION[move] for move in sorted(totals, key=lambda move: -totals[move]))
    return next((move for move in (likeliest, *by_promise) if move in sure_wins), likeliest)


def estimate(view: FoxView, seed: int | None = 0, *, work: int | None = None) -> dict[Move, float]:
    """For each legal move, the points that the acting seat can expect from this whole round, less the opponent's.

    Treasures already won count, so estimates from different moments of a round can be compared. Only the view is used.
    """
    if not isinstance(view, FoxView):
        raise FoxfireError("An estimate needs a Fox view, so that it cannot peek: pass state.view(state.to_act).")
    check_box_powers(view.decree)
    budget = Budget(read_work(work, USUAL_WORK))
    chance = Chance(pick_seed(seed))
    if view.asks == "deal" or not view.legal_moves():
        return dict.fromkeys(view.legal_moves(), 0.0)
    trials = trials_of(view, view.legal_moves(), budget, chance)
    return {move: sum(margins) / len(margins) for move, margins in trials.items()}


def trials_of(view: FoxView, moves: Sequence[Move], budget: Budget, chance: Chance) -> dict[Move, list[int]]:
    """For each of these moves, the acting seat's margin on one guess after another."""
    trials = _trials(view, [NUMBER[move] for move in moves], budget, chance)
    return {move: margins for move, *margins in zip(moves, *trials, strict=True)}
