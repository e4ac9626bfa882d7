"""The most damage that a seat might soon bring to the enemy Phoenixborn. With too little, no win is worth looking for.

The sums err on the high side: they ignore dice, blockers and whether a trigger can be set off.
"""

from typing import NamedTuple

from foxfire.duel.bots import texts
from foxfire.duel.bots.remembering import remembered
from foxfire.duel.bots.worth import life_left
from foxfire.duel.dice import Dice, match
from foxfire.duel.effects import subjects
from foxfire.duel.effects.base import Effect
from foxfire.duel.effects.harm import Damage, Wound
from foxfire.duel.effects.tokens import AddStatus, Boost, ExtraSideActions, GiveBypass
from foxfire.duel.effects.zones import DrawOrSuffer, Summon
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Ability
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE, Position


class Reach(NamedTuple):
    """What one card can do toward a win."""

    damage: int
    """To the enemy Phoenixborn, without an attack."""
    attack: int | None
    """What it can add to an attack in the same turn, or None if it has nothing to do with one."""
    per_unit: int
    """The part of `damage` that it can deal again for each enemy unit that goes."""
    curse: int
    """The wounds that it gives its own Phoenixborn when the round ends."""


@remembered
def reaches(card_set: CardSet) -> dict[str, Reach]:
    """Each card's reach, by its name."""
    return {card.name: _reach(card_set, card) for card in card_set}


def _reach(card_set: CardSet, card: DuelCard) -> Reach:
    damage = per_unit = curse = 0
    attacks = [card.attack] if card.attack and card.cost.side else []
    for ability in card.abilities:
        moment = ability.when.moment if ability.when and ability.timing == "triggered" else ""
        for deed in texts.deeds(ability.effects):
            dealt, added = _damage(card, ability, deed), _attack(card_set, card, ability, deed)
            damage += dealt
            attacks += [] if added is None else [added]
            if moment in ("left", "destroyed") and not ability.cost.exhaust:
                per_unit += dealt
            if moment == "round ends" and isinstance(deed, Damage | Wound) and deed.who is subjects.me:
                curse += texts.typical(deed)
    return Reach(damage, sum(attacks) if attacks else None, per_unit, curse)


def _damage(card: DuelCard, ability: Ability, deed: Effect) -> int:
    if isinstance(deed, ExtraSideActions):  # for another use of some other card
        return 1
    if isinstance(deed, DrawOrSuffer):
        return 2 * (deed.who is subjects.opponent)
    if type(deed) in texts.TO_THE_ENEMY:
        return texts.TO_THE_ENEMY[type(deed)]
    if not isinstance(deed, Damage | Wound):
        return 0
    selector = texts.selector_of(ability, deed)
    if deed.who is not subjects.opponent and not (selector and "Phoenixborn" in selector.words):
        return 0
    return deed.amount if isinstance(deed.amount, int) else max(4, (card.life or 0) + 1)


def _attack(card_set: CardSet, card: DuelCard, ability: Ability, deed: Effect) -> int | None:
    if ability.cost.main or (ability.timing == "played" and card.cost.main):
        return None
    if isinstance(deed, Boost):
        return deed.amount if isinstance(deed.amount, int) else 3
    if isinstance(deed, Summon):
        return (card_set.by_name[deed.card.name].attack or 0) * (deed.times if isinstance(deed.times, int) else 2)
    if isinstance(deed, AddStatus) and deed.who is subjects.itself and texts.grows(card):
        return 2 * texts.typical(deed)
    return 0 if isinstance(deed, GiveBypass) else None


def is_helpful(position: Position, card: object) -> bool:
    """Whether this is a card that could help to win now."""
    if not isinstance(card, DuelCard):
        return False
    reach = reaches(position.card_set)[card.name]
    return bool(reach.damage) or reach.attack is not None


def damage_of(position: Position, card: DuelCard | None) -> int:
    """What a card can do to the enemy Phoenixborn without an attack."""
    return reaches(position.card_set)[card.name].damage if card else 0


def _cards(position: Position, seat: int) -> list[DuelCard]:
    """A seat's cards that may yet act. In the middle of an action, an exhausted one may be what is acting."""
    player, is_acting = position.players[seat], position.asked and position.asked.question.kind != "turn"
    pieces = (piece for piece in position.pieces.values() if piece.seat == seat)
    return [*player.hand, *player.playing, *(piece.card for piece in pieces if is_acting or not piece.exhaustion)]


def _without_attack(position: Position, seat: int) -> int:
    cards, reach = _cards(position, seat), reaches(position.card_set)
    damage = sum(reach[card.name].damage for card in cards if card.kind != "reaction spell")
    damage += max((reach[card.name].damage for card in cards if card.kind == "reaction spell"), default=0)
    damage += len(position.units(1 - seat)) * sum(reach[card.name].per_unit for card in cards)
    return damage + at_round_end(position, seat)


def at_round_end(position: Position, seat: int) -> int:
    """What its own units and fatigue will do to the enemy, if this seat can end the round by passing."""
    if not position.passes:
        return 0
    enemy, reach = position.players[1 - seat], reaches(position.card_set)
    curses = sum(reach[unit.card.name].curse for unit in position.units(1 - seat))
    return curses + max(0, HAND_SIZE - len(enemy.hand) - len(enemy.pile))


def _by_attack(position: Position, seat: int) -> int:
    if position.turn != seat or not (position.main_left or position.attack):
        return 0
    units = sum(values.attack(position, unit) for unit in position.units(seat) if not unit.exhaustion)
    has_charm = any(die.kind == "charm" for die in position.players[seat].dice) or not position.sides_left
    reach = reaches(position.card_set)
    return units + has_charm + sum(reach[card.name].attack or 0 for card in _cards(position, seat))


def is_in_reach(position: Position, seat: int, *, by_attack: bool = True) -> bool:
    """Whether the enemy Phoenixborn might be destroyed before its player's next action."""
    damage = _without_attack(position, seat) + (_by_attack(position, seat) if by_attack else 0)
    return damage >= life_left(position, position.phoenixborn(1 - seat))


def unpaid(position: Position, seat: int, dice: Dice) -> Dice:
    """The symbols that `dice` cannot pay, among the costs of the seat's cards that could help it to win."""
    helpful = (card for card in dict.fromkeys(_cards(position, seat)) if is_helpful(position, card))
    hand = position.players[seat].hand
    costs = [
        cost
        for card in helpful
        for cost in ([card.cost] if card in hand else [text.cost for text in card.abilities if text.timing != "played"])
    ]
    return tuple(symbol for cost in costs for symbol in match(dice, cost.dice).unpaid)
