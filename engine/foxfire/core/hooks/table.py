"""What a game hands to a table, besides its board."""

from typing import Any, NamedTuple

Json = dict[str, Any]


class Control(NamedTuple):
    """A move that a table offers, legal or not: a forbidden card can be tapped, and the refusal is the lesson."""

    move: str
    label: str
    warning: str = ""
    """Why a player may not want this move. A table asks again before it makes it."""


class Shortcut(NamedTuple):
    """Several moves at one tap, such as a suggested opening hand. A table and a lesson's line take `name` as a move."""

    name: str
    label: str
    moves: tuple[str, ...]
