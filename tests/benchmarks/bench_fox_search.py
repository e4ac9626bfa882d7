"""Fox's rollouts and expert against their baselines: `python -m tests.benchmarks.bench_fox_search --help`."""

import argparse
import sys
from random import Random
from statistics import mean, median
from time import process_time

from foxfire import fox
from foxfire.fox.bots.search.position import compact
from foxfire.fox.bots.search.rollouts import greedy_rollout
from tests.benchmarks.fox_baselines import PlainISMCTS, ending
from tests.benchmarks.fox_random_rollout import random_rollout
from tests.benchmarks.intervals import share_of
from tests.benchmarks.running import run_parts, timed


def rate(rollout, seconds):
    deals, rounds, started = [compact(fox.new_game(seed)) for seed in range(200)], 0, process_time()
    while process_time() - started < seconds:
        for deal in deals:
            rollout(deal)
        rounds += len(deals)
    return rounds / (process_time() - started)


def rollouts(options):
    from tests.benchmarks.open_spiel_rate import rounds_per_second

    random, theirs = Random(0).random, rounds_per_second(2)
    print(f"OpenSpiel's oh_hell: {theirs:,.0f} rounds a second")
    at_random, greedy = rate(lambda position: random_rollout(position, random), 2), rate(greedy_rollout, 2)
    print(f"Random rollouts: {at_random:,.0f} a second, {at_random / theirs:.2f} times that (wanted: 1.5)")
    print(f"The expert's rollouts, which look ahead: {greedy:,.0f} a second, {greedy / theirs:.2f} times that")
    return at_random >= 1.5 * theirs


def expert(options):
    wins, spent = 0.0, ([], [])
    for seed in range(options.pairs):
        bots = fox.bot("expert", seed, seconds=options.seconds), PlainISMCTS(seed, seconds=options.seconds)
        for seat in (0, 1):  # a seed gives the same deals however they are played
            state = fox.new_game(seed)
            while not state.is_over:
                player = int(state.to_act != seat)
                seconds, move = timed(bots[player].choose, state.view(state.to_act))
                if len(state.legal_moves()) > 1:
                    spent[player].append(seconds)
                state = state.play(move)
            wins += (seat in state.outcome.winners) if state.outcome.winners else 0.5
    print(f"Expert against plain ISMCTS: wins {share_of(wins, 2 * options.pairs)} (wanted: 65%)")
    print(f"  CPU a decision: expert {1000 * mean(spent[0]):.1f} ms, ISMCTS {1000 * mean(spent[1]):.1f} ms")
    return wins >= 0.65 * 2 * options.pairs


def thinking(options):
    states = [ending(seed, cards) for cards in range(2, 14) for seed in range(2)]
    times = [timed(fox.bot("expert", 0).choose, state.view(state.to_act))[0] for state in states]
    print(f"Expert at its usual work: median {median(times):.2f} s a move, longest {max(times):.2f} s")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=50, help="pairs of matches, with seats swapped")
    parser.add_argument("--seconds", type=float, default=0.02, help="time for each decision in those")
    return run_parts(parser, arguments, rollouts, expert, thinking)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
