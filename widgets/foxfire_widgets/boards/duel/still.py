"""Ashes' board as a still picture."""

from dataclasses import replace

from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire_widgets.stills.tiles import CREAM, INK, MIST, NIGHT, Group, Row, Tile

_DICE = {"ceremonial": "#221a1e", "charm": "#c22f74", "illusion": "#6a3bb5", "natural": "#1867b4"}
_DIE_WIDTH = 124


def tile(face: Json) -> Tile:
    """A card as it is printed, without its abilities."""
    cost = ", ".join(part["words"] for part in face["cost"])
    notes = (face["type"], _numbers(face["values"]), cost and f"Cost: {cost}")
    return Tile(face["card"], icons=(_icon(face["type"]),), title=face["card"], notes=notes, width=250)


def rows(board: Json, near: int) -> list[Row]:
    """The far side, what is under way, and the near side. The two battlefields face each other."""
    middle = [Group(f"Round {board['round']}, {board['phase']}")]
    aside = [held for held in board["playing"] if held["badge"]]
    played = [held for held in board["playing"] if not held["badge"]]
    playing = _groups({"Being played": _held(played), "Set aside": _held(aside)})
    return [*_side(board, 1 - near), middle, playing, *reversed(_side(board, near))]


def _side(board: Json, seat: int) -> list[Row]:
    side, name, faces = board["sides"][seat], NAMES[seat], board["faces"]
    hand = _held(side["hand"])
    if hidden := side["sizes"]["hand"] - sum(held["count"] for held in side["hand"]):
        hand.append(Tile(counted(hidden, "hidden card"), str(hidden), notes=("hidden",), ink=MIST, paper=NIGHT))
    dice = [_die(dice, False) for dice in side["dice"]] + [_die(dice, True) for dice in side["exhausted"]]
    piles = f"{side['sizes']['pile']} to draw, {side['sizes']['discard']} discarded"
    piles += ", has guarded" * side["guarded"] + ", has used Screams" * side["screamed"]
    in_play = {
        f"{name} ({piles})": [side["phoenixborn"]],
        f"{name}'s battlefield": side["units"],
        f"{name}'s spellboard": side["spells"],
    }
    return [
        _groups({f"{name}'s hand": hand, f"{name}'s dice": dice}),
        _groups({zone: [_piece(piece, faces) for piece in pieces] for zone, pieces in in_play.items()}),
    ]


def _groups(zones: dict[str, list[Tile]]) -> Row:
    return [Group(caption, tiles) for caption, tiles in zones.items() if tiles]


def _held(cards: list[Json]) -> list[Tile]:
    titles = [held["card"] + f" \N{MULTIPLICATION SIGN}{held['count']}" * (held["count"] > 1) for held in cards]
    return [Tile(title, title=title) for title in titles]


def _piece(piece: Json, faces: Json) -> Tile:
    notes = [
        piece["copy_of"] and f"as {piece['copy_of']}",
        _numbers(piece["values"]),
        ", ".join(counted(count, f"{token} token") for token, count in piece["tokens"].items() if count),
        *(f"with {alteration['card']}" for alteration in piece["alterations"]),
        piece["badge"],
    ]
    said = "; ".join(filter(None, notes))
    drawn = Tile(piece["label"] + f" ({said})" * bool(said), title=piece["label"], notes=tuple(notes), width=204)
    paper = MIST if piece["tokens"]["exhaustion"] else CREAM
    return replace(drawn, icons=(_icon(faces[piece["card"]]["type"]),), paper=paper, is_marked=bool(piece["role"]))


def _die(dice: Json, is_exhausted: bool) -> Tile:
    kind, _, side = dice["die"].partition(" ")
    side = "exhausted" if is_exhausted else side
    icons = () if is_exhausted else (_icon("basic" if side == "basic" else dice["die"]),)
    ink, paper = (INK, MIST) if is_exhausted else (CREAM, _DICE.get(kind, NIGHT))
    name, notes = f"{dice['count']} {kind} {side}", (kind, f"{side} \N{MULTIPLICATION SIGN}{dice['count']}")
    return Tile(name, icons=icons, notes=notes, ink=ink, paper=paper, width=_DIE_WIDTH)


def _numbers(values: Json) -> str:
    return ", ".join(f"{name}\N{NO-BREAK SPACE}{value}" for name, value in values.items())


def _icon(name: str) -> str:
    return f"ashes-{name.replace(' ', '-')}"
