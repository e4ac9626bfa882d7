"""Paints boxes, letters and icons, and writes them as a PNG. An imaging library would add a megabyte to the site."""

import gzip
import json
import struct
import unicodedata
import zlib
from functools import cache, lru_cache
from pathlib import Path

SHADES = "012345"
"""A stamp is rows of these digits, from bare paper to full ink."""

Stamp = list[str]


@cache
def stamps() -> dict[str, dict[str, Stamp]]:
    """The letters of each font, and the "icons" by their names. `python -m tests.stamps` makes the file."""
    found: dict[str, dict[str, Stamp]] = json.loads(
        gzip.decompress(Path(__file__).with_name("stamps.json.gz").read_bytes())
    )
    return found


@lru_cache(maxsize=512)
def lettering(text: str, font: str) -> Stamp:
    """One line of text. Letters lose their accents, and one that the font lacks is a question mark."""
    letters = stamps()[font]
    plain = [letter for letter in unicodedata.normalize("NFKD", text) if not unicodedata.combining(letter)] or [" "]
    return ["".join(row) for row in zip(*(letters.get(letter, letters["?"]) for letter in plain), strict=True)]


class Canvas:
    """Rows of pixels, each an index into a palette. Colours are written "#rrggbb"."""

    def __init__(self, width: int, height: int) -> None:
        self.width = width
        self._rows = [bytearray(width) for _ in range(height)]
        self._palette = {b"": 0}  # The first entry is transparent.

    def box(self, x: int, y: int, width: int, height: int, colour: str, radius: int) -> None:
        """A box with round corners."""
        pixel = bytes([self._index(_rgb(colour))])
        for row in range(height):
            from_centre = max(radius - min(row, height - 1 - row) - 0.5, 0)
            inset = round(radius - (radius**2 - from_centre**2) ** 0.5)
            self._put(x + inset, y + row, pixel * (width - 2 * inset))

    def stamp(self, stamp: Stamp, x: int, y: int, ink: str, paper: str) -> None:
        """Print a stamp on an area that is all of the colour `paper`."""
        pairs = list(zip(_rgb(paper), _rgb(ink), strict=True))
        parts = [shade / (len(SHADES) - 1) for shade in range(len(SHADES))]
        blends = [bytes(round(bare + (full - bare) * part) for bare, full in pairs) for part in parts]
        table = bytes.maketrans(SHADES.encode(), bytes(map(self._index, blends)))
        for row, shades in enumerate(stamp):
            self._put(x, y + row, shades.encode().translate(table))

    def png(self) -> bytes:
        """The picture, as the bytes of a file."""
        chunks = {
            b"IHDR": struct.pack(">IIBBBBB", self.width, len(self._rows), 8, 3, 0, 0, 0),
            b"PLTE": b"\0\0\0" + b"".join(self._palette),
            b"tRNS": b"\0",
            b"IDAT": zlib.compress(b"\0" + b"\0".join(self._rows), 5),
            b"IEND": b"",
        }
        return b"\x89PNG\r\n\x1a\n" + b"".join(
            struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))
            for kind, data in chunks.items()
        )

    def _put(self, x: int, y: int, pixels: bytes) -> None:
        self._rows[y][x : x + len(pixels)] = pixels[: self.width - x]

    def _index(self, rgb: bytes) -> int:
        if rgb not in self._palette and len(self._palette) == 256:  # A palette holds no more, so take the nearest.
            known = list(self._palette)[1:]
            rgb = min(known, key=lambda other: sum(abs(a - b) for a, b in zip(other, rgb, strict=True)))
        return self._palette.setdefault(rgb, len(self._palette))


def _rgb(colour: str) -> bytes:
    return bytes.fromhex(colour.removeprefix("#"))
