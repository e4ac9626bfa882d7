"""Where one player's real cards and dice go."""

from collections.abc import Sequence

from foxfire.core.hooks.tonight import Place
from foxfire.duel.deckbuilding.deck import DECK_SIZE, DuelDeck
from foxfire.duel.dice import Die
from foxfire.duel.model.position import HAND_SIZE


def layout(deck: DuelDeck, dice: Sequence[Die]) -> Sequence[Sequence[Place]]:
    hero = deck.phoenixborn
    return (
        [Place("Battlefield", "Your units go here.", slots=hero.battlefield)],
        [
            Place("Active dice", "Rolled, and ready to spend.", pieces=dice),
            Place("Phoenixborn", f"This one's life is {hero.life}.", card=hero),
            Place("Exhausted dice", "Dice go here when you spend them."),
        ],
        [Place("Spellboard", "Your ready spells go here.", slots=hero.spellboard)],
        [
            Place("Draw pile", "Face down.", pile=DECK_SIZE - HAND_SIZE),
            Place("Discard pile", "Starts empty.", slots=1),
            Place("Conjuration pile", "Face down.", pile=len(deck.conjurations)),
        ],
    )
