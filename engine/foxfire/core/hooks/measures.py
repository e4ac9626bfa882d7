"""What an experiment records about a game, besides who won it."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Measure(NamedTuple):
    """A number about a game, or a pair with one for each seat. `of` works it out from any state, finished or not."""

    name: str
    """Its column in the rows, such as "rounds"."""
    label: str
    of: Callable[[Any], int | tuple[int, int]]
