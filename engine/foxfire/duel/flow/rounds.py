"""What the editions share of the Prepare and Recovery phases."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.duel import book, dice
from foxfire.duel.flow import tasks, turn, windows
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import piles, values
from foxfire.duel.model.costs import tallied
from foxfire.duel.model.events import Event
from foxfire.duel.model.position import HAND_SIZE, Position, minus, plus
from foxfire.duel.notation.moves import DONE, move

ROUND = Rule(
    "ASH-ROUND",
    book.ON_THE_ROUND,
    "Each round has three phases, Prepare, Player Turns and Recovery, and then the end-of-round effects. Rounds go "
    "on until someone wins.",
    "community",
    "two sources",
    source="ARR 4.0; FAQ p. 14",
)


@dataclass(frozen=True)
class Prepare(Task):
    """A round begins, and the dice are rolled."""

    round: int

    def run(self, position: Position, answer: Any) -> None:
        position.round, position.phase = self.round, "prepare"
        position.log(ROUND, "Round {0} begins with the Prepare phase.", position.round)
        basics = [self._roll(position, seat) for seat in SEATS]
        while (
            position.first_player is None and basics[0] == basics[1] and any(player.dice for player in position.players)
        ):
            position.log(
                book.GAP_DICE, "Both rolled {0}, so all the dice are rolled again.", counted(basics[0], "basic face")
            )
            for player in position.players:
                piles.spend(player, *player.dice)
            basics = [self._roll(position, seat) for seat in SEATS]
        self.go_on(position, basics)

    def go_on(self, position: Position, basics: list[int]) -> None:
        """Push the rest of the round, in this edition. `basics` counts each seat's basic faces in this roll."""
        raise NotImplementedError

    def _roll(self, position: Position, seat: int) -> int:
        rolled = piles.roll(position, seat, position.players[seat].exhausted)
        if rolled:
            position.log(dice.FACES_RULE, "{0} rolls {1}.", NAMES[seat], tallied(rolled))
        return sum(die.face == "basic" for die in rolled)


PREPARE = Rule(
    "ASH-PREPARE",
    book.ON_THE_ROUND,
    "To prepare, both players roll their exhausted dice, discard any cards that they do not want, and draw up to "
    "five. Dice that are still active keep their faces.",
    "community",
    "two sources",
    source="ARR 4.1; FAQ p. 14",
)


@dataclass(frozen=True)
class Discards(Task):
    """Pick one more card to discard, in secret, or stop."""

    seat: int

    def ask(self, position: Position) -> Ask | None:
        player = position.players[self.seat]
        options: Options = {move("discard", card): card for card in minus(player.hand, *player.picked)}
        why = f"Discard any cards that you do not want. You then draw up to {HAND_SIZE}."
        rule = position.cited(PREPARE)
        return tasks.ask(self.seat, "prepare", why, rule, options | {DONE: False}) if player.hand else None

    def run(self, position: Position, answer: Any) -> None:
        if answer:
            player = position.players[self.seat]
            player.picked = plus(player.picked, answer)
            position.step.whisper(self.seat, position.cited(PREPARE), "{0} will discard {1}.", NAMES[self.seat], answer)
            position.push(self)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(self.seat, names[0], "left in hand")


def refill(position: Position, seat: int) -> int:
    """A player shows their discards and draws up to five. Return how many cards they are short."""
    player, who = position.players[seat], NAMES[seat]
    if player.picked:
        position.log(PREPARE, "{0} discards {1}.", who, player.picked)
    for card in player.picked:
        piles.discard(player, card)
    player.picked = ()
    wanted = max(0, HAND_SIZE - len(player.hand))
    if not wanted:
        position.log(PREPARE, "{0} holds {1} cards, and draws none.", who, len(player.hand))
    return wanted - piles.draw(position, seat, wanted, PREPARE)


@dataclass(frozen=True)
class BeginTurns(Task):
    """The Player Turns phase begins, with the first player."""

    def run(self, position: Position, answer: Any) -> None:
        first = position.active
        position.phase, position.passes = "turns", 0
        turn.start(position, first)
        position.push(windows.window(position, Event("turns begin", position.phoenixborn(first))))


RECOVERY = Rule(
    "ASH-RECOVERY",
    book.ON_THE_ROUND,
    "In Recovery, each unit heals wounds up to its recover value, and each card loses one exhaustion token. You may "
    "exhaust any dice that you want to roll again. Then the first player token changes hands. A Phoenixborn does not "
    "heal.",
    "community",
    "two sources",
    source="ARR 4.3; FAQ pp. 8, 14",
)
STATUS = Rule(
    "ASH-STATUS",
    book.ON_TOKENS,
    "Status tokens mean only what a card says they mean. No step of the round adds or removes them.",
    "community",
    "one source",
    source="ARR 2.3.3",
)


@dataclass(frozen=True)
class Recover(Task):
    """Units heal, and every card loses one exhaustion token."""

    def run(self, position: Position, answer: Any) -> None:
        position.phase = "recovery"
        position.log(ROUND, "The Recovery phase of round {0} begins.", position.round)
        for unit in (*position.units(0), *position.units(1)):
            if healed := min(unit.wounds, values.recover(position, unit)):
                position.add(unit, "wounds", -healed)
                position.log(RECOVERY, "{0} recovers from {1}.", unit.label, counted(healed, "wound"))
                if unit.exhaustion:
                    position.log(book.GAP_EXHAUSTED, "{0} recovers although it is exhausted.", unit.label)
        if exhausted := [
            position.add(piece, "exhaustion", -1) for piece in list(position.pieces.values()) if piece.exhaustion
        ]:
            position.log(RECOVERY, "One exhaustion token comes off {0}.", tuple(piece.label for piece in exhausted))
        if with_status := tuple(piece.label for piece in position.pieces.values() if piece.status):
            position.log(STATUS, "Status tokens stay on {0}.", with_status)
        position.push(*map(ExhaustDice, position.seats), self.end_of_round())

    def end_of_round(self) -> Task:
        """What follows the Recovery phase, in this edition."""
        raise NotImplementedError


@dataclass(frozen=True)
class ExhaustDice(Task):
    """Exhaust one more die, to roll it in the next round, or stop."""

    seat: int
    begun: bool = False

    def ask(self, position: Position) -> Ask | None:
        options: Options = {move("exhaust", die): die for die in position.players[self.seat].dice}
        why = "You may exhaust dice, to roll them again in the next round. The others keep their faces."
        return (
            tasks.ask(self.seat, "exhaust dice", why, position.cited(RECOVERY), options | {DONE: False})
            if options or self.begun
            else None
        )

    def run(self, position: Position, answer: Any) -> None:
        if answer:
            piles.spend(position.players[self.seat], answer)
            position.log(RECOVERY, "{0} exhausts a die that shows {1}.", NAMES[self.seat], answer)
            position.push(ExhaustDice(self.seat, begun=True))

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(self.seat, names[0], "among the active dice")
