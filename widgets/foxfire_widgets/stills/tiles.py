"""A still picture of a board is rows of captioned groups of tiles, on the green cloth. Sizes are in pixels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from foxfire_widgets.stills.canvas import Canvas, Stamp, lettering, stamps

__all__ = ["Group", "Tile"]

DENSITY = 2
"""The picture's pixels to each of the page's."""
WIDTH, MARGIN, GAP, GROUP_GAP, PADDING = 1120, 24, 10, 36, 8
FELT, NIGHT, CREAM, MIST, GOLD, INK = "#1b4236", "#0f2a24", "#fcf5e2", "#c8dccd", "#f6c95f", "#27302a"


@dataclass(frozen=True)
class Tile:
    """A card, a die or a space. From the top it shows its number, icons, title and notes."""

    name: str
    """All that it shows, in words, for someone who cannot see the picture."""
    number: str = ""
    icons: tuple[str, ...] = ()
    title: str = ""
    notes: tuple[str, ...] = ()
    ink: str = INK
    paper: str = CREAM
    width: int = 190
    is_marked: bool = False


class Group(NamedTuple):
    """Tiles that lie together, such as a hand. With no tiles it is a line of text."""

    caption: str
    tiles: Sequence[Tile] = ()


Row = Sequence[Group]


class Still(NamedTuple):
    """A finished picture. `width` is in the page's pixels."""

    png: bytes
    width: int
    words: str


def paint(rows: Sequence[Row], least_width: int = 720) -> Still:
    """The picture of these rows. It is no wider than they need, so that a phone shows it large."""
    return _paint(tuple(tuple(Group(caption, tuple(tiles)) for caption, tiles in row) for row in rows), least_width)


@lru_cache(maxsize=32)
def _paint(rows: tuple[Row, ...], least_width: int) -> Still:
    lines = [line for row in rows for line in _lines([_Block(group) for group in row])]  # An empty row has none.
    width = max(least_width, *(_width(line) + 2 * MARGIN for line in lines))
    height = sum(_height(line) + 2 * GAP for line in lines) + 2 * (MARGIN - GAP)
    canvas = Canvas(width, height)
    canvas.box(0, 0, width, height, FELT, MARGIN)
    y = MARGIN
    for line in lines:
        x = (width - _width(line)) // 2
        for block in line:
            block.draw(canvas, x, y)
            x += block.width + GROUP_GAP
        y += _height(line) + 2 * GAP
    words = [
        ": ".join(filter(None, (caption, ", ".join(tile.name for tile in tiles))))
        for row in rows
        for caption, tiles in row
    ]
    return Still(canvas.png(), width // DENSITY, "\n".join(words))


class _Block:
    """A group, measured. Its tiles are shared evenly between as many shelves as they need."""

    def __init__(self, group: Group) -> None:
        room, tiles = WIDTH - 2 * MARGIN, group.tiles
        self.caption = list(_wrapped(group.caption, "plain", room))
        self.faces = {tile: _face(tile) for tile in tiles}
        self.tile_height = max((sum(map(len, face)) for face in self.faces.values()), default=0) + 2 * PADDING
        most = (room + GAP) // (max((tile.width for tile in tiles), default=0) + GAP)
        length = ceil(len(tiles) / ceil(len(tiles) / most)) if tiles else 1
        self.shelves = [tiles[start : start + length] for start in range(0, len(tiles), length)]
        self.width = max([*(len(line[0]) for line in self.caption), *map(_shelf_width, self.shelves)], default=0)
        self.height = sum(map(len, self.caption)) + len(self.shelves) * (self.tile_height + GAP)

    def draw(self, canvas: Canvas, left: int, y: int) -> None:
        for line in self.caption:
            canvas.stamp(line, left + (self.width - len(line[0])) // 2, y, MIST, FELT)
            y += len(line)
        for shelf in self.shelves:
            x = left + (self.width - _shelf_width(shelf)) // 2
            for tile in shelf:
                self._draw_tile(canvas, tile, x, y + GAP)
                x += tile.width + GAP
            y += self.tile_height + GAP

    def _draw_tile(self, canvas: Canvas, tile: Tile, x: int, y: int) -> None:
        if tile.is_marked:
            canvas.box(x - 6, y - 6, tile.width + 12, self.tile_height + 12, GOLD, 18)
        canvas.box(x, y, tile.width, self.tile_height, tile.paper, 12)
        y += PADDING
        for stamp in self.faces[tile]:
            canvas.stamp(stamp, x + (tile.width - len(stamp[0])) // 2, y, tile.ink, tile.paper)
            y += len(stamp)


def _face(tile: Tile) -> list[Stamp]:
    room, icons = tile.width - PADDING, stamps()["icons"]
    return [
        *_wrapped(tile.number, "number", room),
        *(icons[name] for name in tile.icons if name in icons),
        *_wrapped(tile.title, "bold", room),
        *(line for note in tile.notes for line in _wrapped(note, "small", room)),
    ]


def _wrapped(text: str, font: str, room: int) -> Iterator[Stamp]:
    """Lines of whole words. A word that is too long for any line is cut short."""
    lines: list[str] = []
    for word in filter(None, text.split(" ")):
        if lines and len(lettering(f"{lines[-1]} {word}", font)[0]) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return ([row[:room] for row in lettering(line, font)] for line in lines)


def _lines(blocks: list[_Block]) -> list[list[_Block]]:
    lines: list[list[_Block]] = []
    for block in blocks:
        if lines and _width([*lines[-1], block]) <= WIDTH - 2 * MARGIN:
            lines[-1].append(block)
        else:
            lines.append([block])
    return lines


def _width(line: list[_Block]) -> int:
    return sum(block.width + GROUP_GAP for block in line) - GROUP_GAP


def _height(line: list[_Block]) -> int:
    return max(block.height for block in line)


def _shelf_width(shelf: Sequence[Tile]) -> int:
    return sum(tile.width + GAP for tile in shelf) - GAP
