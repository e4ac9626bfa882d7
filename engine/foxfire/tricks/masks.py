"""What the searches share. A card is its place in the deck, and a set of cards is a number with one bit for each."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from foxfire.tricks.cards import SuitedCard

K = TypeVar("K")
V = TypeVar("V")

LARGEST_MEMO = 150_000


class Memo(dict[K, V], Generic[K, V]):
    """A table that fills itself from `compute` as it is read, and is emptied before it grows too large."""

    def __init__(self, compute: Callable[[K], V]) -> None:
        self._compute = compute

    def __missing__(self, key: K) -> V:
        if len(self) >= LARGEST_MEMO:
            self.clear()
        value = self[key] = self._compute(key)
        return value


def mask_of(cards: Iterable[SuitedCard]) -> int:
    """The set that holds these cards."""
    return sum({1 << card.order for card in cards})


def subsets(cards: Iterable[SuitedCard]) -> list[tuple[int, ...]]:
    """Every subset of one suit's cards, listed so that a pattern of the suit's bits is the index of its subset."""
    found: list[tuple[int, ...]] = [()]
    for card in cards:
        found += [(*lower, card.order) for lower in found]
    return found
