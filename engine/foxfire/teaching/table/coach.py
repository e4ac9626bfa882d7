"""Where a coach joins in at a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from foxfire.core.hooks.table import Json

if TYPE_CHECKING:
    from foxfire.teaching.table.session import Session


class Coach:
    """The part of a session that helps the player. This one does nothing: see `GameCoach` and `PuzzleCoach`."""

    def act(self, session: Session, intent: Json) -> bool:
        """Act on an intent, and return True, if it is one of the coach's own."""
        return False

    def add_to_scene(self, session: Session, scene: Json) -> Json:
        """The table's scene, with the coach's part."""
        return scene

    def before_move(self, session: Session, move: str) -> None:
        """Called before a person's legal move is made. To stop it, raise a `FoxfireError`."""

    def after_move(self, session: Session) -> None:
        """Called after anyone's move, once the table has made those that follow unasked."""

    def has_ended_play(self, session: Session) -> bool:
        """Whether play stops here, though the game could go on."""
        return False

    def is_done(self, session: Session) -> bool:
        """Whether the player has finished, at a table with no lesson's line."""
        return session.state.is_over

    def snapshot(self) -> object:
        """What must outlast a reload of the page, as JSON."""
        return None

    def restore(self, session: Session, snapshot: object) -> None:
        """Take up a `snapshot`, which comes from the browser's storage and so may hold anything."""

    def for_another_table(self) -> Coach:
        """A coach like this one, for a table with another position or opponent."""
        return type(self)()
