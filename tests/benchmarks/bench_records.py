"""Loading a record ten times the usual length should take about ten times as long."""

from statistics import median
from time import process_time

import foxfire
from foxfire import fox
from foxfire.fox.rules.scoring import USUAL_TARGET
from tests.engine.kits import random_game

SLACK = 1.5
"""How far above the ratio of the lengths a ratio of times may be: a longer game also costs more garbage collection."""


def matches(target, count=20):
    """The records of random Fox matches, whose length grows with the target score, and the moves in all of them."""
    games = [random_game(fox.new_game(seed, target=target), seed) for seed in range(count)]
    return [states[-1].record() for states in games], sum(len(states) - 1 for states in games)


def seconds_to_load(records):
    start = process_time()
    for record in records:
        foxfire.load(record)
    return process_time() - start


def main():
    (usual, few), (long, many) = matches(USUAL_TARGET), matches(10 * USUAL_TARGET)
    # Each pair of timings is short and of about equal length, so that a change in the machine's speed cancels out.
    times = median(len(usual) * seconds_to_load([one] * 2) / 2 / seconds_to_load(usual) for one in long * 3)
    print(f"Records with {many / few:.1f} times the moves take {times:.1f} times as long to load")
    print(f"(processor time, the median of {3 * len(long)} pairs; target at most {SLACK} times the first ratio).")
    return times <= many / few * SLACK
