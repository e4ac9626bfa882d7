"""Where everything is, at one moment of a match."""

from typing import Literal, NamedTuple

from foxfire.core.rulings import Outcome
from foxfire.core.seats import with_seat
from foxfire.fox.cards import FoxCard
from foxfire.tricks.cards import Deck, without
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick

Hand = tuple[FoxCard, ...]
Asks = Literal["card", "swap", "discard", "deal", "nothing"]


class Match(NamedTuple):
    """What changes at most a few times in a round."""

    deck: Deck[FoxCard]
    """The cards of this rule set, and with them its powers."""
    target: int
    dealer: int
    scores: tuple[int, int]
    treasures: tuple[int, int] = (0, 0)
    """The part of `scores` that this round's Treasures have brought."""
    is_fragment: bool = False
    """A few tricks that belong to no round: they end with their cards and score only Treasures."""
    outcome: Outcome | None = None


class Swap(NamedTuple):
    """A trade with the decree, which both players see: the Fox played, the card taken and the card laid down."""

    fox: FoxCard
    taken: FoxCard
    given: FoxCard


class Position(NamedTuple):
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

    def both_cards_have(self, power: CardPower) -> bool:
        """Whether two cards are on the table, each with this power."""
        return len(self.trick) == 2 and all(card.power is power for card in self.trick)

    def with_hand(self, seat: int, hand: Hand) -> "Position":
        """The same position, with another hand for one seat."""
        return self._replace(hands=with_seat(self.hands, seat, hand))

    def with_card_played(self, seat: int, card: FoxCard) -> "Position":
        """The card has gone from the hand to the trick, and it is the other seat's turn."""
        hands = with_seat(self.hands, seat, without(self.hands[seat], card))
        return self._replace(hands=hands, trick=(*self.trick, card), to_act=1 - seat)

    def with_trick_taken(self, trick: Trick[FoxCard], match: Match, leader: int) -> "Position":
        """The trick has gone to its winner, and `leader` is to play."""
        tricks = with_seat(self.tricks, trick.winner, self.tricks[trick.winner] + 1)
        taken = (*self.taken, trick)
        return self._replace(match=match, trick=(), tricks=tricks, taken=taken, leader=leader, to_act=leader)

    def ended(self, outcome: Outcome) -> "Position":
        """The same position, with the match over."""
        return self._replace(match=self.match._replace(outcome=outcome), asks="nothing", to_act=None)
