"""Duet's notation: `6S`, `ask 1`, `swap 4R`, `keep`, `give 4R`, `move +3`, `cover -`, `deal` and `resign`."""

import re

from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard
from foxfire.tricks.cards import Deck
from foxfire.tricks.moves import DEAL, KEEP, Notation

ASK = (Move("ask 0"), Move("ask 1"))
COVER = (Move("cover -"), Move("cover +"))
RESIGN = Move("resign")

NOTATION = Notation(
    ("swap", "give"),
    (*ASK, *COVER, KEEP, DEAL, RESIGN),
    examples=("6S", "ask 1", "swap 4R", "keep", "give 4R", "move +3", "cover -", "deal"),
)

_SPELLINGS = {
    "ask south": ASK[0],
    "ask north": ASK[1],
    "cover south": COVER[0],
    "cover north": COVER[1],
    "cover minus": COVER[0],
    "cover plus": COVER[1],
    "give up": RESIGN,
}


def signed(number: int) -> str:
    """A space or a distance as it is written: -2, 0, +3."""
    return f"{number:+}" if number else "0"


def move_by(distance: int) -> Move:
    """The winner's choice of this distance, minus being toward South."""
    return Move(f"move {signed(distance)}")


def distance_of(move: Move) -> int:
    """The distance in a move such as `move -2`."""
    return int(move.removeprefix("move "))


def read(text: str, deck: Deck[DuetCard]) -> Move:
    """The move that `text` means, legal or not."""
    tidy = " ".join(text.lower().replace("\N{MINUS SIGN}", "-").split())
    if distance := re.fullmatch(r"move ?([+-]?) ?([0-9]{1,2})", tidy):
        return move_by(int(distance[1] + distance[2]))
    return _SPELLINGS.get(tidy) or NOTATION.read(text, deck)
