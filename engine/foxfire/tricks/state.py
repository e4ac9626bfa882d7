"""The part of a state that trick-taking games share: two hands, the decree and the tricks."""

from typing import Any, Generic, TypeVar

from foxfire.core.state import State, V
from foxfire.core.words import Cards
from foxfire.tricks.cards import C
from foxfire.tricks.position import TrickPosition
from foxfire.tricks.trick import Trick

P = TypeVar("P", bound=TrickPosition[Any, Any])


class TrickState(State[P, V], Generic[P, V, C]):
    """A moment in a game of tricks, played with cards of type `C`."""

    __slots__ = ()

    @property
    def to_act(self) -> int | None:
        """The seat whose decision it is, or None when the game is over."""
        return self._position.to_act

    @property
    def hands(self) -> tuple[Cards, Cards]:
        """Both hands, sorted by suit and rank."""
        south, north = self._position.hands
        return Cards(south), Cards(north)

    @property
    def decree(self) -> C:
        """The face-up card whose suit is trump."""
        card: C = self._position.decree
        return card

    @property
    def trump(self) -> str:
        """The letter of the trump suit."""
        return self.decree.suit

    @property
    def trick(self) -> Cards:
        """The cards of the trick in progress, the led one first."""
        return Cards(self._position.trick)

    @property
    def leader(self) -> int:
        """The seat that led the trick in progress, or that leads the next."""
        return self._position.leader

    @property
    def taken(self) -> tuple[Trick[C], ...]:
        """The tricks played so far in this round, each with `.leader`, `.cards`, `.winner` and `.trump`."""
        return tuple(self._position.taken)

    @property
    def last_trick(self) -> Trick[C] | None:
        """The latest finished trick of this round."""
        return self.taken[-1] if self.taken else None
