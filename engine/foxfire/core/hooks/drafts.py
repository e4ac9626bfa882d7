"""What a game whose players build their own decks gives to a deck builder."""

from collections.abc import Mapping
from typing import Any, Protocol

from foxfire.core.rulings import Ruling


class Draft(Protocol):
    """A deck in the making. It is all in its `text`, a deck list."""

    @property
    def text(self) -> str: ...

    @property
    def problems(self) -> tuple[Ruling, ...]:
        """Everything that keeps it from being played."""

    @property
    def deck(self) -> Any:
        """The deck for `new_game`, or None while there are problems."""

    def changed(self, intent: Mapping[str, object]) -> "Draft":
        """The draft after one of the edits that the game's JavaScript asks for."""

    def drawn(self) -> dict[str, Any]:
        """All there is to draw of it. Only the game's own JavaScript reads this."""
