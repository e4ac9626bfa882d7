"""The expert's search: guess the hidden cards, try each likely move, and let the habits play out the round."""

import re
from collections.abc import Callable

from foxfire.ashes.bots import heuristics, worth
from foxfire.ashes.flow import loop
from foxfire.ashes.model.position import Layout
from foxfire.core.budget import Budget
from foxfire.core.words import Move

USUAL_WORK = 2_000
"""A step is one move played out."""

SEARCHED = ("turn", "way", "target", "host", "respond", "attackers", "attack target", "block", "guard", "counter")
"""The questions that are worth the time. The habits answer the rest."""
WIDTH = 6
MOST_GUESSES = 12
_CERTAIN = 400
"""A lead beyond this adds nothing, so that one lucky guess cannot outvote the others."""
_LONGEST = 400
"""The most moves in one rollout."""


def candidates(at: Layout) -> list[Move]:
    """The moves that the habits like best, one of each set of twins, and doing nothing."""
    scored = heuristics.scores(at)
    distinct: dict[tuple[str, int], Move] = {}
    for move in sorted(scored, key=lambda move: -scored[move]):
        distinct.setdefault((re.sub(r" #\d+", "", move), scored[move]), move)
    moves = list(distinct.values())
    return moves[: WIDTH - 1] + [move for move in moves[WIDTH - 1 :] if move in ("pass", "end turn", "done", "decline")]


def rollout(at: Layout, move: Move, budget: Budget) -> int:
    """How far ahead the seat to act is when this round ends, after `move`."""
    assert at.asked
    seat, round, at = at.asked.question.seat, at.round, heuristics.after(at, move)
    for _ in range(_LONGEST):
        budget.spend()
        if at.asked is None or at.round > round:
            break
        loop.answer(at, heuristics.usual_move(at))
    return max(-_CERTAIN, min(_CERTAIN, worth.of_position(at, seat)))


def best_move(guess: Callable[[], Layout], budget: Budget) -> Move:
    """The move that does best over all the guesses. As the budget runs down, the worst moves drop out."""
    at = guess()
    assert at.asked
    if at.asked.question.kind not in SEARCHED:
        return heuristics.usual_move(at)
    moves = candidates(at)
    totals = dict.fromkeys(moves, 0)
    for _ in range(MOST_GUESSES):
        if len(moves) == 1 or budget.is_spent:
            break
        for move in moves:
            totals[move] += rollout(at, move, budget)
        while len(moves) > max(2, len(totals) * (1.25 - 1.5 * budget.used)):
            moves.remove(min(reversed(moves), key=totals.__getitem__))
        at = guess()
    return max(moves, key=totals.__getitem__)
