"""The first player, fatigue, and the end of a round."""

from dataclasses import dataclass
from typing import Any

from foxfire.ashes.flow import answering, damage
from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel import book
from foxfire.duel.flow import leaving, ordering, rounds, windows
from foxfire.duel.flow.tasks import Simultaneous, Task
from foxfire.duel.model.events import THE_RULES, Event
from foxfire.duel.model.position import Position

FIRSTPLAYER = Rule(
    "ASH-FIRSTPLAYER",
    book.ON_THE_ROUND,
    "In the first round, whoever rolls more basic faces takes the first player token. After a tie, both roll again.",
    "community",
    "two sources",
    source="ARR 4.1; a review",
)


@dataclass(frozen=True)
class Prepare(rounds.Prepare):
    """In the first round, more basic faces take the first player token."""

    def go_on(self, position: Position, basics: list[int]) -> None:
        if position.first_player is None:
            first = position.first_player = int(basics[1] > basics[0])
            template = "{0} rolled more basic faces, {1} to {2}, and takes the first player token."
            position.log(FIRSTPLAYER, template, NAMES[first], basics[first], basics[1 - first])
        position.push(*map(rounds.Discards, position.seats), Draw(), rounds.BeginTurns(), Recover())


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
            if missed := rounds.refill(position, seat):
                phoenixborn = position.phoenixborn(seat)
                template = "{0} is {1} short, so {2} is dealt {3} damage."
                position.log(FATIGUE, template, NAMES[seat], counted(missed, "card"), phoenixborn.label, missed)
                if missed > 1:
                    position.log(GAP_FATIGUE, "The fatigue comes as one hit.")
                damage.deal(position, phoenixborn, missed, THE_RULES)
        position.push(damage.SETTLE)


@dataclass(frozen=True)
class Recover(rounds.Recover):
    """The shared Recovery phase, and then the token's move."""

    def end_of_round(self) -> Task:
        return EndRound()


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
        position.log(rounds.RECOVERY, "The first player token goes to {0}.", NAMES[first])
        effects = map(answering.Triggered, windows.triggers(position, Event("round ends", position.phoenixborn(first))))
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
