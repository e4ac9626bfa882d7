"""Fox's board as a still picture."""

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire_widgets.boards.tricks.still import card_tile, hand_row, middle_row
from foxfire_widgets.stills.tiles import Row, Tile

_INKS = {"Bells": "#9c4a06", "Keys": "#0d6660", "Moons": "#4a3a9c"}


def tile(face: Json) -> Tile:
    """A card."""
    return card_tile(face, _INKS[face["suit"]])


def rows(board: Json, near: int) -> list[Row]:
    """The far hand, the middle of the table, and the near hand."""
    return [_hand(board, 1 - near), middle_row(board, tile), _hand(board, near)]


def _hand(board: Json, place: int) -> Row:
    seat = board["seats"][place]
    tally = f"{counted(seat['tricks'], 'trick')}, {counted(seat['score'], 'point')}"
    return hand_row(f"{NAMES[place]} ({tally})", seat, tile)
