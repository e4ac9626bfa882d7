"""Where everything is, at one moment of a game."""

from dataclasses import dataclass
from typing import Literal

from foxfire.core.rulings import Outcome
from foxfire.core.seats import with_seat
from foxfire.duet.cards import HAND_SIZE, DuetCard, Hand
from foxfire.duet.rules.path import Path
from foxfire.tricks.cards import Deck, exchanged, in_order, without
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick

Asks = Literal["card", "ask", "swap", "give", "move", "cover", "deal", "nothing"]

ROUNDS = 3


@dataclass
class Position:
    """The whole truth about a position, secrets included.

    A move is carried out on a `copy`, so the position that a state holds never changes.
    """

    deck: Deck[DuetCard]
    """The cards of this rule set, and with them its powers."""
    level: int
    round: int
    dealer: int
    path: Path
    hands: tuple[Hand, Hand]
    decree: DuetCard
    leader: int
    to_act: int | None
    asks: Asks = "card"
    trick: Hand = ()
    """The cards of the trick in progress, the led one first."""
    taken: tuple[Trick[DuetCard], ...] = ()
    """This round's finished tricks."""
    gift: DuetCard | None = None
    """The first giver's choice, while the second is choosing."""
    known: tuple[Hand, Hand] = ((), ())
    """The cards of each hand that the partner has seen go into it, by a Gift or from the decree."""
    outcome: Outcome | None = None

    @property
    def tricks_left(self) -> int:
        """The tricks still to finish in the whole game, the one in progress included."""
        this_round = (len(self.hands[0]) + len(self.hands[1]) + len(self.trick)) // 2
        return this_round + HAND_SIZE * (ROUNDS - self.round)

    def copy(self) -> "Position":
        """A position to carry out the next move on. Every field is immutable, so the two may share them."""
        return Position(**vars(self))

    def both_cards_have(self, power: CardPower) -> bool:
        """Whether two cards are on the table, each with this power."""
        return len(self.trick) == 2 and all(card.power is power for card in self.trick)

    def ask(self, seat: int, question: Asks) -> None:
        """Wait for a decision from `seat`."""
        self.to_act, self.asks = seat, question

    def play_card(self, seat: int, card: DuetCard) -> None:
        """Move a card from a hand to the trick."""
        self.hands = with_seat(self.hands, seat, without(self.hands[seat], card))
        self.known = with_seat(self.known, seat, without(self.known[seat], card))
        self.trick = (*self.trick, card)

    def trade_card(self, seat: int, given: DuetCard, taken: DuetCard) -> None:
        """One card leaves a hand, and the partner sees another go into it."""
        self.hands = with_seat(self.hands, seat, exchanged(self.hands[seat], given, taken))
        self.known = with_seat(self.known, seat, in_order((*without(self.known[seat], given), taken)))

    def end(self, outcome: Outcome) -> None:
        """End the game."""
        self.outcome, self.to_act, self.asks = outcome, None, "nothing"
