"""An event that cards may answer, and the abilities in play that it sets off."""

from dataclasses import dataclass
from typing import Any

from foxfire.duel.flow.tasks import Task
from foxfire.duel.model import values
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position


@dataclass(frozen=True)
class Window(Task):
    """An event that cards are about to answer."""

    event: Event
    acts: tuple[Act, ...]

    def run(self, position: Position, answer: Any) -> None:
        position.edition.open_window(position, self.event, self.acts)

    def words(self, position: Position) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.acts]


def triggers(position: Position, event: Event) -> tuple[Act, ...]:
    """The abilities in play that an event sets off. Those that add up are set off as one."""
    found: list[Act] = []
    for piece in position.pieces.values():
        card = piece.face
        for ability in card._triggers:
            if ability.when and ability.when.moment == event.moment:
                holder = position.pieces[piece.host] if ability.granted else piece
                act = Act(holder.seat, ability, card, holder, event)
                if values.works(position, holder, ability) and ability.when.holds(position, act):
                    whole = values.added_up(position, holder, ability)
                    is_counted = whole.is_sum and any((old.source, old.ability) == (holder, whole) for old in found)
                    if not is_counted:
                        found.append(act._replace(ability=whole))
    return tuple(found)


def window(position: Position, event: Event) -> Window:
    """The chance to answer an event, for the cards that are in play as it happens."""
    return Window(event, triggers(position, event))
