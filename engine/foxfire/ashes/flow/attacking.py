"""An attack, up to its first damage: attackers, then the target, then blockers or a guard."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes.flow import battle
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, attack, casting, tasks
from foxfire.duel.flow.attack import BYPASS_RULE, DECLARE, Announce
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BYPASS, UNIT_GUARD
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import DECLINE, move


@dataclass(frozen=True)
class DeclareAttackers(attack.DeclareAttackers):
    """The attackers are sent, and cards answer that, before any target is named."""

    def rest(self, position: Position) -> tuple[Task, ...]:
        defence = (NameTarget(),) if position.current_attack.kind == "unit" else (Pause(), Block())
        return Announce("declaring"), Announce("declared"), *defence, battle.BeginFights()


@dataclass(frozen=True)
class Block(attack.Block):
    """Once the defender has been asked about blockers, there is another pause."""

    def run(self, position: Position, answer: Any) -> None:
        super().run(position, answer)
        if answer is False:
            position.push(Pause())


@dataclass(frozen=True)
class Pause(Task):
    """Between two steps, the attacker may use abilities that take no action."""

    def ask(self, position: Position) -> Ask | None:
        free = activating.usable(position, only_free=True)
        why = "Before the attack goes on, you may use an ability that takes no action."
        return tasks.ask(position.turn, "pause", why, book.FREE, free | {move("continue"): False}) if free else None

    def run(self, position: Position, answer: Any) -> None:
        if answer:
            position.push(self)
            casting.announce(position, answer)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return activating.refuse_use(position, names[0], only_free=True)


@dataclass(frozen=True)
class NameTarget(Task):
    """Say which unit is attacked."""

    def ask(self, position: Position) -> Ask | None:
        targets = tasks.piece_options("target", position.units(1 - position.turn))
        if not targets or not attack.attackers(position):
            return None
        options = targets | activating.usable(position, only_free=True)
        return tasks.ask(position.turn, "attack target", "Name the unit that you attack.", DECLARE, options)

    def run(self, position: Position, answer: Any) -> None:
        if isinstance(answer, Act):
            position.push(self)
            casting.announce(position, answer)
        elif answer:
            position.attack = position.current_attack._replace(target=answer)
            position.log(DECLARE, "The attack is on {0}.", position.pieces[answer].label)
            position.push(Pause(), Guard())

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if form == "use {}":
            return activating.refuse_use(position, names[0], only_free=True)
        return ruling(
            battle.ATTACK_UNIT,
            "This attack needs one of {0}'s units, and {1} is not that.",
            NAMES[1 - position.turn],
            names[0],
        )


GUARD = Rule(
    "ASH-GUARD",
    book.ON_ATTACKING,
    "When your unit is attacked, one guard may take its place. Your Phoenixborn can always guard, even when "
    "exhausted and any number of times. It takes the whole hit, deals nothing back and is not exhausted by it.",
    "community",
    "two sources",
    source="ARR 2.3.2, 6.0; reviews",
)


UNITGUARD = Rule(
    "ASH-UNITGUARD",
    book.ON_ATTACKING,
    "An unexhausted unit with Unit Guard may be the guard instead of your Phoenixborn, and may then counter.",
    "community",
    "two sources",
    source="ARR 6.0; FAQ pp. 5, 9",
)


@dataclass(frozen=True)
class Guard(Task):
    """The defender may put a guard in the attacked unit's place."""

    def ask(self, position: Position) -> Ask | None:
        seat, target = 1 - position.turn, position.pieces.get(position.current_attack.target)
        if target is None or all(values.has(position, attacker, BYPASS) for attacker in attack.attackers(position)):
            return None
        guards = [
            unit
            for unit in attack.unexhausted(position, seat)
            if unit.id != target.id and values.has(position, unit, UNIT_GUARD)
        ]
        options = tasks.piece_options("guard with", [position.phoenixborn(seat), *guards]) | {DECLINE: False}
        why = f"{target.label} is attacked. Your Phoenixborn, or a unit with Unit Guard, may take its place."
        return tasks.ask(seat, "guard", why, GUARD, options, target.card)

    def run(self, position: Position, answer: Any) -> None:
        target = position.pieces.get(position.current_attack.target)
        bypassing = [values.has(position, attacker, BYPASS) for attacker in attack.attackers(position)]
        if target is None or not bypassing:
            return
        if answer is None:
            position.log(BYPASS_RULE, "Every attacker has Bypass, so {0} cannot be guarded.", target.label)
            return
        if any(bypassing):
            position.log(BYPASS_RULE, "Not every attacker has Bypass, so a guard is allowed.")
        if answer:
            guard = position.pieces[answer]
            position.attack = position.current_attack._replace(guard=answer)
            rule = UNITGUARD if guard.card.is_unit else GUARD
            position.log(rule, "{0} guards, and is attacked in place of {1}.", guard.label, target.label)
        else:
            position.log(GUARD, "{0} does not guard {1}.", NAMES[target.seat], target.label)
        position.push(Pause())

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if unable := attack.why_unable(position, 1 - position.turn, names[0], "guard"):
            return unable
        if names[0] == position.pieces[position.current_attack.target].label:
            return ruling(GUARD, "{0} is the unit under attack, and cannot guard itself.", names[0])
        return ruling(UNITGUARD, "{0} does not have Unit Guard.", names[0])
