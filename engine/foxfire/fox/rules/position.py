"""Where everything is, at one moment of a match."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from foxfire.core.rulings import Outcome
from foxfire.fox.cards import PILE_SIZE, FoxCard
from foxfire.tricks.cards import Deck
from foxfire.tricks.moves import Question
from foxfire.tricks.position import TrickPosition
from foxfire.tricks.trick import Trick

Hand = tuple[FoxCard, ...]
Asks = Literal["card", "swap", "discard", "choose", "deal", "nothing"]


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
    bonuses: tuple[int, int] = (0, 0)
    """The part of `scores` that home-made powers have brought in this round."""


class Swap(NamedTuple):
    """A trade with the decree, which both players see: the Fox played, the card taken and the card laid down."""

    fox: FoxCard
    taken: FoxCard
    given: FoxCard


@dataclass
class Position(TrickPosition[FoxCard, Asks]):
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
    draws: tuple[Hand, Hand] = ((), ())
    """What they have drawn from it."""
    drawn: FoxCard | None = None
    """The card that a Woodcutter has drawn, while the discard is awaited."""
    swaps: tuple[Swap, ...] = ()
    """This round's trades with the decree."""
    question: Question | None = None
    card_mover: FoxCard | None = None
    """The last card of this round whose home-made power has moved any card."""

    @property
    def has_a_whole_pile(self) -> bool:
        return len(self.pile) == PILE_SIZE

    def end(self, outcome: Outcome) -> None:
        """End the match."""
        self.match = self.match._replace(outcome=outcome)
        self.to_act, self.asks = None, "nothing"
