"""Things that happen at once, which one player puts in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel.flow import tasks
from foxfire.duel.flow.tasks import Ask, Options, Simultaneous, Task
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import move


@dataclass(frozen=True)
class Order(Task):
    """Things that happen at once. `seat`, or else the active player, picks the next, until they are all done."""

    items: tuple[Simultaneous, ...]
    rule: Rule
    seat: int | None = None

    def _chooser(self, position: Position) -> int:
        return position.active if self.seat is None else self.seat

    def _left(self, position: Position) -> list[Simultaneous]:
        return [item for item in self.items if not item.is_moot(position)]

    def rest(self, position: Position, picked: list[Simultaneous] | None) -> tuple[Simultaneous, ...]:
        """What is left to do after the items that were picked."""
        return tuple(item for item in self._left(position) if not any(item is first for first in picked or ()))

    def ask(self, position: Position) -> Ask | None:
        left = self._left(position)
        if len({item.likeness for item in left}) < 2:
            return None
        options: Options = {}
        for item in left:
            options.setdefault(move("resolve", item.name), [item])
        choose = "As the active player, choose" if self.seat is None else "Choose"
        why = f"Several things are waiting. {choose} which comes first."
        return tasks.ask(self._chooser(position), "order", why, self.rule, options | {move("resolve all"): left})

    def run(self, position: Position, answer: Any) -> None:
        left = self._left(position)
        for item in self.items:
            if item.is_moot(position):
                item.explain_skipping(position)
        if answer:
            who = NAMES[self._chooser(position)]
            position.log(self.rule, "{0} picks the order: {1}.", who, _in_order(answer, len(left)))
            position.push(*answer, Order(self.rest(position, answer), self.rule, self.seat))
        else:
            position.push(*left)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        waiting = tuple(dict.fromkeys(item.name for item in self._left(position)))
        return ruling(self.rule, "That is not waiting. The choice is among {0}.", waiting)

    def words(self, position: Position) -> list[str]:
        return [line for item in self._left(position) for line in item.words(position)]


def _in_order(items: Iterable[Simultaneous], of: int) -> str:
    names = [item.name for item in items]
    return ", then ".join(names) if len(names) == of else f"{names[0]} is next"
