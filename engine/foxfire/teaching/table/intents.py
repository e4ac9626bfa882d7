"""What a person may ask of a table, and whether there is now anything to cancel, change or bring back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.teaching.table.undo import UnaskedMove

if TYPE_CHECKING:
    from foxfire.teaching.table.session import Session


def act(session: Session, intent: Json) -> None:
    """Act on an intent that is not the coach's."""
    match intent.get("do"):
        case "play":
            session.try_move(intent.get("move", ""))
        case "advance":
            session.advance()
        case "undo":
            session.undo()
        case "redo":
            session.redo()
        case "restart":
            while session.undo_stack.can_undo:
                session.undo()
        case "rejoin":
            while session.now.progress is None and session.undo_stack.can_undo:
                session.undo()
        case "bring back":
            if can_bring_back(session):
                session.undo_stack.bring_back()
        case "cancel":
            for _ in range(undos_to_cancel(session)):
                session.undo()
        case "change":
            if made := routine_choice(session):
                session.take_over(made)
        case "ask":
            session.ask_all(intent.get("all") is True)
        case "new":
            session.deal_again()
        case "look":
            _try_to_look(session, intent.get("seat"), is_agreed=intent.get("agreed") is True)
        case "hide":
            session.seating.hide_hands()
        case "reveal":
            if session.handover is not None:
                session.look(session.handover)
        case unknown:
            raise FoxfireError(f"A table cannot do {quoted(unknown)}.")


def _try_to_look(session: Session, viewpoint: object, *, is_agreed: bool) -> None:
    if viewpoint is None and session.seating.takes_turns_at_screen and not is_agreed:
        raise FoxfireError("Both players must agree before the hands are opened.")
    session.seating.turn_to(viewpoint)


def routine_choice(session: Session) -> UnaskedMove | None:
    """The first real choice that the table has just made for the viewer, outside a lesson's line."""
    if not session.seating.visible_seats(session.state) or (session.line and session.now.progress is not None):
        return None
    viewers = (made for made in session.now.unasked if session.viewpoint in (None, made.state.to_act))
    return next((made for made in viewers if not session.game.automatic(made.state.view(None))), None)


def undos_to_cancel(session: Session) -> int:
    """How many undos back out of what the viewer has begun. It is 0 once the other seat has moved."""
    state, view = session.state, session.view()
    if session.is_waiting or not view.legal_moves() or not session.game.unfinished(view):
        return 0
    for undos, moment in enumerate(session.undo_stack.earlier(), 1):
        since = state.history.links(moment.state.history.length + 1)
        if any(link.seat != state.to_act for link in since):
            break
        if since and not session.game.unfinished(moment.state.view(state.to_act)):
            return undos
    return 0


def can_bring_back(session: Session) -> bool:
    """Whether undone moves were set aside when play went another way. A lesson or a puzzle has no need of them."""
    set_aside = session.undo_stack.set_aside
    if not set_aside or not session.can_deal_again:
        return False
    return not session.state.record().startswith(set_aside[-1].state.record())
