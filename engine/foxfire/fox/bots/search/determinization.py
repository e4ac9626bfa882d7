"""Guesses at the hidden cards ("determinizations"), each of which fits everything that a seat has seen this round.

The opponent's hand is followed through the round as a list of slots. A slot is one card of the hand, written as the
set of cards that it could be. A void or an answer to a Monarch narrows every slot then in the hand. A Fox brings in a
slot that is one known card. A Woodcutter brings in a fresh slot and takes away any one, so after it an earlier
deduction may no longer hold for the whole hand.
"""

from collections.abc import Callable, Iterator
from itertools import count
from typing import Literal

from foxfire.fox.bots.search.bit_fields import MOST_DRAWS
from foxfire.fox.bots.search.position import Position, with_cards
from foxfire.fox.bots.search.tables import ALL, BIT, RANK, SAME_SUIT, TREASURES, cards_in
from foxfire.fox.box import MONARCH, SWAN, WOODCUTTER
from foxfire.fox.cards import FoxCard
from foxfire.fox.view import FoxView
from foxfire.tricks.masks import mask_of

Clue = tuple[Literal["lacked", "gave up", "took", "drew and discarded"], int]
"""Something that was seen of the opponent's hand, and the set of cards that it concerns."""

_FROM_DECREE = ALL + 1
"""A bit above all the cards. It marks a slot whose card was seen to be taken from the decree."""

_ATTEMPTS_WITH_TREASURES = 500


class Determinizer:
    """Draws positions that may lie behind a view, for the seat that is to act."""

    def __init__(self, view: FoxView) -> None:
        self._view = view
        self._seat = view.to_act or 0
        self._hand = mask_of(view.hand)
        opponent = 1 - self._seat
        shown = view.hands[opponent]
        finished = [card for trick in view.taken for card in trick.cards]
        swapped = [card for swap in view.swaps for card in (swap.taken, swap.given)]
        seen = (*view.hand, *(shown or ()), *finished, *view.trick, *swapped, *view.discards, view.decree)
        self._shown = mask_of(shown or ())
        self._unseen = ALL & ~mask_of(seen)
        self._clues = list(_clues(view, opponent)) if shown is None else []
        self._dealt = view.hand_sizes[opponent] + len(list(_plays(view, opponent))) if shown is None else 0
        # A position that starts in mid-round may count Treasures that were won before the first trick in the view.
        self._treasures_gone = sum(view.treasures) - (mask_of(finished) & TREASURES).bit_count()

    def sample(self, random: Callable[[], float]) -> Position:
        """One such position. Every position that fits can come up, and no other."""
        for attempt in count():
            slots = self._follow_clues(random)
            if slots and (filled := self._fill_slots(*slots, random)):
                break
            if attempt == _ATTEMPTS_WITH_TREASURES:  # A lesson's pile may hold a 7 that its scores say is gone.
                self._treasures_gone = 0
        assert filled
        opponent_hand, left_over = filled
        rest = list(cards_in(left_over))
        pile = tuple([rest.pop(int(random() * len(rest))) for _ in range(min(MOST_DRAWS, len(rest)))])
        south, north = (opponent_hand, self._hand) if self._seat else (self._hand, opponent_hand)
        return with_cards(self._view, south, north, pile)

    def bounds(self) -> tuple[int, int, int]:
        """The cards that the opponent could hold, those that they are known to hold, and all that are unseen."""
        possible, certain = self._shown or self._unseen, self._shown
        for event, cards in self._clues:
            if event == "took":
                possible, certain = possible | cards, certain | cards
            elif event == "drew and discarded":
                possible, certain = possible | self._unseen, 0
            else:
                possible, certain = possible & ~cards, certain & ~cards
        return possible, certain, self._unseen

    def _follow_clues(self, random: Callable[[], float]) -> tuple[list[int], list[int]] | None:
        """The slots still in the hand and those discarded, or None if a guess on the way has proved wrong."""
        held, discarded, taken = [ALL] * self._dealt, [], 0
        for event, cards in self._clues:
            if event == "lacked":
                held = [slot & ~cards for slot in held]
            elif event == "took":
                held.append(cards | _FROM_DECREE)
                taken |= cards
            elif event == "drew and discarded":
                held.append(ALL)
                discarded.append(held.pop(int(random() * len(held))))
            else:
                mark = _FROM_DECREE if cards & taken else 0
                fitting = [slot for slot in held if slot & cards and slot & _FROM_DECREE == mark]
                if not fitting:
                    return None
                held.remove(fitting[int(random() * len(fitting))])
        return held, discarded

    def _fill_slots(self, held: list[int], discarded: list[int], random: Callable[[], float]) -> tuple[int, int] | None:
        """The opponent's hand and the unseen cards left over, or None if the slots cannot all be filled this way."""
        hand, free = self._shown, self._unseen
        slots = [(slot, True) for slot in held] + [(slot, False) for slot in discarded]
        slots += [(TREASURES, False)] * self._treasures_gone
        slots.sort(key=lambda pair: (pair[0] & free).bit_count())  # the slot with the fewest choices first
        for slot, is_held in slots:
            choices = cards_in(slot & (ALL if slot & _FROM_DECREE else free))
            if not choices:
                return None
            card = choices[int(random() * len(choices))]
            free &= ~BIT[card]
            if is_held:
                hand |= BIT[card]
        return hand, free


def _plays(view: FoxView, seat: int) -> Iterator[tuple[FoxCard | None, FoxCard]]:
    """For each card that `seat` has played this round: the card that it answered (None for a lead), and the card."""
    tricks = [*((trick.leader, trick.cards) for trick in view.taken), (view.leader, view.trick)]
    for leader, cards in tricks:
        place = int(seat != leader)
        if place < len(cards):
            yield cards[0] if place else None, cards[place]


def ruled_out(led: int, answer: int) -> int:
    """The cards that a hand cannot hold if it gives this answer."""
    if not SAME_SUIT[led] & BIT[answer]:
        return SAME_SUIT[led]
    up_to_answer = 2 * BIT[answer] - 1
    return SAME_SUIT[led] & ~up_to_answer if RANK[led] == MONARCH and RANK[answer] != SWAN else 0


def _clues(view: FoxView, seat: int) -> Iterator[Clue]:
    """What has been seen to happen to the hand of `seat`, in order."""
    swaps = {swap.fox: swap for swap in view.swaps}
    for led, card in _plays(view, seat):
        if led and (lacked := ruled_out(led.order, card.order)):
            yield "lacked", lacked
        yield "gave up", BIT[card.order]
        if card in swaps:
            yield "gave up", BIT[swaps[card].given.order]
            yield "took", BIT[swaps[card].taken.order]
        elif card.rank == WOODCUTTER:
            yield "drew and discarded", 0
