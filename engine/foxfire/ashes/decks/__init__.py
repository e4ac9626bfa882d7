"""The 78 cards of the core set, in a module for each of its six decks."""

from foxfire.ashes.decks import aradel, coal, jessa, maeoni, noah, saria
from foxfire.ashes.decks.powers import POWERS
from foxfire.ashes.model.card_set import CardSet
from foxfire.ashes.model.cards import AshesCard

_DECKS = {
    "aradel": aradel.DECK,
    "coal": coal.DECK,
    "jessa": jessa.DECK,
    "maeoni": maeoni.DECK,
    "noah": noah.DECK,
    "saria": saria.DECK,
}

CORE_SET = CardSet([card for deck in _DECKS.values() for card in deck.contents], POWERS, _DECKS)
CARDS = CORE_SET.by_name


def card(text: str) -> AshesCard:
    """One card, from its name in any letter case, its key (`chant-of-revenge`) or a Phoenixborn's first name."""
    return CORE_SET.card(text)
