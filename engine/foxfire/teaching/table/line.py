"""A lesson's line: the moves that it walks a learner through, and those that a table makes on the way."""

from collections.abc import Iterable
from typing import NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.rules import GAME_STEP, GENERAL
from foxfire.core.state import AnyState

LineItem = str | tuple[str, str]


class Stop(NamedTuple):
    """One move of a line, with the lesson's note on it. It may be a forbidden move, there to be tried."""

    move: str
    note: str = ""


class Leg(NamedTuple):
    """One move of a route, which is a line with nothing left out. The table makes an `unasked` one by itself."""

    move: str
    note: str = ""
    unasked: bool = False


def read_line(game: AnyGame, state: AnyState, items: Iterable[LineItem]) -> tuple[tuple[Stop, ...], tuple[Leg, ...]]:
    """The line and its route, from moves or (move, note) pairs.

    Moves that a table makes unasked may be left out. One that is named is still made by the table, unless it has a
    note or comes first.
    """
    if isinstance(items, str) or not isinstance(items, Iterable):
        raise FoxfireError(f'A line is a list of moves, such as ["9B", "9K"], not {quoted(items)}.')
    line: list[Stop] = []
    route: list[Leg] = []
    for item in items:
        text, note = item if isinstance(item, tuple | list) and len(item) == 2 else (item, "")
        while (unasked := unasked_move(game, state)) and not _belongs(game, state, text):
            route.append(Leg(unasked, unasked=True))
            state = state.play(unasked)
        steps = shortcut(game, state, text)
        move = text if steps else str(state.read_move(text))
        refusal = None if steps else state.why_not(move)
        route.append(Leg(move, str(note), unasked=bool(unasked and line and not note and not refusal)))
        line.append(Stop(move, str(note)))
        if refusal is None:
            state = state.play(*(steps or [move]))
        elif refusal.rule in GENERAL and not _is_offered(game, state, move):
            raise FoxfireError(f"Move {len(line)} of the line, {quoted(text)}, cannot even be tried: {refusal}")
    return tuple(line), tuple(route)


def unasked_move(game: AnyGame, state: AnyState) -> str | None:
    """The move that a table would now make for the player, if any: the only one, or a routine choice."""
    if state.is_over:
        return None
    view = state.view(state.to_act)
    move = game.automatic(view) or game.suggested(view)
    return move and str(move)


def shortcut(game: AnyGame, state: AnyState, name: object) -> tuple[str, ...]:
    """The moves of the shortcut of this name, or none if there is no such shortcut now."""
    offered = () if state.is_over else game.shortcuts(state.view(state.to_act))
    return next((each.moves for each in offered if each.name == name), ())


def _belongs(game: AnyGame, state: AnyState, text: str) -> bool:
    """Whether a line's move is meant for this decision, to be made or to be refused."""
    try:
        refusal = state.why_not(text)
    except FoxfireError:  # a shortcut, or a card that has yet to come into play
        return bool(shortcut(game, state, text))
    if refusal is None:
        return True
    if refusal.rule == GAME_STEP or _is_legal_later(game, state, text):
        return False
    return refusal.rule not in GENERAL or _is_offered(game, state, state.read_move(text))


def _is_legal_later(game: AnyGame, state: AnyState, text: str) -> bool:
    """Whether the table's own moves lead to a decision at which this move is allowed."""
    while move := unasked_move(game, state):
        state = state.play(move)
        if not state.why_not(text):
            return True
    return False


def _is_offered(game: AnyGame, state: AnyState, move: str) -> bool:
    return not state.is_over and any(control.move == move for control in game.controls(state.view(state.to_act)))
