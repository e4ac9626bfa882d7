"""Dice, their faces, and which of them pay for what."""

from functools import lru_cache
from typing import NamedTuple

from foxfire.core.errors import NotationError, quoted, suggestion
from foxfire.core.rules import Rule
from foxfire.duel import book

__all__ = ["DICE", "FACES", "KINDS", "Die", "die", "showing", "sides"]

KINDS = ("ceremonial", "charm", "illusion", "natural")
FACES = ("basic", "class", "power")
COLOURS = {"ceremonial": "black", "charm": "pink", "illusion": "purple", "natural": "blue"}
POOL_SIZE = 10

_SYMBOLS = {
    "knife": "ceremonial class",
    "goat": "ceremonial power",
    "heart": "charm class",
    "snake": "charm power",
    "mask": "illusion class",
    "wolf": "illusion power",
    "leaf": "natural class",
    "frog": "natural power",
}


class Die(str):
    """An active die, such as "natural class", or a symbol in a cost. The basic symbol has no `kind`."""

    def __init__(self, text: str) -> None:
        self.kind, _, self.face = text.rpartition(" ")
        self.rank = FACES.index(self.face)

    def pays(self, symbol: "Die") -> bool:
        """Whether this die will do for a symbol: any die for a basic, else its own kind on that face or a higher."""
        return not symbol.kind or (self.kind == symbol.kind and self.rank >= symbol.rank)


Dice = tuple[Die, ...]

BASIC = Die("basic")
DICE = {f"{kind} {face}": Die(f"{kind} {face}") for kind in KINDS for face in FACES}


def showing(kind: str, face: str) -> Die:
    """A die of this kind, turned to this face."""
    return DICE[f"{kind} {face}"]


FACES_RULE = Rule(
    "ASH-FACES",
    book.ON_DICE,
    "There are four kinds of dice: ceremonial, charm, illusion and natural. Each has one power face, three class "
    "faces and two basic faces.",
    "community",
    "two sources",
    source="ARR 2.2; Ashteki",
)


def sides(kind: str) -> Dice:
    """The six faces of a die."""
    return tuple(showing(kind, face) for face in ("power", "class", "class", "class", "basic", "basic"))


def symbol_of(face: Die) -> str:
    """The picture on a class or power face, such as `frog`. Empty for a basic face, which every kind shares."""
    return next((symbol for symbol, text in _SYMBOLS.items() if text == face), "")


def find(text: str) -> Die | None:
    """The die that tidy, lower-case `text` means, if it means one."""
    return DICE.get(_SYMBOLS.get(text, text))


def die(text: str) -> Die:
    """One active die, from `natural power` or its symbol, `frog`."""
    found = find(" ".join(text.lower().replace(":", " ").split())) if isinstance(text, str) else None
    if found is None:
        near = suggestion(str(text)[:100], [*DICE, *_SYMBOLS]) if isinstance(text, str) else ""
        raise NotationError(f"{quoted(text)} is not a die with its face, such as 'natural class'.{near}")
    return found


def kind(text: str) -> str:
    """A kind of die, such as `natural`."""
    tidy = text.strip().lower() if isinstance(text, str) else ""
    if tidy not in KINDS:
        raise NotationError(f"{quoted(text)} is not a kind of die. The core set has {', '.join(KINDS)}.")
    return tidy


class Match(NamedTuple):
    """The dice that go toward a cost, and the symbols that they leave unpaid."""

    spent: Dice
    unpaid: Dice


@lru_cache(maxsize=4096)
def match(pool: Dice, symbols: Dice) -> Match:
    """The lowest dice of `pool` that pay for `symbols`, and the symbols left unpaid. `symbols` has the highest first.

    A record's `pay` means these dice, so the choice must never change.
    """
    left = sorted(pool, key=lambda die: (die.rank, die))
    spent, unpaid = [], []
    for symbol in symbols:
        lowest = next((die for die in left if die.pays(symbol)), None)
        if lowest is None:
            unpaid.append(symbol)
        else:
            left.remove(lowest)
            spent.append(lowest)
    return Match(tuple(spent), tuple(unpaid))
