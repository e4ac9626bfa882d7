"""What the rule book pictures, and the rules that fit on a one-page player aid."""

from foxfire.core.words import Card
from foxfire.duet.cards import FOXES, GAZELLE, GIFT, HEIR, MUSICIAN, PACK

AID = {
    "Set up": ("DUET-LEVELS", "DUET-DEAL", "DUET-TALK"),
    "Play a trick": ("DUET-LEAD", "DUET-FOLLOW", "DUET-WINNER"),
    "Move and collect": ("DUET-MOVE", "DUET-GEM", "DUET-ZERO", "DUET-OFF-PATH", "DUET-FOREST"),
    "1 · Musician": ("DUET-MUSICIAN",),
    "3 · Foxes": ("DUET-FOXES",),
    "5 · Gazelle": ("DUET-GAZELLE",),
    "7 · Gift": ("DUET-GIFT",),
    "9 · Royal Heir": ("DUET-HEIR",),
    "Between rounds": ("DUET-REFILL", "DUET-ROUND-FOREST", "DUET-TRACKER-STAYS"),
    "Win or lose": ("DUET-WIN", "DUET-LOST", "DUET-TIME", "DUET-SCORE"),
}
_POWERS = {
    "DUET-MUSICIAN": MUSICIAN,
    "DUET-FOXES": FOXES,
    "DUET-GAZELLE": GAZELLE,
    "DUET-GIFT": GIFT,
    "DUET-HEIR": HEIR,
}


def cards_by_rule() -> dict[str, list[Card]]:
    """The three cards of each power."""
    return {rule: [card for card in PACK.cards if card.rank == rank] for rule, rank in _POWERS.items()}
