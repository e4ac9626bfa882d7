"""Guesses at the partner's hand ("determinizations"), each of which fits everything that a seat has seen.

A card comes into that hand only from the decree or as this seat's own gift, and so in plain sight. The rest of the
hand has been there since the deal, which is why a suit that the partner once lacked stays ruled out for it.
"""

from collections.abc import Iterator
from itertools import combinations

from foxfire.core.chance import Chance
from foxfire.duet.box import HEIR, PACK
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.view import DuetView


def unseen_cards(view: DuetView) -> Hand:
    """The cards that this view has never shown."""
    held = (card for hand in view.hands for card in hand or ())
    seen = {*held, *view.known, *view.trick, view.decree, *(card for trick in view.taken for card in trick.cards)}
    return tuple(card for card in PACK.cards if card not in seen)


def partner_hands(view: DuetView, chance: Chance) -> Iterator[Hand]:
    """Hands that the partner of the seat to act could hold, without end. All that fit are equally likely."""
    known, possible, unknown = _clues(view, 1 - (view.to_act or 0))
    while True:
        yield (*known, *chance.shuffled(possible)[:unknown])


def every_hand(view: DuetView, seat: int) -> Iterator[Hand]:
    """Each hand that the partner of `seat` could hold, once."""
    known, possible, unknown = _clues(view, 1 - seat)
    return ((*known, *rest) for rest in combinations(possible, unknown))


def _clues(view: DuetView, partner: int) -> tuple[Hand, list[DuetCard], int]:
    """The cards known to be in the partner's hand, those that the rest could be, and how many the rest are."""
    shown = view.hands[partner]
    known = view.known if shown is None else shown
    tricks = [*((trick.leader, trick.cards) for trick in view.taken), (view.leader, view.trick)]
    answered = [cards for leader, cards in tricks if leader != partner and len(cards) == 2]
    lacks = {led.suit for led, answer in answered if answer.suit != led.suit and led.rank != HEIR}
    possible = [card for card in unseen_cards(view) if card.suit not in lacks]
    return known, possible, view.hand_sizes[partner] - len(known)
