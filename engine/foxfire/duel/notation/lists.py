"""Counted lists, such as "2 Mist Spirit, Gilder (1 wound)", in which decks and positions are written."""

import re
from collections.abc import Iterable, Mapping
from itertools import groupby

from foxfire.core.errors import PositionError, quoted
from foxfire.duel.model.costs import with_count

LONGEST_TEXT = 2000
LONGEST_LIST = 100


def read(name: str, given: object) -> list[str]:
    """The items of a text with commas, a list of such texts, or a mapping to counts. Counts are written out."""
    if isinstance(given, Mapping):
        counted = [(count, item) for item, count in given.items()]
    elif isinstance(given, str | list | tuple):
        texts = [given] if isinstance(given, str) else given[: LONGEST_LIST + 1]
        counted = [with_count(item) for text in texts for item in _split(name, text)]
    else:
        raise PositionError(f"{name} must be a text such as '2 Mist Spirit, Gilder', not {quoted(given)}.")
    for count, item in counted:
        if not isinstance(count, int) or count < 0 or not isinstance(item, str):
            raise PositionError(f"In {name}, {quoted(item)} needs a name and a whole number, not {quoted(count)}.")
    if sum(count for count, _ in counted) > LONGEST_LIST:
        raise PositionError(f"{name} has more than {LONGEST_LIST} items.")
    return [item for count, item in counted for _ in range(count)]


def write(items: Iterable[str]) -> str:
    """A list as `read` takes it, in the same order."""
    runs = [(len(list(run)), item) for item, run in groupby(items)]
    return ", ".join(item if count == 1 else f"{count} {item}" for count, item in runs)


def _split(name: str, text: object) -> list[str]:
    if not isinstance(text, str) or len(text) > LONGEST_TEXT:
        raise PositionError(f"{name} must be a text of at most {LONGEST_TEXT:,} characters, not {quoted(text)}.")
    if not re.fullmatch(r"[^()]*(?:\([^()]*\)[^()]*)*", text):
        raise PositionError(f"The brackets in {name} do not pair up, or one is inside another: {quoted(text)}.")
    items = re.split(r",(?![^()]*\))", text)
    return [" ".join(item.split()) for item in items if item.strip()]
