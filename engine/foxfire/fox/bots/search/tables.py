"""The rules as look-up tables, each computed from the engine's own functions.

A card is its place in the deck (0 to 32), a suit is 0 to 2, and a set of cards is a number with one bit for each
(a bitboard). So `hand & SAME_SUIT[led]` is the cards that follow suit, and `hand ^ BIT[card]` the hand without a card.
"""

from foxfire.fox.box import FOX, MONARCH, PACK, SWAN, TREASURE, WITCH, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE, FoxCard
from foxfire.fox.rules.scoring import POINTS
from foxfire.fox.rules.winner import follower_wins
from foxfire.tricks.masks import mask_of, subsets
from foxfire.tricks.trick import of_suit

CARDS = PACK.cards
ALL = mask_of(CARDS)
BIT = [1 << card.order for card in CARDS]
RANK = [card.rank for card in CARDS]
SUIT = [list(PACK.suits).index(card.suit) for card in CARDS]
SUIT_MASKS = [mask_of(card for card in CARDS if card.suit == suit) for suit in PACK.suits]
SAME_SUIT = [SUIT_MASKS[suit] for suit in SUIT]
SWANS, FOXES, WOODCUTTERS, TREASURES, WITCHES = (
    mask_of(card for card in CARDS if card.rank == rank) for rank in (SWAN, FOX, WOODCUTTER, TREASURE, WITCH)
)
EXCHANGES = FOXES | WOODCUTTERS
"""The cards whose player takes a card and gives one up."""
EXCHANGE_POWER = [rank if rank in (FOX, WOODCUTTER) else 0 for rank in RANK]
"""By card: `FOX`, `WOODCUTTER`, or 0 for any other."""
MARGINS = tuple(POINTS[tricks] - POINTS[HAND_SIZE - tricks] for tricks in range(HAND_SIZE + 1))
"""A player's points for tricks less the opponent's, by the player's tricks."""

Pile = tuple[int, ...]
"""The cards that Woodcutters can still draw, top first."""

_BELLS, _KEYS, _MOONS = (subsets(of_suit(CARDS, suit)) for suit in PACK.suits)
_ONE_SUIT = SUIT_MASKS[0]
_KEYS_SHIFT, _MOONS_SHIFT = SUIT.index(1), SUIT.index(2)


def cards_in(mask: int) -> tuple[int, ...]:
    """The cards of a set, in the order of a hand."""
    return _BELLS[mask & _ONE_SUIT] + _KEYS[mask >> _KEYS_SHIFT & _ONE_SUIT] + _MOONS[mask >> _MOONS_SHIFT]


def legal_answers(hand: int, led: int) -> int:
    """The cards of `hand` that may answer `led`."""
    in_suit = hand & SAME_SUIT[led]
    if in_suit and RANK[led] == MONARCH:
        highest = in_suit.bit_length() - 1
        return in_suit & SWANS | BIT[highest]
    return in_suit or hand


Result = tuple[bool, bool, int]
"""A trick as its leader sees it: `leader_wins`, `leads_again`, and `gain`, the Treasures won less those lost."""


def _result(led: FoxCard, answer: FoxCard, trump: str) -> Result:
    winner = int(follower_wins(led, answer, trump))
    leader = 1 - winner if (led, answer)[1 - winner].character == "Swan" else winner
    sevens = (led.rank == TREASURE) + (answer.rank == TREASURE)
    return winner == 0, leader == 0, -sevens if winner else sevens


RESULTS = [[[_result(led, answer, trump) for answer in CARDS] for led in CARDS] for trump in PACK.suits]
"""By trump, led card and answer."""
