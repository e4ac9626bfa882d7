"""One move while it is carried out: a `Step` collects its rulings, and makes its shuffles and rolls."""

from collections.abc import Sequence
from typing import NamedTuple, TypeVar

from foxfire.core.chance import Chance
from foxfire.core.errors import RecordError, quoted
from foxfire.core.history import Luck
from foxfire.core.rules import Rule
from foxfire.core.rulings import RulingFields

S = TypeVar("S", bound=str)


class Written(NamedTuple):
    """The result of a shuffle or roll as a record gives it, with the number of its line."""

    line: int
    label: str
    items: tuple[str, ...]


class Step:
    """What a game's rules are handed while they carry out one move, or set the game up.

    `events` counts the game's shuffles and rolls so far. Results that are `written` in a record replace the seed's.
    """

    __slots__ = ("_events", "_seed", "_written", "luck", "rulings")

    def __init__(self, seed: int, events: int, written: Sequence[Written] = ()) -> None:
        self._seed = seed
        self._events = events
        self._written = written
        self.rulings: list[RulingFields] = []
        self.luck: list[Luck] = []

    def log(self, rule: Rule | str, template: str, *values: object) -> None:
        """Tell both players. `template` is a format string; `values` are cards, text, numbers or tuples of them."""
        self.rulings.append((rule if isinstance(rule, str) else rule.id, template, values, None))

    def whisper(self, seat: int, rule: Rule | str, template: str, *values: object) -> None:
        """Tell one seat alone."""
        self.rulings.append((rule if isinstance(rule, str) else rule.id, template, values, seat))

    def shuffle(self, label: str, items: Sequence[S]) -> tuple[S, ...]:
        """`items` in a random order. A record writes them after `label`, so an item has no comma."""
        written = self._next_written(label, len(items))
        if written is None:
            return self._keep(label, self._chance().shuffled(items))
        left = list(items)
        result = []
        for text in written.items:
            result.append(_matching(written, text, left))
            left.remove(result[-1])
        return self._keep(label, result)

    def roll(self, label: str, dice: Sequence[Sequence[S]]) -> tuple[S, ...]:
        """One face of each die. A die is the sequence of its faces."""
        written = self._next_written(label, len(dice))
        if written is None:
            chance = self._chance()
            return self._keep(label, [chance.choice(faces) for faces in dice])
        results = zip(written.items, dice, strict=True)
        return self._keep(label, [_matching(written, text, faces) for text, faces in results])

    def check_all_read(self) -> None:
        """Refuse a written result that no shuffle or roll asked for."""
        for extra in self._written[len(self.luck) :]:
            raise RecordError(extra.line, "nothing is shuffled or rolled at this point.")

    def _chance(self) -> Chance:
        return Chance(self._seed, self._events + len(self.luck))

    def _keep(self, label: str, result: Sequence[S]) -> tuple[S, ...]:
        self.luck.append(Luck(label, tuple(result)))
        return tuple(result)

    def _next_written(self, label: str, size: int) -> Written | None:
        if len(self.luck) >= len(self._written):
            return None
        written = self._written[len(self.luck)]
        if written.label.lower() != label.lower():
            raise RecordError(written.line, f"expected 'chance {label}' here, not {quoted(written.label)}.")
        if len(written.items) != size:
            raise RecordError(written.line, f"'chance {label}' needs {size} items, not {len(written.items)}.")
        return written


def _matching(written: Written, text: str, choices: Sequence[S]) -> S:
    for choice in choices:
        if choice.lower() == text.lower():
            return choice
    raise RecordError(written.line, f"{quoted(text)} cannot come up here, or comes up too often.")
