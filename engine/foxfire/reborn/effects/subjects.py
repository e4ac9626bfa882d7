"""What several of Reborn's cards refer to."""

from foxfire.duel.effects.subjects import chosen
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position


def _is_my_unexhausted_unit(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece.seat == act.seat and not piece.exhaustion


def _is_not_the_chosen(position: Position, act: Act, piece: Piece) -> bool:
    return piece.card.is_unit and piece.id != act.chosen


MY_UNEXHAUSTED_UNIT = Selector("a friendly unexhausted unit", _is_my_unexhausted_unit)
UNIT_BUT_THE_CHOSEN = Selector("another unit", _is_not_the_chosen)


def chosen_attack(position: Position, act: Act) -> int:
    """The attack of the unit that was chosen."""
    return sum(values.attack(position, unit) for unit in chosen(position, act))
