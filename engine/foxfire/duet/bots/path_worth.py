"""What the casual partner thinks a move of the tracker, or of the forest, is worth. Everything is valued in gems."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import islice, zip_longest

from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.distance import lengths
from foxfire.duet.rules.path import START, Path, end_of

Ease = tuple[float, ...]
"""How easy it is to make a move of each length, from 0 up."""

USUAL_EASE = (0.6, 1.0, 1.0, 1.0, 0.7, 0.45, 0.15)
LEAVING_COST = (6.0, 1.2, 0.7, 0.4, 0.3)
"""The cost of leaving the path, by the number of tokens in stock."""


def ease_with(ranks: Sequence[DuetCard], box_ranks: Sequence[DuetCard]) -> Ease:
    """The usual ease of each length, moved by as much as a variant's cards make it more or less common.

    So a change that leaves the lengths alone leaves the partner's judgement alone, and only the rule is measured.
    """
    now = _how_common(ranks)
    rows = islice(zip_longest(USUAL_EASE, _how_common(box_ranks), now, fillvalue=0.0), len(now))
    return tuple(min(1.0, max(0.0, usual + (new - old))) if new else 0.0 for usual, old, new in rows)


def _how_common(ranks: Sequence[DuetCard]) -> Ease:
    """How many pairs of ranks can make each length, as a share of the most that make any."""
    pairs = Counter(length for led in ranks for answer in ranks for length in lengths(led, answer))
    return tuple(pairs[length] / max(pairs.values()) for length in range(max(pairs) + 1))


def move_worth(path: Path, distance: int, ease: Ease) -> float:
    """A move of the tracker: the gem that it collects, and the chances from where it ends."""
    space = path.tracker + distance
    if space not in path.open:
        after = path.covered(end_of(distance)) if path.stock else path
        return _next_gem_chance(after, START, ease) - _leaving_cost(path)
    gems = path.gems_on(space)
    if not gems:
        return _next_gem_chance(path, space, ease)
    if path.gems_left == 1:
        return 10.0
    awkward = 0.15 * (gems - 1) + 0.06 * abs(space)  # piles and far gems are the ones left over at the end
    return 1 + awkward + _next_gem_chance(path.with_gems(space, -1), space, ease)


def path_worth(path: Path, ease: Ease) -> float:
    """The whole board, on the same scale: each gem on it counts against the team, and each token in stock for it."""
    gems = sum(count * (1 + 0.06 * abs(space) + 0.075 * (count - 1)) for space, count in path.gems.items())
    tokens = sum(LEAVING_COST[1 : path.stock + 1]) + LEAVING_COST[-1] * max(0, path.stock + 1 - len(LEAVING_COST))
    return tokens - gems + _next_gem_chance(path, path.tracker, ease)


def covering_worth(path: Path, end: int, ease: Ease) -> float:
    """Forest is best where it brings gems in without piling them up, and keeps the tracker clear of the edge."""
    after = path.covered(end)
    piles = sum(count * count for count in after.counts)
    return (
        0.1 * path.gems_on(path.last_open(end))
        - 0.02 * piles
        - 0.1 * after.forest[end]
        + _next_gem_chance(after, path.tracker, ease)
    )


@lru_cache(maxsize=64)  # each decision of a trick asks about the same spaces
def _next_gem_chance(path: Path, space: int, ease: Ease) -> float:
    """Roughly, the chance of a gem on the next trick from `space`, less the risk of leaving the path."""
    miss, risk, spaces = 1.0, 0.0, path.open
    for distance in range(1 - len(ease), len(ease)):
        if space + distance not in spaces:
            risk += ease[abs(distance)]
        elif path.gems_on(space + distance):
            miss *= 1 - 0.35 * ease[abs(distance)]
    return 1 - miss - 0.03 * risk * _leaving_cost(path)


def _leaving_cost(path: Path) -> float:
    return LEAVING_COST[min(path.stock, len(LEAVING_COST) - 1)]
