from itertools import product

from foxfire import reborn
from tests.engine.ashes.kit import candidates, pieces, twin

__all__ = ["GAMES", "PAIRINGS", "candidates", "new_game", "pieces", "twin"]

GAMES = 12
PAIRINGS = list(product(reborn.DECKS, repeat=2))


def new_game(seed):
    return reborn.new_game(seed, decks=PAIRINGS[seed * 7 % len(PAIRINGS)], errata=seed % 5 != 4)
