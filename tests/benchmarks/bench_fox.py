"""Random Fox rounds a second, through the public and checked `legal_moves` and `play`, against OpenSpiel."""

import sys
from itertools import count
from random import Random
from statistics import median

from foxfire import fox
from tests.benchmarks.open_spiel_rate import rate, rounds_per_second

LEAST_RATIO = 0.14


def main():
    seeds, choice = count(), Random(0).choice

    def play_round():
        state = fox.new_game(next(seeds), target=1)
        while not state.is_over:
            state = state.play(choice(state.legal_moves()))

    pairs = [(rate(play_round, 0.2), rounds_per_second(0.2)) for _ in range(25)]
    ours, theirs = (median(rates) for rates in zip(*pairs, strict=True))
    print(f"Fox: {ours:,.0f} random rounds a second. OpenSpiel oh_hell: {theirs:,.0f}.")
    ratio = median(fox_rate / open_spiel_rate for fox_rate, open_spiel_rate in pairs)
    print(f"Ratio {ratio:.3f} (median of {len(pairs)} alternating runs; target at least {LEAST_RATIO}).")
    return ratio >= LEAST_RATIO


if __name__ == "__main__":
    sys.exit(not main())
