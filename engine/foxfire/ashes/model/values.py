"""A card's values and abilities as they are now. They are worked out from the board, never stored."""

from foxfire.ashes.model.abilities import BYPASS, MAGIC_GUARD, SPELL_GUARD, Ability
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.events import Cause
from foxfire.ashes.model.position import Layout, Piece


def attack(at: Layout, unit: Piece) -> int:
    """The printed attack, plus alterations, charm dice and this turn's boosts."""
    printed = unit.card._attack_x(at, unit) if unit.card._attack_x else unit.card.attack or 0
    return printed + sum(alteration.attack or 0 for alteration in _alterations(at, unit)) + unit.charms + unit.boost


def life(at: Layout, piece: Piece) -> int:
    """The printed life, plus alterations and charm dice. Wounds do not lower it."""
    printed = piece.card._life_x(at, piece) if piece.card._life_x else piece.card.life or 0
    return printed + sum(alteration.life or 0 for alteration in _alterations(at, piece)) + piece.charms


def recover(at: Layout, unit: Piece) -> int:
    """The printed recover value, plus alterations."""
    return unit.card.recover + sum(alteration.recover for alteration in _alterations(at, unit))


def focus(at: Layout, spell: Piece) -> int:
    """How many other copies of a ready spell share its slot, exhausted or not."""
    return sum(copy.card == spell.card for copy in at.spells(spell.seat)) - 1


def remover(at: Layout, piece: Piece, ability: Ability) -> Piece | None:
    """The alteration that takes this ability away from a unit, if one does."""
    for alteration in at.present(piece.alterations):
        for text in alteration.card.abilities:
            if text.removes and text.removes(ability) and works(at, alteration, text):
                return alteration
    return None


def works(at: Layout, piece: Piece, ability: Ability) -> bool:
    """Whether a piece can make use of one of its abilities now."""
    if piece.exhaustion and not ability.inexhaustible:
        return False
    return not (piece.alterations and remover(at, piece, ability))


def abilities(at: Layout, piece: Piece) -> list[Ability]:
    """The abilities that work now: a piece's own, and those that it was given."""
    own = [ability for ability in piece.card.abilities if not ability.granted]
    given = [ability for card in _alterations(at, piece) for ability in card.abilities if ability.granted]
    return [ability for ability in (*own, *given, *([BYPASS] if piece.bypass else [])) if works(at, piece, ability)]


def has(at: Layout, piece: Piece, keyword: Ability) -> bool:
    """Whether a piece has a working ability such as Unit Guard."""
    return any(ability is keyword for ability in abilities(at, piece))


def is_immune(at: Layout, piece: Piece, cause: Cause) -> bool:
    """Whether Magic Guard or Spell Guard keeps this cause from affecting a piece."""
    is_enemy_spell = cause.kind == "spell" and cause.seat != piece.seat
    return is_enemy_spell and (has(at, piece, MAGIC_GUARD) or has(at, piece, SPELL_GUARD))


def has_room(at: Layout, seat: int) -> bool:
    """Whether a battlefield has a free slot. A destroyed unit fills its own until it leaves."""
    return len(at.units(seat)) < at.phoenixborn(seat).card.battlefield


def _alterations(at: Layout, piece: Piece) -> list[AshesCard]:
    return [at.pieces[id].card for id in piece.alterations]
