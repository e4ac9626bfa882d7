"""A state of a game in play, written as the arguments of `position`."""

from collections.abc import Iterable
from typing import Any

from foxfire.core.seats import SEATS
from foxfire.duel.notation import lists
from foxfire.duel.state import DuelState


def is_idle(state: DuelState) -> bool:
    """Whether the active player is choosing their next action."""
    return state.question is not None and state.question.kind == "turn"


def can_be_laid_out(state: DuelState) -> bool:
    """Whether nothing is going on that a position cannot hold."""
    pieces = state._position.pieces.values()
    lasts_the_turn = any(piece.boost or piece.bypass or piece.is_new or piece.gazed or piece.copied for piece in pieces)
    return is_idle(state) and not state.passed and not lasts_the_turn


def arguments_of(state: DuelState) -> dict[str, Any]:
    """What `position` needs to lay this state out again."""
    sides = state.players
    rows: dict[str, Iterable[Iterable[object]]] = {
        "phoenixborn": ([side.phoenixborn._described()] for side in sides),
        "units": ([unit._described() for unit in side.units] for side in sides),
        "spells": ([spell._described() for spell in side.spells] for side in sides),
        "hands": state.hands,
        "piles": (state._draw_pile(seat) for seat in SEATS),
        "discards": (side.discard for side in sides),
        "conjurations": (side.conjurations or () for side in sides),
        "dice": (side.dice for side in sides),
        "exhausted": (side.exhausted for side in sides),
    }
    progress = {
        name: getattr(state, name) for name in ("round", "turn", "first_player", "main_left", "sides_left", "passes")
    }
    texts = {name: [lists.write(map(str, row)) for row in both] for name, both in rows.items()}
    flags = {name: [getattr(side, name) for side in sides] for name in ("reacted", *state._card_set.edition.flags)}
    return texts | progress | {"phase": "turns"} | flags
