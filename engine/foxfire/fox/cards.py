"""The 33 cards, and the moves that are made with them."""

from collections.abc import Iterable

from foxfire.core.words import Cards
from foxfire.fox.rules.book import RULES
from foxfire.tricks.cards import Deck, SuitedCard
from foxfire.tricks.moves import DEAL, KEEP, Moves

FOX_DECK = RULES.add(
    "Cards and the deal",
    "FOX-DECK",
    "The deck has three suits, Bells, Keys and Moons, each numbered from 1 (lowest) to 11. Every odd card has a "
    "power, whatever its suit: Swan 1, Fox 3, Woodcutter 5, Treasure 7, Witch 9, Monarch 11. Even cards have none.",
    "rulebook",
)

SWAN, FOX, WOODCUTTER, TREASURE, WITCH, MONARCH = 1, 3, 5, 7, 9, 11
CHARACTERS = {
    SWAN: "Swan",
    FOX: "Fox",
    WOODCUTTER: "Woodcutter",
    TREASURE: "Treasure",
    WITCH: "Witch",
    MONARCH: "Monarch",
}
HAND_SIZE = 13
PILE_SIZE = 6


class FoxCard(SuitedCard):
    """A card of The Fox in the Forest."""

    game = "fox"


PACK = Deck(FoxCard, {"B": "Bells", "K": "Keys", "M": "Moons"}, 11, CHARACTERS)
MOVES = Moves(PACK, ("swap", "discard"), (KEEP, DEAL), examples=("9B", "swap 4K", "keep", "discard 4K", "deal"))
DECK = Cards(PACK.cards)


def card(text: str) -> FoxCard:
    """One card, from `9B`, `9b`, `B9`, `9 Bells`, `9 of bells` or `Witch of Bells`."""
    return PACK.card(text)


def cards(text: str | Iterable[str]) -> Cards:
    """Several cards, in the order given. Long names need commas between them."""
    return Cards(PACK.several(text))
