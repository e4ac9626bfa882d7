"""What a card or an ability costs, and the counted lists in which costs, decks and positions are written."""

import re
from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from foxfire.duel.dice import BASIC, Dice, die


class Cost(NamedTuple):
    """Actions, a token on the card itself, discards from hand, and dice symbols with the highest first."""

    main: bool = False
    side: bool = False
    exhaust: bool = False
    discard: int = 0
    dice: Dice = ()

    def __str__(self) -> str:
        flags = {"main action": self.main, "side action": self.side, "exhaust": self.exhaust}
        parts = [name for name, needed in flags.items() if needed]
        parts += [f"discard {self.discard}"] if self.discard else []
        return ", ".join([*parts, *tallied(self.dice)]) or "nothing"


def cost(text: str) -> Cost:
    """A cost as a card declares it: "main, exhaust, 2 natural class, basic"."""
    items = [name for item in text.split(", ") if item for count, name in [with_count(item)] for _ in range(count)]
    words = ("main", "side", "exhaust", "discard")
    symbols = [BASIC if item == BASIC else die(item) for item in items if item not in words]
    symbols.sort(key=lambda symbol: -symbol.rank)
    return Cost("main" in items, "side" in items, "exhaust" in items, items.count("discard"), tuple(symbols))


def with_count(item: str) -> tuple[int, str]:
    """(2, "Gilder") from "2 Gilder" or "2x Gilder", and (1, "Gilder") from "Gilder"."""
    found = re.fullmatch(r"([0-9]{1,4}) ?x? (.+)", item, re.IGNORECASE)
    return (int(found[1]), found[2]) if found else (1, item)


def tallied(items: Iterable[str]) -> tuple[str, ...]:
    """("2 natural class", "1 basic") from three symbols."""
    return tuple(f"{count} {item}" for item, count in Counter(items).items())
