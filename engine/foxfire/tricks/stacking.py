"""How to hand out the real cards for a guided round."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

from foxfire.core.seats import NAMES, SEATS
from foxfire.tricks.cards import SuitedCard


def stacking(state: Any) -> list[tuple[str, str]]:
    """The seats, both hands and the decree of a state that has `hands`, `dealer` and `decree`."""
    return [
        ("Seats", f"You are South, and your friend is North. {NAMES[state.dealer]} counts as the dealer."),
        ("Cards", "Do not shuffle. Sort the deck by suit, and lay both hands face up."),
        *((f"{NAMES[seat]}'s hand", _by_suit(state.hands[seat])) for seat in SEATS),
        ("Decree", f"The {state.decree.name}, face up."),
    ]


def _by_suit(hand: Sequence[SuitedCard]) -> str:
    suits = groupby(hand, attrgetter("suit_name"))
    return "\n".join(f"{suit} {', '.join(str(card.rank) for card in cards)}." for suit, cards in suits)
