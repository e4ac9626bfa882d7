"""What things are worth to a computer player. A wound on a healthy Phoenixborn is about 10.

The numbers are whole, so that every Python adds them up alike. They steer the bots, and no rule depends on them.
"""

from itertools import accumulate

from foxfire.duel.bots import texts
from foxfire.duel.effects import triggers
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE, Piece, Position

WIN = 1000
DIE = 4
"""Little, because a die that is not spent in this round is not saved for the next."""
CARD = 4
"""Little too, because the hand is filled again."""

_LIFE = list(accumulate((7 + 40 // point for point in range(2, 100)), initial=0))
"""By the life left. The last points are the dearest."""


def life_left(position: Position, piece: Piece) -> int:
    """The wounds that would destroy a piece."""
    return values.life(position, piece) - piece.wounds


def armor(abilities: list[Ability]) -> int:
    """What Armored takes off each hit on a unit with these abilities."""
    return sum([texts.typical(text.effects[0]) for text in abilities if text.when is triggers.IT_IS_DEALT_DAMAGE])


def of_card(card: DuelCard) -> int:
    """A unit or a ready spell, as it enters play."""
    if card.is_unit:
        return _of_numbers(card, card.attack or 0, card.life or 1)
    return texts.of_spell(card)


def _of_numbers(card: DuelCard, attack: int, life: int) -> int:
    return 4 + 9 * attack + 5 * life + texts.of_unit(card)


def of_unit(position: Position, unit: Piece) -> int:
    """A unit in play, to its controller, without what lasts only for this turn."""
    if unit.alterations and any(texts.dooms(alteration.card) for alteration in position.present(unit.alterations)):
        return 0 if unit.exhaustion else 4 * values.attack(position, unit)
    attack = values.attack(position, unit) - unit.boost
    healed = min(unit.wounds, unit.card.recover)
    return _of_numbers(unit.card, attack, life_left(position, unit) + healed) - 7 * attack * (unit.exhaustion > 1)


def of_spell(card: DuelCard, copies: int) -> int:
    """One more copy of a ready spell, where there are so many already."""
    return of_card(card) * 2 // (2 + copies)


def harm(position: Position, piece: Piece, amount: int) -> int:
    """What so much damage costs a piece's controller. It is negative for a unit that is a burden."""
    left = life_left(position, piece)
    if amount <= 0:
        return 0
    if not piece.card.is_unit:
        return WIN if amount >= left else _LIFE[left] - _LIFE[left - amount]
    worth = of_unit(position, piece)
    return worth if amount >= left else wounding(piece, worth, left, amount)


def wounding(unit: Piece, worth: int, left: int, amount: int) -> int:
    """What damage costs a unit that survives it, given its worth and its life left."""
    if texts.spends_wounds(unit.card):
        return -5 * amount
    return worth * max(1, 2 * amount - unit.card.recover) // (4 * left)


def of_position(position: Position, seat: int) -> int:
    """How far ahead a seat is."""
    if position.outcome is not None:
        return WIN if seat in position.outcome.winners else -WIN
    return _holdings(position, seat) - _holdings(position, 1 - seat)


def _holdings(position: Position, seat: int) -> int:
    player, spells = position.players[seat], [spell.card for spell in position.spells(seat)]
    cards = len(player.hand) + len(player.pile)
    total = _LIFE[max(0, life_left(position, position.phoenixborn(seat)))] + CARD * len(player.hand)
    total += len(player.pile) - 4 * max(0, 2 * HAND_SIZE - cards)  # fatigue is near
    total += sum(of_unit(position, unit) for unit in position.units(seat))
    total += sum(of_spell(card, spells[:place].count(card)) for place, card in enumerate(spells))
    if position.phase == "turns":
        total += DIE * len(player.dice) + sum(3 for unit in position.units(seat) if not unit.exhaustion)
    return total
