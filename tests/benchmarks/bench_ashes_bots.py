"""Ashes's computer players against each other: `python -m tests.benchmarks.bench_ashes_bots --help`."""

import argparse
import sys
from itertools import product
from statistics import fmean
from time import process_time

from foxfire import ashes
from foxfire.core.chance import Chance
from tests.benchmarks.intervals import share_of

PAIRINGS = Chance(0).shuffled(list(product(ashes.DECKS, repeat=2)))
"""Shuffled, so that a short run meets every deck."""
MATCHES = {"casual": ("random", 0.9), "expert": ("casual", 0.65)}
"""Each bot's opponent, and the least share of games to win."""


def played(edition, seed, decks, bots, spent):
    """The end of one game. `spent` collects each bot's seconds a decision."""
    state = edition.new_game(seed, decks=decks)
    while not state.is_over:
        bot, began = bots[state.to_act], process_time()
        move = bot.choose(state.view(state.to_act))
        if len(state.legal_moves()) > 1:
            spent[bot].append(process_time() - began)
        state = state.play(move)
    return state


def match(edition, level, seeds, work):
    """Each seed is one pairing of decks, played twice with the bots changing seats."""
    (other, wanted), wins, times, rounds = MATCHES[level], 0, [], []
    for seed in seeds:
        bot, opponent = edition.bot(level, seed, work=work), edition.bot(other, seed)
        for seat, bots in enumerate(((bot, opponent), (opponent, bot))):
            end = played(edition, seed, PAIRINGS[seed % len(PAIRINGS)], bots, {bot: times, opponent: []})
            wins += seat in end.outcome.winners
            rounds.append(end.round)
    print(f"{level} against {other}: wins {share_of(wins, len(rounds))} (wanted: {wanted:.0%})")
    print(f"  {1000 * fmean(times):.1f} ms a decision; {fmean(rounds):.1f} rounds a game, {max(rounds)} at most")
    sys.stdout.flush()
    return wins >= wanted * len(rounds)


def main(arguments=(), edition=ashes):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--casual", type=int, default=72, help="pairs of games against random; 36 is every pairing")
    parser.add_argument("--expert", type=int, default=18, help="pairs of games against casual")
    parser.add_argument("--work", type=int, default=200, help="the expert's work for a move; 0 for its usual work")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    options = parser.parse_args(arguments)
    print(f"{edition.GAME.title}, the ready-made decks. The expert's work is {options.work or 'its usual'}.")
    counts = {level: getattr(options, level) for level in MATCHES}
    seeds = {level: range(options.first, options.first + count) for level, count in counts.items() if count}
    met = [match(edition, level, some, options.work or None) for level, some in seeds.items()]
    return all(met)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
