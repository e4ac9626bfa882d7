"""A quick guess at the chance of winning, from a few features of the board and the hands.

The weighted sum of the features is the team's score, which a logistic curve turns into a chance. `fitting.py` finds
the weights from games that the rollouts play. They steer the expert, and no exact result depends on them.
"""

from math import sqrt, tanh
from operator import mul

from foxfire.duet.bots.search.tables import RANK, SUIT_MASKS, cards_in
from foxfire.duet.bots.search.weights import BOARD, HANDS
from foxfire.duet.cards import HAND_SIZE, PAWS
from foxfire.duet.rules.path import Path
from foxfire.duet.rules.position import ROUNDS

WON, LOST = 30.0, -25.0
"""The score of a finished game."""

_MOVE_CHANCE = (0.22, 0.33, 0.42, 0.42, 0.26, 0.16, 0.04) + (0.0,) * 18
"""Roughly, the chance that a trick can be made to move so far in a chosen direction."""
_OVERRUN_RISK = [sum(_MOVE_CHANCE[room + 1 :]) for room in range(len(_MOVE_CHANCE))]
"""By the spaces between the tracker and an end of the path, the risk of moving past that end."""


def board_features(path: Path, round: int, tricks_left: int) -> dict[str, float]:
    """What matters about a board, by name."""
    board, tracker, stock = path.board, path.tracker, path.stock
    low, high = path.last_open(0), path.last_open(1)
    gems = piles = far = edge = neighbours = spaces = previous_count = 0
    out_of_reach = 1.0
    for space, count in enumerate(path.counts, board.ends[0]):
        if count:
            gems += count
            spaces += 1
            piles += count * (count - 1) // 2
            far += count * abs(2 * space - low - high)
            edge += count if space in (low, high) else 0
            neighbours += previous_count > 0
            out_of_reach *= 1 - _MOVE_CHANCE[abs(space - tracker)]
        previous_count = count
    later_rounds = ROUNDS - round
    is_last_round = not later_rounds
    spare_tokens = stock - later_rounds  # Each later round takes a forest token.
    gems_to_come = later_rounds * len(board.plus)
    risk = _OVERRUN_RISK[tracker - low] + _OVERRUN_RISK[high - tracker]
    return {
        "always": 1,
        "tricks": tricks_left,
        "gems": gems + gems_to_come,
        "gems to come": gems_to_come,
        "gems, last round": is_last_round * gems,
        "one gem": is_last_round and gems == 1,
        "two gems": is_last_round and gems == 2,
        "out of time": gems > tricks_left,
        "early win": round == 2 and max(0, tricks_left - HAND_SIZE - gems + 1),
        "spaces with gems": spaces,
        "spaces with gems, last round": is_last_round * spaces,
        "piles": min(piles, 20),
        "far gems": far / 2,
        "far gems, last round": is_last_round * far / 2,
        "gems on the edge": edge,
        "neighbours": neighbours,
        "out of reach": out_of_reach,
        "gem here": path.gems_on(tracker) > 0,
        "risk": risk,
        "risk, no token": risk * (not stock),
        "risk, no spare token": risk * (spare_tokens <= 0),
        "no token": (not stock) * sqrt(tricks_left),
        "no spare token": (spare_tokens <= 0) * sqrt(tricks_left),
        "one spare token": (spare_tokens <= 1) * sqrt(tricks_left),
        "stock": min(stock, 4),
        "width": min(high - low, 10) * sqrt(tricks_left) / 3,
    }


def hand_features(hands: tuple[int, int], round_tricks: int) -> dict[str, float]:
    """What matters about the hands: each rank, beyond its usual share, and the suits that need not be followed."""
    ranks = [RANK[card] for card in cards_in(hands[0] | hands[1])]
    usual_share = 2 * round_tricks / len(PAWS)
    by_rank = {f"rank {rank}": ranks.count(rank) - usual_share for rank in PAWS}
    return by_rank | {"voids": _voids(hands, round_tricks)}


def _voids(hands: tuple[int, int], round_tricks: int) -> float:
    return sum([not hand & suit for hand in hands for suit in SUIT_MASKS]) * (round_tricks - 1) / 5


_BOARD_WEIGHTS = list(BOARD.values())
_AVERAGE = sum(HANDS[f"rank {rank}"] for rank in PAWS) / len(PAWS)
KEEPING = [HANDS[f"rank {rank}"] - _AVERAGE for rank in RANK]
"""By card, what holding it adds to the score."""


def board_score(path: Path, round: int, tricks_left: int) -> float:
    """The score that a board gives."""
    total: float = sum(map(mul, board_features(path, round, tricks_left).values(), _BOARD_WEIGHTS))
    return min(total, WON - 1)


def hands_score(hands: tuple[int, int], round_tricks: int) -> float:
    """The score that the hands add."""
    return sum(map(KEEPING.__getitem__, cards_in(hands[0] | hands[1]))) + HANDS["voids"] * _voids(hands, round_tricks)


def win_chance(score: float, tricks_left: int) -> float:
    """The chance of winning. The more tricks are left, the more luck there is to come."""
    return 0.5 + 0.5 * tanh(score / (2 * sqrt(tricks_left + 1)))
