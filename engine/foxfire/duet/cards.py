"""The 30 cards and their paws. Which powers they carry is up to the rule set: `box.py` has the usual ones."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from foxfire.core.rules import RuleBook
from foxfire.duet.rules.sources import CARD_LIST, ZATU, summary_and
from foxfire.duet.settings import Settings
from foxfire.tricks.cards import SuitedCard

if TYPE_CHECKING:
    from foxfire.duet.rules.power import Power

RULES = RuleBook("Cards and the deal")
_rule = RULES.topic("Cards and the deal")

DUET_DECK = _rule(
    "DUET-DECK",
    "The deck has three suits, Doves, Roses and Stars, each numbered from 1 (lowest) to 10. $powers",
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

SUITS = {"D": "Doves", "R": "Roses", "S": "Stars"}
PAWS = dict(enumerate(Settings().paws, 1))
HAND_SIZE = 11


class DuetCard(SuitedCard):
    """A card of The Fox in the Forest Duet."""

    game = "duet"
    power: Power
    settings: Settings

    @cached_property
    def paws(self) -> int:
        """How many spaces the card adds to the tracker's move."""
        return self.settings.paws[self.rank - 1]


Hand = tuple[DuetCard, ...]
