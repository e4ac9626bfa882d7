"""A game's past: how it started, and a chain of moves that states share."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, NamedTuple

from foxfire.core.log import Log
from foxfire.core.rulings import Ruling, RulingFields
from foxfire.core.seats import SEATS
from foxfire.core.words import Move

if TYPE_CHECKING:
    from foxfire.core.game import AnyGame

_SEEN_BY = Ruling._fields.index("seen_by")


class Start(NamedTuple):
    """How a game began. `kind` is "new game" or "position", and `options` are its arguments as JSON values."""

    kind: str
    options: dict[str, Any]
    seed: int
    rule_set: AnyGame | None = None
    """None only for a game that is still being written, and has no `Game` yet."""


class Luck(NamedTuple):
    """The result of one shuffle or roll."""

    label: str
    result: tuple[str, ...]


class History:
    """One link of the chain: a `move`, the `seat` that made it, and its `rulings` and `luck`. It never changes.

    `parent` is the link before. The first link is the set-up, and has no parent, seat or move. `length` counts the
    moves so far, and `events` the shuffles and rolls.
    """

    __slots__ = ("_by_north", "_logs", "_rulings", "events", "length", "luck", "move", "parent", "seat", "start")

    def __init__(
        self,
        start: Start,
        parent: History | None,
        seat: int | None,
        move: Move | None,
        rulings: Iterable[RulingFields],
        luck: Iterable[Luck],
    ) -> None:
        self.start = start
        self.parent = parent
        self.seat = seat
        self.move = move
        self._rulings = tuple(rulings)
        self.luck = tuple(luck)
        self.events: int = len(self.luck) + (parent.events if parent else 0)
        self.length: int = parent.length + 1 if parent else 0
        self._by_north: int = parent._by_north + (seat == 1) if parent else 0
        self._logs: dict[tuple[int, ...], Log] = {}

    @property
    def rulings(self) -> tuple[Ruling, ...]:
        """What this move logged, secret rulings included."""
        return tuple(map(Ruling._make, self._rulings))

    def moves_by(self, seat: int) -> int:
        """How many of the moves so far this seat has made."""
        return self._by_north if seat == 1 else self.length - self._by_north

    def links(self, since: int = 0) -> list[History]:
        """The chain from move number `since` on, oldest first. Number 0 is the set-up."""
        chain = []
        link: History | None = self
        while link is not None and link.length >= since:  # not recursion: a game can be thousands of moves long
            chain.append(link)
            link = link.parent
        chain.reverse()
        return chain

    def log(self, sees: tuple[int, ...] = SEATS) -> Log:
        """The public rulings so far, with the secret ones of the seats in `sees`. Each link works it out once."""
        unlogged = []
        link: History | None = self
        while link is not None and sees not in link._logs:
            unlogged.append(link)
            link = link.parent
        log = link._logs[sees] if link else Log()
        audience = (None, *sees)
        for link in reversed(unlogged):
            seen = [fields for fields in link._rulings if fields[_SEEN_BY] in audience]
            log = link._logs[sees] = Log(seen, log) if seen else log
        return log
