"""What the rule book pictures, and the rules that fit on a one-page player aid."""

from foxfire.core.words import Card
from foxfire.fox.cards import FOX, MONARCH, PACK, SWAN, TREASURE, WITCH, WOODCUTTER

AID = {
    "Set up": ("FOX-DEAL", "FOX-DECREE", "FOX-FIRST-LEAD", "FOX-DEALER"),
    "Play 13 tricks": ("FOX-LEAD", "FOX-FOLLOW", "FOX-VOID", "FOX-WINNER", "FOX-NEXT-LEAD"),
    "Score": ("FOX-SCORE", "FOX-END", "FOX-TIE"),
    "1 · Swan": ("FOX-SWAN", "FOX-SWAN-TWO"),
    "3 · Fox": ("FOX-FOX", "FOX-FOX-NOW"),
    "5 · Woodcutter": ("FOX-WOOD", "FOX-WOOD-SAME"),
    "7 · Treasure": ("FOX-TREASURE",),
    "9 · Witch": ("FOX-WITCH", "FOX-WITCH-SUIT", "FOX-WITCH-TWO"),
    "11 · Monarch": ("FOX-MONARCH", "FOX-MONARCH-VOID"),
}
_POWERS = {
    "FOX-SWAN": SWAN,
    "FOX-FOX": FOX,
    "FOX-WOOD": WOODCUTTER,
    "FOX-TREASURE": TREASURE,
    "FOX-WITCH": WITCH,
    "FOX-MONARCH": MONARCH,
}


def cards_by_rule() -> dict[str, list[Card]]:
    """The three cards of each power."""
    return {rule: [card for card in PACK.cards if card.rank == rank] for rule, rank in _POWERS.items()}
