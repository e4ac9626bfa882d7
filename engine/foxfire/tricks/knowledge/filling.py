"""The ways to put hidden cards into slots. A slot is the set of cards that it could be, with one bit for each."""

from collections.abc import Iterable, Sequence
from math import perm
from typing import TypeVar

from foxfire.core.chance import Chance

T = TypeVar("T")


class Filling:
    """Counts and draws, one card after another. Of the set `gone`, at least `owed` cards stay out of every slot."""

    def __init__(self, gone: int, owed: int) -> None:
        self._gone, self._owed = gone, owed
        self._counted: dict[tuple[int, tuple[int, ...], int], int] = {}

    def ways(self, cards: int, slots: Iterable[int]) -> int:
        """In how many ways each of `slots` can be given a different one of `cards`."""
        return self._ways(cards, slots, self._owed)

    def draw(self, cards: int, slots: Sequence[int], chance: Chance) -> list[int]:
        """A card's bit for each slot. Each of the ways is as likely as the next."""
        filled, owed = [0] * len(slots), self._owed
        empty = list(range(len(slots)))
        while empty:
            card = cards & -cards
            cards -= card
            open_slots = [slots[place] & (cards | card) for place in empty]
            choice = weighted(self._options(card, cards, open_slots, owed), chance)
            if choice is None:
                owed = self._still_owed(card, owed)
            else:
                alike = [place for place, slot in enumerate(open_slots) if slot == open_slots[choice]]
                filled[empty.pop(chance.choice(alike))] = card
        return filled

    def _ways(self, cards: int, slots: Iterable[int], owed: int) -> int:
        open_slots = tuple(sorted([slot & cards for slot in slots]))
        key = (cards, open_slots, owed)
        if key not in self._counted:
            self._counted[key] = self._count(*key)
        return self._counted[key]

    def _count(self, cards: int, slots: tuple[int, ...], owed: int) -> int:
        if 0 in slots or len(slots) + owed > cards.bit_count():
            return 0
        if not owed and all(slot == cards for slot in slots):
            return perm(cards.bit_count(), len(slots))
        card = cards & -cards
        return sum(self._options(card, cards - card, slots, owed).values())

    def _options(self, card: int, rest: int, slots: Sequence[int], owed: int) -> dict[int | None, int]:
        """Where `card` may go, with the ways that follow: in no slot, or in the first of each kind that takes it."""
        options: dict[int | None, int] = {None: self._ways(rest, slots, self._still_owed(card, owed))}
        for slot in dict.fromkeys(slots):
            if slot & card:
                place = slots.index(slot)
                options[place] = slots.count(slot) * self._ways(rest, [*slots[:place], *slots[place + 1 :]], owed)
        return options

    def _still_owed(self, left_out: int, owed: int) -> int:
        return owed - 1 if owed and left_out & self._gone else owed


def weighted(options: dict[T, int], chance: Chance) -> T:
    """One of the options, each as likely as its number says."""
    left = int(chance.random() * 2**53) * sum(options.values()) >> 53
    for option, weight in options.items():
        left -= weight
        if left < 0:
            return option
    raise AssertionError("no option has any weight")
