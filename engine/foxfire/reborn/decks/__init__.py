"""The 78 cards of the Master Set, in a module for each of its six decks."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import cast

from foxfire.duel.deckbuilding.deck import DuelDeck, Listed, boxed_deck
from foxfire.duel.deckbuilding.decklist import legal_deck
from foxfire.duel.model.card_set import CardSet
from foxfire.reborn.cards import PRINTINGS, RebornCard
from foxfire.reborn.decks import aradel, coal, jessa, maeoni, noah, saria
from foxfire.reborn.decks.powers import POWERS
from foxfire.reborn.edition import Reborn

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
        self._read(MASTER_SET, phoenixborn, cards, dice, name, first_five)


MASTER_SET = CardSet([card for deck in _DECKS.values() for card in deck.contents], POWERS, _DECKS, Reborn(), Deck)
CARDS = cast(Mapping[str, RebornCard], MASTER_SET.by_name)
DECKS = MappingProxyType({key: cast(Deck, boxed_deck(MASTER_SET, key)) for key in MASTER_SET.decks})


def card(text: str) -> RebornCard:
    """One card, from its name in any letter case, its key (`chant-of-revenge`) or a Phoenixborn's first name."""
    return CARDS[MASTER_SET.card(text).name]


def read_deck(text: str) -> Deck:
    """The deck of a typed or pasted list, ready for `new_game`. docs/formats.md shows what is understood."""
    return cast(Deck, legal_deck(MASTER_SET, text))


def card_set_with(errata: tuple[str, ...]) -> CardSet:
    """The Master Set in which only these cards are rewritten, and any other with errata is as printed in 2021."""
    old = [card for card in (maeoni.MOLTEN_GOLD_2021, saria.THREE_EYED_OWL_2021) if card not in errata]
    return MASTER_SET.revised(PRINTINGS[errata], old) if old else MASTER_SET
