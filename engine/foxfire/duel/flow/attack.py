"""An attack, up to its first damage: the attackers and the blockers. Each edition has the rest."""

from dataclasses import dataclass
from typing import Any, Literal

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import activating, tasks, windows
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BYPASS
from foxfire.duel.model.events import Event, Moment
from foxfire.duel.model.position import Attack, Piece, Position
from foxfire.duel.notation.moves import DONE, move


def possible(position: Position) -> list[str]:
    """The kinds of attack that the active player has the units for."""
    if not unexhausted(position, position.turn):
        return []
    return ["phoenixborn", "unit"] if attackable(position) else ["phoenixborn"]


def attackable(position: Position) -> list[Piece]:
    """The units that the active player may attack."""
    return [unit for unit in position.units(1 - position.turn) if not position.edition.why_unattackable(position, unit)]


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
    if not unexhausted(position, position.turn):
        return ruling(DECLARE, "{0} has no unexhausted unit to attack with.", NAMES[position.turn])
    for unit in position.units(1 - position.turn):
        if refusal := position.edition.why_unattackable(position, unit):
            return refusal
    return ruling(DECLARE, "{0} has no unit to be attacked.", NAMES[1 - position.turn])


def begin(position: Position, kind: Literal["phoenixborn", "unit"]) -> None:
    """Spend the main action on an attack."""
    position.main_left, position.attack = False, Attack(kind)
    aim = "a unit" if kind == "unit" else "the Phoenixborn"
    position.log(book.MAIN, "{0} spends the main action to attack {1}.", NAMES[position.turn], aim)
    position.push(position.edition.declare_attackers())


def attackers(position: Position) -> list[Piece]:
    """Those that were sent and are still in play."""
    return position.present(position.current_attack.attackers)


def unexhausted(position: Position, seat: int) -> list[Piece]:
    """A seat's unexhausted units."""
    return [unit for unit in position.units(seat) if not unit.exhaustion]


def why_unable(position: Position, seat: int, name: str, verb: str) -> Ruling | None:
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
            "send", [unit for unit in unexhausted(position, position.turn) if unit.id not in sent]
        )
        why = "Send one or more unexhausted units to attack."
        return tasks.ask(
            position.turn, "attackers", why, position.cited(DECLARE), options | ({DONE: False} if sent else {})
        )

    def run(self, position: Position, answer: Any) -> None:
        attack = position.current_attack
        if answer:
            position.attack = attack._replace(attackers=(*attack.attackers, answer))
            position.log(DECLARE, "{0} attacks.", position.pieces[answer].label)
            position.push(self)
        else:
            position.push(*self.rest(position))

    def rest(self, position: Position) -> tuple[Task, ...]:
        """The remaining steps of the attack, in this edition."""
        raise NotImplementedError

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names:
            return ruling(DECLARE, "An attack needs at least one attacker.")
        return why_unable(position, position.turn, names[0], "attack") or ruling(
            DECLARE, "{0} attacks already.", names[0]
        )


@dataclass(frozen=True)
class Announce(Task):
    """Let cards answer the attackers' declaration."""

    moment: Moment

    def run(self, position: Position, answer: Any) -> None:
        position.push(windows.window(position, Event(self.moment, position.phoenixborn(position.turn))))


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
            for attacker in attackers(position)
            if attacker.id not in blocks and not values.has(position, attacker, BYPASS)
            for blocker in unexhausted(position, 1 - position.turn)
            if blocker.id not in blocks.values() and not self.why_not(position, attacker, blocker)
        }
        why = "Your Phoenixborn is attacked. You may put one unexhausted unit in front of each attacker."
        if not (options or blocks):
            return None
        return tasks.ask(1 - position.turn, "block", why, position.cited(BLOCK), options | {DONE: False})

    def why_not(self, position: Position, attacker: Piece, blocker: Piece) -> Ruling | None:
        """Any reason of this edition's own why a unit cannot block an attacker."""
        return None

    def run(self, position: Position, answer: Any) -> None:
        attack = position.current_attack
        if answer:
            position.attack = attack._replace(blocks=(*attack.blocks, answer))
            position.log(BLOCK, "{1} blocks {0}.", *(unit.label for unit in position.present(answer)))
            position.push(self)
            return
        for attacker in attackers(position):
            if values.has(position, attacker, BYPASS):
                position.log(BYPASS_RULE, "{0} has Bypass, and cannot be blocked.", attacker.label)
        if answer is not None and not attack.blocks:
            position.log(BLOCK, "{0} does not block.", NAMES[1 - position.turn])

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        attacker = position.labelled(names[0])
        if unable := why_unable(position, 1 - position.turn, names[1], "block"):
            return unable
        if attacker is None or attacker.id not in position.current_attack.attackers:
            return ruling(BLOCK, "{0} is not attacking.", names[0])
        if values.has(position, attacker, BYPASS):
            return ruling(BYPASS_RULE, "{0} has Bypass, and cannot be blocked.", names[0])
        blocker = position.labelled(names[1])
        if blocker and (refusal := self.why_not(position, attacker, blocker)):
            return refusal
        return ruling(BLOCK, "Each attacker gets one blocker at most, and each unit blocks only one attacker.")
