"""What damage is in either edition: a hit on its way, its wounds, and a Phoenixborn's fall."""

from dataclasses import dataclass

from foxfire.core.rules import Rule
from foxfire.core.rulings import Outcome
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel import book
from foxfire.duel.flow.tasks import Simultaneous, Task
from foxfire.duel.model import values
from foxfire.duel.model.events import Cause
from foxfire.duel.model.position import Piece, Position

WOUND = Rule(
    "ASH-WOUND",
    book.ON_TOKENS,
    "Wounds do not lower life: they are counted against it. A unit is destroyed as soon as its wounds reach its "
    "life, even if that is because its life went down.",
    "community",
    "two sources",
    source="ARR 2.3.1; FAQ pp. 2, 4",
)


WIN = Rule(
    "ASH-WIN",
    book.ON_SET_UP,
    "A Phoenixborn with as many wounds as its life is destroyed, and its player loses. Damage is settled for one "
    "card at a time, so the first Phoenixborn to fall decides the game, even if the other was about to.",
    "community",
    "two sources",
    source="ARR 9.0; FAQ pp. 4, 17",
)


def check_immunity(position: Position, piece: Piece, cause: Cause) -> bool:
    """Whether a piece is immune to a cause, which is then logged."""
    if immune := values.is_immune(position, piece, cause):
        position.log(book.IMMUNE, "{0} is not affected, because {1} is an opponent's spell.", piece.label, cause.name)
    return immune


def add_wounds(position: Position, piece: Piece, amount: int) -> bool:
    """Put wound tokens on a card, and say whether they have reached its life."""
    piece = position.add(piece, "wounds", amount)
    life = values.life(position, piece)
    template = "{0} takes {1}: that makes {2}, against its life of {3}."
    position.log(book.DAMAGE, template, piece.label, counted(amount, "wound"), piece.wounds, life)
    if piece.wounds >= life:
        position.log(WOUND, "{0}'s wounds have reached its life, so it is destroyed.", piece.label)
    return piece.wounds >= life


def check_life(position: Position, unit: Piece) -> bool:
    """Whether a unit's life has fallen to its wounds, which is then logged."""
    life = values.life(position, unit)
    if unit.wounds >= life:
        wounds = counted(unit.wounds, "wound")
        position.log(WOUND, "{0} has life {1} and {2}, so it is destroyed.", unit.label, life, wounds)
        position.log(book.SOURCE, "Nobody's effect destroyed {0}.", unit.label)
    return unit.wounds >= life


def lose(position: Position, phoenixborn: Piece) -> None:
    """End the game, because this Phoenixborn is destroyed."""
    winner, card = 1 - phoenixborn.seat, phoenixborn.card
    position.outcome = Outcome((winner,), position.cited(WIN), f"{card} is destroyed, so {NAMES[winner]} wins.")
    position.log(WIN, "{0} is destroyed, so {1} wins.", card, NAMES[winner])


class Settle(Task):
    """The point at which waiting damage and triggers are dealt with. Each edition has its own."""


@dataclass(frozen=True)
class Hit(Simultaneous):
    """Damage on its way to one card, through its edition's steps. A Phoenixborn receives `shield` less of it."""

    recipient: int
    label: str
    amount: int
    cause: Cause
    shield: int = 0
    step: int = 0

    @property
    def name(self) -> str:
        return self.label

    def is_moot(self, position: Position) -> bool:
        return self.recipient not in position.pieces or position.pieces[self.recipient].destroyed
