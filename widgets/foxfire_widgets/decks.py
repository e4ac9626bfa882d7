"""The deck builder, as a notebook widget."""

from typing import Any

import traitlets

from foxfire import FoxfireError, Ruling
from foxfire.core.errors import quoted
from foxfire.teaching.api.decks import edit
from foxfire.teaching.table import decks
from foxfire_widgets.base import Checked, LiveWidget


class DeckBuilder(LiveWidget):
    """Build a deck by tapping, typing or pasting. It is checked at every change.

    `deck` is where to start: a deck list, a deck, or the name of one of the game's own, such as "aradel".
    `text` is the deck list, and can be read, set and observed.
    """

    text: str = Checked()  # type: ignore[assignment]

    def __init__(self, deck: object = "", *, game: str = "ashes", **traits: Any) -> None:
        self._game = game
        self._draft = decks.draft_of(game, traits.pop("text", deck))
        super().__init__(decks.scene_of(game, self._draft), text=self._draft.text, **traits)

    @property
    def deck(self) -> Any:
        """The deck for `new_game`, or None while it has problems."""
        return self._draft.deck

    @property
    def problems(self) -> tuple[Ruling, ...]:
        """Everything that keeps the deck from being played, each with its rule."""
        return self._draft.problems

    @traitlets.validate("text")
    def _write(self, proposal: Any) -> str:
        if not isinstance(proposal.value, str):
            raise FoxfireError(f"A deck list is text, not {quoted(proposal.value)}.")
        if proposal.value != self._draft.text:
            self._draft = self._draft.changed({"do": "write", "text": proposal.value})
            self._show(decks.scene_of(self._game, self._draft))
        return self._draft.text

    def _act(self, intent: object) -> None:
        if intent == {"do": "other edition"} and (offer := self.scene.get("other_edition")):
            self._game = offer["game"]
            self._draft = decks.draft_of(self._game, self.text)
            intent = {"do": "write", "text": self.text}
        scene = edit(self._game, self.text, intent)
        self.text = scene["text"]
        self._show(scene)
