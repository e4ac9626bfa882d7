"""What a fight is in either edition."""

from dataclasses import dataclass
from typing import Any

from foxfire.duel.flow.tasks import Simultaneous, Task
from foxfire.duel.model.position import Position


@dataclass(frozen=True)
class Fight(Simultaneous):
    """Attackers are to meet one defender. Each edition says how."""

    label: str
    attackers: tuple[int, ...]
    defender: int

    @property
    def name(self) -> str:
        return self.label

    def is_moot(self, position: Position) -> bool:
        return not position.present(self.attackers)

    def words(self, position: Position) -> list[str]:
        return [f"{self.label} is to hit {defender.label}" for defender in position.present([self.defender])]


@dataclass(frozen=True)
class End(Task):
    """The attack is over."""

    def run(self, position: Position, answer: Any) -> None:
        position.attack = None
