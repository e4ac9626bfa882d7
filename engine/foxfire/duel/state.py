"""A game of Ashes, as programs and notebooks see it."""

from typing import Any, ClassVar

from foxfire.core.errors import FoxfireError
from foxfire.core.rulings import Outcome, Ruling
from foxfire.core.seats import SEATS
from foxfire.core.state import State
from foxfire.core.step import Step
from foxfire.core.words import Cards, Move
from foxfire.duel import view
from foxfire.duel.deckbuilding.deck import Listed
from foxfire.duel.flow import loop
from foxfire.duel.flow.tasks import Question
from foxfire.duel.model.card_set import CardSet
from foxfire.duel.model.position import Attack, Phase, Pile, Position
from foxfire.duel.notation import moves
from foxfire.duel.view import DuelView, Internals, OnTable, Side

PROGRESS = ("round", "phase", "turn", "first_player", "main_left", "sides_left", "passed", "passes", "attack")
"""The fields of a position that say how far the game has come. A view has them all."""

Pair = tuple[Listed | None, Listed | None] | None


class DuelState(State[Position, DuelView], OnTable):
    """One moment of a game. Get one from `new_game`, `position` or `foxfire.load`."""

    __slots__ = ()

    _view_type: ClassVar[type[DuelView]]

    @property
    def to_act(self) -> int | None:
        """The seat whose decision it is, or None when the game is over. It need not be that seat's turn."""
        asked = self._position.asked
        return asked.question.seat if asked else None

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        return self._position.outcome

    @property
    def hands(self) -> tuple[Cards, Cards]:
        """Both hands, sorted."""
        south, north = self._position.players
        return Cards(south.hand), Cards(north.hand)

    @property
    def hand_sizes(self) -> tuple[int, int]:
        """How many cards each seat holds."""
        south, north = self._position.players
        return len(south.hand), len(north.hand)

    @property
    def players(self) -> tuple[Side, ...]:
        """Each seat's cards and dice."""
        return tuple(view.side(self._position, seat, with_secrets=True) for seat in SEATS)

    @property
    def question(self) -> Question | None:
        """What is asked now, and why, or None when the game is over."""
        asked = self._position.asked
        return asked.question if asked else None

    @property
    def waiting(self) -> tuple[str, ...]:
        """The effects in progress, in words, the next one first."""
        return view.waiting(self._position)

    @property
    def round(self) -> int:
        """The round, from 1."""
        return self._position.round

    @property
    def phase(self) -> Phase:
        """One of "setup", "prepare", "turns", "recovery" and "round end"."""
        return self._position.phase

    @property
    def turn(self) -> int:
        """Whose turn it is, or last was."""
        return self._position.turn

    @property
    def first_player(self) -> int | None:
        """Who holds the first player token, or None until the first roll."""
        return self._position.first_player

    @property
    def main_left(self) -> bool:
        """Whether this turn's main action is still to be taken."""
        return self._position.main_left

    @property
    def sides_left(self) -> int:
        """How many side actions this turn still has."""
        return self._position.sides_left

    @property
    def passed(self) -> bool:
        """Whether this turn's main action was to pass."""
        return self._position.passed

    @property
    def passes(self) -> int:
        """1 if the turn before this one was a pass, and 0 if not."""
        return self._position.passes

    @property
    def attack(self) -> Attack | None:
        """The attack in progress, if there is one."""
        return self._position.attack

    def record(self) -> str:
        """The whole game as readable text, secrets included. `foxfire.load` reads it back."""
        if self.history.start.kind not in self.rule_set.set_ups:
            raise FoxfireError("An imagined game has no record, because its past is not known.")
        return super().record()

    @property
    def _sides(self) -> tuple[Side, ...]:
        return self.players

    @property
    def _card_set(self) -> CardSet:
        return self._position.card_set

    def _draw_pile(self, seat: int) -> Pile:
        """A draw pile in its true order, top first, which no view shows."""
        return self._position.players[seat].pile

    def _read_move(self, text: str) -> Move:
        return moves.read(self._card_set, text)

    def _legal_moves(self) -> tuple[Move, ...]:
        asked = self._position.asked
        return tuple(asked.options) if asked else ()

    def _refusal(self, move: Move) -> Ruling:
        return loop.refusal(self._position, move)

    def _apply(self, move: Move, step: Step) -> Position:
        return loop.answer(self._position.copy(step), move)

    def _view(self, shared: dict[str, Any], sees: tuple[int, ...]) -> DuelView:
        position = self._position
        return self._view_type(
            **shared,
            **{name: getattr(position, name) for name in PROGRESS},
            players=tuple(view.side(position, seat, seat in sees) for seat in SEATS),
            question=self.question,
            waiting=self.waiting,
            _internals=Internals(
                tuple(position.pieces.values()), position.last_id, position.stack, position.hits, position.windows
            ),
        )
