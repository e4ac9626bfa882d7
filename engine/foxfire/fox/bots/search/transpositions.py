"""The parts of a position's key in the transposition table. `bit_fields.py` has the layouts.

Positions that must play out alike get the same key, so that only one of them is searched. The key leaves out a decree
or pile that nobody can take, and the exact ranks of plain (even) cards, of which only the order matters.
"""

from foxfire.fox.bots.search.bit_fields import (
    CARD_BITS,
    DECREE_SHIFT,
    FOLLOWER_SHIFT,
    HANDS_SHIFT,
    KEY_SHIFT,
    OUTSIDE_SHIFT,
    PILE_SHIFT,
)
from foxfire.fox.bots.search.tables import (
    ALL,
    BIT,
    EXCHANGES,
    FOXES,
    RANK,
    SUIT,
    SUIT_MASKS,
    TREASURES,
    WITCHES,
    WOODCUTTERS,
    Pile,
    cards_in,
)
from foxfire.tricks.masks import Memo

KEY_CARDS = EXCHANGES | TREASURES | WITCHES
"""The only cards in the hands that `REACHABLE` depends on."""

PACKED_SUITS = [mask | mask << FOLLOWER_SHIFT | mask << OUTSIDE_SHIFT for mask in SUIT_MASKS]
"""For each suit, the mask that picks it out of packed hands."""


def _reachable(cards: tuple[int, int, Pile]) -> tuple[int, int, int]:
    held, decree, pile = cards
    outside = 0
    while True:  # A Fox can fetch a Woodcutter, which can draw another Fox, and so on.
        live = held | outside
        drawn = pile[: (live & WOODCUTTERS).bit_count()]
        fetched = sum(BIT[card] for card in drawn) | (BIT[decree] if live & FOXES else 0)
        if fetched == outside:
            break
        outside = fetched

    # With no Fox to take the decree only its suit matters. Cards are numbered after the suits, and 0 is "no draw".
    key = (len(SUIT_MASKS) + decree if live & FOXES else SUIT[decree]) << DECREE_SHIFT
    for place, card in enumerate(drawn):
        key |= (card + 1) << (PILE_SHIFT + place * CARD_BITS)
    if live & WITCHES:  # A Witch can come between the 8 and the 10 of any suit that may be trump.
        outside |= WITCHES & (ALL if live & FOXES else SUIT_MASKS[SUIT[decree]])
    return (live & TREASURES).bit_count(), outside << OUTSIDE_SHIFT, key


REACHABLE = Memo(_reachable)
"""By the `KEY_CARDS` in both hands, the decree and the pile, three facts about what can still come into play:

the number of Treasures; the "outside" field of packed hands; and the decree's and the pile's fields of the key.
"""


def _suit_summary(packed: int) -> int:
    leader_hand, follower_hand, outside = packed & ALL, packed >> FOLLOWER_SHIFT & ALL, packed >> OUTSIDE_SHIFT
    worth_trying = canonical = 0
    free_place = None  # the lowest plain card above those placed so far
    run_holder = None  # who holds the card before this one, if it was plain
    for card in cards_in(leader_hand | follower_hand | outside):
        holder = "leader" if leader_hand & BIT[card] else "follower" if follower_hand & BIT[card] else None
        if RANK[card] % 2 or holder is None:  # It has a power or is in nobody's hand, so it keeps its rank.
            place, run_holder = card, None
            worth_trying |= BIT[card]
        else:
            two_of_suit = card - RANK[card] + 2
            place = two_of_suit if free_place is None else free_place
            if holder != run_holder:
                worth_trying |= BIT[card]
            run_holder = holder
        free_place = place + (1 if RANK[place] % 2 else 2)
        if holder is not None:
            canonical |= BIT[place] << (FOLLOWER_SHIFT if holder == "follower" else 0)
    return canonical << HANDS_SHIFT << KEY_SHIFT | worth_trying


SUIT_SUMMARIES = Memo(_suit_summary)
"""By one suit of packed hands, its summary. The three suits' summaries combine with `|`.

Plain cards in one hand with no live card between them are equivalent, so only the lowest is worth trying. In the
canonical form of the hands, each plain card is lowered as far as it goes without passing a live card.
"""
