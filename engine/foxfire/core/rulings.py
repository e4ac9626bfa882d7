"""What the engine says: a ruling about one event, and the outcome of a game."""

from dataclasses import dataclass
from typing import NamedTuple

from foxfire.core.rules import Rule
from foxfire.core.wording import Phrase, shown
from foxfire.core.words import Card, spoken

RulingFields = tuple[str, str, tuple[object, ...], int | None]
"""A `Ruling` as a plain tuple, which is cheaper to make. A simulated game logs hundreds that nobody reads."""


class Ruling(NamedTuple):
    """One rule applied to these very cards. It holds plain values and is worded only when read.

    `seen_by` is the one seat that may see it, or None if it is public.
    """

    rule: str
    template: str
    values: tuple[object, ...] = ()
    seen_by: int | None = None

    @property
    def text(self) -> str:
        """The ruling as a plain sentence, in today's wording."""
        return shown(self.template).format(*map(_worded, self.values))

    @property
    def cards(self) -> tuple[Card, ...]:
        """The cards that the ruling is about."""
        groups = (value if isinstance(value, tuple) else (value,) for value in self.values)
        return tuple(dict.fromkeys(card for group in groups for card in group if isinstance(card, Card)))

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


def _worded(value: object) -> str:
    return value.wording if isinstance(value, Phrase) else shown(spoken(value))


def ruling(rule: Rule | str, template: str, *values: object) -> Ruling:
    """A public ruling, such as a refusal. `template` is a format string for `values`."""
    return Ruling(rule.id if isinstance(rule, Rule) else rule, template, values)


@dataclass(frozen=True, repr=False)
class Outcome:
    """How a game ended. `winners` is empty after a draw, a shared defeat or a fragment."""

    winners: tuple[int, ...]
    rule: str
    text: str
    score: int | None = None

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"
