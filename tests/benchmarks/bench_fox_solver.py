"""Fox's solver against a plain alpha-beta, and by size: `python -m tests.benchmarks.bench_fox_solver --help`."""

import argparse
import subprocess
import sys
from statistics import median
from time import process_time

from foxfire import fox
from foxfire.core.budget import TooHard
from foxfire.fox.bots.search.position import compact
from tests.benchmarks.fox_baselines import ending, plain_alpha_beta
from tests.benchmarks.running import run_parts, timed

LEAST_RATIO = 4
"""How many times as fast as the baseline the solver must be, by their median times."""


def solver(options):
    ours, plain = [], []
    for seed in range(options.endings):
        state = ending(seed, 9)
        seconds, solution = timed(fox.solve, state, work=10**9)
        plain_seconds, plain_solution = timed(plain_alpha_beta, compact(state))
        assert solution == plain_solution
        ours.append(seconds)
        plain.append(plain_seconds)
    ratio = median(theirs / mine for mine, theirs in zip(ours, plain, strict=True))
    print(f"{options.endings} endings of 9 cards, median: solver {median(ours):.2f} s, plain {median(plain):.2f} s")
    of_medians = median(plain) / median(ours)
    print(f"  ratio of medians {of_medians:.1f} (wanted: {LEAST_RATIO}), median ratio {ratio:.1f}")
    return of_medians >= LEAST_RATIO


def sizes(options):
    """In a process of its own, so that the peak memory is the solver's and not the baseline's."""
    code = f"import sys; sys.path = {sys.path!r}; from tests.benchmarks.bench_fox_solver import time_sizes; "
    code += f"sys.exit(time_sizes({options.deals}, {options.cap}) is False)"
    return subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def time_sizes(deals, cap):
    for cards in range(7, 14):
        times = []
        for seed in range(deals if cards < 12 else (deals + 2) // 3):
            started = process_time()
            try:
                times.append(f"{timed(fox.solve, ending(seed, cards), work=cap)[0]:.2f}")
            except TooHard:
                times.append(f"capped at {process_time() - started:.0f}")
        print(f"{cards} cards, seconds: {', '.join(times)}", flush=True)
    if sys.platform != "win32":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        print(f"Peak memory: {peak:.0f} MB (wanted: under 300)")
        return peak < 300
    return True


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--endings", type=int, default=15, help="9-card endings to race on")
    parser.add_argument("--deals", type=int, default=3, help="endings of each size; a third as many of 12 and 13 cards")
    parser.add_argument("--cap", type=int, default=1_000_000, help="the solver's work for each of those")
    return run_parts(parser, arguments, sizes, solver)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
