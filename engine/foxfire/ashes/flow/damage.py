"""The steps from damage to wounds, and from wounds to the discard pile."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.duel import book
from foxfire.duel.flow import damage as shared
from foxfire.duel.flow import leaving, ordering, windows
from foxfire.duel.flow.tasks import Simultaneous
from foxfire.duel.model import values
from foxfire.duel.model.abilities import RUNS_OUT
from foxfire.duel.model.events import THE_RULES, Cause, Event, Moment
from foxfire.duel.model.position import Piece, Position

STEPS: tuple[Moment, ...] = ("would be dealt", "dealt", "would receive", "received")
_STAGES = {
    "would be dealt": "is to be dealt",
    "dealt": "is to be dealt",
    "would receive": "is to receive",
    "received": "is to receive",
}
"""How waiting damage is described, by the step that it takes next."""


ZERO = Rule("ASH-ZERO", book.ON_DAMAGE, "A card that is dealt 0 damage has not received damage.", "faq", source="p. 4")


def deal(position: Position, piece: Piece, amount: int, cause: Cause) -> None:
    """Note damage, to be settled when the card or the battle that deals it is finished."""
    if amount:
        position.hits += (Hit(piece.id, piece.label, amount, cause),)
    else:
        position.log(ZERO, "{0} is dealt 0 damage, and so receives none.", piece.label)


def wound(position: Position, piece: Piece, amount: int, cause: Cause) -> None:
    """Put wound tokens on a card at once. If they reach its life, it is destroyed."""
    if shared.add_wounds(position, piece, amount):
        destroy(position, piece, cause)


def destroy(position: Position, piece: Piece, cause: Cause) -> None:
    """Mark a card as destroyed. It leaves once the card that did it is finished."""
    position.change(piece, destroyed=True)
    position.hits += (Destroyed(piece.id, piece.label, cause),)


NESTED = Rule(
    "ASH-NESTED",
    book.ON_DAMAGE,
    "Damage caused in the middle of other damage is settled first, all the way through. When several cards are hit "
    "at once, the active player picks their order. For the two sides of a battle, see also ASH-NESTED-BATTLE.",
    "faq",
    source="pp. 4, 17",
)


@dataclass(frozen=True)
class Settle(shared.Settle):
    """A card, a battle or a step is finished. Check the board, settle the damage, then answer the other events."""

    order: type[ordering.Order] = ordering.Order
    """The task that puts the hits in order."""

    def run(self, position: Position, answer: Any) -> None:
        for piece in list(position.pieces.values()):
            self._check(position, piece)
        hits, waiting = position.hits, position.windows
        position.hits, position.windows = (), ()
        if hits and any(window.words(position) for window in waiting):
            position.log(book.RESOLVE, "The damage is settled first, and the other triggers wait.")
        position.push(*([self.order(hits, NESTED)] if hits else []), *waiting)

    def _check(self, position: Position, piece: Piece) -> None:
        card = piece.card
        if card.is_unit:
            if not piece.destroyed and shared.check_life(position, piece):
                destroy(position, piece, THE_RULES)
        elif not piece.status and any(ability is RUNS_OUT for ability in card.abilities):
            position.log(card.rule, "{0} has no status token left.", piece.label)
            leaving.discard(position, piece)


SETTLE = Settle()


@dataclass(frozen=True)
class Hit(shared.Hit):
    """Damage on its way to one card, about to take `STEPS[step]`."""

    def run(self, position: Position, answer: Any) -> None:
        if self.is_moot(position):
            return
        piece, amount = position.pieces[self.recipient], self.amount
        if self.step == len(STEPS):
            wound(position, piece, amount, self.cause)
            position.push(SETTLE)
            return
        moment = STEPS[self.step]
        if moment == "would be dealt":
            self._explain_nesting(position)
        elif moment == "dealt" and shared.check_immunity(position, piece, self.cause):
            return
        elif moment == "received":
            amount -= self.shield if piece.card.kind == "phoenixborn" else 0
            if amount <= 0:
                position.log(book.GAP_ZERO, "All of the damage to {0} is prevented, so it receives none.", piece.label)
                return
        event = Event(moment, piece, self.cause, amount)
        position.push(windows.window(position, event), replace(self, amount=amount, step=self.step + 1))

    def _explain_nesting(self, position: Position) -> None:
        if earlier := next((task for task in position.stack if isinstance(task, Hit) and task.step), None):
            position.log(
                NESTED, "The damage to {0} is settled first, while that to {1} waits.", self.label, earlier.label
            )

    def words(self, position: Position) -> list[str]:
        stage = _STAGES[STEPS[self.step]] if self.step < len(STEPS) else "is to take wounds for"
        return [] if self.is_moot(position) else [f"{self.label} {stage} {self.amount} damage"]


@dataclass(frozen=True)
class Destroyed(Simultaneous):
    """A destroyed card. It is still in play while others answer that, and then it leaves."""

    recipient: int
    label: str
    cause: Cause
    answered: bool = False

    @property
    def name(self) -> str:
        return self.label

    def is_moot(self, position: Position) -> bool:
        return self.recipient not in position.pieces

    def run(self, position: Position, answer: Any) -> None:
        if self.is_moot(position):
            return
        piece = position.pieces[self.recipient]
        if piece.card.kind == "phoenixborn":
            shared.lose(position, piece)
        elif self.answered:
            position.push(SETTLE)
            leaving.discard(position, piece)
        else:
            position.push(windows.window(position, Event("destroyed", piece, self.cause)), replace(self, answered=True))

    def words(self, position: Position) -> list[str]:
        return [f"{self.label} is destroyed, and is to leave play"]


MOVE = Rule(
    "ASH-MOVE",
    book.ON_TOKENS,
    "Moving a token is not placing one, so it sets off nothing that waits for a token to be placed.",
    "faq",
    source="p. 17",
)


def receive_token(position: Position, piece: Piece, counter: str, cause: Cause) -> None:
    """A moved token arrives."""
    piece = position.add(piece, counter, 1)
    position.log(MOVE, "A token that is moved is not placed, and sets nothing off.")
    if piece.card.is_unit and piece.wounds >= values.life(position, piece):
        position.log(book.GAP_MISC, "The moved wound destroys {0}.", piece.label)
        destroy(position, piece, cause)
