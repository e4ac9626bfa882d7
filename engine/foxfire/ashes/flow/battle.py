"""The fighting of an attack: counters, Battle Advantage, and the exhaustion afterwards."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from foxfire.ashes.flow import damage
from foxfire.ashes.flow.exchange import Exchange
from foxfire.core.rules import Rule
from foxfire.core.words import listed
from foxfire.duel import book
from foxfire.duel.flow import battle, ordering, tasks
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BATTLE_ADVANTAGE
from foxfire.duel.model.events import Cause
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import DECLINE, move

ATTACK_PB = Rule(
    "ASH-ATTACK-PB",
    book.ON_ATTACKING,
    "Units that attack a Phoenixborn hit one at a time, in the order that their player likes. Each hits its blocker, "
    "or else the Phoenixborn. A blocker's counter is decided when its attacker's moment comes.",
    "community",
    "two sources",
    source="ARR 6.0, 6.1; a review",
)


@dataclass(frozen=True)
class BeginFights(Task):
    """All is declared. Attackers on a unit fight together, and those on a Phoenixborn one at a time."""

    def run(self, position: Position, answer: Any) -> None:
        declared = position.current_attack
        if declared.kind == "unit":
            fights = [Fight("The attack", declared.attackers, declared.guard or declared.target)]
            position.push(*fights, battle.End())
        else:
            blocks, phoenixborn = dict(declared.blocks), position.phoenixborn(1 - position.turn)
            fights = [
                Fight(attacker.label, (attacker.id,), blocks.get(attacker.id, phoenixborn.id))
                for attacker in position.present(declared.attackers)
            ]
            position.push(ordering.Order(tuple(fights), ATTACK_PB), battle.End())
        for fight in fights:
            for attacker in position.present(fight.attackers):
                position.change(attacker, foes=(fight.defender,))


COUNTER = Rule(
    "ASH-COUNTER",
    book.ON_ATTACKING,
    "An unexhausted unit that is about to be hit may counter. Only then are the units in battle: both sides deal "
    "their damage at once, so even a unit that dies hits back. Against several attackers, the defender shares out "
    "the counter damage.",
    "community",
    "two sources",
    source="ARR 6.0; a review",
)
FIRSTSTRIKE = Rule(
    "ASH-FIRSTSTRIKE",
    book.ON_ATTACKING,
    "In a battle, a unit with Battle Advantage hits before one without it. A group of attackers has it only if every "
    "one of them does.",
    "community",
    "two sources",
    source="the cards; FAQ pp. 5, 14",
)
MIDATTACK = Rule(
    "ASH-MIDATTACK",
    book.ON_ATTACKING,
    "An attacker whose blocker is already gone deals no damage. One that is exhausted after it was sent still hits, "
    "and then gets another token. If no unit is left to attack, the attackers are exhausted for nothing.",
    "faq",
    source="pp. 12, 14",
)
GAP_STRIKE = Rule(
    "ASH-GAP-STRIKE",
    book.ON_GAPS,
    "The damage of a side with Battle Advantage is settled completely first, and a unit that it destroys does not "
    "hit back. If both sides have it, they hit at once.",
    "house",
)
GAP_DEFENDER = Rule(
    "ASH-GAP-DEFENDER",
    book.ON_GAPS,
    "A blocker or guard that becomes exhausted still takes the hit, but cannot counter. If an attack's target leaves "
    "play before the hit, nothing is dealt and the attackers are still exhausted.",
    "house",
)


@dataclass(frozen=True)
class Fight(battle.Fight):
    """Attackers meet one defender, which may counter."""

    def ask(self, position: Position) -> Ask | None:
        defender = position.pieces.get(self.defender)
        if self.is_moot(position) or defender is None or not defender.card.is_unit or defender.exhaustion:
            return None
        incoming = sum(values.attack(position, attacker) for attacker in position.present(self.attackers))
        why = (
            f"{defender.label} is about to be hit for {incoming}. "
            f"It may counter for {values.attack(position, defender)}, and is then exhausted."
        )
        return tasks.ask(defender.seat, "counter", why, COUNTER, {move("counter"): True, DECLINE: False}, defender.card)

    def run(self, position: Position, answer: Any) -> None:
        attackers, defender = position.present(self.attackers), position.pieces.get(self.defender)
        if not attackers:
            return
        position.push(ExhaustFighters((*self.attackers, *([self.defender] if answer else []))))
        if defender is None:
            self._explain_miss(position)
            return
        for attacker in attackers:
            if attacker.exhaustion:
                position.log(MIDATTACK, "{0} was exhausted after it was sent, and still attacks.", attacker.label)
        if answer:
            position.log(COUNTER, "{0} counters, so the units are in battle.", defender.label)
            position.change(defender, foes=self.attackers)
            position.push(*self._battle(position, attackers, defender))
        else:
            self._explain_no_counter(position, defender)
            position.push(DealDamage(self.attackers, self.defender, attacks=True, counters=False))

    def _battle(self, position: Position, attackers: list[Piece], defender: Piece) -> list["DealDamage"]:
        advantages = [values.has(position, attacker, BATTLE_ADVANTAGE) for attacker in attackers]
        attack_first, counter_first = all(advantages), values.has(position, defender, BATTLE_ADVANTAGE)
        if any(advantages) and not attack_first:
            position.log(FIRSTSTRIKE, "Not every attacker has Battle Advantage, so the group does not.")
        if attack_first == counter_first:
            if attack_first:
                position.log(GAP_STRIKE, "Both sides have Battle Advantage, so they hit at once.")
            return [DealDamage(self.attackers, self.defender, attacks=True, counters=True)]
        first = tuple(attacker.label for attacker in attackers) if attack_first else defender.label
        position.log(FIRSTSTRIKE, "Battle Advantage lets {0} hit first.", first)
        return [
            DealDamage(self.attackers, self.defender, attacks, not attacks) for attacks in (attack_first, counter_first)
        ]

    def _explain_miss(self, position: Position) -> None:
        if position.current_attack.kind == "phoenixborn":
            position.log(MIDATTACK, "{0}'s blocker is gone, so it deals no damage at all.", self.label)
        elif self.defender:
            position.log(GAP_DEFENDER, "The attack's target has left play, so no damage is dealt.")
        else:
            position.log(MIDATTACK, "No unit is left to attack, so no damage is dealt.")

    def _explain_no_counter(self, position: Position, defender: Piece) -> None:
        if not defender.card.is_unit:
            return
        if defender.exhaustion:
            position.log(book.EXHAUST, "{0} is exhausted, and cannot counter.", defender.label)
        else:
            position.log(COUNTER, "{0} does not counter, so it is not in battle, and is not exhausted.", defender.label)


ATTACK_UNIT = Rule(
    "ASH-ATTACK-UNIT",
    book.ON_ATTACKING,
    "Units that attack a unit all go for the same one, exhausted or not. Nothing blocks them. Their attack values "
    "are added up and dealt as one hit.",
    "community",
    "two sources",
    source="ARR 6.0; FAQ pp. 6, 14",
)


@dataclass(frozen=True)
class DealDamage(Task):
    """The attackers, the defender or both deal their damage at one moment.

    `split` is the counter damage shared out so far: an attacker's id for each point.
    """

    attackers: tuple[int, ...]
    defender: int
    attacks: bool
    counters: bool
    split: tuple[int, ...] = ()

    def ask(self, position: Position) -> Ask | None:
        attackers, defender = position.present(self.attackers), position.pieces.get(self.defender)
        if not self.counters or defender is None or len(attackers) < 2:
            return None
        left = values.attack(position, defender) - len(self.split)
        why = f"Share out {defender.label}'s counter damage, one point at a time: {left} to go."
        return tasks.ask(
            defender.seat,
            "split",
            why,
            COUNTER,
            tasks.piece_options("hit", attackers if left else []),
            defender.card,
        )

    def run(self, position: Position, answer: Any) -> None:
        attackers, defender = position.present(self.attackers), position.pieces.get(self.defender)
        if answer:
            position.push(replace(self, split=(*self.split, answer)))
        elif defender is None or not attackers:
            position.log(GAP_STRIKE, "The slower side was destroyed first, and deals nothing back.")
        else:
            if self.attacks:
                self._attack(position, attackers, defender)
            if self.counters:
                self._counter(position, attackers, defender)
            is_exchange = self.attacks and self.counters and not position.card_set.is_first_release
            position.push(damage.Settle(Exchange) if is_exchange else damage.SETTLE)

    def _attack(self, position: Position, attackers: list[Piece], defender: Piece) -> None:
        total = sum(values.attack(position, attacker) for attacker in attackers)
        labels = tuple(attacker.label for attacker in attackers)
        if not total:
            position.log(book.GAP_ZERO, "With an attack of 0, {0} can deal no damage.", labels)
            return
        rule = ATTACK_UNIT if position.current_attack.kind == "unit" else ATTACK_PB
        template = "{0} hits {1} for {2}." if len(labels) == 1 else "{0} hit {1} together, for {2}."
        position.log(rule, template, labels, defender.label, total)
        cause = Cause(position.turn, "attack", listed(labels), tuple(attacker.id for attacker in attackers))
        damage.deal(position, defender, total, cause)

    def _counter(self, position: Position, attackers: list[Piece], defender: Piece) -> None:
        points = self.split or (attackers[0].id,) * values.attack(position, defender)
        if not points:
            position.log(book.GAP_ZERO, "With an attack of 0, {0} can deal no damage.", defender.label)
        cause = Cause(defender.seat, "counter", defender.label, (defender.id,))
        for id, amount in Counter(points).items():
            position.log(COUNTER, "{0} hits {1} back for {2}.", defender.label, position.pieces[id].label, amount)
            damage.deal(position, position.pieces[id], amount, cause)

    def words(self, position: Position) -> list[str]:
        return ["The attack's damage"] * self.attacks + ["The counter's damage"] * self.counters


AFTERBATTLE = Rule(
    "ASH-AFTERBATTLE",
    book.ON_ATTACKING,
    "Once the damage is settled, each surviving attacker gets an exhaustion token, and so does a unit that "
    "countered. A unit that did not counter gets none.",
    "community",
    "two sources",
    source="ARR 6.0; FAQ pp. 8, 9",
)


@dataclass(frozen=True)
class ExhaustFighters(Task):
    """The damage is settled, and the survivors that fought are exhausted."""

    units: tuple[int, ...]

    def run(self, position: Position, answer: Any) -> None:
        for unit in position.present(self.units):
            position.change(unit, exhaustion=unit.exhaustion + 1, foes=())
            position.log(AFTERBATTLE, "{0} gets an exhaustion token for fighting.", unit.label)

    def words(self, position: Position) -> list[str]:
        return [f"{unit.label} is to be exhausted" for unit in position.present(self.units)]
