"""The battles of an attack, one at a time: the counter, the two hits, and the exhaustion afterwards."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.duel.book import ON_ATTACKING
from foxfire.duel.flow import battle, ordering, tasks
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import values
from foxfire.duel.model.events import Cause
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import DECLINE, move
from foxfire.reborn import book
from foxfire.reborn.book import ENGINE, PARTLY_ENGINE
from foxfire.reborn.flow.damage import Hit
from foxfire.reborn.keywords import ALERT, QUICK_STRIKE

ATTACK_PB = Rule(
    "ASHR-ATTACK-PB",
    ON_ATTACKING,
    "Any number of units may attack the Phoenixborn. Each has a battle of its own, with its blocker or else the "
    "Phoenixborn. The attacking player picks which comes next, and it is finished, exhaustion included, before "
    "another begins.",
    "rulebook",
    source="p. 22, as the players' wiki gives it; the community's engine for the order",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class BeginBattles(Task):
    """All is declared, and each attacker has its battle."""

    def run(self, position: Position, answer: Any) -> None:
        declared = position.current_attack
        blocks = dict(declared.blocks)
        battles = tuple(
            Battle(unit.label, (unit.id,), blocks.get(unit.id) or declared.guard or _first_target(position))
            for unit in position.present(declared.attackers)
        )
        if len(battles) < len(declared.attackers):
            position.log(book.MIDATTACK, "An attacker that has left play has no battle.")
        position.push(ordering.Order(battles, ATTACK_PB), battle.End())


def _first_target(position: Position) -> int:
    """The id of what was attacked, before any blocker or guard."""
    return position.current_attack.target or position.phoenixborn(1 - position.turn).id


GUARD = Rule(
    "ASHR-GUARD",
    ON_ATTACKING,
    "When your unit is attacked, one guard may take its place: your Phoenixborn, or another unexhausted unit with "
    "Unit Guard. Your Phoenixborn can guard once in a round, exhausted or not. It deals nothing back and is not "
    "exhausted by it. Unit Guard has no such limit.",
    "rulebook",
    source="p. 10, as the players' wiki gives it; the community's engine for an exhausted Phoenixborn and for Unit "
    "Guard",
    doubt=PARTLY_ENGINE,
)
COUNTER = Rule(
    "ASHR-COUNTER",
    ON_ATTACKING,
    "An unexhausted unit that blocks or guards must counter. One that is attacked directly may, and its player "
    "decides as the battle starts. An exhausted unit never counters.",
    "rulebook",
    source="p. 16, as players quote it; the community's engine for the moment of deciding",
    doubt=PARTLY_ENGINE,
)
BATTLE = Rule(
    "ASHR-BATTLE",
    ON_ATTACKING,
    "An attacker is in battle with whatever it hits. Both attack values are fixed first, so a unit that dies still "
    "deals its damage. The hit on the defender is settled first, and then the counter, so an attacker that dies in "
    "the battle still has Aftershock or Overkill.",
    "community",
    "two sources",
    source="the community's engine and its players' reports; the rulebook's glossary for the first sentence",
    house_note="One report says that the attacking player may settle the counter first. Foxfire does not offer that.",
    doubt=ENGINE,
)
QUICKSTRIKE = Rule(
    "ASHR-QUICKSTRIKE",
    ON_ATTACKING,
    "When a unit with Quick Strike attacks, its damage is settled completely first. The other unit counters only if "
    "it is still in play, with the attack that it has then. Quick Strike does nothing on defence.",
    "derived",
    source="the cards; the community's engine for the details",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class Battle(battle.Fight):
    """One attacker meets its blocker, the guard or its target."""

    def ask(self, position: Position) -> Ask | None:
        attacker, defender = position.pieces.get(self.attackers[0]), position.pieces.get(self.defender)
        if attacker is None or attacker.exhaustion or defender is None:
            return None
        if self.defender != position.current_attack.target or defender.exhaustion:
            return None
        cost = "" if values.has(position, defender, ALERT) else ", and is then exhausted"
        why = (
            f"{defender.label} is about to be hit for {values.attack(position, attacker)}. "
            f"It may counter for {values.attack(position, defender)}{cost}."
        )
        return tasks.ask(defender.seat, "counter", why, COUNTER, {move("counter"): True, DECLINE: False}, defender.card)

    def run(self, position: Position, answer: Any) -> None:
        attacker, defender = position.pieces.get(self.attackers[0]), position.pieces.get(self.defender)
        if attacker is None or attacker.exhaustion:
            self.explain_skipping(position)
        elif defender:
            self._fight(position, attacker, defender, self._counters(position, defender, answer))
        elif self.defender != _first_target(position):
            position.log(
                book.MIDATTACK, "What stood in {0}'s way is gone, so it goes for its first target.", self.label
            )
            position.push(replace(self, defender=_first_target(position)))
        else:
            position.log(book.MIDATTACK, "The attacked unit has left play, so {0} deals no damage.", self.label)
            position.push(ExhaustFighters(attacker.id))

    def explain_skipping(self, position: Position) -> None:
        how = "is exhausted" if self.attackers[0] in position.pieces else "has left play"
        position.log(book.MIDATTACK, "{0} {1}, so it has no battle.", self.label, how)

    def _counters(self, position: Position, defender: Piece, answer: bool | None) -> bool:
        if not defender.card.is_unit:
            return False
        if defender.exhaustion:
            position.log(book.EXHAUST, "{0} is exhausted, and cannot counter.", defender.label)
            return False
        if answer is None:
            position.log(COUNTER, "{0} stepped in, so it must counter.", defender.label)
            return True
        position.log(
            COUNTER, "{0} counters." if answer else "{0} does not counter, and is not exhausted.", defender.label
        )
        return answer

    def _fight(self, position: Position, attacker: Piece, defender: Piece, counters: bool) -> None:
        if defender.id == position.current_attack.guard and not defender.card.is_unit:
            position.change(defender, guarded=True)
            position.log(GUARD, "That is {0}'s one guard of this round.", defender.label)
        steps: list[Task] = [*_hit(position, attacker, defender)]
        if counters and values.has(position, attacker, QUICK_STRIKE):
            position.log(QUICKSTRIKE, "Quick Strike lets {0} hit first.", attacker.label)
            steps.append(LateCounter(defender.id, attacker.id))
        elif counters:
            steps += _hit(position, defender, attacker)
        position.push(*steps, ExhaustFighters(attacker.id, defender.id if counters else 0))


def _hit(position: Position, unit: Piece, foe: Piece) -> list[Hit]:
    """The damage that a unit deals in a battle, with its amount fixed now. There is none for an attack of 0."""
    amount = values.attack(position, unit)
    if not amount:
        position.log(book.ZERO, "With an attack of 0, {0} deals no damage.", unit.label)
        return []
    attacks = unit.seat == position.turn
    rule = BATTLE if foe.card.is_unit or position.current_attack.guard else ATTACK_PB
    position.log(
        rule, "{0} hits {1} for {2}." if attacks else "{0} hits {1} back for {2}.", unit.label, foe.label, amount
    )
    return [
        Hit(foe.id, foe.label, amount, Cause(unit.seat, "attack" if attacks else "counter", unit.label, (unit.id,)))
    ]


@dataclass(frozen=True)
class LateCounter(Task):
    """After a Quick Strike, the defender hits back if it still can."""

    defender: int
    attacker: int

    def run(self, position: Position, answer: Any) -> None:
        if self.defender not in position.pieces:
            position.log(QUICKSTRIKE, "The defender was destroyed first, and deals nothing back.")
        elif self.attacker in position.pieces:
            position.push(*_hit(position, position.pieces[self.defender], position.pieces[self.attacker]))

    def words(self, position: Position) -> list[str]:
        return [f"{unit.label} is to counter" for unit in position.present([self.defender])]


AFTERBATTLE = Rule(
    "ASHR-AFTERBATTLE",
    ON_ATTACKING,
    "When a battle and all that it set off are over, the attacker gets an exhaustion token if it survived, and so "
    "does a unit that countered.",
    "community",
    "two sources",
    source="the players' wiki, citing p. 10; the community's engine",
    doubt=ENGINE,
)
ALERT_RULE = Rule(
    "ASHR-ALERT",
    ON_ATTACKING,
    "A unit with Alert gets no exhaustion token for countering, so it can block or counter again. Attacking still "
    "exhausts it.",
    "derived",
    source="the cards; the players' wiki",
)


@dataclass(frozen=True)
class ExhaustFighters(Task):
    """A battle is over, and the survivors that fought are exhausted. `counterer` is 0 if nobody countered."""

    attacker: int
    counterer: int = 0

    def run(self, position: Position, answer: Any) -> None:
        for unit in position.present([self.attacker, self.counterer]):
            if unit.id == self.counterer and values.has(position, unit, ALERT):
                position.log(ALERT_RULE, "{0} is Alert, so countering does not exhaust it.", unit.label)
            else:
                position.add(unit, "exhaustion", 1)
                position.log(AFTERBATTLE, "{0} gets an exhaustion token for fighting.", unit.label)

    def words(self, position: Position) -> list[str]:
        return [f"{unit.label} is to be exhausted" for unit in position.present([self.attacker])]
