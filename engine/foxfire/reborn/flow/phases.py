"""The first player, fatigue, and the end of a turn and of a round."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import counted
from foxfire.duel.book import ON_KINDS_OF_CARD, ON_THE_ROUND
from foxfire.duel.flow import leaving, rounds, tasks, turn, windows
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model.events import THE_RULES, Event, Moment
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import move
from foxfire.reborn.book import PARTLY_ENGINE
from foxfire.reborn.flow import answering, damage

PREPARE = Rule(
    "ASHR-PREPARE",
    ON_THE_ROUND,
    "To prepare, both players roll their exhausted dice, discard any cards that they do not want, and draw up to "
    "five. Dice that are still active keep their faces. Fatigue comes next, then Overtime, and then effects for the "
    "end of the phase, the first player's first.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for Overtime and the end of the phase",
    doubt=PARTLY_ENGINE,
)
FIRSTPLAYER = Rule(
    "ASHR-FIRSTPLAYER",
    ON_THE_ROUND,
    "In the first round, whoever rolls more basic faces decides who gets the first player token, before anyone "
    "discards. After a tie, both roll all ten dice again, and the last roll stands.",
    "rulebook",
    source="as the players' wiki gives it",
)


@dataclass(frozen=True)
class Prepare(rounds.Prepare):
    """In the first round, more basic faces earn the choice of the first player."""

    def go_on(self, position: Position, basics: list[int]) -> None:
        if position.first_player is not None:
            _go_on_preparing(position)
            return
        seat = int(basics[1] > basics[0])
        template = "{0} rolled more basic faces, {1} to {2}, and decides who goes first."
        position.log(FIRSTPLAYER, template, NAMES[seat], basics[seat], basics[1 - seat])
        position.push(ChooseFirstPlayer(seat))


@dataclass(frozen=True)
class ChooseFirstPlayer(Task):
    """A seat gives the first player token to either player."""

    seat: int

    def ask(self, position: Position) -> Ask | None:
        options: Options = {move("choose", NAMES[seat]): seat for seat in (self.seat, 1 - self.seat)}
        why = "You rolled more basic faces, so you decide who takes the first turn."
        return tasks.ask(self.seat, "first player", why, FIRSTPLAYER, options)

    def run(self, position: Position, answer: Any) -> None:
        position.first_player = answer
        position.log(FIRSTPLAYER, "The first player token goes to {0}.", NAMES[answer])
        _go_on_preparing(position)


def _go_on_preparing(position: Position) -> None:
    discards = map(rounds.Discards, position.seats)
    position.push(*discards, Draw(), Occasion("drawn"), Occasion("prepare ends"), rounds.BeginTurns(), Recover())


@dataclass(frozen=True)
class Occasion(Task):
    """A step of the round that cards may answer."""

    moment: Moment

    def run(self, position: Position, answer: Any) -> None:
        position.push(windows.window(position, Event(self.moment, position.phoenixborn(position.active))))


FATIGUE = Rule(
    "ASHR-FATIGUE",
    ON_THE_ROUND,
    "For each card that you cannot draw toward your five, put 1 wound on your Phoenixborn. The players take turns, "
    "one wound at a time, from the first player, and the first lethal wound ends the game. These wounds are not "
    "damage. The discard pile is never reshuffled, and at other times an empty draw pile does no harm unless a card "
    "says so.",
    "rulebook",
    source="p. 6, as the players' wiki gives it; the publisher's list of changes",
)


@dataclass(frozen=True)
class Draw(Task):
    """Both show their discards and draw up to five. Then they take turns at the wounds that they owe."""

    def run(self, position: Position, answer: Any) -> None:
        owed = {seat: rounds.refill(position, seat) for seat in position.seats}
        for seat, cards in owed.items():
            if cards:
                template = "{0} is {1} short, and owes {2}."
                position.log(FATIGUE, template, NAMES[seat], counted(cards, "card"), counted(cards, "wound"))
        if all(owed.values()):
            position.log(FATIGUE, "They take the wounds in turns, and {0} has the first.", NAMES[position.active])
        in_turns = [
            position.phoenixborn(seat) for nth in range(max(owed.values())) for seat in owed if nth < owed[seat]
        ]
        position.push(*(damage.Hit(piece.id, piece.label, 1, THE_RULES, step=damage.WOUNDING) for piece in in_turns))


COPY = Rule(
    "ASHR-COPY",
    ON_KINDS_OF_CARD,
    "Until the turn ends, Strange Copy gives your unit the name, printed abilities and printed values of another "
    "unit, with any X as it is then. Your unit keeps its own tokens, dice and alterations, has not entered play "
    "again, and stays an ally or a conjuration. Its wounds are checked against its life when the copy begins and "
    "when it ends.",
    "derived",
    source="the cards; the FAQ; the community's engine, that it must be another unit",
    house_note="A death that comes of the copy's ending still belongs to that turn.",
    doubt=PARTLY_ENGINE,
)


def end_turn(position: Position) -> None:
    """Any copies end while it is still this turn, because that can destroy a unit."""
    position.push(EndTurn())
    for unit in [piece for piece in position.pieces.values() if piece.copied]:
        position.change(unit, copied=None)
        position.log(COPY, "The turn is ending, so {0} is itself again.", unit.label)
        position.push(damage.SETTLE)


@dataclass(frozen=True)
class EndTurn(Task):
    """The turn is over."""

    def run(self, position: Position, answer: Any) -> None:
        turn.end(position)


RECOVERY = Rule(
    "ASHR-RECOVERY",
    ON_THE_ROUND,
    "In Recovery, each unit heals wounds up to its recover value, and each card loses one exhaustion token. Each "
    "Phoenixborn gets its guard back, and charm dice come off units. You may exhaust any dice that you want to roll "
    "again. A Phoenixborn does not heal, and the first player token does not move yet.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for the charm dice",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class Recover(rounds.Recover):
    """The shared Recovery phase, in which guards and charm dice also come back."""

    def run(self, position: Position, answer: Any) -> None:
        super().run(position, answer)
        for piece in list(position.pieces.values()):
            leaving.drop_charms(position, piece, RECOVERY)
            if piece.guarded:
                position.change(piece, guarded=False)
                position.log(RECOVERY, "{0} can guard again.", piece.label)

    def end_of_round(self) -> Task:
        return EndRound(0)


ROUNDEND = Rule(
    "ASHR-ROUNDEND",
    ON_THE_ROUND,
    "After Recovery, the first player resolves their own end-of-round effects in any order, and then the other "
    "player does. An alteration's effect belongs to its unit's player. Only then does the first player token change "
    "hands. A unit that is destroyed now sets off the usual abilities, but no reaction spell or Screams of the "
    "Departed can be used.",
    "rulebook",
    source="as the players' wiki gives it; the community's engine for the last sentence",
    house_note="A player's effects are listed when their part begins, and one is skipped if its card leaves play "
    "before it comes up.",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class EndRound(Task):
    """The next player has their end-of-round effects. When both are `done`, the token changes hands."""

    done: int

    def run(self, position: Position, answer: Any) -> None:
        position.phase = "round end"
        if self.done == len(SEATS):
            position.first_player = 1 - position.active
            position.log(ROUNDEND, "The first player token goes to {0}.", NAMES[position.first_player])
            position.push(Prepare(position.round + 1))
            return
        position.push(EndRound(self.done + 1))
        seat = position.seats[self.done]
        event = Event("round ends", position.phoenixborn(seat))
        if own := tuple(act for act in windows.triggers(position, event) if act.seat == seat):
            position.log(ROUNDEND, "{0}'s end-of-round effects come now.", NAMES[seat])
            position.push(answering.Answers(event, seat, own))
