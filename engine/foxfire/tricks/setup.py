"""Dealing, and reading the cards of a position."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from foxfire.core.checks import pair, seat_number
from foxfire.core.errors import PositionError
from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.tricks.cards import C, Deck, SuitedCard, in_order

Hands = tuple[tuple[C, ...], tuple[C, ...]]


def first_dealer(step: Step, dealer: object) -> int:
    """The seat named, or one drawn by lot for None."""
    if dealer is None:
        return NAMES.index(step.roll("dealer", [NAMES])[0])
    return seat_number("dealer", dealer)


def deal_out(step: Step, deck: Deck[C], size: int) -> tuple[Hands[C], C, tuple[C, ...]]:
    """Shuffle, and return two hands of `size` cards, the decree, and the rest of the deck."""
    cards = step.shuffle("deal", deck.cards)
    return (in_order(cards[:size]), in_order(cards[size : 2 * size])), cards[2 * size], cards[2 * size + 1 :]


def read_hands(deck: Deck[C], hands: Any, most: int) -> Hands[C]:
    """Two equal hands of at most `most` cards."""
    south, north = (in_order(deck.several(hand)) for hand in pair("hands", hands))
    if len(south) != len(north):
        raise PositionError(
            f"A position starts between tricks, with equal hands: these have {len(south)} and {len(north)} cards."
        )
    if len(south) > most:
        raise PositionError(f"A hand has at most {most} cards, and these have {len(south)}.")
    return south, north


def check_distinct(cards: Iterable[SuitedCard]) -> None:
    """Refuse a card that is in two places."""
    for card, count in Counter(cards).items():
        if count > 1:
            raise PositionError(f"The {card.name} appears {count} times, and the deck has only one.")
