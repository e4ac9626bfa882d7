"""A card's values and abilities as they are now. They are worked out from the board, never stored."""

from functools import reduce

from foxfire.duel.model.abilities import BYPASS, MAGIC_GUARD, SPELL_GUARD, Ability
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Cause
from foxfire.duel.model.position import Piece, Position


def printed(position: Position, piece: Piece) -> tuple[int, int]:
    """The printed attack and life, with any X as it is now."""
    if piece.copied:
        return piece.copied.attack, piece.copied.life
    card = piece.card
    attack = card._attack_x(position, piece) if card._attack_x else card.attack or 0
    return attack, card._life_x(position, piece) if card._life_x else card.life or 0


def attack(position: Position, unit: Piece) -> int:
    """The printed attack, with alterations, charm dice and this turn's boosts. Below 0, it counts as 0."""
    total = printed(position, unit)[0] + unit.charms * position.card_set.edition.charm_attack + unit.boost
    for id in unit.alterations:
        total += position.pieces[id].card.attack or 0
    return max(0, total)


def life(position: Position, piece: Piece) -> int:
    """The printed life, with alterations and charm dice. Wounds do not lower it."""
    total = printed(position, piece)[1] + piece.charms * position.card_set.edition.charm_life
    for id in piece.alterations:
        total += position.pieces[id].card.life or 0
    return total


def recover(position: Position, unit: Piece) -> int:
    """The printed recover value, plus alterations."""
    return unit.face.recover + sum(alteration.recover for alteration in _alterations(position, unit))


def focus(position: Position, spell: Piece) -> int:
    """How many other copies of a ready spell share its slot, exhausted or not."""
    return sum(copy.card == spell.card for copy in position.spells(spell.seat)) - 1


def remover(position: Position, piece: Piece, ability: Ability) -> Piece | None:
    """The alteration that takes this ability away from a unit, if one does."""
    for id in piece.alterations:
        alteration = position.pieces[id]
        for text in alteration.card.abilities:
            if text.removes and text.removes(ability) and works(position, alteration, text):
                return alteration
    return None


def works(position: Position, piece: Piece, ability: Ability) -> bool:
    """Whether a piece can make use of one of its abilities now."""
    if piece.exhaustion and not ability.inexhaustible:
        return False
    return remover(position, piece, ability) is None


def abilities(position: Position, piece: Piece) -> list[Ability]:
    """The abilities that work now: a piece's own, and those that it was given."""
    own = [ability for ability in piece.face.abilities if not ability.granted]
    if not (piece.exhaustion or piece.alterations or piece.bypass):
        return own
    given = [ability for card in _alterations(position, piece) for ability in card.abilities if ability.granted]
    if piece.bypass:
        given.append(BYPASS)
    return [ability for ability in own + given if works(position, piece, ability)]


def added_up(position: Position, piece: Piece, ability: Ability) -> Ability:
    """One of a piece's working abilities, together with any others that it has of that name and with a number."""
    if not piece.alterations or position.card_set.is_first_release:
        return ability
    alike = [other for other in abilities(position, piece) if ability.adds_up_with(other)]
    return reduce(Ability.plus, alike) if alike else ability


def has(position: Position, piece: Piece, keyword: Ability) -> bool:
    """Whether a piece has a working ability such as Unit Guard."""
    return any(ability is keyword for ability in abilities(position, piece))


def is_immune(position: Position, piece: Piece, cause: Cause) -> bool:
    """Whether Magic Guard or Spell Guard keeps this cause from affecting a piece."""
    is_enemy_spell = cause.kind == "spell" and cause.seat != piece.seat
    return is_enemy_spell and (has(position, piece, MAGIC_GUARD) or has(position, piece, SPELL_GUARD))


def has_room(position: Position, seat: int) -> bool:
    """Whether a battlefield has a free slot. A destroyed unit fills its own until it leaves."""
    return len(position.units(seat)) < position.phoenixborn(seat).card.battlefield


def has_slot_for(position: Position, seat: int, spell: DuelCard) -> bool:
    """Whether a spellboard can take a ready spell, in a free slot or with its copies."""
    return len({spell, *(piece.card for piece in position.spells(seat))}) <= position.phoenixborn(seat).card.spellboard


def _alterations(position: Position, piece: Piece) -> list[DuelCard]:
    return [position.pieces[id].card for id in piece.alterations]
