"""A quick guess at the chance of winning, from a few facts about the board and the hands.

Each fact has a weight, and their sum is the team's slack. `fitting.py` finds the weights from games that the rollouts
play. They steer the search, and no exact result depends on them.
"""

from math import sqrt, tanh
from operator import mul

from foxfire.duet.bots.search.tables import RANK, SUIT_MASKS, cards_in
from foxfire.duet.bots.search.weights import BOARD, HANDS
from foxfire.duet.cards import PAWS
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import ROUNDS

WON, LOST = 30.0, -25.0
"""The slack of a finished game."""

_EASE = (0.22, 0.33, 0.42, 0.42, 0.26, 0.16, 0.04) + (0.0,) * 18
"""Roughly, the chance that a trick can be made to move so far in a chosen direction."""
_OVERRUN = [sum(_EASE[room + 1 :]) for room in range(len(_EASE))]


def board_facts(path: Path, round: int, tricks_left: int) -> dict[str, float]:
    """What matters about a board, by name."""
    board, tracker, stock = path.board, path.tracker, path.stock
    low, high = path.last_open(0), path.last_open(1)
    gems = piles = far = edge = pairs = spaces = before = 0
    miss = 1.0
    for space, count in enumerate(path.counts, board.ends[0]):
        if count:
            gems += count
            spaces += 1
            piles += count * (count - 1) // 2
            far += count * abs(2 * space - low - high)
            edge += count if space in (low, high) else 0
            pairs += before > 0
            miss *= 1 - _EASE[abs(space - tracker)]
        before = count
    rounds = ROUNDS - round
    last, spare, coming = not rounds, stock - rounds, rounds * len(board.plus)
    risk = _OVERRUN[tracker - low] + _OVERRUN[high - tracker]
    return {
        "always": 1,
        "tricks": tricks_left,
        "gems": gems + coming,
        "gems to come": coming,
        "gems, last round": last * gems,
        "one gem": last and gems == 1,
        "two gems": last and gems == 2,
        "out of time": gems > tricks_left,
        "early win": round == 2 and max(0, tricks_left - 11 - gems + 1),
        "spaces with gems": spaces,
        "spaces with gems, last round": last * spaces,
        "piles": min(piles, 20),
        "far gems": far / 2,
        "far gems, last round": last * far / 2,
        "gems on the edge": edge,
        "neighbours": pairs,
        "out of reach": miss,
        "gem here": path.gems_on(tracker) > 0,
        "risk": risk,
        "risk, no token": risk * (not stock),
        "risk, no spare token": risk * (spare <= 0),
        "no token": (not stock) * sqrt(tricks_left),
        "no spare token": (spare <= 0) * sqrt(tricks_left),
        "one spare token": (spare <= 1) * sqrt(tricks_left),
        "stock": min(stock, 4),
        "width": min(high - low, 10) * sqrt(tricks_left) / 3,
    }


def hand_facts(hands: tuple[int, int], left: int) -> dict[str, float]:
    """What matters about the hands: each rank, beyond its usual share, and the suits that need not be followed."""
    ranks = [RANK[card] for card in cards_in(hands[0] | hands[1])]
    return {f"rank {rank}": ranks.count(rank) - left / 5 for rank in PAWS} | {"voids": _voids(hands, left)}


def _voids(hands: tuple[int, int], left: int) -> float:
    return sum([not hand & suit for hand in hands for suit in SUIT_MASKS]) * (left - 1) / 5


_BOARD = list(BOARD.values())
_AVERAGE = sum(HANDS[f"rank {rank}"] for rank in PAWS) / len(PAWS)
KEEPING = [HANDS[f"rank {rank}"] - _AVERAGE for rank in RANK]
"""By card, the slack that comes of holding it."""


def slack(path: Path, round: int, tricks_left: int) -> float:
    """The slack that a board gives."""
    total: float = sum(map(mul, board_facts(path, round, tricks_left).values(), _BOARD))
    return min(total, WON - 1)


def holding(hands: tuple[int, int], left: int) -> float:
    """The slack that the hands add."""
    return sum(map(KEEPING.__getitem__, cards_in(hands[0] | hands[1]))) + HANDS["voids"] * _voids(hands, left)


def chance(slack: float, tricks_left: int) -> float:
    """The chance of winning. The more tricks are left, the more luck there is to come."""
    return 0.5 + 0.5 * tanh(slack / (2 * sqrt(tricks_left + 1)))
