"""Paints a position or some cards with the game's own `still.py`, which lies beside its `board.js`."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import NamedTuple

from foxfire.core.hooks.table import Json
from foxfire_widgets.bundle import board_path
from foxfire_widgets.stills.tiles import Group, Row, Still, Tile, paint


class _Painter(NamedTuple):
    rows: Callable[[Json, int], Sequence[Row]]
    """From what `Game.board` returns, and the seat at the bottom of the picture."""
    tile: Callable[[Json], Tile]
    """From what `Game.face` returns."""


def paint_scene(scene: Json) -> Still:
    """The picture of a scene that has a board, or of one that is only cards."""
    if scene["kind"] == "cards":
        tiles = [_painter(card["game"]).tile(card["face"]) for card in scene["cards"]]
        return paint([[Group("" if tiles else "No cards", tiles)]], least_width=0)
    yours = [seat for seat, player in enumerate(scene["players"]) if player["role"] == "you"]
    near = next(seat for seat in (scene["viewer"], *yours, 0) if seat is not None)
    edition = [[Group(scene["edition"])]] if scene["edition"] else []
    variant = [[Group(f"Variant: {scene['variant']['name']}")]] if scene["variant"] else []
    return paint([*variant, *_painter(scene["game"]).rows(scene["board"], near), *edition])


def _painter(game: str) -> _Painter:
    return _load(board_path(game).with_name("still.py"))


@cache
def _load(path: Path) -> _Painter:
    spec = spec_from_file_location(f"still_of_{path.parent.name}", path)
    if not (path.is_file() and spec and spec.loader):
        return _Painter(_plain_rows, lambda face: Tile(face["card"], title=face["card"]))
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return _Painter(module.rows, module.tile)


def _plain_rows(board: Json, near: int) -> list[Row]:
    """For a game with no `still.py`: each part of its board in words, after that part's key."""
    return [[Group(f"{key.replace('_', ' ').capitalize()}: {_in_words(part)}")] for key, part in board.items()]


def _in_words(part: object) -> str:
    if isinstance(part, dict):
        return str(part.get("card") or ", ".join(f"{key} {_in_words(item)}" for key, item in part.items()))
    if isinstance(part, list | tuple):
        return f"({', '.join(map(_in_words, part))})"
    return "-" if part is None else str(part)
