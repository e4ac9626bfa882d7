"""Duet's moves in words: as a button names one, and as a story tells it."""

from collections.abc import Sequence

from foxfire.core.seats import NAMES
from foxfire.core.words import Move
from foxfire.duet.rules.moves import ASK, COVER, RESIGN, distance_of, signed
from foxfire.duet.rules.path import Path, end_of, place
from foxfire.duet.table.previews import landing
from foxfire.duet.view import DuetView
from foxfire.tricks import move_words as common


def label(view: DuetView, move: Move) -> str:
    """Such as "North may swap"."""
    if move in ASK:
        return f"{NAMES[ASK.index(move)]} may swap"
    if move in COVER:
        return f"Cover {_covered(view, move)}"
    if move.startswith("move "):
        return tracker_label(view.path, distance_of(move))
    return "Give up" if move == RESIGN else common.label(view, move)


def tracker_label(path: Path, distance: int) -> str:
    """Such as "Move 3 toward South: to -1 (gem)"."""
    lands: str = landing(path, distance)["text"]
    return f"Move {_toward(distance)}: {lands}" if distance else lands[0].upper() + lands[1:]


def story(made: Sequence[tuple[DuetView, Move]]) -> str:
    """A line of play, trick by trick."""
    return common.story(made, _deed)


def _deed(view: DuetView, move: Move) -> str:
    """Such as "moves the tracker 3 toward South", to follow a player's name."""
    if move in ASK:
        seat = ASK.index(move)
        return "takes the choice of a swap" if seat == view.to_act else f"offers {NAMES[seat]} the swap"
    if move in COVER:
        return f"covers {_covered(view, move)}"
    if move.startswith("move "):
        distance = distance_of(move)
        return f"moves the tracker {_toward(distance)}" if distance else f"leaves the tracker on {place(view.tracker)}"
    return "gives up" if move == RESIGN else common.deed(view, move)


def _covered(view: DuetView, move: Move) -> str:
    end = COVER.index(move)
    return f"{signed(view.path.last_open(end))}, at {NAMES[end]}'s end"


def _toward(distance: int) -> str:
    return f"{abs(distance)} toward {NAMES[end_of(distance)]}"
