"""The 30 cards and their paws."""

from collections.abc import Iterable

from foxfire.core.words import Cards
from foxfire.duet.rules.book import CARD_LIST, RULES, ZATU, summary_and
from foxfire.tricks.cards import Deck, SuitedCard

_rule = RULES.topic("Cards and the deal")

DUET_DECK = _rule(
    "DUET-DECK",
    "The deck has three suits, Doves, Roses and Stars, each numbered from 1 (lowest) to 10. The odd cards have "
    "powers: Musician 1, Foxes 3, Gazelle 5, Gift 7, Royal Heir 9.",
    "community",
    "two sources",
    source=summary_and(CARD_LIST, ZATU),
)
DUET_PAWS = _rule(
    "DUET-PAWS",
    "A card's number settles its paws, in every suit: three on a 2 or 10, two on a 3, 6 or 8, one on a 4 or 5, and "
    "none on a 1, 7 or 9.",
    "community",
    "two sources",
    source=summary_and(CARD_LIST),
)

MUSICIAN, FOXES, GAZELLE, GIFT, HEIR = 1, 3, 5, 7, 9
CHARACTERS = {MUSICIAN: "Musician", FOXES: "Foxes", GAZELLE: "Gazelle", GIFT: "Gift", HEIR: "Royal Heir"}
PAWS = {1: 0, 2: 3, 3: 2, 4: 1, 5: 1, 6: 2, 7: 0, 8: 2, 9: 0, 10: 3}
HAND_SIZE = 11


class DuetCard(SuitedCard):
    """A card of The Fox in the Forest Duet."""

    game = "duet"

    @property
    def paws(self) -> int:
        """How many spaces the card adds to the tracker's move."""
        return PAWS[self.rank]


Hand = tuple[DuetCard, ...]

PACK = Deck(DuetCard, {"D": "Doves", "R": "Roses", "S": "Stars"}, 10, CHARACTERS)
DECK = Cards(PACK.cards)


def card(text: str) -> DuetCard:
    """One card, from `5R`, `5r`, `R5`, `5 Roses`, `5 of roses` or `Gazelle of Roses`."""
    return PACK.card(text)


def cards(text: str | Iterable[str]) -> Cards:
    """Several cards, in the order given. Long names need commas between them."""
    return Cards(PACK.several(text))
