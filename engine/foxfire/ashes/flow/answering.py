"""Both players say what they answer an event with, and then the active player puts it all in order."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import GAME_STEP, Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, casting, paying, tasks, timing
from foxfire.duel.flow.ordering import Order
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.flow.timing import GAP_PAY, MANDATORY
from foxfire.duel.model import piles
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position, minus
from foxfire.duel.notation.moves import DECLINE, move

DECLAREORDER = Rule(
    "ASH-DECLAREORDER",
    book.ON_TIMING,
    "When both players may answer one event, the active player says what they will use, then the opponent does, and "
    "then the active player puts it all in order.",
    "community",
    "one source",
    source="ARR 5.4.1, which calls it provisional",
)


def open_window(position: Position, event: Event, triggered: tuple[Act, ...]) -> None:
    """Find what must answer an event and who may, and begin to ask them."""
    acts = [act for act in triggered if not timing.is_lost(position, act) and timing.fits(position, act)]
    must = tuple(act for act in acts if not act.ability.optional)
    offers = tuple(act for act in acts if act.ability.optional and paying.affordable(position, act))
    seats = tuple(
        seat
        for seat in position.seats
        if timing.is_open(position, seat, event) or any(act.seat == seat for act in offers)
    )
    if len(seats) == 2:
        position.log(DECLAREORDER, "Both players may respond. {0} is active, and says so first.", NAMES[seats[0]])
    if seats or must:
        position.push(Declare(event, seats, offers, must))


SIMULTANEOUS = Rule(
    "ASH-SIMULTANEOUS",
    book.ON_TIMING,
    "The active player puts simultaneous effects in order, the opponent's too. That is the player whose turn it is "
    "or, between turns phases, the first player.",
    "community",
    "two sources",
    source="ARR 5.7.1; FAQ pp. 7, 11",
)


@dataclass(frozen=True)
class Declare(Task):
    """Each of `seats` in turn says which of its `offers`, and which reaction, it will use."""

    event: Event
    seats: tuple[int, ...]
    offers: tuple[Act, ...]
    declared: tuple[Act, ...]

    def ask(self, position: Position) -> Ask | None:
        if not self.seats:
            return None
        seat = self.seats[0]
        options: Options = {move("use", act.label): act for act in self.offers if act.seat == seat}
        if timing.may_react(position, seat, self.event):
            hand = position.players[seat].hand
            options |= {
                move("play", act.card): act for act in timing.reactions(position, seat, self.event) if act.card in hand
            }
        elif not options:
            return None
        why = f"{self.event}. You may respond."
        return tasks.ask(seat, "respond", why, book.WINDOWS, options | {DECLINE: False}, self.event.piece.card)

    def run(self, position: Position, answer: Any) -> None:
        if not self.seats:
            position.push(Order(tuple(map(Triggered, self.declared)), SIMULTANEOUS))
        elif not answer:
            position.push(replace(self, seats=self.seats[1:]))
        else:
            self._announce(position, answer)
            offers = tuple(act for act in self.offers if act != answer)
            position.push(replace(self, offers=offers, declared=(*self.declared, answer)))

    def _announce(self, position: Position, act: Act) -> None:
        if act.source is None:
            timing.announce_reaction(position, act)
        elif any(other.seat == act.seat and other.source for other in self.declared if other.ability.optional):
            position.log(MANDATORY, "{0} also uses {1}: each card triggers by itself.", NAMES[act.seat], act.title)
        else:
            position.log(act.rule, "{0} uses {1}.", NAMES[act.seat], act.title)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        seat = self.seats[0]
        if form == "play {}":
            return timing.refuse_reaction(position, seat, position.card_set.card(names[0]), self.event)
        if form == "resolve {}":
            return ruling(
                GAME_STEP, "That is not what is asked now: {0} is to {1}.", NAMES[seat], tasks.KINDS["respond"][0]
            )
        piece = position.labelled(names[0])
        if piece is None or piece.seat != seat:
            return activating.not_yours(position, seat, names[0])
        if any(act.source and act.source.id == piece.id for act in self.declared):
            return ruling(MANDATORY, "{0} has already answered this event.", piece.label)
        return timing.refuse_ability(position, piece, self.event)

    def words(self, position: Position) -> list[str]:
        return [f"{act.name}: {act.event}" for act in self.declared]


@dataclass(frozen=True)
class Triggered(timing.Waiting):
    """A triggered ability or a reaction, whose moment to be paid for and resolved has come."""

    def run(self, position: Position, answer: Any) -> None:
        act = self.act
        if timing.is_lost(position, act):
            return
        if not paying.affordable(position, act):
            position.log(GAP_PAY, "{0} can no longer pay for {1}, so it is skipped.", NAMES[act.seat], act.title)
            if act.source is None and act.card:
                player = position.players[act.seat]
                player.playing, player.reacted = minus(player.playing, act.card), False
                piles.to_hand(player, act.card)
            return
        if act.ability.is_sum:
            position.log(MANDATORY, "{0}'s abilities of one name add up to one: {1}.", act.label, act.ability.name)
        timing.explain_trigger(position, act)
        position.push(casting.Use(act))
