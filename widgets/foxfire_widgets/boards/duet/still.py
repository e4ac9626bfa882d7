"""Duet's board as a still picture."""

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire_widgets.boards.tricks.still import card_tile, hand_row, middle_row
from foxfire_widgets.stills.tiles import GOLD, MIST, NIGHT, Group, Row, Tile

_INKS = {"Doves": "#1d5c96", "Roses": "#a82447", "Stars": "#84590a"}
_SPACE_WIDTH = 86


def tile(face: Json) -> Tile:
    """A card."""
    return card_tile(face, _INKS[face["suit"]], counted(face["paws"], "paw"))


def rows(board: Json, near: int) -> list[Row]:
    """The far hand, the path, the middle of the table, and the near hand."""
    far, own = (hand_row(NAMES[seat], board["seats"][seat], tile) for seat in (1 - near, near))
    standing = f"round {board['round']} of {board['rounds']}, {counted(board['gems'], 'gem')} left"
    spaces = [_space(space, space["space"] == board["tracker"]) for space in board["spaces"]]
    path = Group(f"The path, from {NAMES[0]} to {NAMES[1]} ({standing})", spaces)
    return [far, [path], middle_row(board, tile), own]


def _space(space: Json, has_tracker: bool) -> Tile:
    if space["forest"]:
        return Tile("forest", icons=("forest",), notes=("forest",), ink=MIST, paper=NIGHT, width=_SPACE_WIDTH)
    gems = counted(space["gems"], "gem") if space["gems"] else ""
    name = " and ".join(filter(None, ("the tracker" * has_tracker, gems))) or "empty"
    icons, notes = ("tracker",) if has_tracker else ("gem",) if gems else (), (gems, "+" * space["plus"])
    return Tile(name, icons=icons, notes=notes, paper=GOLD if has_tracker else MIST, width=_SPACE_WIDTH)
