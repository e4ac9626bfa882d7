"""Effects on dice."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel.book import ON_DICE
from foxfire.duel.dice import FACES, Dice, Die, showing
from foxfire.duel.effects.base import Effect, Who, affected, asking, follow
from foxfire.duel.flow import tasks
from foxfire.duel.flow.tasks import Ask, Options
from foxfire.duel.model import values
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, minus, plus
from foxfire.duel.notation.moves import DECLINE, move
from foxfire.reborn.book import PARTLY_ENGINE

LEVELS = Rule(
    "ASHR-LEVELS",
    ON_DICE,
    "A die's faces rank basic, class and power, from low to high. To raise or lower a die is to turn it one rank. A "
    "die with no further rank that way stays as it is.",
    "rulebook",
    source="p. 4, as the players' wiki gives it; the community's engine for the last sentence",
    doubt=PARTLY_ENGINE,
)


def _shift(position: Position, seat: int, die: Die, levels: int) -> Die:
    """Raise or lower one of a seat's active dice, and return it as it is now."""
    player, new = position.players[seat], showing(die.kind, FACES[max(0, min(len(FACES) - 1, die.rank + levels))])
    player.dice = plus(minus(player.dice, die), new)
    template = "{0}'s {1} die has no further to go, and stays." if new == die else "{0}'s {1} die turns to {2}."
    position.log(LEVELS, template, NAMES[seat], die, new.face)
    return new


@dataclass(frozen=True)
class RaiseDie(Effect):
    """Raise one of your active dice by one level."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        options: Options = {move("choose", die): die for die in position.players[act.seat].dice}
        return asking(act, "choose", "choose one of your active dice to raise by one level.", options)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer:
            position.log(act.rule, "{0} raises a die.", act.name)
            _shift(position, act.seat, answer, 1)

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(act.seat, names[0], "among the active dice")


@dataclass(frozen=True)
class LowerDice(Effect):
    """Lower up to `most` different active dice of your opponent's. `lowered` has the new faces of those done."""

    most: int
    lowered: Dice = ()

    def ask(self, position: Position, act: Act) -> Ask | None:
        left = minus(position.players[1 - act.seat].dice, *self.lowered)
        options: Options = {move("choose", die): die for die in left}
        why = (
            f"you may lower {'another' if self.lowered else 'one'} of {NAMES[1 - act.seat]}'s active dice by one level."
        )
        return asking(act, "choose", why, options | {DECLINE: False}) if options else None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if not answer:
            position.log(act.rule, "{0} lowers no {1}.", act.name, "other die" if self.lowered else "die")
            return
        position.log(act.rule, "{0} lowers a die, which stays active.", act.name)
        lowered = (*self.lowered, _shift(position, 1 - act.seat, answer, -1))
        if len(lowered) < self.most:
            follow(position, act, LowerDice(self.most, lowered))

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        if names[0] in self.lowered:
            return ruling(act.rule, "That die has just been lowered, and cannot be lowered twice.")
        return tasks.not_held(1 - act.seat, names[0], "among the active dice")


@dataclass(frozen=True)
class Weaken(Effect):
    """Put the charm die that was just spent on an enemy unit."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        player = position.players[act.seat]
        for unit in affected(position, act, self.who):
            player.exhausted = minus(player.exhausted, "charm")
            attack = values.attack(position, position.add(unit, "charms", 1))
            position.log(
                act.rule, "The charm die goes on {0}, for -1 attack in this round, making {1}.", unit.label, attack
            )
