"""An attack, up to its first blow: attackers, target, blockers and guard. `battle.py` has the rest."""

from dataclasses import dataclass
from typing import Any, Literal

from foxfire.ashes import book
from foxfire.ashes.flow import activating, battle, casting, tasks, windows
from foxfire.ashes.flow.tasks import Ask, Options, Task
from foxfire.ashes.model import values
from foxfire.ashes.model.abilities import BYPASS, UNIT_GUARD
from foxfire.ashes.model.events import Act, Event, Moment
from foxfire.ashes.model.position import Attack, Layout, Piece
from foxfire.ashes.notation.moves import DECLINE, DONE, move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES


def possible(at: Layout) -> list[str]:
    """The kinds of attack that the active player has the units for."""
    if not _fresh(at, at.turn):
        return []
    return ["phoenixborn", "unit"] if at.units(1 - at.turn) else ["phoenixborn"]


DECLARE = Rule(
    "ASH-DECLARE",
    book.ON_ATTACKING,
    "An attack takes your main action and no dice. Say whether it is on the Phoenixborn or on a unit, then send one "
    "or more unexhausted units. Effects such as Strike come next, and only then is the target named.",
    "community",
    "two sources",
    source="ARR 6.0, 6.1; FAQ pp. 3, 12, 17",
)


def why_impossible(at: Layout) -> Ruling:
    """Why an attack is not among them."""
    if not _fresh(at, at.turn):
        return ruling(DECLARE, "{0} has no unexhausted unit to attack with.", NAMES[at.turn])
    return ruling(DECLARE, "{0} has no unit to be attacked.", NAMES[1 - at.turn])


def begin(at: Layout, kind: Literal["phoenixborn", "unit"]) -> None:
    """Spend the main action on an attack."""
    at.main_left, at.attack = False, Attack(kind)
    aim = "a unit" if kind == "unit" else "the Phoenixborn"
    at.log(book.MAIN, "{0} spends the main action to attack {1}.", NAMES[at.turn], aim)
    at.push(Send())


def _attackers(at: Layout) -> list[Piece]:
    return at.present(at.current_attack.attackers)


def _fresh(at: Layout, seat: int) -> list[Piece]:
    return [unit for unit in at.units(seat) if not unit.exhaustion]


def _not_fresh(at: Layout, seat: int, name: str, verb: str) -> Ruling | None:
    """Why something is not an unexhausted unit of this seat's."""
    piece = at.labelled(name)
    if piece is None or piece.seat != seat:
        return activating.not_yours(at, seat, name)
    if not piece.card.is_unit:
        rule = book.PHOENIXBORN if piece.card.kind == "phoenixborn" else DECLARE
        return ruling(rule, "{0} is not a unit, so it cannot {1}.", name, verb)
    return ruling(book.EXHAUST, "{0} is exhausted, so it cannot {1}.", name, verb) if piece.exhaustion else None


@dataclass(frozen=True)
class Send(Task):
    """Send one more attacker, or stop."""

    def ask(self, at: Layout) -> Ask | None:
        sent = at.current_attack.attackers
        options = tasks.piece_options("send", [unit for unit in _fresh(at, at.turn) if unit.id not in sent])
        why = "Send one or more unexhausted units to attack."
        return tasks.ask(at.turn, "attackers", why, DECLARE, options | ({DONE: False} if sent else {}))

    def run(self, at: Layout, answer: Any) -> None:
        attack = at.current_attack
        if answer:
            at.attack = attack._replace(attackers=(*attack.attackers, answer))
            at.log(DECLARE, "{0} attacks.", at.pieces[answer].label)
            at.push(self)
        else:
            defence = (NameTarget(),) if attack.kind == "unit" else (Pause(), Block())
            at.push(Announce("declaring"), Announce("declared"), *defence, battle.Clash())

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names:
            return ruling(DECLARE, "An attack needs at least one attacker.")
        return _not_fresh(at, at.turn, names[0], "attack") or ruling(DECLARE, "{0} attacks already.", names[0])


@dataclass(frozen=True)
class Announce(Task):
    """Let cards answer the attackers' declaration."""

    moment: Moment

    def run(self, at: Layout, answer: Any) -> None:
        at.push(windows.window(at, Event(self.moment, at.phoenixborn(at.turn))))


@dataclass(frozen=True)
class Pause(Task):
    """Between two steps, the attacker may use abilities that take no action."""

    def ask(self, at: Layout) -> Ask | None:
        free = activating.usable(at, only_free=True)
        why = "Before the attack goes on, you may use an ability that takes no action."
        return tasks.ask(at.turn, "pause", why, book.FREE, free | {move("continue"): False}) if free else None

    def run(self, at: Layout, answer: Any) -> None:
        if answer:
            at.push(self)
            casting.announce(at, answer)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        return activating.refuse_use(at, names[0], only_free=True)


@dataclass(frozen=True)
class NameTarget(Task):
    """Say which unit is attacked."""

    def ask(self, at: Layout) -> Ask | None:
        targets = tasks.piece_options("target", at.units(1 - at.turn))
        if not targets or not _attackers(at):
            return None
        options = targets | activating.usable(at, only_free=True)
        return tasks.ask(at.turn, "attack target", "Name the unit that you attack.", DECLARE, options)

    def run(self, at: Layout, answer: Any) -> None:
        if isinstance(answer, Act):
            at.push(self)
            casting.announce(at, answer)
        elif answer:
            at.attack = at.current_attack._replace(target=answer)
            at.log(DECLARE, "The attack is on {0}.", at.pieces[answer].label)
            at.push(Pause(), Guard())

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        if form == "use {}":
            return activating.refuse_use(at, names[0], only_free=True)
        return ruling(
            battle.ATTACK_UNIT,
            "This attack needs one of {0}'s units, and {1} is not that.",
            NAMES[1 - at.turn],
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

    def ask(self, at: Layout) -> Ask | None:
        blocks = dict(at.current_attack.blocks)
        options: Options = {
            move("block", attacker.label, "with", blocker.label): (attacker.id, blocker.id)
            for attacker in _attackers(at)
            if attacker.id not in blocks and not values.has(at, attacker, BYPASS)
            for blocker in _fresh(at, 1 - at.turn)
            if blocker.id not in blocks.values()
        }
        why = "Your Phoenixborn is attacked. You may put one unexhausted unit in front of each attacker."
        return tasks.ask(1 - at.turn, "block", why, BLOCK, options | {DONE: False}) if options or blocks else None

    def run(self, at: Layout, answer: Any) -> None:
        attack = at.current_attack
        if answer:
            at.attack = attack._replace(blocks=(*attack.blocks, answer))
            at.log(BLOCK, "{1} blocks {0}.", *(unit.label for unit in at.present(answer)))
            at.push(self)
            return
        for attacker in _attackers(at):
            if values.has(at, attacker, BYPASS):
                at.log(BYPASS_RULE, "{0} has Bypass, and cannot be blocked.", attacker.label)
        if answer is not None:
            if not attack.blocks:
                at.log(BLOCK, "{0} does not block.", NAMES[1 - at.turn])
            at.push(Pause())

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        attacker = at.labelled(names[0])
        if unable := _not_fresh(at, 1 - at.turn, names[1], "block"):
            return unable
        if attacker is None or attacker.id not in at.current_attack.attackers:
            return ruling(BLOCK, "{0} is not attacking.", names[0])
        if values.has(at, attacker, BYPASS):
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

    def ask(self, at: Layout) -> Ask | None:
        seat, target = 1 - at.turn, at.pieces.get(at.current_attack.target)
        if target is None or all(values.has(at, attacker, BYPASS) for attacker in _attackers(at)):
            return None
        guards = [unit for unit in _fresh(at, seat) if unit.id != target.id and values.has(at, unit, UNIT_GUARD)]
        options = tasks.piece_options("guard with", [at.phoenixborn(seat), *guards]) | {DECLINE: False}
        why = f"{target.label} is attacked. Your Phoenixborn, or a unit with Unit Guard, may take its place."
        return tasks.ask(seat, "guard", why, GUARD, options, target.card)

    def run(self, at: Layout, answer: Any) -> None:
        target, bypassing = (
            at.pieces.get(at.current_attack.target),
            [values.has(at, attacker, BYPASS) for attacker in _attackers(at)],
        )
        if target is None or not bypassing:
            return
        if answer is None:
            at.log(BYPASS_RULE, "Every attacker has Bypass, so {0} cannot be guarded.", target.label)
            return
        if any(bypassing):
            at.log(BYPASS_RULE, "Not every attacker has Bypass, so a guard is allowed.")
        if answer:
            guard = at.pieces[answer]
            at.attack = at.current_attack._replace(guard=answer)
            rule = UNITGUARD if guard.card.is_unit else GUARD
            at.log(rule, "{0} guards, and is attacked in place of {1}.", guard.label, target.label)
        else:
            at.log(GUARD, "{0} does not guard {1}.", NAMES[target.seat], target.label)
        at.push(Pause())

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        if unable := _not_fresh(at, 1 - at.turn, names[0], "guard"):
            return unable
        if names[0] == at.pieces[at.current_attack.target].label:
            return ruling(GUARD, "{0} is the unit under attack, and cannot guard itself.", names[0])
        return ruling(UNITGUARD, "{0} does not have Unit Guard.", names[0])
