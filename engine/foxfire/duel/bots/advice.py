"""What a computer player thinks of using a card now, and whom to aim it at. It goes by the card's effects alone."""

from functools import singledispatch

from foxfire.core.words import Move
from foxfire.duel.bots import aims, texts, worth
from foxfire.duel.bots.aims import Aim
from foxfire.duel.bots.effect_advice import Advice, advise_all
from foxfire.duel.bots.remembering import remembered
from foxfire.duel.bots.worth import CARD, DIE
from foxfire.duel.effects import subjects
from foxfire.duel.effects.tokens import Boost, Exhaust, GiveBypass
from foxfire.duel.effects.zones import Discard
from foxfire.duel.flow import casting
from foxfire.duel.flow.tasks import Options
from foxfire.duel.model import values
from foxfire.duel.model.abilities import UNIT_GUARD, Ability, Selector
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.edition import Edition
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position

_ABILITY = 8
"""What it is worth to give a unit an ability, or to rid it of a drawback."""


@singledispatch
def on_ability(edition: Edition, ability: Ability) -> Advice:
    """The advice on an ability. An edition may register its own, for this function and the next two."""
    return _on_ability(ability)


@singledispatch
def on_arrival(edition: Edition, position: Position, act: Act) -> int:
    """What playing an ally or a ready spell gains on this board, beyond the card's usual worth."""
    return 0


@singledispatch
def on_choice(edition: Edition, position: Position, options: Options) -> dict[Move, int] | None:
    """The scores for a choice in the middle of a card, or None if each answer is to be tried out."""
    return None


@remembered
def _on_ability(ability: Ability) -> Advice:
    return advise_all(ability.effects, ability)


@remembered
def _on_alteration(card: DuelCard) -> Advice:
    """Its unit counts as its first target."""
    found: list[Aim] = [aims.removes(3, 4)] if texts.dooms(card) else []
    attack, life, points = card.attack or 0, card.life or 0, card.recover
    for ability in card.abilities:
        if ability.removes and ability.removes(UNIT_GUARD):
            found.append(_strips(ability))
        elif ability.removes or ability.granted:
            points += _ABILITY * max([2, *map(texts.typical, ability.effects)]) // 2
    if any(Discard(subjects.itself) in ability.effects for ability in card.abilities):
        found.append(aims.for_this_round(6 * attack + 2 * life + points // 2))
    elif points := points + 8 * attack + 4 * life:
        found.append(aims.sturdier(points))
    return Advice(aims=tuple((0, aim) for aim in found))


def _strips(text: Ability) -> Aim:
    def aim(position: Position, act: Act, unit: Piece) -> int:
        assert text.removes
        return aims.for_owner(act, unit, -6 * sum(map(text.removes, values.abilities(position, unit))))

    return aim


def advice_for(position: Position, act: Act) -> Advice:
    """The advice on playing a card, or on using an ability or a dice power."""
    if act.card and act.source is None and act.card._hosts:
        return _on_alteration(act.card)
    return on_ability(position.edition, act.ability)


def is_for_attack(act: Act) -> bool:
    """Whether a card's ability lasts only for this turn, and so is wasted unless an attack follows."""
    ability = act.card._use if act.card and act.source is None else None
    return _lasts_a_turn(ability or act.ability)


@remembered
def _lasts_a_turn(ability: Ability) -> bool:
    return any(isinstance(deed, Boost | GiveBypass) for deed in texts.deeds(ability.effects))


def is_repeat(act: Act, earlier: Act) -> bool:
    """Whether an act would only exhaust a unit that an earlier answer to the same event already exhausts."""
    return act.seat == earlier.seat and all(
        any(isinstance(effect, Exhaust) and effect.who is subjects.that_unit for effect in each.ability.effects)
        for each in (act, earlier)
    )


def gain(position: Position, act: Act) -> int:
    """What playing a card or using an ability gains now, at its best targets, before its dice."""
    card, ability, advice = act.card, act.ability, advice_for(position, act)
    if ability.timing == "respark":
        return 3 * CARD
    if card and act.source is None:
        if card.kind == "ally":
            has_room = values.has_room(position, act.seat)
            return worth.of_card(card) + on_arrival(position.edition, position, act) if has_room else -CARD
        if card.kind == "ready spell" and not values.has_slot_for(position, act.seat, card):
            return -CARD  # Reborn lets it be played, and discards it
        if card.kind == "ready spell":
            copies = sum(spell.card == card for spell in position.spells(act.seat))
            return worth.of_spell(card, copies) + on_arrival(position.edition, position, act)
        if card._hosts:
            return best_aim(position, act, advice, 0, card._hosts)
    total = advice.gain(position, act) - CARD * ability.cost.discard  # `turns.profit` counts a discard once more
    if card and card.is_unit and ability.cost.exhaust:
        total -= 9 * max(0, (card.attack or 0) - 1)  # the attack that it gives up
    for place, selector in enumerate(ability.targets):
        total += best_aim(position, act, advice, place, selector)
    return total


def best_aim(position: Position, act: Act, advice: Advice, place: int, selector: Selector) -> int:
    """What the best choice of an act's first target (0) or its second (1) gains."""
    scores = [advice.aim(position, act, place, piece) for piece in casting.targetable(position, act, selector)]
    return max([0, *scores]) if selector.optional else max(scores, default=-DIE * 2)
