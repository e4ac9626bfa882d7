"""A computer player's sums for an attack and for its defence. They look at numbers and keywords, and at no spell."""

from functools import cached_property
from typing import NamedTuple

from foxfire.duel.bots import texts
from foxfire.duel.bots.worth import WIN, armor, harm, life_left, of_unit, wounding
from foxfire.duel.effects import subjects, triggers
from foxfire.duel.flow.attack import attackable
from foxfire.duel.model import values
from foxfire.duel.model.position import Piece, Position

_READY = 3
"""What a unit is worth for being able to block."""
_SPARE_POINT = 6
"""What a point of damage is worth, if its target is still to be found."""


class Fighter:
    """A unit, with all that a fight depends on worked out once."""

    def __init__(self, position: Position, piece: Piece) -> None:
        self.position, self.piece, self.id = position, piece, piece.id
        self.attack, self.left = values.attack(position, piece), life_left(position, piece)
        self.abilities = values.abilities(position, piece)
        self.armor = armor(self.abilities)
        self.keywords = {ability.name for ability in self.abilities}
        self.has_advantage = "Battle Advantage" in self.keywords
        self.attacks_first = self.has_advantage or "Quick Strike" in self.keywords
        self.lethal_damage = self.armor + (1 if "Illusion" in self.keywords else self.left)

    @cached_property
    def worth(self) -> int:
        return of_unit(self.position, self.piece)

    @cached_property
    def spoils(self) -> int:
        """What it gains on top, by Overkill or Aftershock, when its attack destroys a unit."""
        enemy = self.position.phoenixborn(1 - self.piece.seat)
        return sum(
            harm(self.position, enemy, texts.typical(effect))
            if texts.who_of(effect) is subjects.opponent
            else _SPARE_POINT * texts.typical(effect)
            for ability in self.abilities
            if ability.when is triggers.ITS_ATTACK_DESTROYED_A_UNIT
            for effect in ability.effects
        )

    def can_stop(self, attacker: "Fighter") -> bool:
        """Whether it could block an attacker or, with Unit Guard, guard against it."""
        if self.piece.gazed or "Bypass" in attacker.keywords:
            return False
        return "Gigantic 1" not in attacker.keywords or self.left + self.piece.wounds > 1

    def harm(self, amount: int) -> int:
        """What this much damage costs its controller."""
        if amount >= self.lethal_damage:
            return self.worth
        return wounding(self.piece, self.worth, self.left, amount - self.armor) if amount > self.armor else 0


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
    if is_destroyed:
        loss += attackers[0].spoils if attackers else 0
    if not counters:
        return -loss
    have_advantage = all(attacker.attacks_first for attacker in attackers)
    if have_advantage and not defender.has_advantage and is_destroyed:
        return -loss
    hit = max(attackers, key=lambda attacker: attacker.harm(defender.attack))
    if defender.has_advantage and not have_advantage and defender.attack >= hit.lethal_damage:
        damage -= hit.attack
        loss, is_destroyed = defender.harm(damage), damage >= defender.lethal_damage
    exhaustion_cost = 0 if is_destroyed or "Alert" in defender.keywords else _READY + 2 * defender.attack
    return hit.harm(defender.attack) - loss - exhaustion_cost


def best_defender_gain(attackers: list[Fighter], defender: Fighter) -> int:
    """The same, when the defender chooses well whether to counter."""
    without_counter = defender_gain(attackers, defender, counters=False)
    return (
        without_counter
        if defender.piece.exhaustion
        else max(without_counter, defender_gain(attackers, defender, counters=True))
    )


def stand_in_gain(attackers: list[Fighter], defender: Fighter) -> int:
    """The same for a blocker or a guard, which may have no choice."""
    if defender.position.edition.must_counter:
        return defender_gain(attackers, defender, counters=True)
    return best_defender_gain(attackers, defender)


def _not_gazed_at(attackers: list[Fighter], defenders: list[Fighter]) -> list[Fighter]:
    """The defenders that are left once each attacker with Gaze has held the hardest hitter that it can."""
    gazes = sum("Gaze" in attacker.keywords for attacker in attackers)
    if not gazes:
        return defenders
    held = [unit for unit in defenders if "Concealed" not in unit.keywords][:gazes]
    return [unit for unit in defenders if unit not in held]


def blocks(position: Position, attackers: list[Fighter], blockers: list[Fighter]) -> dict[tuple[int, int], int]:
    """What the defender gains by each block, if none of `attackers` is blocked otherwise."""
    phoenixborn, total = position.phoenixborn(1 - position.turn), sum(attacker.attack for attacker in attackers)
    threat = harm(position, phoenixborn, total)
    return {
        (attacker.id, blocker.id): threat * attacker.attack // max(1, total) + stand_in_gain([attacker], blocker)
        for attacker in attackers
        for blocker in blockers
        if blocker.can_stop(attacker)
    }


def _gain_past_blockers(position: Position, attackers: list[Fighter], blockers: list[Fighter]) -> int:
    """What an attack on the Phoenixborn gains, if the defender takes the best block again and again."""
    gained = 0
    while blockers and (choices := blocks(position, attackers, blockers)):
        pair = max(choices, key=choices.__getitem__)
        if choices[pair] <= 0:
            break
        attacker, blocker = (next(unit for unit in (*attackers, *blockers) if unit.id == id) for id in pair)
        gained -= stand_in_gain([attacker], blocker)
        attackers = [unit for unit in attackers if unit is not attacker]
        blockers = [unit for unit in blockers if unit is not blocker]
    through = sum(attacker.attack for attacker in attackers)
    return gained + harm(position, position.phoenixborn(1 - position.turn), through)


def _exposure(position: Position, attackers: list[Fighter]) -> int:
    """What it costs to be exhausted while the opponent can still attack. Late in a long game, it is worth the risk."""
    threats = [values.attack(position, unit) for unit in position.units(1 - position.turn) if not unit.exhaustion]
    if sum(threats) >= life_left(position, position.phoenixborn(position.turn)):
        return WIN // 20 * len(attackers)
    return _READY * min(len(attackers), len(threats)) - max(0, position.round - 8) * len(attackers)


def on_phoenixborn(position: Position, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best of a few attacks: with every unit, with those that fear no blocker, or with one alone."""
    able = [unit for unit in mine if unit.attack] or mine[:1]
    safe = [unit for unit in able if all(_is_no_match(other, unit) for other in theirs)]
    groups = [able, *([safe] if 0 < len(safe) < len(able) else []), *([able[:1]] if len(able) > 1 and theirs else [])]
    return max(
        Plan(
            _gain_past_blockers(position, group, _not_gazed_at(group, theirs)) - _exposure(position, group),
            tuple(unit.id for unit in group),
        )
        for group in groups
    )


def _is_no_match(blocker: Fighter, attacker: Fighter) -> bool:
    return stand_in_gain([attacker], blocker) < 0


def guards(position: Position, attackers: list[Fighter], target: Fighter, others: list[Fighter]) -> dict[int, int]:
    """What the defender gains with each guard, by its id, and with none, under 0."""
    choices = {0: best_defender_gain(attackers, target)}
    if not all("Bypass" in attacker.keywords for attacker in attackers):
        phoenixborn = position.phoenixborn(1 - position.turn)
        if not phoenixborn.guarded:
            choices[phoenixborn.id] = -harm(position, phoenixborn, sum(attacker.attack for attacker in attackers))
        for other in others:
            if "Unit Guard" in other.keywords and other.id != target.id and any(map(other.can_stop, attackers)):
                choices[other.id] = stand_in_gain(attackers, other)
    return choices


def against(position: Position, attackers: list[Fighter], target: Fighter, theirs: list[Fighter]) -> int:
    """What an attack on a unit gains, if the defender guards well."""
    others = [unit for unit in theirs if "Unit Guard" in unit.keywords and unit.id != target.id]
    return -max(guards(position, attackers, target, _not_gazed_at(attackers, others)).values())


def under_way(position: Position) -> int:
    """What the attack that has been declared gains, if the defender blocks or guards well."""
    attack, theirs = position.current_attack, unexhausted(position, 1 - position.turn)
    attackers = [Fighter(position, unit) for unit in position.present(attack.attackers)]
    if attack.kind == "phoenixborn":
        return _gain_past_blockers(position, attackers, theirs)
    if not attackers or attack.target not in position.pieces:
        return 0
    return -max(guards(position, attackers, Fighter(position, position.pieces[attack.target]), theirs).values())


def on_unit(position: Position, mine: list[Fighter], theirs: list[Fighter]) -> Plan:
    """The best attack on a unit, with no more attackers than it takes to destroy it."""
    plans = []
    for target in (Fighter(position, unit) for unit in attackable(position)):
        for group in [_gang(mine, target)] if position.edition.can_gang_up else _loners(mine, target):
            gain = against(position, group, target, theirs) - _exposure(position, group)
            plans.append(Plan(gain, tuple(unit.id for unit in group), target.id))
    return max(plans)


def _gang(mine: list[Fighter], target: Fighter) -> list[Fighter]:
    """The weakest unit that can destroy the target, or else the strongest few that can."""
    group = [unit for unit in mine if unit.attack >= target.lethal_damage][-1:]
    for unit in () if group else mine:
        if not group or (unit.attack and sum(attacker.attack for attacker in group) < target.lethal_damage):
            group.append(unit)
    return group


def _loners(mine: list[Fighter], target: Fighter) -> list[list[Fighter]]:
    """The strongest unit, and the weakest that can destroy the target."""
    enough = [unit for unit in mine[1:] if unit.attack >= target.lethal_damage]
    return [[unit] for unit in (mine[0], *enough[-1:])]
