"""What the still pictures of the trick-taking games share: cards, hands, and the middle of the table."""

from collections.abc import Callable
from dataclasses import replace

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire_widgets.stills.tiles import MIST, NIGHT, Group, Row, Tile

CARD_WIDTH = 124


def card_tile(face: Json, ink: str, *notes: str) -> Tile:
    """A card's rank and suit, and its character's name."""
    name, suit = f"{face['rank']} of {face['suit']}", face["suit"].lower()
    return Tile(name, str(face["rank"]), (suit,), notes=(face["character"] or "", *notes), ink=ink, width=CARD_WIDTH)


def hand_row(caption: str, seat: Json, tile: Callable[[Json], Tile]) -> Row:
    """A seat's cards, or the back of one that says how many are hidden."""
    if seat["hand"] is not None or not seat["size"]:
        return [Group(caption, [tile(face) for face in seat["hand"] or ()])]
    name, number = counted(seat["size"], "hidden card"), str(seat["size"])
    return [Group(caption, [Tile(name, number, notes=("hidden",), ink=MIST, paper=NIGHT, width=CARD_WIDTH)])]


def middle_row(board: Json, tile: Callable[[Json], Tile]) -> Row:
    """The decree, and each card of the trick under its player's name. A finished trick stays until a card is led."""
    trick = board["trick"] if board["trick"]["cards"] else board["last_trick"] or board["trick"]
    groups = [Group(f"Decree ({board['decree']['suit']} are trump)", [tile(board["decree"])])]
    for seat, face in zip((trick["leader"], 1 - trick["leader"]), trick["cards"], strict=False):
        has_won = seat == trick["winner"]
        deed = "won" if has_won else "led" if seat == trick["leader"] else "played"
        groups.append(Group(f"{NAMES[seat]} {deed}", [replace(tile(face), is_marked=has_won)]))
    return groups
