"""The link that one friend sends the other after a turn. The format is described in docs/formats.md.

It holds the whole game, as a seed and each move's place among the legal ones. So any browser can open any link.
"""

import json
import zlib
from typing import NamedTuple

from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.state import AnyState
from foxfire.teaching.fields import Fields, as_number, parse
from foxfire.teaching.links import LinkError, pack, unpack

KIND = "turn"
FORMAT = 1
MOST_MOVES = 10_000
LONGEST_START = 20_000


class Turn(NamedTuple):
    """A game as the seat `sender` passes it on. The other player has seen its first `since` moves."""

    state: AnyState
    sender: int
    since: int


def write_turn(turn: Turn) -> str:
    """The text after the `#` of the turn's link."""
    fields = {
        "start": start_of(turn.state),
        "moves": [
            state.legal_moves().index(move)
            for state, move in zip(states_of(turn.state), turn.state.moves, strict=False)
        ],
        "sender": turn.sender,
        "since": turn.since,
        "check": _checksum(turn.state),
    }
    return pack(KIND, FORMAT, json.dumps(fields, separators=(",", ":")))


def read_turn(link: str) -> Turn:
    """The turn in a link, given whole or from its `#` on. Every move is checked, and nothing is executed."""
    fields = Fields(parse(unpack(KIND, FORMAT, link), "This link"), "this link")
    places = fields.entries("moves", MOST_MOVES)
    sender, since = fields.number("sender", 0, 1), fields.number("since", 0, len(places))
    state = load(fields.text("start", longest=LONGEST_START))
    for number, place in enumerate(places, 1):
        legal = state.legal_moves()
        if not legal:
            raise LinkError(f"This link goes on after the end of its game, at move {number}.")
        state = state.play(legal[as_number(place, f"Move {number} of this link", 0, len(legal) - 1)])
    if fields.get("check") != _checksum(state):
        raise LinkError("This link's moves do not lead to the game that its sender saw. Reload the page, both of you.")
    return Turn(state, sender, since)


def start_of(state: AnyState) -> str:
    """A game's record as far as its seed: its rules and its set-up. It stays the same throughout the game."""
    header, seed_line, _ = state.record().partition(f"\nseed: {state.seed}\n")
    return header + seed_line


def _checksum(state: AnyState) -> int:
    return zlib.crc32(state.record().encode())
