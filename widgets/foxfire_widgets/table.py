"""The live table, as a notebook widget."""

from collections.abc import Iterable
from typing import Any

import traitlets

from foxfire.core.game import AnyGame, Game
from foxfire.core.hooks.table import Json
from foxfire.core.players import Player
from foxfire.core.state import AnyState
from foxfire.teaching.links import check_shareable
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.line import LineItem
from foxfire.teaching.table.seating import HOT_SEAT
from foxfire.teaching.table.session import Session
from foxfire_widgets.base import Checked, LiveWidget

_MIRRORED = ("state", "opponent", "viewpoint", "done")
"""The attributes of the session that the widget has as traits."""
_ASK_TO_SHARE = {"do": "share"}
"""The front end sends this in a Foxfire site, whose page then offers the game's links."""


class Table(LiveWidget):
    """A game to play by click, tap or keyboard.

    A `Game`, such as a variant, may stand for `state`: a new game of it is dealt.
    `opponent` is None (you play both sides, with open hands), "hot-seat", a bot's level such as "casual", a bot, or
    a function from a view to a move; against those you have `seat`.
    `line` lists a lesson's moves, each as text or as a (move, note) pair.
    Unless `coach` is false, a table offers hints wherever no line marks a move, and a review if it has no line.

    `state`, `opponent` and `viewpoint` can be read, set and observed. `done` turns true at the end of the line, or
    of the game if there is no line.
    """

    state: AnyState = Checked()  # type: ignore[assignment]
    opponent: Player | None = Checked()  # type: ignore[assignment]
    viewpoint: int | None = Checked()  # type: ignore[assignment]
    done = traitlets.Bool(False)

    def __init__(
        self,
        state: AnyState | AnyGame,
        opponent: Player | None = None,
        *,
        seat: int = 0,
        line: Iterable[LineItem] = (),
        coach: bool = True,
        **traits: Any,
    ) -> None:
        state = state.new_game() if isinstance(state, Game) else state
        session = Session(state, opponent=opponent, seat=seat, line=line, coach=GameCoach() if coach else None)
        self._open(session, traits)

    def _open(self, session: Session, traits: dict[str, Any]) -> None:
        self.session = session
        if "viewpoint" in traits:
            self.session.look(traits.pop("viewpoint"))
        self.session.settle()
        super().__init__(session.scene(), **{name: getattr(session, name) for name in _MIRRORED}, **traits)

    def play(self, *moves: str) -> None:
        """Make moves from Python. The computer, if it is playing, answers each at once."""
        try:
            for move in moves:
                self.session.play(move)
        finally:
            self._update()

    def undo(self) -> None:
        """Go back to your previous decision."""
        self.session.undo()
        self._update()

    def redo(self) -> None:
        """Take back an undo."""
        self.session.redo()
        self._update()

    @traitlets.validate("state", "opponent", "viewpoint")
    def _set_from_python(self, proposal: Any) -> Any:
        """Pass a value that a program sets to the session, which refuses a bad one before anything is lost."""
        name, value = proposal.trait.name, proposal.value
        if value is not getattr(self.session, name):
            if name == "viewpoint":
                self.session.look(value)
            else:
                self.session = self.session.changed(**{name: value})
                self.session.settle()
            self._update()
        return getattr(self.session, name)

    def _act(self, intent: object) -> None:
        if intent == _ASK_TO_SHARE:
            check_shareable(self.session.state)
            self.send({"share": {"record": self.session.state.record(), "is_hot_seat": self.opponent == HOT_SEAT}})
        else:
            self._update(self.session.handle(intent))

    def _scene_after_error(self) -> Json:
        return self.session.scene_after_error()

    def _update(self, scene: Json | None = None) -> None:
        self._show(scene or self.session.scene())
        # Each value is read just before it is set, because an observer of one may change the others.
        for name in _MIRRORED:
            self.set_trait(name, getattr(self.session, name))
