"""The scene of a live table. Nothing here changes the session."""

from __future__ import annotations

from typing import TYPE_CHECKING

from foxfire.core.hooks.table import Control, Json
from foxfire.core.labels import label_of
from foxfire.core.replay import in_slow_motion
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.view import View
from foxfire.teaching.table import intents, scenes
from foxfire.teaching.table.seating import HOT_SEAT

if TYPE_CHECKING:
    from foxfire.teaching.table.line import LineStep
    from foxfire.teaching.table.session import Session


def scene_of(session: Session) -> Json:
    """All there is to draw, but for the coach's part."""
    game, view, handover, refusal = session.game, session.view(), session.handover, session.now.refusal
    outcome, undo_stack, seating = view.outcome, session.undo_stack, session.seating
    return scenes.position(view) | {
        "kind": "table",
        "turn": session.turn,
        "viewer": session.viewpoint if handover is None else handover,
        "players": [{"name": NAMES[seat], "role": seating.role(seat)} for seat in SEATS],
        "prompt": _prompt(session, view),
        "rulings": scenes.rulings(_unread_rulings(session).values(), game),
        "set_up": _set_up_count(session),
        "logged": visible_log_length(session),
        "refusal": scenes.ruling(refusal, game) if refusal and handover is None else None,
        "controls": _controls(session, view) if handover is None or game.is_shared(view) else [],
        "outcome": outcome and {"winners": list(outcome.winners), "rule": outcome.rule, "text": outcome.text},
        "guide": _guide(session, view) if session.line else None,
        "old_rulings": list(game.old_rulings),
        "waiting": session.is_waiting,
        "handover": handover,
        "hot_seat": {"shown": list(seating.visible_seats(session.state))} if seating.opponent == HOT_SEAT else None,
        "can": {
            "undo": undo_stack.can_undo,
            "redo": undo_stack.can_redo,
            "watch": game.unfold is not None and not session.is_waiting,
            "cards": game.deck_grid is not None,
            "restart": undo_stack.can_undo,
            "new": session.can_deal_again,
            "bring back": intents.can_bring_back(session),
        },
        "assist": {
            "cancel": game.unfinished(view) if intents.undos_to_cancel(session) else "",
            "change": game.routine if intents.routine_choice(session) else "",
            "asks_all": session.asks_all if game.routine else None,
        },
        "error": None,
    }


def visible_log_length(session: Session) -> int:
    """How many rulings so far the viewer may see."""
    return len(session.state.history.log(session.seating.visible_seats(session.state)))


def slow_motion(session: Session) -> list[Json]:
    """The board as it stood after each of the scene's rulings."""
    places = list(_unread_rulings(session))
    snapshots = in_slow_motion(session.game, session.state, places[0]) if places else []
    return [session.game.board(session.view(snapshots[place - places[0]])) for place in places]


def _unread_rulings(session: Session) -> dict[int, Ruling]:
    """The rulings since the viewer's last move, from the start of the trick (or the like) that it was part of.

    Each is under its place in the whole log.
    """
    audience = (None, *session.seating.visible_seats(session.state))
    first = session.now.unread_from[session.viewpoint or 0]
    rulings = session.state.history.log().since(first)
    return {place: ruling for place, ruling in enumerate(rulings, first) if ruling.seen_by in audience}


def _set_up_count(session: Session) -> int:
    """How many of the scene's rulings, from the first, only tell how a new game was laid out."""
    first_link = session.state.history.links()[0]
    if first_link.start.kind != "new game":
        return 0
    return sum(place < len(first_link.rulings) for place in _unread_rulings(session))


def _controls(session: Session, view: View) -> list[Json]:
    """The game's own, and a button for a forbidden move of the line that the game would not have offered."""
    offered, step = scenes.controls(session.state, view), session.next_step
    can_move = view.legal_moves() and not session.is_waiting
    if step and can_move and all(control["move"] != step.move for control in offered):
        label = label_of(view, session.state.read_move(step.move))
        offered.append(scenes.control(session.state, view, Control(step.move, label)))
    return offered


def _prompt(session: Session, view: View) -> str:
    if session.handover is not None:
        return f"Pass the screen to {NAMES[session.handover]}."
    if view.to_act is None:
        return view.outcome.text if view.outcome else ""
    game, name, has_one_seat = session.game, NAMES[view.to_act], session.seating.has_one_seat
    if session.is_waiting:
        return f"{name} is {game.waiting(view)}…"
    if game.is_shared(view):
        return game.prompt(view)
    if view.seat not in (view.to_act, None):
        return f"It is {name}'s turn. Switch to {name}'s view to play it."
    if game.is_out_of_turn(view):
        return game.prompt(view) if has_one_seat else f"{name} to choose. {game.prompt(view)}"
    return f"{'Your turn' if has_one_seat else name + ' to play'}. {game.prompt(view)}"


def _guide(session: Session, view: View) -> Json:
    """How many of the learner's own moves are made. The next is named only if the viewer could make it."""
    can_move = not (session.is_waiting or view.is_over) and (view.legal_moves() or session.game.is_shared(view))
    shown, progress = session.next_step if can_move else None, session.now.progress
    is_learners = [_is_learners(session, step) for step in session.lesson.steps]
    length = max(sum(is_learners), 1)
    if progress is not None:  # the learner's last step lasts until the computer has answered it
        progress = min(sum(is_learners[:progress]), length - 1) if session.next_step else length
    return {
        "progress": progress,
        "length": length,
        "move": shown and shown.move,
        "note": shown.note if shown else "",
    }


def _is_learners(session: Session, step: LineStep) -> bool:
    """Whether the learner makes this move, and not the computer or the table."""
    return (session.asks_all or not step.unasked) and not session.seating.is_computers_move(step.state)
