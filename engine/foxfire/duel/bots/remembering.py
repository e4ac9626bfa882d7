"""What a bot works out from a card's text, it works out once."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

T = TypeVar("T")
R = TypeVar("R")

_MOST = 2_000


def remembered(work_out: Callable[[T], R]) -> Callable[[T], R]:
    """Like `functools.cache`, but for the very same object: cards and abilities are slow to compare."""
    known: dict[int, tuple[T, R]] = {}  # holding the object keeps its id from being used again

    @wraps(work_out)
    def recall(thing: T) -> R:
        found = known.get(id(thing))
        if found is None:
            if len(known) == _MOST:
                known.clear()
            found = known[id(thing)] = thing, work_out(thing)
        return found[1]

    return recall
