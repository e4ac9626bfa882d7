"""Ashes: Rise of the Phoenixborn, first edition (2015): two Phoenixborn duel with dice, spells and summoned units."""

from foxfire.ashes.deckbuilding.deck import DECKS, Deck
from foxfire.ashes.deckbuilding.decklist import DeckError, read_deck
from foxfire.ashes.decks import CARDS, card
from foxfire.ashes.game import GAME, RULES, bot
from foxfire.ashes.imagining import imagine
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.state import AshesState, new_game, position
from foxfire.ashes.view import AshesView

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
]
