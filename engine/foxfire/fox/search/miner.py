"""`python -m foxfire.fox.search.miner FILE` mines the puzzles again."""

import sys

from foxfire.fox.practice.miner import main

if __name__ == "__main__":
    main(*sys.argv[1:])
