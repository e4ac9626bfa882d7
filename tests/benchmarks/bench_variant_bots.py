"""How well the computer players do in seeded random variants of Fox and Duet, half of them with powers in Python."""

import sys
from statistics import fmean, stdev
from time import process_time

from foxfire import duet, fox
from tests.engine.tricks.home_made import random_variant

VARIANTS = range(100, 140)
WORK = {fox: 10_000, duet: 2_500}
"""About a quarter of each expert's usual work."""


def round_played(module, seed, levels):
    game = random_variant(module, seed)
    bots = [game.bot(level, seed, work=WORK[module]) for level in levels]
    state = game.new_game(seed)
    while state.asks not in ("cover", "deal", "nothing"):
        state = state.play(bots[state.to_act].choose(state.view(state.to_act)))
    return state


def fox_gain(seed, better, worse):
    """The better level's lead in points, over one deal played from both seats."""
    south, north = (round_played(fox, seed, levels).scores for levels in ((better, worse), (worse, better)))
    return (south[0] - south[1] + north[1] - north[0]) / 2


def duet_gain(seed, better, worse):
    """The gems more that two better partners collect in a round, less the forest tokens more that they use."""

    def result(level):
        state = round_played(duet, seed, (level, level))
        refill = 0 if state.is_over else len(state.board.plus)
        return refill - state.gems_left - sum(state.forest)

    return result(better) - result(worse)


def main():
    is_ahead = []
    for name, gain in (("Fox, points", fox_gain), ("Duet, gems less tokens", duet_gain)):
        for better, worse in (("casual", "random"), ("expert", "casual")):
            started = process_time()
            gains = [gain(seed, better, worse) for seed in VARIANTS]
            noise = 2 * stdev(gains) / len(gains) ** 0.5
            print(
                f"{name}: {better} over {worse}, {fmean(gains):+.2f} ± {noise:.2f} ({process_time() - started:.0f} s)"
            )
            is_ahead.append(fmean(gains) > 0)
    return all(is_ahead)


if __name__ == "__main__":
    sys.exit(not main())
