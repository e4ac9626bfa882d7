"""From damage to wounds, and from wounds to the discard pile. Each step interrupts whatever caused it."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel.book import (
    ON_DAMAGE,
    ON_PLAYING,
    ON_SET_UP,
)
from foxfire.duel.flow import damage, leaving, ordering, windows
from foxfire.duel.flow.tasks import Simultaneous, Task
from foxfire.duel.model import piles
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import THE_RULES, Cause, Event
from foxfire.duel.model.position import Piece, Position, minus
from foxfire.reborn import book
from foxfire.reborn.book import PARTLY_ENGINE

DAMAGE = Rule(
    "ASHR-DAMAGE",
    ON_DAMAGE,
    "Damage is dealt, and may then be prevented or redirected. What is left becomes wounds. With enough wounds a "
    "unit is destroyed and set aside, which frees its slot. Its own last abilities come next, then whatever answers "
    "a destruction, and only then does it go to its pile. Each step finishes before the next.",
    "rulebook",
    source="as the players' wiki gives it, in outline; the community's engine for what belongs in each step",
    house_note="Redirected attack damage still sets off Aftershock and Overkill.",
    doubt=PARTLY_ENGINE,
)
WIN = Rule(
    "ASHR-WIN",
    ON_SET_UP,
    "As soon as a Phoenixborn has as many wounds as its life, the other player wins. Nothing can answer those "
    "wounds, so Sympathy Pain is too late. Cover and Redirect come earlier, and can still save it.",
    "rulebook",
    source="p. 13, as the players' wiki gives it; the community's engine for Sympathy Pain",
    doubt=PARTLY_ENGINE,
)

DEALING, WOUNDING = 0, 1
"""The steps of a hit."""


def deal(position: Position, piece: Piece, amount: int, cause: Cause) -> None:
    """Deal damage, which is settled as soon as this effect is over."""
    if amount:
        position.hits += (Hit(piece.id, piece.label, amount, cause),)
    else:
        position.log(book.ZERO, "An amount of 0 is not damage, so nothing happens to {0}.", piece.label)


def wound(position: Position, piece: Piece, amount: int, cause: Cause) -> None:
    """Place wounds, which skip the step at which damage can be prevented or redirected."""
    position.hits += (Hit(piece.id, piece.label, amount, cause, step=WOUNDING),)


def destroy(position: Position, piece: Piece, cause: Cause) -> None:
    """Destroy a unit outright."""
    position.hits += (Destroyed(piece.id, piece.label, cause),)


def receive_token(position: Position, piece: Piece, counter: str, cause: Cause) -> None:
    """Place a token that was taken off another card. A wound on a spell does nothing."""
    position.log(book.MOVE, "A token that is moved counts as placed on {0}.", piece.label)
    if counter == "wounds" and not piece.card.is_spell:
        wound(position, piece, 1, cause)
    else:
        position.add(piece, counter, 1)


@dataclass(frozen=True)
class Hit(damage.Hit):
    """Damage that is about to be dealt or, at its second step, to become wounds."""

    def run(self, position: Position, answer: Any) -> None:
        if self.is_moot(position):
            return
        piece = position.pieces[self.recipient]
        if self.step == DEALING:
            dealt = windows.window(position, Event("dealt", piece, self.cause, self.amount))
            position.push(dealt, replace(self, step=WOUNDING))
        elif not self.amount:
            position.log(DAMAGE, "All of the damage to {0} is prevented, so it takes no wound.", piece.label)
        elif damage.add_wounds(position, piece, self.amount):
            if piece.card.is_unit:
                position.push(Destroyed(piece.id, piece.label, self.cause))
            else:
                damage.lose(position, piece)
        elif not piece.card.is_unit:  # no card answers the wounds of a unit
            position.push(windows.window(position, Event("wounded", piece, self.cause, self.amount)))

    def words(self, position: Position) -> list[str]:
        stage = "is to be dealt {0} damage" if self.step == DEALING else "is to take {1}"
        what = stage.format(self.amount, counted(self.amount, "wound"))
        return [] if self.is_moot(position) else [f"{self.label} {what}"]


@dataclass(frozen=True)
class Destroyed(Simultaneous):
    """A unit is destroyed, and is set aside with its alterations while cards answer that."""

    recipient: int
    label: str
    cause: Cause

    @property
    def name(self) -> str:
        return self.label

    def is_moot(self, position: Position) -> bool:
        return self.recipient not in position.pieces

    def run(self, position: Position, answer: Any) -> None:
        if self.is_moot(position):
            return
        unit = position.pieces[self.recipient]
        its_own = windows.window(position, Event("destroyed", unit, self.cause))
        position.log(DAMAGE, "{0} is set aside: it is out of play, and its slot is free.", unit.label)
        if its_own.acts:
            position.log(book.WINDOWS, "What {0} does when it is destroyed comes before any other answer.", unit.label)
        leaving.drop_charms(position, unit, LEAVE)
        aside = (unit, *position.present(unit.alterations))
        for piece in aside:
            del position.pieces[piece.id]
            position.players[piece.owner].playing += (piece.card,)
        position.push(its_own, Aftermath(Event("was destroyed", unit, self.cause)), PutAway(aside))

    def words(self, position: Position) -> list[str]:
        return [f"{self.label} is destroyed"]


@dataclass(frozen=True)
class Aftermath(Task):
    """The cards that are in play by now may answer a destruction."""

    event: Event

    def run(self, position: Position, answer: Any) -> None:
        position.push(windows.window(position, self.event))


LEAVE = Rule(
    "ASHR-LEAVE",
    ON_DAMAGE,
    "A card that leaves play is first set aside, with all that is on it, while its triggers resolve. Then it loses "
    "its tokens, its alterations are discarded and dice on it are exhausted. It goes to its owner's discard pile or, "
    "if it is a conjuration, their conjuration pile.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for the dice",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class PutAway(Task):
    """A destroyed unit and its alterations go to their piles. With `to_hand`, the unit goes to its owner's hand."""

    aside: tuple[Piece, ...]
    to_hand: bool = False

    def run(self, position: Position, answer: Any) -> None:
        for piece in self.aside:
            owner = position.players[piece.owner]
            owner.playing = minus(owner.playing, piece.card)
            if self.to_hand and piece.card.is_unit:
                piles.to_hand(owner, piece.card)
                position.log(LEAVE, "{0} goes to {1}'s hand, though it was destroyed.", piece.label, NAMES[piece.owner])
            else:
                leaving.put_away(position, piece, to_hand=False)

    def words(self, position: Position) -> list[str]:
        return [f"{self.aside[0].label} is set aside, and is to go to its {'owner' if self.to_hand else 'pile'}"]

    def set_aside(self) -> tuple[DuelCard, ...]:
        return tuple(piece.card for piece in self.aside)


MULTI = Rule(
    "ASHR-MULTI",
    ON_PLAYING,
    "An effect on several units takes them one at a time, in the order that its player likes, and each with all that "
    "it sets off. The list is fixed first: a unit that arrives meanwhile is spared, and one that has left is "
    "skipped.",
    "rulebook",
    source="p. 17, as players quote it; the community's engine for a unit that has left",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class Settle(damage.Settle):
    """An effect is over. Its hits come now, then any death from lost life, and then its other triggers."""

    def run(self, position: Position, answer: Any) -> None:
        hits, waiting = position.hits, position.windows
        if not hits:
            position.windows = ()
            frail = [unit for unit in position.pieces.values() if unit.card.is_unit and (unit.wounds or unit.copied)]
            dead = [unit for unit in frail if damage.check_life(position, unit)]
            position.push(*(Destroyed(unit.id, unit.label, THE_RULES) for unit in dead), *waiting)
            return
        position.hits, position.windows = (), ()
        if len(names := tuple(dict.fromkeys(hit.name for hit in hits))) > 1:
            position.log(MULTI, "The effect reaches {0} one at a time.", names)
        first = hits[0]
        assert isinstance(first, Hit | Destroyed)
        position.push(ordering.Order(hits, MULTI, first.cause.seat), self, *waiting)


SETTLE = Settle()
