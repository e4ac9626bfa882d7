"""Things that happen at once, which the active player puts in order."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from foxfire.ashes.flow import tasks
from foxfire.ashes.flow.tasks import Ask, Item, Options, Task
from foxfire.ashes.model.position import Layout
from foxfire.ashes.notation.moves import move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES


@dataclass(frozen=True)
class Order(Task):
    """Things that happen at once. The active player picks the next, until they are all done."""

    items: tuple[Item, ...]
    rule: Rule

    def _left(self, at: Layout) -> list[Item]:
        return [item for item in self.items if not item.is_moot(at)]

    def ask(self, at: Layout) -> Ask | None:
        left = self._left(at)
        if len({item.likeness for item in left}) < 2:
            return None
        options: Options = {}
        for item in left:
            options.setdefault(move("resolve", item.name), [item])
        why = "Several things are waiting. As the active player, choose which comes first."
        return tasks.ask(at.active, "order", why, self.rule, options | {move("resolve all"): left})

    def run(self, at: Layout, answer: Any) -> None:
        left = self._left(at)
        if answer:
            at.log(self.rule, "{0} picks the order: {1}.", NAMES[at.active], _in_order(answer, len(left)))
            rest = tuple(item for item in left if not any(item is picked for picked in answer))
            at.push(*answer, Order(rest, self.rule))
        else:
            at.push(*left)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        waiting = tuple(dict.fromkeys(item.name for item in self._left(at)))
        return ruling(self.rule, "That is not waiting. The choice is among {0}.", waiting)

    def words(self, at: Layout) -> list[str]:
        return [line for item in self._left(at) for line in item.words(at)]


def _in_order(items: Iterable[Item], of: int) -> str:
    names = [item.name for item in items]
    return ", then ".join(names) if len(names) == of else f"{names[0]} is next"
