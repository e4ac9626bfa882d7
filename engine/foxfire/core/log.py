"""The rulings that one audience has been told."""

from collections.abc import Iterable
from typing import Any

from foxfire.core.rulings import Ruling, RulingFields


class Log:
    """Some rulings, and the log that came before them.

    A later log shares the earlier one and copies nothing, so a view costs the same however long the game is.
    """

    __slots__ = ("_earlier", "_latest", "_length")

    def __init__(self, latest: Iterable[RulingFields] = (), earlier: "Log | None" = None) -> None:
        self._latest = tuple(latest)
        self._earlier = earlier
        self._length: int = len(self._latest) + (earlier._length if earlier is not None else 0)

    def since(self, place: int) -> tuple[Ruling, ...]:
        """The rulings from this place on, counting from 0. It takes as long as there are rulings to return."""
        parts = []
        log: Log | None = self
        while log is not None and log._length > place:
            parts.append(log._latest[place - log._length :])
            log = log._earlier
        return tuple([Ruling(*fields) for part in reversed(parts) for fields in part])

    @property
    def last(self) -> RulingFields | None:
        """The latest ruling, if there is one."""
        return self._latest[-1] if self._latest else self._earlier.last if self._earlier else None

    def __len__(self) -> int:
        return self._length

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Log) and self.since(0) == other.since(0)

    def __hash__(self) -> int:
        return hash(self.since(0))

    def __reduce__(self) -> tuple[Any, ...]:
        return Log, (self.since(0),)
