"""What it gains the acting seat to do something to one card in play."""

from collections.abc import Callable

from foxfire.duel.bots import texts, worth
from foxfire.duel.bots.worth import DIE, harm, life_left
from foxfire.duel.model import values
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

Aim = Callable[[Position, Act, Piece], int]


def for_owner(act: Act, piece: Piece, good: int) -> int:
    """What is good for a piece's controller, as the acting seat sees it."""
    return good if piece.seat == act.seat else -good


def at_rival(amount: int) -> Aim:
    """Something that is bad for whoever has the piece."""
    return lambda position, act, piece: for_owner(act, piece, -amount)


def hurts(amount: Callable[[Position, Act], int]) -> Aim:
    """Wounds, or damage that nothing softens."""
    return lambda position, act, piece: for_owner(act, piece, -harm(position, piece, amount(position, act)))


def damages(amount: Callable[[Position, Act], int]) -> Aim:
    """Damage, less what Armored prevents."""
    return lambda position, act, piece: for_owner(
        act, piece, -harm(position, piece, amount(position, act) - worth.armor(values.abilities(position, piece)))
    )


def removes(parts: int, of: int) -> Aim:
    """A unit leaves play, and so many parts of its worth are lost."""
    return lambda position, act, unit: for_owner(act, unit, -worth.of_unit(position, unit) * parts // of)


def heals(wounds: int) -> Aim:
    """Wounds are taken off."""
    return lambda position, act, piece: for_owner(
        act, piece, (4 if piece.card.is_unit else 9) * min(wounds, piece.wounds)
    )


def exhausts(tokens: int) -> Aim:
    """Exhaustion tokens, on a unit or a ready spell."""

    def aim(position: Position, act: Act, piece: Piece) -> int:
        if not piece.card.is_unit:
            is_usable = piece.card._use is not None and not piece.exhaustion
            return for_owner(act, piece, -worth.of_card(piece.card) // 2 * is_usable * tokens)
        rounds = tokens - bool(piece.exhaustion)
        return for_owner(act, piece, -rounds * (2 + 6 * values.attack(position, piece)))

    return aim


def refreshes(position: Position, act: Act, unit: Piece) -> int:
    """Its exhaustion is taken off."""
    return for_owner(act, unit, 7 * values.attack(position, unit) * bool(unit.exhaustion))


def sturdier(points: int) -> Aim:
    """A lasting gain, which is best on the best unit."""

    def aim(position: Position, act: Act, piece: Piece) -> int:
        unit = worth.of_unit(position, piece)
        return for_owner(act, piece, points + unit // 6) if unit > 0 else -points

    return aim


def for_this_round(points: int) -> Aim:
    """A gain that is wasted on an exhausted unit."""
    return lambda position, act, unit: for_owner(act, unit, 0 if unit.exhaustion else points)


def boosts(amount: int) -> Aim:
    """More attack for this turn."""

    def aim(position: Position, act: Act, piece: Piece) -> int:
        attack, is_ready = position.attack, not piece.exhaustion
        if piece.id in attack.attackers if attack else piece.seat == position.turn and is_ready:
            return for_owner(act, piece, 7 * amount + min(life_left(position, piece), 5))
        return 3 * amount if attack and piece.seat == act.seat != position.turn and is_ready else -DIE

    return aim


def bypasses(position: Position, act: Act, unit: Piece) -> int:
    """It cannot be blocked in this turn."""
    has_blocker = any(not enemy.exhaustion for enemy in position.units(1 - act.seat))
    is_blockable = has_blocker and not (unit.exhaustion or unit.bypass)
    return harm(position, position.phoenixborn(1 - act.seat), values.attack(position, unit)) * 2 // 3 * is_blockable


def feeds(tokens: int) -> Aim:
    """Status tokens, for a unit that stays and grows by them."""
    return lambda position, act, unit: for_owner(
        act, unit, 9 * tokens * (texts.grows(unit.card) and not unit.card.is_spell)
    )
