"""The two sides of a battle deal their damage at one moment."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.ashes.flow import damage
from foxfire.core.rules import Rule
from foxfire.duel import book
from foxfire.duel.flow import windows
from foxfire.duel.flow.ordering import Order
from foxfire.duel.flow.tasks import Simultaneous
from foxfire.duel.model.events import Event
from foxfire.duel.model.position import Position

NESTED_BATTLE = Rule(
    "ASH-NESTED-BATTLE",
    book.ON_DAMAGE,
    "In a battle, both sides' damage is dealt before any of it is received, whichever is settled first. So a unit "
    "that dies in the battle still has what it does on dealing damage, such as Aftershock, or on being dealt it, such "
    "as Spiked Skin.",
    "community",
    "conflict",
    source="ARR 7.2 says so; FAQ p. 17 can be read either way",
)


@dataclass(frozen=True)
class Exchange(Order):
    """The hits of both sides. The active player orders them as usual, but all are dealt before the first goes on."""

    def run(self, position: Position, answer: Any) -> None:
        hits = [item for item in (*(answer or ()), *self.rest(position, answer)) if isinstance(item, damage.Hit)]
        dealt = [windows.window(position, _being_dealt(position, hit)) for hit in hits]
        brought_forward = tuple(dict.fromkeys(act.name for window in dealt[1:] for act in window.acts))
        if not brought_forward:  # nothing waits for the later hits to be dealt, so each can simply take its turn
            super().run(position, answer)
            return
        step = damage.STEPS.index("would receive")
        onward: dict[Simultaneous, Simultaneous] = {hit: replace(hit, step=step) for hit in hits}
        items, picked = ([onward.get(item, item) for item in some] for some in (self.items, answer or ()))
        Order(tuple(items), self.rule).run(position, picked)
        position.log(
            NESTED_BATTLE, "Both sides hit at once, so no damage is received until after {0}.", brought_forward
        )
        position.push(*dealt)


def _being_dealt(position: Position, hit: damage.Hit) -> Event:
    return Event("dealt", position.pieces[hit.recipient], hit.cause, hit.amount)
