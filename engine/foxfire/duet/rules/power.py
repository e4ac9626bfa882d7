"""What a power can do. Each power is a subclass that overrides a few of these hooks."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from foxfire.core.rulings import Ruling
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import PAWS, SUITS, DuetCard, Hand
from foxfire.duet.rules import following
from foxfire.duet.rules.path import toward
from foxfire.duet.rules.position import Position
from foxfire.tricks.cards import Deck, by_rank
from foxfire.tricks.power import CardPower


class Power(CardPower):
    """The hooks, in the order in which they fire. As they stand here, they are what a plain card does.

    A hook about a whole trick fires once for each power in it, the led card's first.
    """

    waiting_for: ClassVar[Mapping[str, str]] = {}
    """For each question that this power asks, why no other move will do. `{0}` is the name of the player asked."""
    steers_tracker: ClassVar[bool] = False
    """Whether it gives the trick's winner a choice of moves."""

    # 1. When the card is played.

    def when_played(self, position: Position, seat: int, step: Step) -> None:
        """The card has just joined the trick. It may change the position, and put a question with `position.ask`."""

    # 2. A question to either player.

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        """The moves that answer the question."""
        raise NotImplementedError

    def when_chosen(self, position: Position, seat: int, question: str, move: Move, step: Step) -> None:
        """Carry out one of those moves. `question` is what was asked, and it may ask another."""
        raise NotImplementedError

    def refuse_choice(self, position: Position, move: Move) -> Ruling | None:
        """Why `move` does not answer the question, if there is more to say than `waiting_for`."""
        return None

    # 3. Which cards may follow.

    def answers(self, hand: Hand, led: DuetCard) -> Hand:
        """This card was led: the cards of `hand` that may answer it."""
        return following.answers(hand, led)

    def refuse_answer(self, position: Position, seat: int, card: DuetCard) -> Ruling:
        """Why `card`, which has this power, may not answer the lead."""
        return following.refusal(position, seat, card)

    def log_answer(self, position: Position, seat: int, card: DuetCard, step: Step) -> None:
        """This card was led: tell of the `card` that is about to answer it."""
        following.log_answer(seat, position.trick[0], card, step)

    # 4. After the trick: how the tracker may move.

    def lengths(self, led: DuetCard, answer: DuetCard) -> set[int]:
        """The numbers of spaces that the winner may move it."""
        return {led.paws + answer.paws}

    def directions(self, winner: int) -> set[int]:
        """The directions in which the winner may move it: -1 is toward South, and +1 toward North."""
        return {toward(winner)}

    def log_choice(self, led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
        """Tell what this power lets the winner choose."""

    def refuse_length(self, led: DuetCard, answer: DuetCard) -> tuple[str, str] | None:
        """The winner chose too short a move. Give a rule's id and a reason, if the reason is this power's."""
        return None

    def log_length(self, led: DuetCard, answer: DuetCard, winner: int, distance: int, step: Step) -> None:
        """Tell if this power changed the move's length."""

    def log_reversal(self, winner: int, distance: int, step: Step) -> None:
        """The tracker moves away from the winner. Tell if that is this power's doing."""


def deck_with(powers: Iterable[Power], version: str = "") -> Deck[DuetCard]:
    """The 30 cards with these powers, for the rule set called `version`."""
    return Deck(DuetCard, SUITS, by_rank(powers, Power, len(PAWS)), version)
