"""Reborn's computer players against each other: `python -m tests.benchmarks.bench_reborn_bots --help`."""

import sys

from foxfire import reborn
from tests.benchmarks import bench_ashes_bots


def main(arguments=()):
    return bench_ashes_bots.main(arguments, reborn)


if __name__ == "__main__":
    sys.exit(not main(sys.argv[1:]))
