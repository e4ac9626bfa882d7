"""`python -m foxfire.duet.search.fitting` fits the expert's weights again."""

import sys

from foxfire.duet.bots.search.fitting import main

if __name__ == "__main__":
    main(*sys.argv[1:])
