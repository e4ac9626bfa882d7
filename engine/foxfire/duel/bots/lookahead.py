"""The expert's search: guess the hidden cards, try each likely move, and let the heuristics play out the round."""

import re
from collections.abc import Callable

from foxfire.core.budget import Budget
from foxfire.core.words import Move
from foxfire.duel.bots import heuristics, redrawing, winning, worth
from foxfire.duel.flow import loop
from foxfire.duel.model.position import Position

USUAL_WORK = 2_000
"""A step is one move played out."""

SEARCHED = ("turn", "way", "target", "host", "respond", "attackers", "attack target", "block", "guard", "counter")
"""The questions that are worth the time. The heuristics answer the rest."""
WIDTH = 6
MOST_GUESSES = 12
_CERTAIN = 400
"""A lead beyond this adds nothing, so that one lucky guess cannot outvote the others."""
_LONGEST = 400
"""The most moves in one rollout."""


def candidates(position: Position) -> list[Move]:
    """The moves that the heuristics like best, one of any that differ only in a copy's number, and doing nothing."""
    scored = heuristics.scores(position)
    distinct: dict[tuple[str, int], Move] = {}
    for move in sorted(scored, key=lambda move: -scored[move]):
        distinct.setdefault((re.sub(r" #\d+", "", move), scored[move]), move)
    moves = list(distinct.values())
    return moves[: WIDTH - 1] + [move for move in moves[WIDTH - 1 :] if move in ("pass", "end turn", "done", "decline")]


def rollout(position: Position, move: Move, budget: Budget) -> int:
    """How far ahead the seat to act is when this round ends, after `move`."""
    assert position.asked
    seat, round, position = position.asked.question.seat, position.round, heuristics.after(position, move)
    for _ in range(_LONGEST):
        budget.spend()
        if position.asked is None or position.round > round:
            break
        loop.answer(position, heuristics.usual_move(position))
    return max(-_CERTAIN, min(_CERTAIN, worth.of_position(position, seat)))


def best_move(guess: Callable[[], Position], budget: Budget) -> Move:
    """A win, or the move that does best over all the guesses. As the budget runs down, the worst moves drop out."""
    position = guess()
    assert position.asked
    if win := winning.find_win(position):
        return win.moves[0]
    if position.asked.question.kind == "prepare":
        return redrawing.next_discard(position)
    if position.asked.question.kind not in SEARCHED:
        return heuristics.usual_move(position)
    moves = candidates(position)
    totals = dict.fromkeys(moves, 0)
    for _ in range(MOST_GUESSES):
        if len(moves) == 1 or budget.is_spent:
            break
        for move in moves:
            totals[move] += rollout(position, move, budget)
        while len(moves) > max(2, len(totals) * (1.25 - 1.5 * budget.used)):
            moves.remove(min(reversed(moves), key=totals.__getitem__))
        position = guess()
    return max(moves, key=totals.__getitem__)
