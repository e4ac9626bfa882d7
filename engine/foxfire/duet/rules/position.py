"""Where everything is, at one moment of a game."""

from typing import Literal, NamedTuple

from foxfire.core.rulings import Outcome
from foxfire.duet.cards import HAND_SIZE, DuetCard, Hand
from foxfire.duet.rules.path import Path
from foxfire.tricks.trick import Trick

Asks = Literal["card", "ask", "swap", "give", "move", "cover", "deal", "nothing"]

ROUNDS = 3


class Layout(NamedTuple):
    """The whole truth about a position, secrets included."""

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
