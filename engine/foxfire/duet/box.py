"""The cards and the rule book as they come in the box."""

from collections.abc import Iterable

from foxfire.core.game import AnyGame
from foxfire.core.words import Cards
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.book import rule_book
from foxfire.duet.rules.foxes import Foxes
from foxfire.duet.rules.gazelle import Gazelle
from foxfire.duet.rules.gift import Gift
from foxfire.duet.rules.heir import RoyalHeir
from foxfire.duet.rules.musician import Musician
from foxfire.duet.rules.power import deck_with
from foxfire.duet.settings import Settings
from foxfire.tricks.cards import Deck

MUSICIAN, FOXES, GAZELLE, GIFT, HEIR = 1, 3, 5, 7, 9

PACK = deck_with([Musician(MUSICIAN), Foxes(FOXES), Gazelle(GAZELLE), Gift(GIFT), RoyalHeir(HEIR)], Settings())
DECK = Cards(PACK.cards)
RULES = rule_book(PACK)


def deck_of(game: AnyGame | None) -> Deck[DuetCard]:
    """The deck of a rule set, or the box's for None."""
    deck: Deck[DuetCard] = game.cards[0].deck if game else PACK
    return deck


def card(text: str) -> DuetCard:
    """One card, from `5R`, `5r`, `R5`, `5 Roses`, `5 of roses` or `Gazelle of Roses`."""
    return PACK.card(text)


def cards(text: str | Iterable[str]) -> Cards:
    """Several cards, in the order given. Long names need commas between them."""
    return Cards(PACK.several(text))
