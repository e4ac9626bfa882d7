"""An attack, up to its first damage: attackers, target, blockers and guard. `battle.py` has the rest."""

from dataclasses import dataclass
from typing import Any, Literal

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, battle, casting, tasks, windows
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BYPASS, UNIT_GUARD
from foxfire.duel.model.events import Act, Event, Moment
from foxfire.duel.model.position import Attack, Piece, Position
from foxfire.duel.notation.moves import DECLINE, DONE, move


def possible(position: Position) -> list[str]:
    """The kinds of attack that the active player has the units for."""
    if not _unexhausted(position, position.turn):
        return []
    return ["phoenixborn", "unit"] if position.units(1 - position.turn) else ["phoenixborn"]


DECLARE = Rule(
    "ASH-DECLARE",
    book.ON_ATTACKING,
    "An attack takes your main action and no dice. Say whether it is on the Phoenixborn or on a unit, then send one "
    "or more unexhausted units. Effects such as Strike come next, and only then is the target named.",
    "community",
    "two sources",
    source="ARR 6.0, 6.1; FAQ pp. 3, 12, 17",
)


def why_impossible(position: Position) -> Ruling:
    """Why an attack is not among them."""
    if not _unexhausted(position, position.turn):
        return ruling(DECLARE, "{0} has no unexhausted unit to attack with.", NAMES[position.turn])
    return ruling(DECLARE, "{0} has no unit to be attacked.", NAMES[1 - position.turn])


def begin(position: Position, kind: Literal["phoenixborn", "unit"]) -> None:
    """Spend the main action on an attack."""
    position.main_left, position.attack = False, Attack(kind)
    aim = "a unit" if kind == "unit" else "the Phoenixborn"
    position.log(book.MAIN, "{0} spends the main action to attack {1}.", NAMES[position.turn], aim)
    position.push(DeclareAttackers())


def _attackers(position: Position) -> list[Piece]:
    return position.present(position.current_attack.attackers)


def _unexhausted(position: Position, seat: int) -> list[Piece]:
    return [unit for unit in position.units(seat) if not unit.exhaustion]


def _why_unable(position: Position, seat: int, name: str, verb: str) -> Ruling | None:
    """Why something is not an unexhausted unit of this seat's."""
    piece = position.labelled(name)
    if piece is None or piece.seat != seat:
        return activating.not_yours(position, seat, name)
    if not piece.card.is_unit:
        rule = book.PHOENIXBORN if piece.card.kind == "phoenixborn" else DECLARE
        return ruling(rule, "{0} is not a unit, so it cannot {1}.", name, verb)
    return ruling(book.EXHAUST, "{0} is exhausted, so it cannot {1}.", name, verb) if piece.exhaustion else None


@dataclass(frozen=True)
class DeclareAttackers(Task):
    """Send one more attacker, or stop."""

    def ask(self, position: Position) -> Ask | None:
        sent = position.current_attack.attackers
        options = tasks.piece_options(
            "send", [unit for unit in _unexhausted(position, position.turn) if unit.id not in sent]
        )
        why = "Send one or more unexhausted units to attack."
        return tasks.ask(position.turn, "attackers", why, DECLARE, options | ({DONE: False} if sent else {}))

    def run(self, position: Position, answer: Any) -> None:
        attack = position.current_attack
        if answer:
            position.attack = attack._replace(attackers=(*attack.attackers, answer))
            position.log(DECLARE, "{0} attacks.", position.pieces[answer].label)
            position.push(self)
        else:
            defence = (NameTarget(),) if attack.kind == "unit" else (Pause(), Block())
            position.push(Announce("declaring"), Announce("declared"), *defence, battle.BeginFights())

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names:
            return ruling(DECLARE, "An attack needs at least one attacker.")
        return _why_unable(position, position.turn, names[0], "attack") or ruling(
            DECLARE, "{0} attacks already.", names[0]
        )


@dataclass(frozen=True)
class Announce(Task):
    """Let cards answer the attackers' declaration."""

    moment: Moment

    def run(self, position: Position, answer: Any) -> None:
        position.push(windows.window(position, Event(self.moment, position.phoenixborn(position.turn))))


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
        if not targets or not _attackers(position):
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


BLOCK = Rule(
    "ASH-BLOCK",
    book.ON_ATTACKING,
    "When your Phoenixborn is attacked, you may put one unexhausted unit in front of each attacker. The blocker "
    "takes all of that attacker's damage, and none spills over.",
    "community",
    "two sources",
    source="ARR 6.0; FAQ p. 14",
)
BYPASS_RULE = Rule(
    "ASH-BYPASS",
    book.ON_ATTACKING,
    "An attacker with Bypass cannot be blocked or guarded against. A group that attacks a unit gets past the guard "
    "only if every one of them has it.",
    "community",
    "two sources",
    source="the cards; FAQ p. 14",
)


@dataclass(frozen=True)
class Block(Task):
    """Put one more blocker in front of an attacker, or stop."""

    def ask(self, position: Position) -> Ask | None:
        blocks = dict(position.current_attack.blocks)
        options: Options = {
            move("block", attacker.label, "with", blocker.label): (attacker.id, blocker.id)
            for attacker in _attackers(position)
            if attacker.id not in blocks and not values.has(position, attacker, BYPASS)
            for blocker in _unexhausted(position, 1 - position.turn)
            if blocker.id not in blocks.values()
        }
        why = "Your Phoenixborn is attacked. You may put one unexhausted unit in front of each attacker."
        return tasks.ask(1 - position.turn, "block", why, BLOCK, options | {DONE: False}) if options or blocks else None

    def run(self, position: Position, answer: Any) -> None:
        attack = position.current_attack
        if answer:
            position.attack = attack._replace(blocks=(*attack.blocks, answer))
            position.log(BLOCK, "{1} blocks {0}.", *(unit.label for unit in position.present(answer)))
            position.push(self)
            return
        for attacker in _attackers(position):
            if values.has(position, attacker, BYPASS):
                position.log(BYPASS_RULE, "{0} has Bypass, and cannot be blocked.", attacker.label)
        if answer is not None:
            if not attack.blocks:
                position.log(BLOCK, "{0} does not block.", NAMES[1 - position.turn])
            position.push(Pause())

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        attacker = position.labelled(names[0])
        if unable := _why_unable(position, 1 - position.turn, names[1], "block"):
            return unable
        if attacker is None or attacker.id not in position.current_attack.attackers:
            return ruling(BLOCK, "{0} is not attacking.", names[0])
        if values.has(position, attacker, BYPASS):
            return ruling(BYPASS_RULE, "{0} has Bypass, and cannot be blocked.", names[0])
        return ruling(BLOCK, "Each attacker gets one blocker at most, and each unit blocks only one attacker.")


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
        if target is None or all(values.has(position, attacker, BYPASS) for attacker in _attackers(position)):
            return None
        guards = [
            unit
            for unit in _unexhausted(position, seat)
            if unit.id != target.id and values.has(position, unit, UNIT_GUARD)
        ]
        options = tasks.piece_options("guard with", [position.phoenixborn(seat), *guards]) | {DECLINE: False}
        why = f"{target.label} is attacked. Your Phoenixborn, or a unit with Unit Guard, may take its place."
        return tasks.ask(seat, "guard", why, GUARD, options, target.card)

    def run(self, position: Position, answer: Any) -> None:
        target = position.pieces.get(position.current_attack.target)
        bypassing = [values.has(position, attacker, BYPASS) for attacker in _attackers(position)]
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
        if unable := _why_unable(position, 1 - position.turn, names[0], "guard"):
            return unable
        if names[0] == position.pieces[position.current_attack.target].label:
            return ruling(GUARD, "{0} is the unit under attack, and cannot guard itself.", names[0])
        return ruling(UNITGUARD, "{0} does not have Unit Guard.", names[0])
