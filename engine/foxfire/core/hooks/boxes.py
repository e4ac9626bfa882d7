"""A game that has been sold in several boxes, each with its own rules: how an owner tells which one they have."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple


class Box(NamedTuple):
    """One edition of a game. The site shows the editions of one `family` as one game, and asks which box you have."""

    family: str
    """What players call the game, whichever box they have."""
    year: int
    lid: str
    """What to look for on the lid."""
    inside: str
    """What to look for among the cards, for someone who is not sure."""
    limits: str = ""
    """Which later boxes and expansions are covered by this edition, and which are not."""
    replaces: Mapping[str, str] = MappingProxyType({})
    """For each rule of the edition before that this one replaces, the id of its own."""
