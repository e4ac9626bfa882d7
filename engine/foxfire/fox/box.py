"""The cards and the rule book as they come in the box."""

from collections.abc import Iterable

from foxfire.core.game import AnyGame
from foxfire.core.words import Cards
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.book import rule_book
from foxfire.fox.rules.fox import Fox
from foxfire.fox.rules.monarch import Monarch
from foxfire.fox.rules.power import deck_with
from foxfire.fox.rules.swan import Swan
from foxfire.fox.rules.treasure import Treasure
from foxfire.fox.rules.witch import Witch
from foxfire.fox.rules.woodcutter import Woodcutter
from foxfire.fox.settings import Settings
from foxfire.tricks.cards import Deck

SWAN, FOX, WOODCUTTER, TREASURE, WITCH, MONARCH = 1, 3, 5, 7, 9, 11

PACK = deck_with(
    [Swan(SWAN), Fox(FOX), Woodcutter(WOODCUTTER), Treasure(TREASURE), Witch(WITCH), Monarch(MONARCH)], Settings()
)
DECK = Cards(PACK.cards)
RULES = rule_book(PACK)


def deck_of(game: AnyGame | None) -> Deck[FoxCard]:
    """The deck of a rule set, or the box's for None."""
    deck: Deck[FoxCard] = game.cards[0].deck if game else PACK
    return deck


def card(text: str) -> FoxCard:
    """One card, from `9B`, `9b`, `B9`, `9 Bells`, `9 of bells` or `Witch of Bells`."""
    return PACK.card(text)


def cards(text: str | Iterable[str]) -> Cards:
    """Several cards, in the order given. Long names need commas between them."""
    return Cards(PACK.several(text))
