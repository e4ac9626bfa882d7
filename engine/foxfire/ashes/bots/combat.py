"""A computer player's sums for an attack and for its defence. They look at numbers and keywords, and at no spell."""

from functools import cached_property
from typing import NamedTuple

from foxfire.ashes.bots.worth import WIN, harm, life_left, of_unit
from foxfire.ashes.model import values
from foxfire.ashes.model.position import Layout, Piece

_READY = 3
"""What a unit is worth for being able to block."""


class Fighter:
    """A unit, with all that a fight depends on worked out once."""

    def __init__(self, at: Layout, piece: Piece) -> None:
        self.at, self.piece, self.id = at, piece, piece.id
        self.attack, self.left = values.attack(at, piece), life_left(at, piece)
        self.keywords = {ability.name for ability in values.abilities(at, piece)}
        self.is_swift = "Battle Advantage" in self.keywords
        self.falls_to = 1 if "Illusion" in self.keywords else self.left

    @cached_property
    def worth(self) -> int:
        return of_unit(self.at, self.piece)

    def harm(self, amount: int) -> int:
        """What a blow of this size costs its controller."""
        return self.worth if amount >= self.falls_to else harm(self.at, self.piece, amount)


class Plan(NamedTuple):
    """An attack: what it should gain, the ids of its attackers, and that of the unit attacked, if any."""

    gain: int
    attackers: tuple[int, ...] = ()
    target: int = 0


def fresh(at: Layout, seat: int) -> list[Fighter]:
    """A seat's unexhausted units, the hardest hitters first."""
    units = [Fighter(at, unit) for unit in at.units(seat) if not unit.exhaustion]
    return sorted(units, key=lambda unit: -unit.attack)


def standing(attackers: list[Fighter], defender: Fighter, counters: bool) -> int:
    """What the defender gains by a fight, with a counter or without. It is mostly a loss."""
    blow = sum(attacker.attack for attacker in attackers)
    loss, falls = defender.harm(blow), blow >= defender.falls_to
    if not counters:
        return -loss
    are_swift = all(attacker.is_swift for attacker in attackers)
    if are_swift and not defender.is_swift and falls:
        return -loss
    hit = max(attackers, key=lambda attacker: attacker.harm(defender.attack))
    if defender.is_swift and not are_swift and defender.attack >= hit.falls_to:
        blow -= hit.attack
        loss, falls = defender.harm(blow), blow >= defender.falls_to
    tiring = 0 if falls else _READY + 2 * defender.attack
    return hit.harm(defender.attack) - loss - tiring


def best_standing(attackers: list[Fighter], defender: Fighter) -> int:
    """The same, when the defender chooses well whether to counter."""
    quiet = standing(attackers, defender, counters=False)
    return quiet if defender.piece.exhaustion else max(quiet, standing(attackers, defender, counters=True))


def blocks(at: Layout, attackers: list[Fighter], blockers: list[Fighter]) -> dict[tuple[int, int], int]:
    """What the defender gains by each block, if none of `attackers` is blocked otherwise."""
    phoenixborn, total = at.phoenixborn(1 - at.turn), sum(attacker.attack for attacker in attackers)
    threat = harm(at, phoenixborn, total)
    return {
        (attacker.id, blocker.id): threat * attacker.attack // max(1, total) + best_standing([attacker], blocker)
        for attacker in attackers
        if "Bypass" not in attacker.keywords
        for blocker in blockers
    }


def _through(at: Layout, attackers: list[Fighter], blockers: list[Fighter]) -> int:
    """What an attack on the Phoenixborn gains, if the defender takes the best block again and again."""
    gained, cost = 0, _exposure(at, attackers)
    while blockers and (choices := blocks(at, attackers, blockers)):
        pair = max(choices, key=choices.__getitem__)
        if choices[pair] <= 0:
            break
        attacker, blocker = (next(unit for unit in (*attackers, *blockers) if unit.id == id) for id in pair)
        gained -= best_standing([attacker], blocker)
        attackers = [unit for unit in attackers if unit is not attacker]
        blockers = [unit for unit in blockers if unit is not blocker]
    return gained + harm(at, at.phoenixborn(1 - at.turn), sum(attacker.attack for attacker in attackers)) - cost


def _exposure(at: Layout, attackers: list[Fighter]) -> int:
    """What it costs to be exhausted while the opponent can still attack. Late in a long game, it is worth the risk."""
    threats = [values.attack(at, unit) for unit in at.units(1 - at.turn) if not unit.exhaustion]
    if sum(threats) >= life_left(at, at.phoenixborn(at.turn)):
        return WIN // 20 * len(attackers)
    return _READY * min(len(attackers), len(threats)) - max(0, at.round - 8) * len(attackers)


def on_phoenixborn(at: Layout, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best of a few attacks: with every unit, with those that fear no blocker, or with one alone."""
    able = [unit for unit in mine if unit.attack] or mine[:1]
    safe = [unit for unit in able if all(best_standing([unit], other) < 0 for other in theirs)]
    groups = [able, *([safe] if 0 < len(safe) < len(able) else []), *([able[:1]] if len(able) > 1 and theirs else [])]
    return max(Plan(_through(at, group, theirs), tuple(unit.id for unit in group)) for group in groups)


def guards(at: Layout, attackers: list[Fighter], target: Fighter, others: list[Fighter]) -> dict[int, int]:
    """What the defender gains with each guard, by its id, and with none, under 0."""
    choices = {0: best_standing(attackers, target)}
    if not all("Bypass" in attacker.keywords for attacker in attackers):
        phoenixborn = at.phoenixborn(1 - at.turn)
        choices[phoenixborn.id] = -harm(at, phoenixborn, sum(attacker.attack for attacker in attackers))
        for other in others:
            if "Unit Guard" in other.keywords and other.id != target.id:
                choices[other.id] = best_standing(attackers, other)
    return choices


def against(at: Layout, attackers: list[Fighter], target: Fighter, theirs: list[Fighter]) -> int:
    """What an attack on a unit gains, if the defender guards well."""
    return -max(guards(at, attackers, target, theirs).values())


def on_unit(at: Layout, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best attack on a unit, with no more attackers than it takes to destroy it."""
    plans = []
    for target in (Fighter(at, unit) for unit in at.units(1 - at.turn)):
        group = [unit for unit in mine if unit.attack >= target.falls_to][-1:]
        for unit in () if group else mine:
            if not group or (unit.attack and sum(one.attack for one in group) < target.falls_to):
                group.append(unit)
        gain = against(at, group, target, theirs) - _exposure(at, group)
        plans.append(Plan(gain, tuple(unit.id for unit in group), target.id))
    return max(plans)
