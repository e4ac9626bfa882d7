"""`python -m foxfire.duet.search.miner FILE` mines the puzzles again."""

import sys

from foxfire.duet.practice.miner import main

if __name__ == "__main__":
    main(*sys.argv[1:])
