"""Undo and redo, over the moments of a game at a table."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from foxfire.core.rulings import Ruling
from foxfire.core.state import AnyState


class UnaskedMove(NamedTuple):
    """A move that the table made for a person, with the state and the line's progress just before it."""

    move: str
    state: AnyState
    progress: int | None


class Moment(NamedTuple):
    """A point that undo can return to."""

    state: AnyState
    progress: int | None
    """How many steps of the lesson's line have been made, or None once play has left it."""
    unread_from: tuple[int, int]
    """For each seat, where in the log the rulings begin that it has not had time to read."""
    trick_from: int
    """Where in the log the trick, or whatever else is under way, began."""
    refusal: Ruling | None = None
    unasked: tuple[UnaskedMove, ...] = ()
    """What the table has done for people since one of them last moved."""
    by_hand: bool = False
    """Whether the person has taken over the routine choice that is under way."""

    @staticmethod
    def opening(state: AnyState) -> "Moment":
        """A game as one finds it on sitting down: only what its last move did is unread."""
        read = len(state.history.log()) - len(state.history.rulings)
        return Moment(state, 0, (read, read), read)


class UndoStack:
    """The present moment, with those that undo and redo lead to."""

    def __init__(
        self, now: Moment, past: Sequence[Moment] = (), future: Sequence[Moment] = (), set_aside: Sequence[Moment] = ()
    ) -> None:
        """Each list is in the order of play."""
        self.now = now
        self._past = list(past)
        self._future = list(reversed(future))
        self.set_aside = list(set_aside)
        """What redo led to before play went another way, from the moment at which it did."""

    def copy(self) -> "UndoStack":
        return UndoStack(self.now, self._past, list(self.later()), self.set_aside)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def earlier(self) -> Iterator[Moment]:
        """The moments that undo leads to, the nearest first."""
        return reversed(self._past)

    def later(self) -> Iterator[Moment]:
        """The moments that redo leads to, the nearest first."""
        return reversed(self._future)

    def remember(self) -> None:
        """Let the next undo return to the present moment. Nothing is left to redo."""
        self.leave_future()
        self._past.append(self.now._replace(refusal=None))

    def leave_future(self) -> None:
        """Play goes on from here. A single move that was taken back is forgotten, but more are set aside."""
        if len(self._future) > 1:
            self.set_aside = [self.now._replace(refusal=None), *self.later()]
        self._future.clear()

    def bring_back(self) -> None:
        """Go to the end of what was set aside. Undo leads back through it, and then to the present moment."""
        *earlier, last = self.set_aside
        self.set_aside = []
        self.remember()
        self._past += earlier
        self.now = last

    def remember_earlier(self, moments: Iterable[Moment]) -> None:
        """Let undo go further back, through these moments, which are given oldest first."""
        self._past[:0] = moments

    def undo(self) -> None:
        if self._past:
            self._future.append(self.now)
            self.now = self._past.pop()

    def redo(self) -> None:
        if self._future:
            self._past.append(self.now)
            self.now = self._future.pop()
