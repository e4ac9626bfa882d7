"""A record ten times the usual length should take about ten times as long to load, or to reopen on a table."""

from statistics import median
from time import process_time

import foxfire
from foxfire import fox
from foxfire.fox.rules.scoring import USUAL_TARGET
from foxfire.teaching.table.specs import report, session_from
from tests.engine.kits import random_game

SLACK = 1.5
"""How far above the ratio of the lengths a ratio of times may be: a longer game also costs more garbage collection."""


def matches(target, count=20):
    """The records of random Fox matches, whose length grows with the target score, and the moves in all of them."""
    games = [random_game(fox.new_game(seed, target=target), seed) for seed in range(count)]
    return [states[-1].record() for states in games], sum(len(states) - 1 for states in games)


def reopen(record):
    """What the play page does after a reload."""
    report(session_from({"record": record, "opponent": "casual", "recall": True}))


def seconds(job, records):
    start = process_time()
    for record in records:
        job(record)
    return process_time() - start


def main():
    (usual, few), (long, many) = matches(USUAL_TARGET), matches(10 * USUAL_TARGET)
    print(f"Records with {many / few:.1f} times the moves (target: at most {SLACK} times that ratio) take")
    ratios = []
    for job in (foxfire.load, reopen):
        # Each pair of timings is short and of about equal length, so that a change in the machine's speed cancels out.
        ratios.append(median(len(usual) * seconds(job, [one] * 2) / 2 / seconds(job, usual) for one in long * 3))
        print(f"  {ratios[-1]:.1f} times as long to {job.__name__}")
    print(f"(processor time, the median of {3 * len(long)} pairs).")
    return max(ratios) <= many / few * SLACK
