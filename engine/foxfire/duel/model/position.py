"""Where everything is at one moment, and what is still to be done.

A state keeps one `Position` and never changes it: a move works on a copy. All that a position holds is plain data.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, TypeVar

from foxfire.core.rules import Rule
from foxfire.core.rulings import Outcome
from foxfire.core.step import Step
from foxfire.duel.dice import Dice
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.edition import Edition

if TYPE_CHECKING:
    from foxfire.duel.flow.tasks import Ask, Simultaneous, Task

Phase = Literal["setup", "prepare", "turns", "recovery", "round end"]
Pile = tuple[DuelCard, ...]
S = TypeVar("S", bound=str)
T = TypeVar("T", bound="Task")

HAND_SIZE = 5


def plus(items: tuple[S, ...], *more: S) -> tuple[S, ...]:
    """A sorted tuple with some more items."""
    return tuple(sorted((*items, *more)))


def minus(items: tuple[S, ...], *fewer: S) -> tuple[S, ...]:
    """A tuple without one copy of each of some items."""
    left = list(items)
    for item in fewer:
        left.remove(item)
    return tuple(left)


class Copied(NamedTuple):
    """The card that a unit has become a copy of, with the values that its Xs had then."""

    card: DuelCard
    attack: int
    life: int


class Piece(NamedTuple):
    """A card in play. It gets a new `id` each time it enters, and the Phoenixborn have 1 and 2."""

    id: int
    card: DuelCard
    label: str
    seat: int
    owner: int
    wounds: int = 0
    exhaustion: int = 0
    status: int = 0
    charms: int = 0
    alterations: tuple[int, ...] = ()
    host: int = 0
    boost: int = 0
    """Extra attack, for this turn."""
    bypass: bool = False
    """It was given Bypass, for this turn."""
    foes: tuple[int, ...] = ()
    """The ids of the cards that it is attacking or countering, until its own fight is over."""
    is_new: bool = False
    """It entered play in this turn."""
    destroyed: bool = False
    """It is destroyed, and has yet to leave."""
    banished: bool = False
    """It will be removed from the game, not discarded."""
    gazed: bool = False
    """It cannot block or guard, for this turn."""
    used: bool = False
    """It has used its once-a-turn ability in this turn."""
    guarded: bool = False
    """It is a Phoenixborn that has spent its one guard of the round."""
    copied: Copied | None = None
    """What it is a copy of, for this turn."""

    @property
    def face(self) -> DuelCard:
        """The card whose printed text it has now."""
        return self.copied.card if self.copied else self.card


class Attack(NamedTuple):
    """An attack in progress, by ids. `blocks` pairs an attacker with its blocker, and 0 is nobody."""

    kind: Literal["phoenixborn", "unit"]
    attackers: tuple[int, ...] = ()
    target: int = 0
    guard: int = 0
    blocks: tuple[tuple[int, int], ...] = ()


@dataclass
class Player:
    """One seat's dice, and its cards that are not in play. The fields from `hand` on are secret."""

    dice: Dice = ()
    exhausted: tuple[str, ...] = ()
    discard: Pile = ()
    removed: Pile = ()
    playing: Pile = ()
    """Cards that are on their way to a pile: being played, or set aside."""
    known: Pile = ()
    reacted: bool = False
    hand: Pile = ()
    pile: Pile = ()
    conjurations: Pile = ()
    picked: Pile = ()
    first_five: Pile = ()
    rolls: Dice = ()


@dataclass
class Position:
    """The whole truth about a position."""

    card_set: CardSet
    """Every card that exists under this game's rules."""
    players: tuple[Player, Player]
    pieces: dict[int, Piece] = field(default_factory=dict)
    last_id: int = 0
    round: int = 1
    phase: Phase = "setup"
    turn: int = 0
    first_player: int | None = None
    main_left: bool = True
    sides_left: int = 1
    passed: bool = False
    passes: int = 0
    attack: Attack | None = None
    stack: tuple[Task, ...] = ()
    """What is still to be done, the next task first."""
    hits: tuple[Simultaneous, ...] = ()
    """The damage and destruction that wait for the resolving card to finish."""
    windows: tuple[Task, ...] = ()
    """The triggers that wait for it, and for its damage."""
    asked: Ask | None = None
    outcome: Outcome | None = None
    step: Step = field(default_factory=lambda: Step(0, 0))
    """The log and the luck of the move that made this position."""

    def copy(self, step: Step) -> Position:
        """A copy for the next move to work on."""
        copied = Position(**vars(self))
        copied.players = (Player(**vars(self.players[0])), Player(**vars(self.players[1])))
        copied.pieces = dict(self.pieces)
        copied.step = step
        return copied

    def log(self, rule: Rule | str, template: str, *values: object) -> None:
        """Tell both players."""
        self.step.log(self.cited(rule), template, *values)

    def cited(self, rule: Rule | str) -> str:
        """The id under which this edition has a rule."""
        id = rule if isinstance(rule, str) else rule.id
        return self.card_set.edition.successors.get(id, id)

    @property
    def edition(self) -> Edition:
        """The steps that this position's edition takes in its own way."""
        return self.card_set.edition

    @property
    def active(self) -> int:
        """Whose turn it is or, outside the Player Turns phase, who holds the first player token."""
        return self.turn if self.phase == "turns" else self.first_player or 0

    @property
    def seats(self) -> tuple[int, int]:
        """The active player, then the other."""
        return self.active, 1 - self.active

    @property
    def current_attack(self) -> Attack:
        """`attack`, where one is known to be going on."""
        assert self.attack
        return self.attack

    def phoenixborn(self, seat: int) -> Piece:
        """A seat's Phoenixborn."""
        return self.pieces[seat + 1]

    def units(self, seat: int) -> list[Piece]:
        """What is on a seat's battlefield."""
        return [piece for piece in self.pieces.values() if piece.seat == seat and piece.card.is_unit]

    def spells(self, seat: int) -> list[Piece]:
        """What is on a seat's spellboard."""
        return [piece for piece in self.pieces.values() if piece.seat == seat and piece.card.kind == "ready spell"]

    def present(self, ids: Iterable[int]) -> list[Piece]:
        """Those of these pieces that are still in play, as they are now."""
        return [self.pieces[id] for id in ids if id in self.pieces]

    def labelled(self, label: str) -> Piece | None:
        """The piece that a move calls by this label."""
        return next((piece for piece in self.pieces.values() if piece.label == label), None)

    def change(self, piece: Piece, **fields: Any) -> Piece:
        """Set some fields of a piece in play, and return it as it is now."""
        now = self.pieces[piece.id] = self.pieces[piece.id]._replace(**fields)
        return now

    def add(self, piece: Piece, counter: str, amount: int) -> Piece:
        """Add to one of a piece's counts, such as "wounds", and return it as it is now."""
        return self.change(piece, **{counter: getattr(self.pieces[piece.id], counter) + amount})

    def push(self, *tasks: Task) -> None:
        """Do these next, in the order given, before all that was already waiting."""
        self.stack = tasks + self.stack

    def nearest(self, kind: type[T]) -> T:
        """The next waiting task of this kind: the one that a resolving reaction answers."""
        return next(task for task in self.stack if isinstance(task, kind))

    def amend(self, old: Task, new: Task) -> None:
        """Put another task in the place of a waiting one."""
        self.stack = tuple(new if task is old else task for task in self.stack)
