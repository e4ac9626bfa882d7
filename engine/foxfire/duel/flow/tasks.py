"""Tasks, which are the work that is still to be done, and the questions that they ask. `loop.py` runs them.

A task is plain data. What it causes is pushed in front of all that was waiting, and so is finished first.
"""

from collections.abc import Hashable
from typing import Any, NamedTuple

from foxfire.core.rules import GAME_NOT_HELD, Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import Move
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.costs import Cost
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation import moves

Options = dict[Move, Any]
"""The legal moves, each with the answer that it gives the task. `done` and `decline` give False."""

KINDS = {
    "first five": ("choose a First Five", "pick {}", "done"),
    "first player": ("choose the first player", "choose {}"),
    "prepare": ("choose discards", "discard {}", "done"),
    "turn": (
        "take a turn",
        *("play {}", "use {}", "meditate", "attack phoenixborn", "attack unit", "pass", "end turn"),
    ),
    "way": ("choose a cost", "choose {}"),
    "pay": ("pay", "pay {}", "pay", "discard {}"),
    "target": ("choose a target", "target {}", "decline"),
    "host": ("choose a unit to attach to", "attach to {}"),
    "choose": ("make a choice", "choose {}", "decline"),
    "may": ("accept or decline", "accept", "decline"),
    "take": ("take a card", "take {}", "decline"),
    "discard": ("discard a card", "discard {}"),
    "respond": ("respond or decline", "use {}", "play {}", "resolve {}", "decline"),
    "order": ("choose what comes first", "resolve {}", "resolve charm die on {}", "resolve all"),
    "meditate": ("discard for meditation", "discard {}", "discard top", "discard spell {}", "done"),
    "turn dice": ("turn dice", "turn {} to {}", "done"),
    "attackers": ("send attackers", "send {}", "done"),
    "attack target": ("name the unit to attack", "target {}", "use {}"),
    "pause": ("use a free ability or continue", "use {}", "continue"),
    "block": ("choose blockers", "block {} with {}", "done"),
    "guard": ("choose a guard", "guard with {}", "decline"),
    "counter": ("counter or decline", "counter", "decline"),
    "split": ("share out counter damage", "hit {}"),
    "exhaust dice": ("choose dice to roll again", "exhaust {}", "done"),
}
"""Each kind of question: what the seat is to do, then the forms of move that answer it."""


class Question(NamedTuple):
    """What a seat is asked, and why. Both players may know all of it."""

    seat: int
    kind: str
    why: str
    rule: str
    source: DuelCard | None = None
    cost: Cost | None = None


class Ask(NamedTuple):
    """A question and its answers, which may be secret."""

    question: Question
    options: Options


def ask(
    seat: int,
    kind: str,
    why: str,
    rule: Rule | str,
    options: Options,
    source: DuelCard | None = None,
    cost: Cost | None = None,
) -> Ask | None:
    """A question, unless there is nothing to pick."""
    cited = rule.id if isinstance(rule, Rule) else rule
    return Ask(Question(seat, kind, why, cited, source, cost), options) if options else None


class Task:
    """Something still to be done."""

    def ask(self, position: Position) -> Ask | None:
        """The decision that it needs first, if any. This changes nothing."""
        return None

    def run(self, position: Position, answer: Any) -> None:
        """Carry it out. `answer` is None if nothing was asked."""
        raise NotImplementedError

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        """Why a move of the right form is not among the answers, if there is more to say than that it is not."""
        return None

    def words(self, position: Position) -> list[str]:
        """How it is shown among the waiting effects, if it is."""
        return []

    def set_aside(self) -> tuple[DuelCard, ...]:
        """The destroyed cards that are out of play and wait for it, in no pile yet."""
        return ()


class Simultaneous(Task):
    """A task that can be one of several that happen at once."""

    @property
    def name(self) -> str:
        """What the move `resolve …` calls it."""
        raise NotImplementedError

    @property
    def likeness(self) -> Hashable:
        """Tasks with the same likeness are interchangeable, so nobody is asked for their order."""
        return self.name

    def is_moot(self, position: Position) -> bool:
        """Whether nothing can come of it any more."""
        return False

    def explain_skipping(self, position: Position) -> None:
        """Log why it is passed over, now that it is moot, if a rule speaks of that."""


def not_held(seat: int, name: str, where: str = "in hand") -> Ruling:
    """The refusal of a card or a die that the seat does not have. It is the same wherever that really is."""
    return ruling(GAME_NOT_HELD, "{0} has no {1} {2}.", NAMES[seat], name, where)


def piece_options(verb: str, pieces: list[Piece]) -> Options:
    """A move for each piece, which answers with its id."""
    return {moves.move(verb, piece.label): piece.id for piece in pieces}
