"""What a round's result is worth to the match."""

from math import erf, sqrt

from foxfire.fox.bots.search.tables import TREASURES
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.rules.scoring import POINTS
from foxfire.fox.view import FoxView
from foxfire.tricks.masks import mask_of

_POINTS_A_ROUND = 5.5
"""About what the player ahead gains in a round."""
_MARGIN_DEVIATION = 5.0
"""About the standard deviation of a round's margin."""

_WORTH_OF_A_POINT = 0.002
"""What a point is worth for its own sake, so that play stays sensible when the match is as good as decided."""


def worth_of_margins(view: FoxView, seat: int) -> dict[int, float]:
    """For each margin with which `seat` may end the round, roughly the chance that it then wins the match."""
    if view.is_fragment:
        return {margin: float(margin) for margin in range(-6, 7)}
    me, other = seat, 1 - seat
    gone = mask_of((*view.discards, *(card for trick in view.taken for card in trick.cards)))
    playable = (TREASURES & ~gone).bit_count()
    chances: dict[int, list[tuple[float, float]]] = {}
    for tricks in range(view.tricks[me], HAND_SIZE - view.tricks[other] + 1):
        for mine in range(playable + 1):
            for theirs in range(playable - mine + 1):
                gains = (POINTS[tricks] + mine, POINTS[HAND_SIZE - tricks] + theirs)
                margin = gains[0] - gains[1] + view.treasures[me] - view.treasures[other]
                chance = _match_chance(view.scores[me] + gains[0], view.scores[other] + gains[1], margin, view.target)
                sevens = mine + theirs + sum(view.treasures)
                # Most 7s get played. A fourth can come only from a lesson whose pile disagrees with its scores.
                weight = 3.0**sevens if sevens <= 3 else 1e-9
                chances.setdefault(margin, []).append((weight, chance))
    return {margin: _weighted_mean(ways) + _WORTH_OF_A_POINT * margin for margin, ways in chances.items()}


def _weighted_mean(ways: list[tuple[float, float]]) -> float:
    return sum(weight * chance for weight, chance in ways) / sum(weight for weight, _ in ways)


def _match_chance(mine: int, theirs: int, margin: int, target: int) -> float:
    """The chance of winning the match with these totals, after a round with this margin."""
    if max(mine, theirs) >= target:
        ahead = mine - theirs or margin
        return 0.5 if ahead == 0 else float(ahead > 0)
    rounds = 0.5 + (target - max(mine, theirs)) / _POINTS_A_ROUND
    return (1 + erf((mine - theirs) / (_MARGIN_DEVIATION * sqrt(2 * max(rounds, 1))))) / 2
