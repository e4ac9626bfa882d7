"""The Prepare and Recovery phases, and the end of a round."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes import book, dice
from foxfire.ashes.flow import damage, leaving, ordering, tasks, timing, turn, windows
from foxfire.ashes.flow.tasks import Ask, Item, Options, Task
from foxfire.ashes.model import piles, values
from foxfire.ashes.model.costs import tallied
from foxfire.ashes.model.events import THE_RULES, Event
from foxfire.ashes.model.position import HAND_SIZE, Layout, minus, plus
from foxfire.ashes.notation.moves import DONE, move
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted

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

    def run(self, at: Layout, answer: Any) -> None:
        at.round, at.phase = self.round, "prepare"
        at.log(ROUND, "Round {0} begins with the Prepare phase.", at.round)
        basics = [self._roll(at, seat) for seat in SEATS]
        while at.first_player is None and basics[0] == basics[1] and any(player.dice for player in at.players):
            at.log(
                book.GAP_DICE, "Both rolled {0}, so all the dice are rolled again.", counted(basics[0], "basic face")
            )
            for player in at.players:
                piles.spend(player, *player.dice)
            basics = [self._roll(at, seat) for seat in SEATS]
        if at.first_player is None:
            first = at.first_player = int(basics[1] > basics[0])
            template = "{0} rolled more basic faces, {1} to {2}, and takes the first player token."
            at.log(FIRSTPLAYER, template, NAMES[first], basics[first], basics[1 - first])
        at.push(*map(Discards, at.seats), Draw(), BeginTurns(), Recover())

    def _roll(self, at: Layout, seat: int) -> int:
        rolled = piles.roll(at, seat, at.players[seat].exhausted)
        if rolled:
            at.log(dice.FACES_RULE, "{0} rolls {1}.", NAMES[seat], tallied(rolled))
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

    def ask(self, at: Layout) -> Ask | None:
        player = at.players[self.seat]
        options: Options = {move("discard", card): card for card in minus(player.hand, *player.picked)}
        why = f"Discard any cards that you do not want. You then draw up to {HAND_SIZE}."
        return tasks.ask(self.seat, "prepare", why, PREPARE, options | {DONE: False}) if player.hand else None

    def run(self, at: Layout, answer: Any) -> None:
        if answer:
            player = at.players[self.seat]
            player.picked = plus(player.picked, answer)
            at.step.whisper(self.seat, PREPARE, "{0} will discard {1}.", NAMES[self.seat], answer)
            at.push(self)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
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

    def run(self, at: Layout, answer: Any) -> None:
        for seat in at.seats:
            player, who = at.players[seat], NAMES[seat]
            if player.picked:
                at.log(PREPARE, "{0} discards {1}.", who, player.picked)
            for card in player.picked:
                piles.discard(player, card)
            player.picked = ()
            wanted = max(0, HAND_SIZE - len(player.hand))
            if not wanted:
                at.log(PREPARE, "{0} holds {1} cards, and draws none.", who, len(player.hand))
            if missed := wanted - piles.draw(at, seat, wanted, PREPARE):
                phoenixborn = at.phoenixborn(seat)
                template = "{0} is {1} short, so {2} is dealt {3} damage."
                at.log(FATIGUE, template, who, counted(missed, "card"), phoenixborn.label, missed)
                if missed > 1:
                    at.log(GAP_FATIGUE, "The fatigue comes as one hit.")
                damage.deal(at, phoenixborn, missed, THE_RULES)
        at.push(damage.SETTLE)


@dataclass(frozen=True)
class BeginTurns(Task):
    """The Player Turns phase begins, with the first player."""

    def run(self, at: Layout, answer: Any) -> None:
        first = at.active
        at.phase, at.passes = "turns", 0
        turn.start(at, first)
        at.push(windows.window(at, Event("turns begin", at.phoenixborn(first))))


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

    def run(self, at: Layout, answer: Any) -> None:
        at.phase = "recovery"
        at.log(ROUND, "The Recovery phase of round {0} begins.", at.round)
        for unit in (*at.units(0), *at.units(1)):
            if healed := min(unit.wounds, values.recover(at, unit)):
                at.add(unit, "wounds", -healed)
                at.log(RECOVERY, "{0} recovers from {1}.", unit.label, counted(healed, "wound"))
                if unit.exhaustion:
                    at.log(book.GAP_EXHAUSTED, "{0} recovers although it is exhausted.", unit.label)
        if tired := [at.add(piece, "exhaustion", -1) for piece in list(at.pieces.values()) if piece.exhaustion]:
            at.log(RECOVERY, "One exhaustion token comes off {0}.", tuple(piece.label for piece in tired))
        if marked := tuple(piece.label for piece in at.pieces.values() if piece.status):
            at.log(STATUS, "Status tokens stay on {0}.", marked)
        at.push(*map(ExhaustDice, at.seats), EndRound())


@dataclass(frozen=True)
class ExhaustDice(Task):
    """Exhaust one more die, to roll it in the next round, or stop."""

    seat: int
    begun: bool = False

    def ask(self, at: Layout) -> Ask | None:
        options: Options = {move("exhaust", die): die for die in at.players[self.seat].dice}
        why = "You may exhaust dice, to roll them again in the next round. The others keep their faces."
        return (
            tasks.ask(self.seat, "exhaust dice", why, RECOVERY, options | {DONE: False})
            if options or self.begun
            else None
        )

    def run(self, at: Layout, answer: Any) -> None:
        if answer:
            piles.spend(at.players[self.seat], answer)
            at.log(RECOVERY, "{0} exhausts a die that shows {1}.", NAMES[self.seat], answer)
            at.push(ExhaustDice(self.seat, begun=True))

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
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

    def run(self, at: Layout, answer: Any) -> None:
        first = at.first_player = 1 - at.active
        at.phase = "round end"
        at.log(RECOVERY, "The first player token goes to {0}.", NAMES[first])
        effects = map(timing.Triggered, windows.triggers(at, Event("round ends", at.phoenixborn(first))))
        charms = (CharmEnds(piece.id, piece.label) for piece in at.pieces.values() if piece.charms)
        if items := (*effects, *charms):
            at.log(ROUNDEND, "The end-of-round effects come now, with {0} as the active player.", NAMES[first])
        at.push(ordering.Order(items, ROUNDEND), Prepare(at.round + 1))


@dataclass(frozen=True)
class CharmEnds(Item):
    """The charm dice leave a unit."""

    unit: int
    label: str

    @property
    def name(self) -> str:
        return f"charm die on {self.label}"

    def is_moot(self, at: Layout) -> bool:
        return self.unit not in at.pieces

    def run(self, at: Layout, answer: Any) -> None:
        for unit in at.present([self.unit]):
            leaving.drop_charms(at, unit, at.card_set.powers["charm"].rule)
        at.push(damage.SETTLE)

    def words(self, at: Layout) -> list[str]:
        return [f"The {self.name} is to leave"]
