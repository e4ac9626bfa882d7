"""The contract of every game: an immutable state whose `play` returns a new one."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from types import ModuleType
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from foxfire.core import registry
from foxfire.core.chance import pick_seed
from foxfire.core.checks import seat_number
from foxfire.core.display import Drawable
from foxfire.core.errors import FoxfireError, IllegalMove, NotationError, PositionError, quoted
from foxfire.core.history import History, Start
from foxfire.core.rules import GAME_OVER
from foxfire.core.rulings import Outcome, Ruling, ruling
from foxfire.core.seats import SEATS
from foxfire.core.step import Step, Written
from foxfire.core.view import View
from foxfire.core.words import Cards, Move

if TYPE_CHECKING:
    from foxfire.core.game import AnyGame

P = TypeVar("P")
V = TypeVar("V", bound=View)

NEW_GAME = "new game"
POSITION = "position"
IMAGINED = "imagined"
LONGEST_MOVE = 200

SetUp = Callable[..., tuple[Any, dict[str, Any]]]
"""From a `Step` and keyword options to the first position, and those options in one standard form, as JSON values."""


class State(Drawable, ABC, Generic[P, V]):
    """A moment in a game: a position of type `P`, which is the game's own plain data, and the history behind it.

    A game supplies `game`, `_set_ups` and the abstract methods. Checking, the log, chance and records are done here.
    """

    __slots__ = ("_history", "_legal", "_position")

    game: ClassVar[str]
    _set_ups: ClassVar[Mapping[str, SetUp]]
    """The set-ups by kind, for a game whose `Game` has no `set_ups`."""

    def __init__(self, position: P, history: History) -> None:
        self._position = position
        self._history = history
        self._legal: tuple[Move, ...] | None = None

    # What each game supplies.

    @property
    @abstractmethod
    def to_act(self) -> int | None:
        """The seat whose decision it is, or None when the game is over."""

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    @property
    @abstractmethod
    def hands(self) -> tuple[Cards, Cards]:
        """Both hands, sorted."""

    @abstractmethod
    def _read_move(self, text: str) -> Move:
        """The move that `text` means, legal or not. Raises NotationError."""

    @abstractmethod
    def _legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat to act, in one fixed order. Asked only before the end."""

    @abstractmethod
    def _refusal(self, move: Move) -> Ruling:
        """The most specific reason against a move. Asked only of an illegal move, before the end."""

    @abstractmethod
    def _apply(self, move: Move, step: Step) -> P:
        """The position after a legal move."""

    @abstractmethod
    def _view(self, shared: dict[str, Any], sees: tuple[int, ...]) -> V:
        """A view from the `shared` fields, the public ones, and the secrets of the seats in `sees`."""

    # What every game offers.

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.to_act is None

    @property
    def rule_set(self) -> AnyGame:
        """The `Game` whose rules this position is played under: its cards, rule book, bots and board."""
        return self._history.start.rule_set or registry.game(self.game)

    @property
    def history(self) -> History:
        """The latest move and what came of it, linked to all those before."""
        return self._history

    @property
    def seed(self) -> int:
        """The number from which all of this game's luck comes."""
        return self._history.start.seed

    @property
    def log(self) -> tuple[Ruling, ...]:
        """Every ruling so far, secret ones included."""
        return self._history.log().since(0)

    @property
    def moves(self) -> tuple[Move, ...]:
        """Every move so far."""
        return tuple(link.move for link in self._history.links() if link.move is not None)

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves allowed now, in one fixed order. Empty only when the game is over."""
        if self._legal is None:
            self._legal = () if self.to_act is None else self._legal_moves()
        return self._legal

    def read_move(self, text: str) -> Move:
        """The move that `text` means, in standard notation, whether or not it is legal."""
        legal = self.legal_moves()
        for move in legal:
            if move is text:  # much quicker than comparing cards
                return move
        if text in legal:
            return legal[legal.index(text)]
        if not isinstance(text, str) or len(text) > LONGEST_MOVE:
            raise NotationError(f"A move is a short text, one for each argument, not {quoted(text)}.")
        move = self._read_move(text)
        return legal[legal.index(move)] if move in legal else move

    def why_not(self, move: str) -> Ruling | None:
        """The most specific ruling that forbids `move`, or None if it is legal. Unreadable text raises."""
        read = self.read_move(move)
        if read in self.legal_moves():
            return None
        return ruling(GAME_OVER, "There is nothing left to play.") if self.is_over else self._refusal(read)

    def play(self, *moves: str) -> Self:
        """The state after these moves, one for each argument. This state stays as it is."""
        state = self
        for move in moves:
            state = state._after(move)
        return state

    def view(self, seat: int | None) -> V:
        """What `seat` may know. `view(None)` is open hands: all that either seat knows."""
        return self._seen(None, SEATS) if seat is None else self._seen(seat, (seat_number("A viewpoint", seat),))

    def public_view(self) -> V:
        """What an onlooker may know: neither hand."""
        return self._seen(None, ())

    def in_edition(self, edition: AnyGame | ModuleType | str | None = None) -> AnyState:
        """This position under the rules of the game's other edition, or else an `EditionError` that says why not.

        `edition` is a game's name or label, its module or one of its rule sets. By default it is the other edition.
        """
        here = self.rule_set
        if here.editions is None:
            raise FoxfireError(f"{here} has no other edition.")
        if isinstance(edition, str):
            names = {game.editions.label.lower(): game.name for game in here.base.both_editions if game.editions}
            edition = names.get(edition.strip().lower(), edition)
            if edition.strip().lower() == here.name:
                return self
        there = getattr(edition, "GAME", edition) or here.editions.other
        there = registry.game(there) if isinstance(there, str) else there
        if there is here:
            return self
        if (
            not isinstance(there, type(here))
            or not there.editions
            or there.name not in (here.name, here.editions.other)
        ):
            raise FoxfireError(f"{quoted(there)} is not an edition of {here.title}. Try {here.editions.other!r}.")
        carried: AnyState = here.editions.carry(self, there)
        return carried

    def record(self) -> str:
        """The whole game as readable text, secrets included. `foxfire.load` reads it back."""
        from foxfire.core.record import write

        if self._history.start.kind == IMAGINED:
            raise FoxfireError("An imagined game has no record, because its past is not known.")
        return write(self)

    # How it is done.

    @property
    def _actor(self) -> int:
        """`to_act`, where the game is known not to be over."""
        seat = self.to_act
        assert seat is not None
        return seat

    @classmethod
    def _begin(
        cls,
        kind: str,
        seed: int | None,
        options: dict[str, Any],
        written: Sequence[Written] = (),
        rule_set: AnyGame | None = None,
    ) -> Self:
        """The first state of a game under `rule_set`, or else under the rules that new games get."""
        rule_set = rule_set or registry.latest(cls.game)
        if rule_set and getattr(rule_set, "name", None) != cls.game:
            raise PositionError(f"rule_set must be a Game of {cls.game}, not {quoted(rule_set)}.")
        set_up = rule_set._set_ups[kind] if rule_set else cls._set_ups[kind]
        state_type: type[Self] = rule_set.state if rule_set else cls
        seed = pick_seed(seed)
        step = Step(seed, 0, written)
        position, standard_options = set_up(step, **options)
        step.check_all_read()
        start = Start(kind, standard_options, seed, rule_set)
        return state_type(position, History(start, None, None, None, step.rulings, step.luck))

    def _after(self, text: str, written: Sequence[Written] = ()) -> Self:
        for move in self._legal or ():
            if move is text:  # it came from `legal_moves`, so it needs no reading
                break
        else:
            move = self.read_move(text)
            if move not in self.legal_moves() and (refusal := self.why_not(move)):
                raise IllegalMove(refusal.rule, refusal.text)
        past = self._history
        step = Step(past.start.seed, past.events, written)
        position = self._apply(move, step)
        if written:
            step.check_all_read()
        return type(self)(position, History(past.start, past, self.to_act, move, step.rulings, step.luck))

    def _seen(self, seat: int | None, sees: tuple[int, ...]) -> V:
        (south, north), history, to_act = self.hands, self._history, self.to_act
        may_act = to_act in sees
        shared = {
            "seat": seat,
            "to_act": to_act,
            "outcome": self.outcome,
            "hands": (south if 0 in sees else None, north if 1 in sees else None),
            "hand_sizes": (len(south), len(north)),
            "_log": history.log(sees),
            "_legal_moves": self.legal_moves() if may_act else (),
            "_own_moves": history.moves_by(self._actor) if may_act else 0,
            "_rule_set": history.start.rule_set,
        }
        return self._view(shared, sees)

    def _moves_and_luck(self) -> tuple[object, ...]:
        return tuple((link.move, link.luck) for link in self._history.links())

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, State):
            return NotImplemented
        mine, theirs = self._history, other._history
        if self.game != other.game or mine.length != theirs.length or mine.start != theirs.start:
            return False
        return mine is theirs or self._moves_and_luck() == other._moves_and_luck()

    def __hash__(self) -> int:
        return hash((self.game, self.seed, self._moves_and_luck()))

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __reduce__(self) -> tuple[Any, ...]:
        from foxfire.core.record import load

        return load, (self.record(),)

    def __repr__(self) -> str:
        return repr(self.view(None))


AnyState = State[Any, Any]
