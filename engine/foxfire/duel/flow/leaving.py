"""Cards leaving play, and Respark."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import paying, tasks, windows
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import piles
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Piece, Position, minus, plus
from foxfire.duel.notation.moves import DECLINE, move


def discard(position: Position, piece: Piece) -> None:
    """Take a card out of play, to its owner's discard or conjuration pile."""
    _leave(position, position.pieces[piece.id], to_hand=False)


def send_back(position: Position, unit: Piece) -> None:
    """Take a unit out of play, to its owner's hand or conjuration pile."""
    _leave(position, position.pieces[unit.id], to_hand=True)


def drop_charms(position: Position, unit: Piece, rule: Rule | str) -> None:
    """Send the charm dice on a unit to their owner's exhausted pool."""
    if unit.charms:
        owner = position.edition.charm_owner(unit.seat)
        player = position.players[owner]
        player.exhausted = plus(player.exhausted, *["charm"] * unit.charms)
        dice = "die on {0} goes" if unit.charms == 1 else "dice on {0} go"
        position.log(rule, "The charm " + dice + " to {1}'s exhausted pool.", unit.label, NAMES[owner])
        position.change(unit, charms=0)


LEAVE = Rule(
    "ASH-LEAVE",
    book.ON_DAMAGE,
    "A card that leaves play loses its tokens, its alterations are discarded, and dice on it are exhausted. A "
    "discarded card goes to its owner's pile. Being discarded or returned to hand is not being destroyed.",
    "community",
    "one source",
    source="ARR 7.1; FAQ p. 17",
)


def _leave(position: Position, piece: Piece, to_hand: bool) -> None:
    put_away(position, piece, to_hand)
    drop_charms(position, piece, LEAVE)
    for alteration in position.present(piece.alterations):
        discard(position, alteration)
    del position.pieces[piece.id]
    if host := position.pieces.get(piece.host):
        position.change(host, alterations=tuple(id for id in host.alterations if id != piece.id))
    if piece.card.is_unit:
        position.windows += (windows.window(position, Event("left", piece)),)


def put_away(position: Position, piece: Piece, to_hand: bool) -> None:
    """Put the card of a piece that leaves play where it belongs."""
    card, owner, whose = piece.card, position.players[piece.owner], NAMES[piece.owner]
    if card.kind == "conjuration":
        owner.conjurations = plus(owner.conjurations, card)
        position.log(book.CONJURATION, "{0} goes back to {1}'s conjuration pile.", piece.label, whose)
    elif piece.banished:
        owner.removed += (card,)
        position.log(book.ZONES, "{0} is removed from the game, and goes to no pile.", piece.label)
    elif to_hand:
        piles.to_hand(owner, card)
        position.log(LEAVE, "{0} goes back to {1}'s hand. It has left play, but is not destroyed.", piece.label, whose)
    elif card._respark:
        owner.playing += (card,)
        position.push(Respark(Act(piece.owner, card._respark, card, piece)))
    else:
        owner.discard += (card,)
        position.log(LEAVE, "{0} leaves play for {1}'s discard pile.", piece.label, whose)


RESPARK = Rule(
    "ASH-RESPARK",
    book.ON_KINDS_OF_CARD,
    "When a card with Respark is about to be discarded from play in the Player Turns phase, its owner may pay the "
    "Respark cost to take it back into hand. A card that is meditated away cannot respark.",
    "community",
    "one source",
    source="ARR 7.1.1",
)


@dataclass(frozen=True)
class Respark(Task):
    """An alteration is on its way to the discard pile, unless its owner pays."""

    act: Act
    paid: bool = False

    def ask(self, position: Position) -> Ask | None:
        act = self.act
        if self.paid or position.phase != "turns" or not paying.affordable(position, act):
            return None
        why = f"{act.label} is about to be discarded. You may pay {act.ability.cost} to take it into your hand."
        return tasks.ask(act.seat, "respond", why, RESPARK, {move("use", act.label): True, DECLINE: False}, act.card)

    def run(self, position: Position, answer: Any) -> None:
        act, owner, whose = self.act, position.players[self.act.seat], NAMES[self.act.seat]
        assert act.card
        if answer:
            position.push(paying.Pay(act, act.ability.cost.dice), Respark(act, paid=True))
            return
        owner.playing = minus(owner.playing, act.card)
        if self.paid:
            piles.to_hand(owner, act.card)
            position.log(RESPARK, "{0} resparks, and goes back to {1}'s hand.", act.label, whose)
            return
        if position.phase != "turns":
            position.log(RESPARK, "{0} cannot respark outside the Player Turns phase.", act.label)
        owner.discard += (act.card,)
        position.log(LEAVE, "{0} leaves play for {1}'s discard pile.", act.label, whose)

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.label} is leaving play"]
