"""The 78 cards of the core set, in a module for each of its six decks."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import cast

from foxfire.ashes.cards import AshesCard
from foxfire.ashes.decks import aradel, coal, jessa, maeoni, noah, saria
from foxfire.ashes.decks.powers import POWERS
from foxfire.ashes.edition import FirstEdition
from foxfire.duel.deckbuilding.deck import DuelDeck, Listed, boxed_deck
from foxfire.duel.deckbuilding.decklist import legal_deck
from foxfire.duel.model.card_set import CardSet

_DECKS = {
    "aradel": aradel.DECK,
    "coal": coal.DECK,
    "jessa": jessa.DECK,
    "maeoni": maeoni.DECK,
    "noah": noah.DECK,
    "saria": saria.DECK,
}


class Deck(DuelDeck):
    """A Phoenixborn, cards and dice: `Deck("Coal", "3 Iron Worker, …", "5 natural, 5 ceremonial")`.

    It may be unfinished or illegal: `problems()` says how. A game takes only a deck that has none.
    """

    def __init__(
        self, phoenixborn: str, cards: Listed = "", dice: Listed = "", *, name: str = "", first_five: Listed = ""
    ) -> None:
        self._read(CORE_SET, phoenixborn, cards, dice, name, first_five)


CORE_SET = CardSet([card for deck in _DECKS.values() for card in deck.contents], POWERS, _DECKS, FirstEdition(), Deck)
CARDS = cast(Mapping[str, AshesCard], CORE_SET.by_name)
DECKS = MappingProxyType({key: cast(Deck, boxed_deck(CORE_SET, key)) for key in CORE_SET.decks})


def card(text: str) -> AshesCard:
    """One card, from its name in any letter case, its key (`chant-of-revenge`) or a Phoenixborn's first name."""
    return CARDS[CORE_SET.card(text).name]


def read_deck(text: str) -> Deck:
    """The deck of a typed or pasted list, ready for `new_game`. docs/formats.md shows what is understood."""
    return cast(Deck, legal_deck(CORE_SET, text))
