"""The part of a position that trick-taking games share."""

from typing import Any, Generic, Self, TypeVar

from foxfire.core.seats import with_seat
from foxfire.core.words import Move
from foxfire.tricks.cards import C, exchanged
from foxfire.tricks.moves import Question
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick

Q = TypeVar("Q", bound=str)


class TrickPosition(Generic[C, Q]):
    """The base of a dataclass that has these fields, with cards of type `C` and questions of type `Q`.

    A move is carried out on a `copy`, so the position that a state holds never changes.
    """

    hands: tuple[tuple[C, ...], tuple[C, ...]]
    decree: C
    leader: int
    to_act: int | None
    asks: Q
    trick: tuple[C, ...]
    taken: tuple[Trick[C], ...]
    question: Question | None

    def copy(self) -> Self:
        """A position to carry out the next move on. Every field is immutable, so the two may share them."""
        return type(self)(*vars(self).values())

    @property
    def has_a_whole_pile(self) -> bool:
        """Whether as many cards have gone back to the pile, if there is one, as were drawn from it."""
        return True

    def both_cards_have(self, power: CardPower) -> bool:
        """Whether two cards are on the table, each with this power."""
        return len(self.trick) == 2 and self.trick[0].character == self.trick[1].character == power.name

    def ask(self, seat: int, question: Q) -> None:
        """Wait for a decision from `seat`."""
        self.to_act, self.asks = seat, question

    def set_hand(self, seat: int, hand: tuple[C, ...]) -> None:
        """Give one seat another hand."""
        self.hands = with_seat(self.hands, seat, hand)

    def trade_card(self, seat: int, given: C, taken: C) -> None:
        """One card leaves a hand, and another goes into it."""
        self.set_hand(seat, exchanged(self.hands[seat], given, taken))

    def choice_made(self, move: Move) -> Any:
        """What a power is told of the move that answers it: the choice that it offered, or else the move."""
        return self.question.choices[self.question.moves.index(move)] if self.question else move
