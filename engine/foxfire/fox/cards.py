"""The 33 cards. Which powers they carry is up to the rule set: `box.py` has the usual ones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from foxfire.core.rules import RuleBook
from foxfire.fox.settings import Settings
from foxfire.tricks.cards import SuitedCard

if TYPE_CHECKING:
    from foxfire.fox.rules.power import Power

RULES = RuleBook("Cards and the deal")

FOX_DECK = RULES.add(
    "Cards and the deal",
    "FOX-DECK",
    "The deck has three suits, Bells, Keys and Moons, each numbered from 1 (lowest) to 11. $powers",
    "rulebook",
)

SUITS = {"B": "Bells", "K": "Keys", "M": "Moons"}
TOP_RANK = 11
HAND_SIZE = 13
PILE_SIZE = 6


class FoxCard(SuitedCard):
    """A card of The Fox in the Forest."""

    game = "fox"
    power: Power
    settings: Settings
