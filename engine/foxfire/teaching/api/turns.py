"""Playing by link, on a page: a new game, and what a link that arrives means for the games that are saved."""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.state import AnyState
from foxfire.teaching.table.link_coach import Exchange
from foxfire.teaching.turn_links import Turn, read_turn, start_of


class _Saved(NamedTuple):
    id: str
    seat: int
    record: str
    shared: str
    """The record as far as both players have it: without any moves that are not sent yet."""


def begin(text: str) -> Json:
    """A game by link from a new game's record. Its maker takes the seat that acts first, which saves a link."""
    state = load(text)
    return {"id": _id_of(state)} | _game(state, state.to_act or 0, Exchange())


def open_link(link: str, saved: Sequence[Json] = ()) -> Json:
    """What a link means to a browser with these `saved` games by link, each with its `id`.

    The `verdict` is "unknown" if none is this game. Otherwise it is about the one called `saved`: "next", "overtakes"
    (next, but without the moves that were not sent), "same", "own", "old" or "diverges". `games` has the link's game
    as each seat would keep it, and `id` is a name for it.
    """
    turn = read_turn(link)
    opened = {"id": _id_of(turn.state), "sender": turn.sender, "games": [_as_kept(turn, seat) for seat in (0, 1)]}
    known = [found for game in saved if (found := _if_same_game(game, turn.state))]
    if not known:
        return opened | {"verdict": "unknown"}
    best_first = ("same", "own", "next", "overtakes", "old", "diverges")
    game = min(known, key=lambda game: (best_first.index(_verdict(turn, game)), -len(game.shared)))
    return opened | {"verdict": _verdict(turn, game), "saved": game.id, "seat": game.seat}


def _verdict(turn: Turn, game: _Saved) -> str:
    record = turn.state.record()
    if record == game.shared:
        return "own" if turn.sender == game.seat else "same"
    if record.startswith(game.shared):
        return "next" if record.startswith(game.record) else "overtakes"
    return "old" if game.shared.startswith(record) else "diverges"


def _if_same_game(game: Json, linked: AnyState) -> _Saved | None:
    if not game["record"].startswith(start_of(linked)):
        return None
    try:
        state = load(game["record"])
        exchange = Exchange.read(game.get("session"), state)
    except FoxfireError:  # it is damaged, and the link holds all that is needed without it
        return None
    shared = state if exchange.is_sent else states_of(state)[exchange.received]
    return _Saved(game["id"], 1 if game.get("seat") else 0, state.record(), shared.record())


def _as_kept(turn: Turn, seat: int) -> Json:
    state, sender, since = turn
    if seat == sender:
        return _game(state, seat, Exchange(since, since, since, is_sent=True))
    return _game(state, seat, Exchange(since, received=state.history.length, watched=since))


def _game(state: AnyState, seat: int, exchange: Exchange) -> Json:
    return {"game": state.game, "seat": seat, "record": state.record(), "session": exchange._asdict()}


def _id_of(state: AnyState) -> str:
    """The same in both players' browsers. It shows in the address, so it is not the seed."""
    return f"{zlib.crc32(start_of(state).encode()):08x}"
