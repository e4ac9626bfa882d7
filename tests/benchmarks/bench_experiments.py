"""The speed and memory of `simulate`: `python -m tests.benchmarks.bench_experiments --help`."""

import argparse
import gc
import io
import json
import os
import random
import subprocess
import sys
import tempfile
import tracemalloc
import zipfile
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

import foxfire
from foxfire import fox
from foxfire_lite.build import build
from tests.benchmarks.running import run_parts
from tests.browser import chromium
from tests.browser.harness import Pyodide, serving

ROOT = Path(__file__).parents[2]
BEFORE_SIMULATE = "3967220"
"""The last release with no `simulate`. Its loop is the yardstick."""
LEAST_SPEED_UP = 4
MOST_GROWTH = 2
GAMES = {"fox": ({"target": 1}, 1), "duet": ({}, 1 / 5), "ashes": ({}, 1 / 40)}
"""Each game's options, and its number of deals as a share of Fox's."""

TIMED = """
import json, sys, time, foxfire
name, options, deals = json.loads(sys.argv[1])
game = foxfire.game(name)
{}
play(1)
began = time.process_time()
state_of = play(deals)
print(json.dumps([time.process_time() - began, [state_of(deal).moves for deal in range(deals)]]))
"""
BY_HAND = """
def play(deals):
    ends = []
    for seed in range(deals):
        state, bot = game.new_game(seed, **options), game.bot("casual", seed)
        while not state.is_over:
            state = state.play(bot.choose(state.view(state.to_act)))
        ends.append(state)
    return ends.__getitem__
"""
# A level against itself plays each deal once for its two games. So the two sides are compared deal for deal.
SIMULATED = """
def play(deals):
    results = foxfire.simulate(game, "casual", 2 * deals, **options)
    return lambda deal: results.state(2 * deal)
"""
IN_PYODIDE = """
from time import perf_counter
import foxfire
began = perf_counter()
results = foxfire.simulate("fox", players, games=rounds, target=1)
perf_counter() - began
"""


def timed_in(engine, loop, *arguments):
    command = [sys.executable, "-c", TIMED.format(loop), json.dumps(arguments)]
    return json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(engine)}))


def speed(options):
    met = True
    with tempfile.TemporaryDirectory() as old:
        archive = subprocess.check_output(["git", "archive", "--format=zip", f"{BEFORE_SIMULATE}:engine"], cwd=ROOT)
        zipfile.ZipFile(io.BytesIO(archive)).extractall(old)
        for name, (set_up, part) in GAMES.items():
            deals, ratios, is_same = max(1, round(options.deals * part)), [], True
            for _ in range(options.runs):
                before, old_moves = timed_in(old, BY_HAND, name, set_up, deals)
                after, new_moves = timed_in(ROOT / "engine", SIMULATED, name, set_up, deals)
                ratios.append(before / after)
                is_same &= old_moves == new_moves
            print(
                f"{name}: simulate is {median(ratios):.1f} times as fast as the earlier loop, deal for deal "
                f"({1000 * after / deals:.1f} ms each; median of {options.runs} alternating runs of {deals} deals). "
                f"The moves are {'the same' if is_same else 'NOT the same'}."
            )
            met &= is_same and (name != "fox" or median(ratios) >= LEAST_SPEED_UP)
    return met


def memory(options):
    def peak_without_rows(games):
        gc.collect()
        tracemalloc.start()
        results = foxfire.simulate(fox, ("random", lambda view: random.choice(view.legal_moves())), games, target=1)
        with_rows, peak = tracemalloc.get_traced_memory()
        results.rows.clear()
        rows = with_rows - tracemalloc.get_traced_memory()[0]
        tracemalloc.stop()
        return peak - rows, rows

    peak_without_rows(10)
    (few, _), (many, rows) = peak_without_rows(options.games // 10), peak_without_rows(options.games)
    print(
        f"Peak memory, rows aside: {few / 1000:.0f} kB for {options.games // 10:,} games, and {many / 1000:.0f} kB for "
        f"{options.games:,}. Ratio {many / few:.2f} (target at most {MOST_GROWTH}). "
        f"A row takes {rows / options.games:.0f} bytes."
    )
    return many <= MOST_GROWTH * few


def pyodide(options):
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(os.environ.get("FOXFIRE_SITE") or Path(scratch, "site")).resolve()
        if not site.exists():
            build(site)
        with serving(site) as url, chromium.launch(playwright) as browser:
            python = Pyodide(browser.new_page(), site, url)
            for players in (["casual", "casual"], ["casual", "random"]):
                seconds = python(IN_PYODIDE, players=players, rounds=options.rounds)
                print(f"Pyodide: {options.rounds:,} rounds of {' against '.join(players)} in {seconds:.1f} s.")


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=200, help="of Fox, in each timed run")
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--games", type=int, default=10_000, help="for memory, against a tenth as many")
    parser.add_argument("--rounds", type=int, default=5_000, help="in Pyodide")
    return run_parts(parser, arguments, speed, memory, pyodide)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
