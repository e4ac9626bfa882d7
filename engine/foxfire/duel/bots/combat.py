"""A computer player's sums for an attack and for its defence. They look at numbers and keywords, and at no spell."""

from functools import cached_property
from typing import NamedTuple

from foxfire.duel.bots.worth import WIN, harm, life_left, of_unit, wounding
from foxfire.duel.model import values
from foxfire.duel.model.position import Piece, Position

_READY = 3
"""What a unit is worth for being able to block."""


class Fighter:
    """A unit, with all that a fight depends on worked out once."""

    def __init__(self, position: Position, piece: Piece) -> None:
        self.position, self.piece, self.id = position, piece, piece.id
        self.attack, self.left = values.attack(position, piece), life_left(position, piece)
        self.keywords = {ability.name for ability in values.abilities(position, piece)}
        self.has_advantage = "Battle Advantage" in self.keywords
        self.lethal_damage = 1 if "Illusion" in self.keywords else self.left

    @cached_property
    def worth(self) -> int:
        return of_unit(self.position, self.piece)

    def harm(self, amount: int) -> int:
        """What this much damage costs its controller."""
        if amount >= self.lethal_damage:
            return self.worth
        return wounding(self.piece, self.worth, self.left, amount) if amount > 0 else 0


class Plan(NamedTuple):
    """An attack: what it should gain, the ids of its attackers, and that of the unit attacked, if any."""

    gain: int
    attackers: tuple[int, ...] = ()
    target: int = 0


def unexhausted(position: Position, seat: int) -> list[Fighter]:
    """A seat's unexhausted units, the hardest hitters first."""
    units = [Fighter(position, unit) for unit in position.units(seat) if not unit.exhaustion]
    return sorted(units, key=lambda unit: -unit.attack)


def defender_gain(attackers: list[Fighter], defender: Fighter, counters: bool) -> int:
    """What the defender gains by a fight, with a counter or without. It is mostly a loss."""
    damage = sum(attacker.attack for attacker in attackers)
    loss, is_destroyed = defender.harm(damage), damage >= defender.lethal_damage
    if not counters:
        return -loss
    have_advantage = all(attacker.has_advantage for attacker in attackers)
    if have_advantage and not defender.has_advantage and is_destroyed:
        return -loss
    hit = max(attackers, key=lambda attacker: attacker.harm(defender.attack))
    if defender.has_advantage and not have_advantage and defender.attack >= hit.lethal_damage:
        damage -= hit.attack
        loss, is_destroyed = defender.harm(damage), damage >= defender.lethal_damage
    exhaustion_cost = 0 if is_destroyed else _READY + 2 * defender.attack
    return hit.harm(defender.attack) - loss - exhaustion_cost


def best_defender_gain(attackers: list[Fighter], defender: Fighter) -> int:
    """The same, when the defender chooses well whether to counter."""
    without_counter = defender_gain(attackers, defender, counters=False)
    return (
        without_counter
        if defender.piece.exhaustion
        else max(without_counter, defender_gain(attackers, defender, counters=True))
    )


def blocks(position: Position, attackers: list[Fighter], blockers: list[Fighter]) -> dict[tuple[int, int], int]:
    """What the defender gains by each block, if none of `attackers` is blocked otherwise."""
    phoenixborn, total = position.phoenixborn(1 - position.turn), sum(attacker.attack for attacker in attackers)
    threat = harm(position, phoenixborn, total)
    return {
        (attacker.id, blocker.id): threat * attacker.attack // max(1, total) + best_defender_gain([attacker], blocker)
        for attacker in attackers
        if "Bypass" not in attacker.keywords
        for blocker in blockers
    }


def _gain_past_blockers(position: Position, attackers: list[Fighter], blockers: list[Fighter]) -> int:
    """What an attack on the Phoenixborn gains, if the defender takes the best block again and again."""
    gained, cost = 0, _exposure(position, attackers)
    while blockers and (choices := blocks(position, attackers, blockers)):
        pair = max(choices, key=choices.__getitem__)
        if choices[pair] <= 0:
            break
        attacker, blocker = (next(unit for unit in (*attackers, *blockers) if unit.id == id) for id in pair)
        gained -= best_defender_gain([attacker], blocker)
        attackers = [unit for unit in attackers if unit is not attacker]
        blockers = [unit for unit in blockers if unit is not blocker]
    return (
        gained
        + harm(position, position.phoenixborn(1 - position.turn), sum(attacker.attack for attacker in attackers))
        - cost
    )


def _exposure(position: Position, attackers: list[Fighter]) -> int:
    """What it costs to be exhausted while the opponent can still attack. Late in a long game, it is worth the risk."""
    threats = [values.attack(position, unit) for unit in position.units(1 - position.turn) if not unit.exhaustion]
    if sum(threats) >= life_left(position, position.phoenixborn(position.turn)):
        return WIN // 20 * len(attackers)
    return _READY * min(len(attackers), len(threats)) - max(0, position.round - 8) * len(attackers)


def on_phoenixborn(position: Position, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best of a few attacks: with every unit, with those that fear no blocker, or with one alone."""
    able = [unit for unit in mine if unit.attack] or mine[:1]
    safe = [unit for unit in able if all(best_defender_gain([unit], other) < 0 for other in theirs)]
    groups = [able, *([safe] if 0 < len(safe) < len(able) else []), *([able[:1]] if len(able) > 1 and theirs else [])]
    return max(Plan(_gain_past_blockers(position, group, theirs), tuple(unit.id for unit in group)) for group in groups)


def guards(position: Position, attackers: list[Fighter], target: Fighter, others: list[Fighter]) -> dict[int, int]:
    """What the defender gains with each guard, by its id, and with none, under 0."""
    choices = {0: best_defender_gain(attackers, target)}
    if not all("Bypass" in attacker.keywords for attacker in attackers):
        phoenixborn = position.phoenixborn(1 - position.turn)
        choices[phoenixborn.id] = -harm(position, phoenixborn, sum(attacker.attack for attacker in attackers))
        for other in others:
            if "Unit Guard" in other.keywords and other.id != target.id:
                choices[other.id] = best_defender_gain(attackers, other)
    return choices


def against(position: Position, attackers: list[Fighter], target: Fighter, theirs: list[Fighter]) -> int:
    """What an attack on a unit gains, if the defender guards well."""
    return -max(guards(position, attackers, target, theirs).values())


def on_unit(position: Position, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best attack on a unit, with no more attackers than it takes to destroy it."""
    plans = []
    for target in (Fighter(position, unit) for unit in position.units(1 - position.turn)):
        group = [unit for unit in mine if unit.attack >= target.lethal_damage][-1:]
        for unit in () if group else mine:
            if not group or (unit.attack and sum(attacker.attack for attacker in group) < target.lethal_damage):
                group.append(unit)
        gain = against(position, group, target, theirs) - _exposure(position, group)
        plans.append(Plan(gain, tuple(unit.id for unit in group), target.id))
    return max(plans)
