"""A card in play as a position writes it: "their Blood Puppet (1 wound, exhausted, Root Armor)"."""

import re
from typing import NamedTuple

from foxfire.core.errors import PositionError, quoted
from foxfire.core.words import counted
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.notation import lists

_COUNTERS = {
    "wounds": r"wounds?",
    "exhaustion": r"exhausted|exhaustion( tokens?)?",
    "status": r"status( tokens?)?",
    "charms": r"charms?( die| dice)?",
}


class Described(NamedTuple):
    """A card, whether the other seat owns it, and what is on it."""

    card: DuelCard
    theirs: bool = False
    wounds: int = 0
    exhaustion: int = 0
    status: int = 0
    charms: int = 0
    alterations: tuple["Described", ...] = ()

    def __str__(self) -> str:
        counts = [
            (self.wounds, counted(self.wounds, "wound")),
            (self.exhaustion, "exhausted" if self.exhaustion == 1 else f"{self.exhaustion} exhaustion"),
            (self.status, f"{self.status} status"),
            (self.charms, f"{self.charms} charm"),
        ]
        marks = [words for count, words in counts if count] + list(map(str, self.alterations))
        return "their " * self.theirs + self.card + (f" ({', '.join(marks)})" if marks else "")


def read(card_set: CardSet, name: str, text: str) -> Described:
    """One item of a position's `phoenixborn`, `units` or `spells`."""
    found = re.fullmatch(r"(their )?([^()]+)(?:\(([^()]*)\))?", text, re.IGNORECASE)
    if found is None:
        raise PositionError(f"In {name}, {quoted(text)} is not a card with its tokens, such as 'Gilder (1 wound)'.")
    counts = dict.fromkeys(_COUNTERS, 0)
    alterations = []
    for mark in lists.read(name, found[3] or ""):
        counter = next((field for field, words in _COUNTERS.items() if re.fullmatch(words, mark.lower())), None)
        if counter:
            counts[counter] += 1
        else:
            alterations.append(read(card_set, name, mark))
    return Described(card_set.card(found[2]), bool(found[1]), **counts, alterations=tuple(alterations))
