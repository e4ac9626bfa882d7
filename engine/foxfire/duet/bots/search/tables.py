"""The rules of a trick as look-up tables, each computed from the engine's own functions.

A card is its place in the deck (0 to 29), a suit is 0 to 2, and a set of cards is a number with one bit for each
(a bitboard).
"""

from foxfire.core.seats import SEATS
from foxfire.duet.box import HEIR, PACK
from foxfire.duet.cards import DuetCard
from foxfire.duet.rules.distance import distances, winner_of
from foxfire.tricks.masks import mask_of, subsets
from foxfire.tricks.trick import of_suit

CARDS = PACK.cards
ALL = mask_of(CARDS)
BIT = [1 << card.order for card in CARDS]
RANK = [card.rank for card in CARDS]
SUIT = [list(PACK.suits).index(card.suit) for card in CARDS]
SUIT_MASKS = [mask_of(of_suit(CARDS, suit)) for suit in PACK.suits]
MUST_FOLLOW = [ALL if card.rank == HEIR else SUIT_MASKS[SUIT[card.order]] for card in CARDS]
"""By the led card, the cards that must answer it if the hand has any of them."""

_DOVES, _ROSES, _STARS = (subsets(of_suit(CARDS, suit)) for suit in PACK.suits)
_ONE_SUIT = SUIT_MASKS[0]
_ROSES_SHIFT, _STARS_SHIFT = SUIT.index(1), SUIT.index(2)


def cards_in(mask: int) -> tuple[int, ...]:
    """The cards of a set, in the order of a hand."""
    return _DOVES[mask & _ONE_SUIT] + _ROSES[mask >> _ROSES_SHIFT & _ONE_SUIT] + _STARS[mask >> _STARS_SHIFT]


_indexes: dict[tuple[int, tuple[int, ...]], int] = {}


def _result_index(leader: int, led: DuetCard, answer: DuetCard, trump: str) -> int:
    winner = winner_of(leader, led, answer, trump)
    return _indexes.setdefault((winner, distances(led, answer, winner)), len(_indexes))


RESULT_INDEX = [
    [[[_result_index(leader, led, answer, trump) for answer in CARDS] for led in CARDS] for trump in PACK.suits]
    for leader in SEATS
]
"""By leader, trump, led card and answer: the index of the trick's result in `RESULTS`."""
RESULTS = list(_indexes)
"""The few ways that a trick can come out: its winner, and the distances to choose from."""
