"""Where everything is, at one moment of a game."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from foxfire.core.rulings import Outcome
from foxfire.core.seats import with_seat
from foxfire.duet.cards import HAND_SIZE, DuetCard, Hand
from foxfire.duet.rules.path import Path
from foxfire.duet.settings import Settings
from foxfire.tricks.cards import Deck, in_order, without
from foxfire.tricks.moves import Question
from foxfire.tricks.position import TrickPosition
from foxfire.tricks.trick import Trick

Asks = Literal["card", "ask", "swap", "give", "choose", "move", "cover", "deal", "nothing"]

ROUNDS = Settings().rounds


class Trade(NamedTuple):
    """One seat's side of a swap with the decree, or of an exchange of gifts. An onlooker's gifts have no cards."""

    played: DuetCard
    """The card whose power brought it about."""
    seat: int
    given: DuetCard | None
    taken: DuetCard | None
    is_gift: bool = False


@dataclass
class Position(TrickPosition[DuetCard, Asks]):
    """The whole truth about a position, secrets included."""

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
    question: Question | None = None
    card_mover: DuetCard | None = None
    """The last card of this round whose home-made power has moved any card."""
    trades: tuple[Trade, ...] = ()
    """This round's swaps and gifts."""

    @property
    def tricks_left(self) -> int:
        """The tricks still to finish in the whole game, the one in progress included."""
        this_round = (len(self.hands[0]) + len(self.hands[1]) + len(self.trick)) // 2
        rounds: int = self.deck.settings.rounds
        return this_round + HAND_SIZE * (rounds - self.round)

    @property
    def pair_name(self) -> str:
        """What to call each of two cards on the table that have one power: by their rank, if they share that too."""
        led, answer = self.trick
        return str(led.rank) if led.rank == answer.rank else f"{led.character} card"

    def play_card(self, seat: int, card: DuetCard) -> None:
        """Move a card from a hand to the trick."""
        self.set_hand(seat, without(self.hands[seat], card))
        self.known = with_seat(self.known, seat, without(self.known[seat], card))
        self.trick = (*self.trick, card)

    def trade_card(self, seat: int, given: DuetCard, taken: DuetCard) -> None:
        """One card leaves a hand, and the partner sees another go into it."""
        super().trade_card(seat, given, taken)
        self.known = with_seat(self.known, seat, in_order((*without(self.known[seat], given), taken)))

    def end(self, outcome: Outcome) -> None:
        """End the game."""
        self.outcome, self.to_act, self.asks = outcome, None, "nothing"
