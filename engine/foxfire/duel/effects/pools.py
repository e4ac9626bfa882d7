"""Effects on dice."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.dice import FACES, showing
from foxfire.duel.effects.base import Effect, Who, affected, asking
from foxfire.duel.flow import casting, meditation
from foxfire.duel.flow.tasks import Ask, Options
from foxfire.duel.model import piles
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, minus
from foxfire.duel.notation.moves import move


@dataclass(frozen=True)
class TurnDice(Effect):
    """Turn some of your active dice to any faces."""

    most: int

    def run(self, position: Position, act: Act, answer: Any) -> None:
        position.push(meditation.TurnDice(act.seat, self.most, act.rule))


@dataclass(frozen=True)
class RollDie(Effect):
    """Roll one of your exhausted dice into your active pool."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        options: Options = {move("choose", kind): kind for kind in position.players[act.seat].exhausted}
        return asking(act, "choose", "choose an exhausted die to roll.", options)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        rolled = piles.roll(position, act.seat, (answer,) if answer else ())
        position.log(act.rule, "{0} rolls {1} into the active pool.", NAMES[act.seat], rolled)


@dataclass(frozen=True)
class ReadyDie(Effect):
    """Move one of your exhausted dice to your active pool, on any face."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        dice = [showing(kind, face) for kind in position.players[act.seat].exhausted for face in reversed(FACES)]
        return asking(
            act, "choose", "choose an exhausted die, and its face.", {move("choose", die): die for die in dice}
        )

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer:
            player = position.players[act.seat]
            if player.exhausted.count(answer.kind) == 1 and answer.kind in (
                symbol.kind for symbol in act.ability.cost.dice
            ):
                position.log(casting.PLAY, "The payment came first, so the die that paid can come back too.")
            piles.ready(player, answer)
            position.log(act.rule, "{0} makes a die active again, showing {1}.", NAMES[act.seat], answer)


@dataclass(frozen=True)
class DrainDie(Effect):
    """Exhaust one of a player's active dice. You pick it."""

    whose: Who

    def ask(self, position: Position, act: Act) -> Ask | None:
        seat = self.whose(position, act)[0].seat
        options: Options = {move("choose", die): die for die in position.players[seat].dice}
        return asking(act, "choose", f"choose one of {NAMES[seat]}'s active dice to exhaust.", options)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        seat = self.whose(position, act)[0].seat
        if answer is None:
            position.log(act.rule, "{0} has no active die to lose.", NAMES[seat])
            return
        piles.spend(position.players[seat], answer)
        position.log(act.rule, "{0} exhausts {1}'s {2} die.", act.name, NAMES[seat], answer)


@dataclass(frozen=True)
class PlaceCharm(Effect):
    """Put the charm die that was just spent on a unit."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        player = position.players[act.seat]
        for unit in affected(position, act, self.who):
            player.exhausted = minus(player.exhausted, "charm")
            position.add(unit, "charms", 1)
            position.log(act.rule, "The charm die goes on {0}, for +1 attack and +1 life in this round.", unit.label)
            if unit.charms:
                position.log(book.GAP_DICE, "The {0} charm dice on {1} add up.", unit.charms + 1, unit.label)
