"""Where one player's real cards and dice go, shown with the first seat of the guided round."""

from foxfire.ashes.practice.first_round import FIRST_DECKS, START
from foxfire.core.hooks.tonight import Place
from foxfire.duel.deckbuilding.deck import DECK_SIZE
from foxfire.duel.model.position import HAND_SIZE

_DECK = FIRST_DECKS[0]
_HERO = _DECK.phoenixborn

LAYOUT = (
    [Place("Battlefield", "Your units go here.", slots=_HERO.battlefield)],
    [
        Place("Active dice", "Rolled, and ready to spend.", pieces=START.players[0].dice),
        Place("Phoenixborn", f"This one's life is {_HERO.life}.", card=_HERO),
        Place("Exhausted dice", "Dice go here when you spend them."),
    ],
    [Place("Spellboard", "Your ready spells go here.", slots=_HERO.spellboard)],
    [
        Place("Draw pile", "Face down.", pile=DECK_SIZE - HAND_SIZE),
        Place("Discard pile", "Starts empty.", slots=1),
        Place("Conjuration pile", "Face down.", pile=len(_DECK.conjurations)),
    ],
)
