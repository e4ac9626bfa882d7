"""Ashes Reborn, the Master Set (2021): two Phoenixborn duel with dice, spells and summoned units."""

from foxfire.duel import dice as dice
from foxfire.duel.deckbuilding.decklist import DeckError
from foxfire.duel.imagining import imagine
from foxfire.reborn.cards import RebornCard
from foxfire.reborn.decks import CARDS, DECKS, Deck, card, read_deck
from foxfire.reborn.game import GAME, RULES, bot, variant
from foxfire.reborn.state import RebornState, RebornView, new_game, position, printing

__all__ = [
    "CARDS",
    "DECKS",
    "GAME",
    "RULES",
    "Deck",
    "DeckError",
    "RebornCard",
    "RebornState",
    "RebornView",
    "bot",
    "card",
    "imagine",
    "new_game",
    "position",
    "printing",
    "read_deck",
    "variant",
]
