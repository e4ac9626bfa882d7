"""The rules that fit on a one-page player aid."""

from collections.abc import Sequence

from foxfire.fox.cards import FoxCard
from foxfire.tricks.aid import power_sections
from foxfire.tricks.cards import Deck

_POWERS = {
    "Swan": ("FOX-SWAN", "FOX-SWAN-TWO"),
    "Fox": ("FOX-FOX", "FOX-FOX-NOW"),
    "Woodcutter": ("FOX-WOOD", "FOX-WOOD-SAME"),
    "Witch": ("FOX-WITCH", "FOX-WITCH-SUIT", "FOX-WITCH-TWO"),
    "Monarch": ("FOX-MONARCH", "FOX-MONARCH-VOID"),
}
"""The powers that need more than their main rule."""


def player_aid(deck: Deck[FoxCard]) -> dict[str, Sequence[str]]:
    """The aid's headings, each with the ids of its rules."""
    return {
        "Set up": ("FOX-DEAL", "FOX-DECREE", "FOX-FIRST-LEAD", "FOX-DEALER"),
        "Play 13 tricks": ("FOX-LEAD", "FOX-FOLLOW", "FOX-VOID", "FOX-WINNER", "FOX-NEXT-LEAD"),
        "Score": ("FOX-SCORE", "FOX-END", "FOX-TIE"),
        **power_sections(deck, _POWERS),
    }
