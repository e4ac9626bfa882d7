"""What a viewer has seen happen to the hidden cards. A set of cards is a number with one bit for each."""

from collections.abc import Sequence
from itertools import groupby
from typing import Any, NamedTuple

from foxfire.core.seats import NAMES
from foxfire.core.words import listed
from foxfire.tricks.cards import SuitedCard
from foxfire.tricks.masks import mask_of

PILE = 2
"""A place is a seat's hand, this face-down pile, or None for anywhere face up."""


class Lacked(NamedTuple):
    """At this moment the hand of `seat` held none of `cards`."""

    seat: int
    cards: int
    why: str
    rule: str


class Moved(NamedTuple):
    """One card changed places. It leaves the pile from the top, and joins it at the bottom."""

    source: int | None
    target: int | None
    card: Any
    """The card, or None if the viewer did not see which."""
    why: str = ""
    rule: str = ""


class Clues(NamedTuple):
    """All that a view tells of the hidden cards."""

    events: tuple[Lacked | Moved, ...]
    sizes: tuple[int, int, int]
    """How many cards are now in each hand and in the pile."""
    open_hands: tuple[int, ...]
    """The seats whose cards the viewer sees."""
    hidden: tuple[SuitedCard, ...]
    """The cards that are not in sight. Any that the hands and the pile have no room for are out of the round."""
    gone: tuple[int, int] = (0, 0)
    """A set of cards, and how many of them at least are out of the round."""


class Play(NamedTuple):
    """A card played in this round. `trick` counts from 1, and `led` is the card that it answered, if any."""

    trick: int
    seat: int
    card: Any
    led: Any


def plays_in(view: Any) -> list[Play]:
    """Every card played in this round, in order."""
    tricks = [*((trick.leader, trick.cards) for trick in view.taken), (view.leader, view.trick)]
    return [
        Play(number, 1 - leader if place else leader, card, cards[0] if place else None)
        for number, (leader, cards) in enumerate(tricks, first_trick(view))
        for place, card in enumerate(cards)
    ]


def first_trick(view: Any) -> int:
    """The number of the view's first trick. A set position may begin in mid-round."""
    number: int = sum(view.tricks) - len(view.taken) + 1
    return number


def clues_of(view: Any, events: Sequence[Lacked | Moved], pile_size: int) -> Clues:
    """These events, with the sizes and the hidden cards of a view."""
    held = (card for hand in view.hands for card in hand or ())
    in_sight = {*held, view.decree, *(play.card for play in plays_in(view))}
    return Clues(
        tuple(events),
        (view.hand_sizes[0], view.hand_sizes[1], pile_size),
        tuple(seat for seat, hand in enumerate(view.hands) if hand is not None),
        tuple(card for card in view.rule_set.cards if card not in in_sight),
    )


def lacked(play: Play, cards: Sequence[SuitedCard], deck: Sequence[SuitedCard], rule: str) -> Lacked:
    """An answer that would have been forbidden, had its player held any of `cards`."""
    kinds = []
    for suit, group in groupby(cards, lambda card: card.suit_name):
        ranks = [str(card.rank) for card in group]
        is_whole = len(ranks) == sum(card.suit_name == suit and card is not play.led for card in deck)
        kinds.append(f"no {suit}" if is_whole else f"no {listed(ranks, 'or')} of {suit}")
    name = NAMES[play.seat]
    answer = f"In trick {play.trick} {name} answered the {play.led.name} with the {play.card.name}"
    return Lacked(play.seat, mask_of(cards), f"{answer}, so {name} then had {listed(kinds)}.", rule)


def card_mover(view: Any) -> Play | None:
    """The last play of a home-made power that moved cards. It may have put any card anywhere."""
    return next((play for play in plays_in(view) if play.card is view.card_mover), None) if view.card_mover else None
