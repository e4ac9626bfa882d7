"""The most damage that a seat might soon bring to the enemy Phoenixborn. With too little, no win is worth looking for.

The sums err on the high side: they ignore dice, blockers and whether a trigger can be set off.
"""

from foxfire.duel.bots.worth import life_left
from foxfire.duel.dice import Dice, match
from foxfire.duel.model import values
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import HAND_SIZE, Position

DAMAGE = {
    "Abundance": 2,
    "Chant of Revenge": 1,
    "Coal Roarkwin": 1,
    "Final Cry": 2,
    "Iron Worker": 1,
    "Jessa Na Ni": 1,
    "Living Doll": 4,
    "Molten Gold": 3,
    "One Hundred Blades": 1,
    "Stormwind Sniper": 2,
    "Sympathy Pain": 3,
}
"""What a card can do to a Phoenixborn without an attack. Iron Worker does it by buying another side action."""
ATTACK = {
    "Blood Archer": 2,
    "Empower": 1,
    "Hypnotize": 0,
    "Maeoni Viper": 2,
    "Silver Snake": 2,
    "Strengthen": 3,
    "Summon Masked Wolf": 2,
    "Summon Sleeping Widows": 4,
}
"""What a card can add to an attack in the same turn."""
HELPFUL = {*DAMAGE, *ATTACK}


def _cards(position: Position, seat: int) -> list[DuelCard]:
    """A seat's cards that may yet act. In the middle of an action, an exhausted one may be what is acting."""
    player, is_acting = position.players[seat], position.asked and position.asked.question.kind != "turn"
    pieces = (piece for piece in position.pieces.values() if piece.seat == seat)
    return [*player.hand, *player.playing, *(piece.card for piece in pieces if is_acting or not piece.exhaustion)]


def _without_attack(position: Position, seat: int) -> int:
    cards, enemies = _cards(position, seat), position.units(1 - seat)
    damage = sum(DAMAGE.get(card, 0) for card in cards if card.kind != "reaction spell")
    damage += max((DAMAGE.get(card, 0) for card in cards if card.kind == "reaction spell"), default=0)
    damage += len(enemies) * ("Jessa Na Ni" in cards)
    return damage + at_round_end(position, seat)


def at_round_end(position: Position, seat: int) -> int:
    """What Blood Puppets and fatigue will do to the enemy, if this seat can end the round by passing."""
    if not position.passes:
        return 0
    enemy = position.players[1 - seat]
    puppets = sum(unit.card == "Blood Puppet" for unit in position.units(1 - seat))
    return puppets + max(0, HAND_SIZE - len(enemy.hand) - len(enemy.pile))


def _by_attack(position: Position, seat: int) -> int:
    if position.turn != seat or not (position.main_left or position.attack):
        return 0
    units = sum(values.attack(position, unit) for unit in position.units(seat) if not unit.exhaustion)
    has_charm = any(die.kind == "charm" for die in position.players[seat].dice) or not position.sides_left
    return units + has_charm + sum(ATTACK.get(card, 0) for card in _cards(position, seat))


def is_in_reach(position: Position, seat: int, *, by_attack: bool = True) -> bool:
    """Whether the enemy Phoenixborn might be destroyed before its player's next action."""
    damage = _without_attack(position, seat) + (_by_attack(position, seat) if by_attack else 0)
    return damage >= life_left(position, position.phoenixborn(1 - seat))


def unpaid(position: Position, seat: int, dice: Dice) -> Dice:
    """The symbols that `dice` cannot pay, among the costs of the seat's cards that could help it to win."""
    helpful = (card for card in dict.fromkeys(_cards(position, seat)) if card in HELPFUL)
    hand = position.players[seat].hand
    costs = [
        cost
        for card in helpful
        for cost in ([card.cost] if card in hand else [text.cost for text in card.abilities if text.timing != "played"])
    ]
    return tuple(symbol for cost in costs for symbol in match(dice, cost.dice).unpaid)
