"""Ashes: Rise of the Phoenixborn, first edition (2015): two Phoenixborn duel with dice, spells and summoned units."""

from foxfire.ashes import dice as dice
from foxfire.ashes.cards import AshesCard
from foxfire.ashes.decks import CARDS, DECKS, Deck, card, read_deck
from foxfire.ashes.game import GAME, RULES, bot, variant
from foxfire.ashes.state import AshesState, AshesView, new_game, position
from foxfire.duel.deckbuilding.decklist import DeckError
from foxfire.duel.imagining import imagine

__all__ = [
    "CARDS",
    "DECKS",
    "GAME",
    "RULES",
    "AshesCard",
    "AshesState",
    "AshesView",
    "Deck",
    "DeckError",
    "bot",
    "card",
    "imagine",
    "new_game",
    "position",
    "read_deck",
    "variant",
]
