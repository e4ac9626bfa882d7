"""What one seat may know. Bots, hints and tables get only this."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar, Self

from foxfire.core import registry
from foxfire.core.display import Drawable
from foxfire.core.log import Log
from foxfire.core.rulings import Outcome, Ruling
from foxfire.core.words import Move

if TYPE_CHECKING:
    from foxfire.core.game import AnyGame


@dataclass(frozen=True, repr=False)
class View(Drawable):
    """The part of a view that all games share; each game adds its public fields.

    `seat` is None when the view is nobody's own: open hands, or an onlooker's. `hands` has None for a hidden hand.
    """

    game: ClassVar[str]

    seat: int | None
    to_act: int | None
    outcome: Outcome | None
    _log: Log
    hands: tuple[tuple[Any, ...] | None, ...]
    hand_sizes: tuple[int, ...]
    _legal_moves: tuple[Move, ...]
    _rule_set: AnyGame | None = field(default=None, kw_only=True)
    _own_moves: int = field(default=0, kw_only=True, compare=False)
    """How many moves the seat to act has made, if this viewer sees its cards."""

    @classmethod
    def _of(cls, fields: dict[str, Any]) -> Self:
        """`cls(**fields)`, given every field. A frozen dataclass sets them one by one, which slows a long run."""
        view = cls.__new__(cls)
        vars(view).update(fields)
        return view

    @property
    def rule_set(self) -> AnyGame:
        """The `Game` whose rules this position is played under."""
        return self._rule_set or registry.game(self.game)

    @cached_property
    def log(self) -> tuple[Ruling, ...]:
        """Every ruling that this viewer has been told."""
        return self._log.since(0)

    @property
    def is_over(self) -> bool:
        """Whether the game has ended."""
        return self.to_act is None

    @property
    def hand(self) -> tuple[Any, ...]:
        """This seat's cards. With open hands, those of the seat to act."""
        seat = self.to_act if self.seat is None else self.seat
        hand = None if seat is None else self.hands[seat]
        return () if hand is None else hand

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves allowed now; none unless this seat is to act."""
        return self._legal_moves

    def _describe(self) -> str:
        """The position in a few lines of text."""
        raise NotImplementedError

    def __repr__(self) -> str:
        return self._describe()
