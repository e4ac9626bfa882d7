"""Guesses at the hidden cards, each of which fits everything that a seat has seen this round.

The opponent's hand is followed through the round as a row of slots, each with the set of cards that it could be. A
void or an answer to a Monarch narrows every slot then in the hand. A Fox brings in a slot that is one known card. A
Woodcutter brings in a fresh slot and takes away any one, which is how old knowledge stops being certain.
"""

from collections.abc import Callable, Iterator
from itertools import count

from foxfire.fox.bots.search.position import Position, laid_out
from foxfire.fox.bots.search.tables import ALL, BIT, SAME_SUIT, TREASURES, cards_in
from foxfire.fox.cards import MONARCH, SWAN, WOODCUTTER, FoxCard
from foxfire.fox.view import FoxView
from foxfire.tricks.masks import mask_of

_LACKED, _PARTED, _TOOK, _CUT = range(4)


class Worlds:
    """The positions that may lie behind a view, for the seat that is to act."""

    def __init__(self, view: FoxView) -> None:
        self._seat = view.to_act or 0
        self._mine = mask_of(view.hand)
        finished = [card for trick in view.taken for card in trick.cards]
        played = [*finished, *view.trick]
        shown = view.hands[1 - self._seat]
        self._shown = mask_of(shown or ())
        traded = (card for swap in view.swaps for card in (swap.taken, swap.given))
        self._unseen = ALL & ~mask_of((*view.hand, *(shown or ()), *played, *traded, *view.discards, view.decree))
        self._events = list(_story(view, 1 - self._seat)) if shown is None else []
        cards_played = len(list(_plays(view, 1 - self._seat)))
        self._dealt = view.hand_sizes[1 - self._seat] + cards_played if shown is None else 0
        # A position that starts in mid-round may tell of Treasures won before anything that the view lists.
        self._treasures_gone = sum(view.treasures) - (mask_of(finished) & TREASURES).bit_count()
        self._public = laid_out(view, self._mine, self._mine, ())

    def sample(self, random: Callable[[], float]) -> Position:
        """One such position. Every position that fits can come up, and no other."""
        for attempt in count():
            slots = self._follow(random)
            if slots and (filled := self._fill(*slots, random)):
                break
            if attempt == 500:  # a lesson's pile may hold a 7 that its scores say is gone
                self._treasures_gone = 0
        assert filled
        theirs, free = filled
        rest = list(cards_in(free))
        pile = tuple([rest.pop(int(random() * len(rest))) for _ in range(min(3, len(rest)))])
        at = self._public
        first, second = (self._mine, theirs) if at.leader == self._seat else (theirs, self._mine)
        return Position(first, second, at.decree, pile, *at[4:])

    def _follow(self, random: Callable[[], float]) -> tuple[list[int], list[int]] | None:
        """The slots still in the hand and those under the pile, or None if a guess on the way has proved wrong."""
        held, buried, taken = [ALL] * self._dealt, [], 0
        for event, cards in self._events:
            if event == _LACKED:
                held = [slot & ~cards for slot in held]
            elif event == _TOOK:
                held.append(cards | _KNOWN)
                taken |= cards
            elif event == _CUT:
                held.append(ALL)
                buried.append(held.pop(int(random() * len(held))))
            else:
                known = _KNOWN if cards & taken else 0
                fitting = [slot for slot in held if slot & cards and slot & _KNOWN == known]
                if not fitting:
                    return None
                held.remove(fitting[int(random() * len(fitting))])
        return held, buried

    def _fill(self, held: list[int], buried: list[int], random: Callable[[], float]) -> tuple[int, int] | None:
        """The opponent's hand and the unseen cards left over, or None if the slots cannot all be filled this way."""
        hand, free = self._shown, self._unseen
        wanted = [(slot, True) for slot in held] + [(slot, False) for slot in buried]
        wanted += [(TREASURES, False)] * self._treasures_gone
        wanted.sort(key=lambda each: (each[0] & free).bit_count())
        for slot, is_held in wanted:
            choices = cards_in(slot & (ALL if slot & _KNOWN else free))
            if not choices:
                return None
            card = BIT[choices[int(random() * len(choices))]]
            free &= ~card
            if is_held:
                hand |= card
        return hand, free


_KNOWN = ALL + 1
"""The mark of a slot that holds a card which was seen to be taken from the decree."""


def _plays(view: FoxView, seat: int) -> Iterator[tuple[FoxCard | None, FoxCard]]:
    """Each card that `seat` has played this round, after the card that it answered, if any."""
    tricks = [*((trick.leader, trick.cards) for trick in view.taken), (view.leader, view.trick)]
    for leader, cards in tricks:
        place = int(seat != leader)
        if place < len(cards):
            yield cards[0] if place else None, cards[place]


def _story(view: FoxView, seat: int) -> Iterator[tuple[int, int]]:
    """What has been seen to happen to the hand of `seat`, in order."""
    swaps = {swap.fox: swap for swap in view.swaps}
    for led, card in _plays(view, seat):
        if led and card.suit != led.suit:
            yield _LACKED, SAME_SUIT[led.order]
        elif led and led.rank == MONARCH and card.rank != SWAN:
            yield _LACKED, SAME_SUIT[led.order] & -(2 << card.order)
        yield _PARTED, BIT[card.order]
        if card in swaps:
            yield _PARTED, BIT[swaps[card].given.order]
            yield _TOOK, BIT[swaps[card].taken.order]
        elif card.rank == WOODCUTTER:
            yield _CUT, 0
