"""An event that cards may answer, and the abilities in play that it sets off."""

from dataclasses import dataclass

from foxfire.duel.flow.tasks import Task
from foxfire.duel.model import values
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position


@dataclass(frozen=True)
class Window(Task):
    """An event that cards are about to answer.

    It has no `run`: the loop hands it to `timing.open_window`. Damage sets off cards and cards deal damage, so
    otherwise the modules for the two would have to import each other.
    """

    event: Event
    acts: tuple[Act, ...]

    def words(self, position: Position) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.acts]


def triggers(position: Position, event: Event) -> tuple[Act, ...]:
    """The abilities in play that an event sets off. Those that add up are set off as one."""
    found: list[Act] = []
    for piece in position.pieces.values():
        for ability in piece.card._triggers:
            if ability.when and ability.when.moment == event.moment:
                holder = position.pieces[piece.host] if ability.granted else piece
                act = Act(holder.seat, ability, piece.card, holder, event)
                if values.works(position, holder, ability) and ability.when.holds(position, act):
                    whole = values.added_up(position, holder, ability)
                    is_counted = whole.is_sum and any((old.source, old.ability) == (holder, whole) for old in found)
                    if not is_counted:
                        found.append(act._replace(ability=whole))
    return tuple(found)


def window(position: Position, event: Event) -> Window:
    """The chance to answer an event, for the cards that are in play as it happens."""
    return Window(event, triggers(position, event))
