"""What a game whose players build their own decks gives to a deck builder."""

from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol

from foxfire.core.rulings import Ruling


class Draft(Protocol):
    """A deck in the making. It is all in its `text`, a deck list."""

    @property
    def text(self) -> str: ...

    @property
    def title(self) -> str:
        """What to call it until its owner names it. It may be empty."""

    @property
    def problems(self) -> tuple[Ruling, ...]:
        """Everything that keeps it from being played."""

    @property
    def deck(self) -> Any:
        """The deck for `new_game`, or None while there are problems."""

    def changed(self, intent: Mapping[str, object]) -> "Draft":
        """The draft after one of the edits that the game's JavaScript asks for."""

    def why_of_other_edition(self, other: str) -> str:
        """What shows that the list was made for the edition called `other`, if anything does.

        Only a game with `editions` is asked.
        """

    def drawn(self) -> dict[str, Any]:
        """All there is to draw of it. Only the game's own JavaScript reads this."""


class DeckQuestion(NamedTuple):
    """How a game's `options` ask for one seat's deck, so that a page can offer the player's own decks there."""

    choice: str
    """The name of the field that chooses the deck."""
    own: str
    """The answer to it that means a list of the player's own."""
    text: str
    """The name of the field that then takes the list."""
