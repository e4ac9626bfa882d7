"""How both experts spend more of a search's budget on the moves that look best."""

from typing import TypeVar

from foxfire.core.budget import Budget

M = TypeVar("M")


def drop_worst(moves: list[M], totals: dict[M, float], budget: Budget) -> None:
    """Take the worst out of `moves`. `totals` has the score so far of every move that the search began with.

    All stay for the first sixth of the budget. Then they go at an even pace, until two are left.
    """
    while len(moves) > max(2, len(totals) * (1.25 - 1.5 * budget.used)):
        moves.remove(min(moves, key=totals.__getitem__))
