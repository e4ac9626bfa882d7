"""The 78 cards of the core set, in a module for each of its six decks. Importing a module declares its cards."""

from collections.abc import Mapping
from types import MappingProxyType

from foxfire.ashes.deckbuilding.deck import Deck
from foxfire.ashes.decks import aradel, coal, jessa, maeoni, noah, powers, saria
from foxfire.ashes.model import cards
from foxfire.ashes.model.cards import AshesCard

__all__ = ["CARDS", "DECKS", "own_deck", "powers"]

CARDS: Mapping[str, AshesCard] = MappingProxyType(dict(sorted(cards.CARDS.items())))
DECKS: Mapping[str, Deck] = MappingProxyType(
    {
        "aradel": aradel.DECK,
        "coal": coal.DECK,
        "jessa": jessa.DECK,
        "maeoni": maeoni.DECK,
        "noah": noah.DECK,
        "saria": saria.DECK,
    }
)


def own_deck(phoenixborn: AshesCard) -> Deck:
    """The deck that a Phoenixborn comes with."""
    return next(deck for deck in DECKS.values() if deck.phoenixborn == phoenixborn)
