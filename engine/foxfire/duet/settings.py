"""The rules that a variant may change, besides the powers and the board."""

from typing import NamedTuple

MOST_PAWS = 5
MOST_ROUNDS = 6


class Settings(NamedTuple):
    """Every card and every view has those of its own rule set, as `settings`. The defaults are the box's."""

    paws: tuple[int, ...] = (0, 3, 2, 1, 1, 2, 0, 2, 0, 3)
    """The paws on each rank, from 1 up."""
    rounds: int = 3
