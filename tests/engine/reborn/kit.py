from itertools import product

from foxfire import reborn
from foxfire.core.hooks.drills import since
from foxfire.teaching.table.session import Session
from tests.engine.ashes import kit as first_edition
from tests.engine.ashes.kit import candidates, pieces

__all__ = ["GAMES", "PAIRINGS", "candidates", "new_game", "pieces", "twin"]

GAMES = 12
PAIRINGS = list(product(reborn.DECKS, repeat=2))


def new_game(seed):
    return reborn.new_game(seed, decks=PAIRINGS[seed * 7 % len(PAIRINGS)], errata=seed % 5 != 4)


def twin(state, seat, rng):
    """There is none just before an Owl's look, if a table would go on to it by itself and show the card."""
    other = first_edition.twin(state, seat, rng)
    is_about_to_look = other and any(ruling.rule == "ASHR-CARD-THREE-EYED-OWL" for ruling in _unasked(state))
    return None if is_about_to_look else other


def _unasked(state):
    return since(state, Session(state).state)
