"""An attack, up to its first battle: attackers and target, then triggers, then blockers or a guard."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book as shared_book
from foxfire.duel.book import ON_ATTACKING
from foxfire.duel.flow import attack, tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import BYPASS, UNIT_GUARD
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import DECLINE, DONE
from foxfire.reborn.book import PARTLY_ENGINE
from foxfire.reborn.flow import battle
from foxfire.reborn.flow.resolving import why_concealed
from foxfire.reborn.keywords import GIGANTIC

DECLARE = Rule(
    "ASHR-DECLARE",
    ON_ATTACKING,
    "An attack takes your main action and no dice. Send your unexhausted attackers and name their target. Gaze comes "
    "next, and then the answers to an attack, such as Shadow Strike. The defender then names blockers or a guard, "
    "and the battles follow one by one.",
    "faq",
    source="for the two steps of naming; the community's engine for the order of the rest",
    doubt=PARTLY_ENGINE,
)
ATTACK_UNIT = Rule(
    "ASHR-ATTACK-UNIT",
    ON_ATTACKING,
    "Exactly one of your units attacks one enemy unit, exhausted or not. Nothing blocks it, though a guard may step "
    "in.",
    "rulebook",
    source="the publisher's list of changes",
)


def why_unattackable(position: Position, unit: Piece) -> Ruling | None:
    """An attack targets its unit."""
    return why_concealed(position, position.turn, unit)


@dataclass(frozen=True)
class DeclareAttackers(attack.DeclareAttackers):
    """Any number of units attack a Phoenixborn, and exactly one attacks a unit."""

    def ask(self, position: Position) -> Ask | None:
        current = position.current_attack
        if current.kind == "phoenixborn":
            return super().ask(position)
        able = tasks.piece_options("send", attack.unexhausted(position, position.turn))
        options: Options = {DONE: False} if current.attackers else able
        return tasks.ask(position.turn, "attackers", "Send one unexhausted unit to attack.", ATTACK_UNIT, options)

    def rest(self, position: Position) -> tuple[Task, ...]:
        triggers = attack.Announce("declaring"), attack.Announce("declared")
        if position.current_attack.kind == "unit":
            return NameTarget(), *triggers, Guard(), battle.BeginBattles()
        return *triggers, Block(), battle.BeginBattles()

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if names and position.current_attack.kind == "unit" and position.current_attack.attackers:
            return ruling(ATTACK_UNIT, "Only one unit can attack a unit, and one is sent already.")
        return super().refuse(position, form, names)


@dataclass(frozen=True)
class NameTarget(Task):
    """Say which unit is attacked."""

    def ask(self, position: Position) -> Ask | None:
        options = tasks.piece_options("target", attack.attackable(position))
        return tasks.ask(position.turn, "attack target", "Name the unit that you attack.", DECLARE, options)

    def run(self, position: Position, answer: Any) -> None:
        position.attack = position.current_attack._replace(target=answer)
        position.log(DECLARE, "The attack is on {0}.", position.pieces[answer].label)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if form == "use {}":
            return ruling(shared_book.ACTIVATED, "Nothing can be activated in the middle of an attack.")
        piece, template = position.labelled(names[0]), "This attack needs one of {0}'s units, and {1} is not that."
        concealed = why_unattackable(position, piece) if piece else None
        return concealed or ruling(ATTACK_UNIT, template, NAMES[1 - position.turn], names[0])


EVASION = Rule(
    "ASHR-EVASION",
    ON_ATTACKING,
    "Nothing can block or guard against an attacker with Bypass, not even a Phoenixborn. Against Gigantic 1, no unit "
    "with a life of 1 or less can, and wounds do not lower that life. A unit that Gaze has targeted cannot block or "
    "guard in that turn.",
    "derived",
    source="the cards",
)


def _why_evaded(position: Position, attacker: Piece, unit: Piece) -> Ruling | None:
    """Why a unit cannot get in this attacker's way."""
    if unit.gazed:
        return ruling(EVASION, "{0} is held by Gaze, and cannot block or guard in this turn.", unit.label)
    if values.has(position, attacker, GIGANTIC) and values.life(position, unit) <= 1:
        return ruling(EVASION, "{0} is Gigantic, and {1} has too little life to stop it.", attacker.label, unit.label)
    return None


def _explain_evasion(position: Position, defenders: list[Piece]) -> None:
    found = (_why_evaded(position, attacker, unit) for attacker in attack.attackers(position) for unit in defenders)
    position.step.rulings += dict.fromkeys(filter(None, found))


BLOCK = Rule(
    "ASHR-BLOCK",
    ON_ATTACKING,
    "When your Phoenixborn is attacked, you may put one unexhausted unit in front of each attacker. The blocker "
    "takes all of that attacker's damage, and none spills over. It must counter.",
    "rulebook",
    source="p. 10, as the players' wiki gives it; the publisher's list of changes",
)


@dataclass(frozen=True)
class Block(attack.Block):
    """Gaze and Gigantic keep some units from blocking."""

    def why_not(self, position: Position, attacker: Piece, blocker: Piece) -> Ruling | None:
        return _why_evaded(position, attacker, blocker)

    def run(self, position: Position, answer: Any) -> None:
        if answer is None:
            _explain_evasion(position, attack.unexhausted(position, 1 - position.turn))
        super().run(position, answer)


@dataclass(frozen=True)
class Guard(Task):
    """The defender may put a guard in the attacked unit's place."""

    def ask(self, position: Position) -> Ask | None:
        seat, target = 1 - position.turn, position.pieces.get(position.current_attack.target)
        attackers = [unit for unit in attack.attackers(position) if not unit.exhaustion]
        if target is None or not attackers or values.has(position, attackers[0], BYPASS):
            return None
        candidates = (position.phoenixborn(seat), *position.units(seat))
        guards = [piece for piece in candidates if not self._why_not(position, piece)]
        if not guards:
            return None
        why = f"{target.label} is attacked. A unit with Unit Guard may take its place"
        why += "." if position.phoenixborn(seat).guarded else ", or your Phoenixborn, once in a round."
        options = tasks.piece_options("guard with", guards) | {DECLINE: False}
        return tasks.ask(seat, "guard", why, battle.GUARD, options, target.card)

    def _why_not(self, position: Position, piece: Piece) -> Ruling | None:
        """Why one of the defender's own cards cannot guard."""
        if piece.card.kind == "phoenixborn":
            return (
                ruling(battle.GUARD, "{0} has guarded in this round already.", piece.label) if piece.guarded else None
            )
        if unable := attack.why_unable(position, piece.seat, piece.label, "guard"):
            return unable
        if piece.id == position.current_attack.target:
            return ruling(battle.GUARD, "{0} is the unit under attack, and cannot guard itself.", piece.label)
        if not values.has(position, piece, UNIT_GUARD):
            return ruling(battle.GUARD, "{0} does not have Unit Guard.", piece.label)
        return _why_evaded(position, attack.attackers(position)[0], piece)

    def run(self, position: Position, answer: Any) -> None:
        target, attackers = position.pieces.get(position.current_attack.target), attack.attackers(position)
        if target is None or not attackers:
            return
        phoenixborn = position.phoenixborn(target.seat)
        if answer:
            position.attack = position.current_attack._replace(guard=answer)
            guard = position.pieces[answer]
            position.log(battle.GUARD, "{0} guards, and is attacked in place of {1}.", guard.label, target.label)
        elif answer is False:
            position.log(battle.GUARD, "{0} does not guard {1}.", NAMES[target.seat], target.label)
        elif values.has(position, attackers[0], BYPASS):
            position.log(EVASION, "{0} has Bypass, so {1} cannot be guarded.", attackers[0].label, target.label)
        elif phoenixborn.guarded:
            template = "{0} has guarded in this round already, and no unit can guard {1}."
            position.log(battle.GUARD, template, phoenixborn.label, target.label)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        piece = position.labelled(names[0])
        if piece and piece.seat != position.turn:
            return self._why_not(position, piece)
        return attack.why_unable(position, 1 - position.turn, names[0], "guard")
