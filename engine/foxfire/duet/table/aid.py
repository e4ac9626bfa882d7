"""The rules that fit on a one-page player aid."""

from collections.abc import Sequence

from foxfire.duet.cards import DuetCard
from foxfire.tricks.aid import power_sections
from foxfire.tricks.cards import Deck


def player_aid(deck: Deck[DuetCard]) -> dict[str, Sequence[str]]:
    """The aid's headings, each with the ids of its rules."""
    return {
        "Set up": ("DUET-LEVELS", "DUET-DEAL", "DUET-TALK"),
        "Play a trick": ("DUET-LEAD", "DUET-FOLLOW", "DUET-WINNER"),
        "Move and collect": ("DUET-MOVE", "DUET-GEM", "DUET-ZERO", "DUET-OFF-PATH", "DUET-FOREST"),
        **power_sections(deck, {}),
        "Between rounds": ("DUET-REFILL", "DUET-ROUND-FOREST", "DUET-TRACKER-STAYS"),
        "Win or lose": ("DUET-WIN", "DUET-LOST", "DUET-TIME", "DUET-SCORE"),
    }
