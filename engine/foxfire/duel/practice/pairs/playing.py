"""Playing a short scene to its end, and noting all that happens in it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from foxfire.core.rulings import Ruling
from foxfire.core.seats import SEATS
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duel.flow import loop
from foxfire.duel.flow.tasks import Ask
from foxfire.duel.flow.windows import Window
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Position
from foxfire.duel.notation import moves
from foxfire.duel.state import DuelState

_USUAL = (moves.PAY, moves.ACCEPT, moves.DECLINE, moves.DONE, "continue", "resolve all")
"""What is answered where the scene does not care."""


class Sighting(NamedTuple):
    """An event, and each seat and reaction spell whose trigger it meets."""

    event: Event
    fits: tuple[tuple[int, DuelCard], ...]


class Played(NamedTuple):
    """A scene that is over."""

    start: DuelState
    moves: tuple[str, ...]
    end: Position
    sightings: tuple[Sighting, ...]
    rulings: tuple[Ruling, ...]

    def cites(self, rule: str) -> bool:
        """Whether a rule was applied, or the one that this edition has in its place."""
        return any(ruling.rule == self.end.cited(rule) for ruling in self.rulings)


def play(start: DuelState, script: Iterable[str], decide: Callable[[Position, Ask], str | None]) -> Played:
    """Make each move of `script` as soon as it is legal, and stop when they are over and nothing is in progress.

    `decide` is given every other question, and may leave it to the usual answer.
    """
    step, to_make, made = Step(start.seed, 0), list(script), []
    position = start._position.copy(step)
    sightings: list[Sighting] = []

    def watch(now: Position) -> None:
        if isinstance(task := now.stack[0], Window):
            sightings.append(Sighting(task.event, _fits(now, task.event)))

    while ask := position.asked:
        if to_make and to_make[0] in ask.options:
            move = to_make.pop(0)
        elif ask.question.kind in ("turn", "prepare"):
            break
        else:
            move = decide(position, ask) or next(usual for usual in (*_USUAL, *ask.options) if usual in ask.options)
        made.append(str(move))
        loop.answer(position, Move(move), watch)
    return Played(start, tuple(made), position, tuple(sightings), tuple(map(Ruling._make, step.rulings)))


def _fits(position: Position, event: Event) -> tuple[tuple[int, DuelCard], ...]:
    return tuple(
        (seat, card)
        for card in position.card_set.reactions(event.moment)
        for seat in SEATS
        if card._play.when and card._play.when.holds(position, Act(seat, card._play, card, None, event))
    )


def event_answered(position: Position) -> Event | None:
    """What a "respond" question is about. Each edition asks it with a task of its own."""
    return getattr(position.stack[0], "event", None)


def act_aimed(position: Position) -> Act | None:
    """What a "target" question is about."""
    return getattr(position.stack[0], "act", None)


def boldest_first(position: Position, ask: Ask) -> list[str]:
    """The answers to a choice: enemies before friends, units before Phoenixborn, more before fewer, and none last."""

    def timidity(move: str) -> tuple[bool, bool, bool]:
        piece = position.labelled(move.removeprefix("attach ").partition(" ")[2])
        is_own = piece is not None and piece.seat == ask.question.seat
        return move == moves.DECLINE, is_own, piece is not None and not piece.card.is_unit

    last_first: list[str] = list(reversed(ask.options))
    return sorted(last_first, key=timidity)
