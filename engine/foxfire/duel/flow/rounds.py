"""The Prepare and Recovery phases, and the end of a round."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.duel import book, dice
from foxfire.duel.flow import damage, leaving, ordering, tasks, timing, turn, windows
from foxfire.duel.flow.tasks import Ask, Options, Simultaneous, Task
from foxfire.duel.model import piles, values
from foxfire.duel.model.costs import tallied
from foxfire.duel.model.events import THE_RULES, Event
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
FIRSTPLAYER = Rule(
    "ASH-FIRSTPLAYER",
    book.ON_THE_ROUND,
    "In the first round, whoever rolls more basic faces takes the first player token. After a tie, both roll again.",
    "community",
    "two sources",
    source="ARR 4.1; a review",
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
        if position.first_player is None:
            first = position.first_player = int(basics[1] > basics[0])
            template = "{0} rolled more basic faces, {1} to {2}, and takes the first player token."
            position.log(FIRSTPLAYER, template, NAMES[first], basics[first], basics[1 - first])
        position.push(*map(Discards, position.seats), Draw(), BeginTurns(), Recover())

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
        return tasks.ask(self.seat, "prepare", why, PREPARE, options | {DONE: False}) if player.hand else None

    def run(self, position: Position, answer: Any) -> None:
        if answer:
            player = position.players[self.seat]
            player.picked = plus(player.picked, answer)
            position.step.whisper(self.seat, PREPARE, "{0} will discard {1}.", NAMES[self.seat], answer)
            position.push(self)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return tasks.not_held(self.seat, names[0], "left in hand")


FATIGUE = Rule(
    "ASH-FATIGUE",
    book.ON_THE_ROUND,
    "Each card that you cannot draw in the Prepare phase deals your Phoenixborn 1 damage. The discard pile is never "
    "reshuffled. At any other time, an empty draw pile does no harm unless a card says so.",
    "community",
    "two sources",
    source="ARR 4.1; FAQ p. 14",
)
GAP_FATIGUE = Rule(
    "ASH-GAP-FATIGUE", book.ON_GAPS, "All of a player's fatigue in one round is dealt as one hit.", "house"
)


@dataclass(frozen=True)
class Draw(Task):
    """Both show their discards and draw up to five. What they cannot draw is fatigue."""

    def run(self, position: Position, answer: Any) -> None:
        for seat in position.seats:
            player, who = position.players[seat], NAMES[seat]
            if player.picked:
                position.log(PREPARE, "{0} discards {1}.", who, player.picked)
            for card in player.picked:
                piles.discard(player, card)
            player.picked = ()
            wanted = max(0, HAND_SIZE - len(player.hand))
            if not wanted:
                position.log(PREPARE, "{0} holds {1} cards, and draws none.", who, len(player.hand))
            if missed := wanted - piles.draw(position, seat, wanted, PREPARE):
                phoenixborn = position.phoenixborn(seat)
                template = "{0} is {1} short, so {2} is dealt {3} damage."
                position.log(FATIGUE, template, who, counted(missed, "card"), phoenixborn.label, missed)
                if missed > 1:
                    position.log(GAP_FATIGUE, "The fatigue comes as one hit.")
                damage.deal(position, phoenixborn, missed, THE_RULES)
        position.push(damage.SETTLE)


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
        position.push(*map(ExhaustDice, position.seats), EndRound())


@dataclass(frozen=True)
class ExhaustDice(Task):
    """Exhaust one more die, to roll it in the next round, or stop."""

    seat: int
    begun: bool = False

    def ask(self, position: Position) -> Ask | None:
        options: Options = {move("exhaust", die): die for die in position.players[self.seat].dice}
        why = "You may exhaust dice, to roll them again in the next round. The others keep their faces."
        return (
            tasks.ask(self.seat, "exhaust dice", why, RECOVERY, options | {DONE: False})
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


ROUNDEND = Rule(
    "ASH-ROUNDEND",
    book.ON_THE_ROUND,
    "End-of-round effects come after all of Recovery, so the new first player puts them in order, and an exhaustion "
    "token gained now lasts through the next round. No reaction spell or Respark can be used.",
    "faq",
    source="pp. 2, 6, 7, 14",
)


@dataclass(frozen=True)
class EndRound(Task):
    """The token changes hands, and its new holder orders the end-of-round effects."""

    def run(self, position: Position, answer: Any) -> None:
        first = position.first_player = 1 - position.active
        position.phase = "round end"
        position.log(RECOVERY, "The first player token goes to {0}.", NAMES[first])
        effects = map(timing.Triggered, windows.triggers(position, Event("round ends", position.phoenixborn(first))))
        charms = (CharmEnds(piece.id, piece.label) for piece in position.pieces.values() if piece.charms)
        if items := (*effects, *charms):
            position.log(ROUNDEND, "The end-of-round effects come now, with {0} as the active player.", NAMES[first])
        position.push(ordering.Order(items, ROUNDEND), Prepare(position.round + 1))


@dataclass(frozen=True)
class CharmEnds(Simultaneous):
    """The charm dice leave a unit."""

    unit: int
    label: str

    @property
    def name(self) -> str:
        return f"charm die on {self.label}"

    def is_moot(self, position: Position) -> bool:
        return self.unit not in position.pieces

    def run(self, position: Position, answer: Any) -> None:
        for unit in position.present([self.unit]):
            leaving.drop_charms(position, unit, position.card_set.powers["charm"].rule)
        position.push(damage.SETTLE)

    def words(self, position: Position) -> list[str]:
        return [f"The {self.name} is to leave"]
