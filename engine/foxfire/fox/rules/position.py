"""Where everything is, at one moment of a match."""

from typing import Literal, NamedTuple

from foxfire.core.rulings import Outcome
from foxfire.core.seats import with_seat
from foxfire.fox.cards import FoxCard
from foxfire.tricks.cards import without
from foxfire.tricks.trick import Trick

Hand = tuple[FoxCard, ...]
Asks = Literal["card", "swap", "discard", "deal", "nothing"]


class Match(NamedTuple):
    """What changes at most a few times in a round."""

    target: int
    dealer: int
    scores: tuple[int, int]
    treasures: tuple[int, int] = (0, 0)
    """The part of `scores` that this round's 7s have brought."""
    is_fragment: bool = False
    """A few tricks that belong to no round: they end with their cards and score only Treasures."""
    outcome: Outcome | None = None


class Swap(NamedTuple):
    """A trade with the decree, which both players see: the 3 that allowed it, the card taken and the card laid down."""

    fox: FoxCard
    taken: FoxCard
    given: FoxCard


class Layout(NamedTuple):
    """The whole truth about a position, secrets included."""

    match: Match
    hands: tuple[Hand, Hand]
    decree: FoxCard
    pile: Hand
    leader: int
    to_act: int | None
    asks: Asks = "card"
    trick: Hand = ()
    """The cards of the trick in progress, the led one first."""
    tricks: tuple[int, int] = (0, 0)
    taken: tuple[Trick[FoxCard], ...] = ()
    """This round's finished tricks."""
    discards: tuple[Hand, Hand] = ((), ())
    """What each seat's Woodcutters have put under the pile this round."""
    drawn: FoxCard | None = None
    """The card that a Woodcutter has drawn, while the discard is awaited."""
    swaps: tuple[Swap, ...] = ()
    """This round's trades with the decree."""

    # Nearly every move makes one of these two changes, so they are spelt out: `_replace` takes three times as long.

    def with_card_played(self, seat: int, card: FoxCard) -> "Layout":
        """The card has gone from the hand to the trick, and it is the other seat's turn."""
        match, hands, decree, pile, leader, _, asks, trick, tricks, taken, discards, drawn, swaps = self
        hands, trick = with_seat(hands, seat, without(hands[seat], card)), (*trick, card)
        fields = match, hands, decree, pile, leader, 1 - seat, asks, trick, tricks, taken, discards, drawn, swaps
        return tuple.__new__(Layout, fields)

    def with_trick_taken(self, trick: Trick[FoxCard], match: Match, leader: int) -> "Layout":
        """The trick has gone to its winner, and `leader` is to play."""
        _, hands, decree, pile, _, _, _, _, tricks, taken, discards, drawn, swaps = self
        tricks, taken = with_seat(tricks, trick.winner, tricks[trick.winner] + 1), (*taken, trick)
        fields = match, hands, decree, pile, leader, leader, "card", (), tricks, taken, discards, drawn, swaps
        return tuple.__new__(Layout, fields)
