"""Each player in turn answers an event with their own cards, one effect at a time."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel.book import ON_TIMING
from foxfire.duel.flow import activating, casting, paying, tasks, timing
from foxfire.duel.flow.ordering import Order
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import values
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import DECLINE, move
from foxfire.reborn import book
from foxfire.reborn.book import ENGINE

SIMULTANEOUS = Rule(
    "ASHR-SIMULTANEOUS",
    ON_TIMING,
    "When several effects answer one event, the active player resolves all of their own, reaction spell included, "
    "one at a time and in any order. Then the opponent does. Nobody orders the other's effects, and the chance does "
    "not come back.",
    "community",
    "two sources",
    source="the community's engine and its players' reports",
    doubt=ENGINE,
)


def open_window(position: Position, event: Event, triggered: tuple[Act, ...]) -> None:
    """Begin to ask the players, if either has anything that might answer."""
    if not (triggered or position.card_set.reactions(event.moment)):
        return
    seats = [
        seat
        for seat in position.seats
        if timing.is_open(position, seat, event) or any(act.seat == seat for act in triggered)
    ]
    if len(seats) == 2:
        position.log(SIMULTANEOUS, "Both players may have an answer. {0} is active, and goes first.", NAMES[seats[0]])
    position.push(*(Answers(event, seat, tuple(act for act in triggered if act.seat == seat)) for seat in seats))


def _is_last_ability(act: Act) -> bool:
    """Whether it is a destroyed unit's own, which works although the unit is set aside."""
    return act.trigger.moment == "destroyed"


def _can_be_used(position: Position, act: Act) -> bool:
    """Whether an optional ability that was set off is still on offer."""
    assert act.source
    now = position.pieces.get(act.source.id)
    return (
        (_is_last_ability(act) or (now is not None and values.works(position, now, act.ability)))
        and timing.fits(position, act)
        and not activating.why_need_is_unmet(position, act)
        and bool(paying.affordable(position, act))
    )


@dataclass(frozen=True)
class Answers(Task):
    """One seat picks its next answer, or declines. What it must do then follows.

    Whether it is asked rests on public facts alone. Only the answers on offer depend on its hand.
    """

    event: Event
    seat: int
    acts: tuple[Act, ...]
    """Its abilities that the event set off, and that are still to come."""

    def ask(self, position: Position) -> Ask | None:
        options: Options = {}
        for act in dict.fromkeys(self.acts):
            if act.ability.optional and _can_be_used(position, act):
                is_second_of_its_card = act.ability.granted and move("use", act.label) in options
                options.setdefault(move("use", act.card if is_second_of_its_card else act.label), act)
        if timing.may_react(position, self.seat, self.event):
            hand, reactions = position.players[self.seat].hand, timing.reactions(position, self.seat, self.event)
            options |= {move("play", act.card): act for act in reactions if act.card in hand}
        elif not options:
            return None
        if options:  # what must happen anyway can be put before what may
            options |= {move("resolve", act.label): act for act in self.acts if not act.ability.optional}
        why = f"{self.event}. You may respond."
        return tasks.ask(self.seat, "respond", why, book.WINDOWS, options | {DECLINE: False}, self.event.piece.card)

    def run(self, position: Position, answer: Any) -> None:
        if not answer:
            self._explain_what_is_missed(position)
            must = tuple(Triggered(act) for act in self.acts if not act.ability.optional)
            position.push(Order(must, SIMULTANEOUS, self.seat))
            return
        position.push(replace(self, acts=tuple(act for act in self.acts if act != answer)))
        if answer.source is None:
            timing.announce_reaction(position, answer)
            position.push(casting.Use(answer))
            return
        if answer.ability.optional:
            position.log(answer.rule, "{0} uses {1}.", NAMES[self.seat], answer.title)
        position.push(Triggered(answer))

    def _explain_what_is_missed(self, position: Position) -> None:
        for act in self.acts:
            if not act.ability.optional or _is_last_ability(act) or timing.is_lost(position, act):
                continue
            unmet = activating.why_need_is_unmet(position, act)
            if unmet and paying.affordable(position, act) and unmet not in position.step.rulings:
                position.step.rulings.append(unmet)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if form == "play {}":
            return timing.refuse_reaction(position, self.seat, position.card_set.card(names[0]), self.event)
        if form == "resolve {}":
            return ruling(SIMULTANEOUS, "{0} has no such effect to put ahead of a response.", NAMES[self.seat])
        piece = position.labelled(names[0])
        if piece is None or piece.seat != self.seat:
            return activating.not_yours(position, self.seat, names[0])
        return timing.refuse_ability(position, piece, self.event)

    def words(self, position: Position) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.acts if not act.ability.optional]


@dataclass(frozen=True)
class Triggered(timing.Waiting):
    """An ability whose moment has come."""

    def run(self, position: Position, answer: Any) -> None:
        act = self.act
        if (not _is_last_ability(act) and timing.is_lost(position, act)) or not timing.fits(position, act):
            return
        if act.ability.is_sum:
            position.log(book.ABILITY, "{0}'s abilities of one name add up to one: {1}.", act.label, act.ability.name)
        timing.explain_trigger(position, act)
        if act.ability.cost.dice:
            position.log(timing.GAP_PAY, "{0} is paid for now, as it resolves.", act.name)
        position.push(casting.Use(act))
