"""What an edition of Ashes does in its own way. Shared code reaches it as `position.edition`."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from foxfire.core.rulings import Ruling
    from foxfire.duel.model.events import Act, Cause, Event
    from foxfire.duel.model.position import Piece, Position

Task = Any
"""One of `flow/tasks.py`, which the model does not import."""


class Edition(ABC):
    """The steps of play that differ between editions. Everything else is in `duel/`, once."""

    title: str
    box: str
    """What its cards are called together, such as "first-edition core set"."""
    a_deck: str
    """How a message names its class of deck."""
    other_box: str
    other_cards: tuple[str, ...]
    """The other edition's `box`, and the names of the cards that only it has."""
    rewritten: tuple[str, ...] = ()
    """The names of the cards that can be played with or without their errata."""
    successors: Mapping[str, str]
    """Shared code cites the first edition's rules. For each that this edition replaces, the id to cite instead."""
    flags: Mapping[str, str]
    """Its own keywords of `position`. Each is a pair of booleans, for this field of the two Phoenixborn."""
    charm_attack: int
    charm_life: int
    """What a charm die adds to the unit that it is on."""
    most_charms: int
    """How many charm dice one unit can carry."""
    can_gang_up: bool
    """Whether several units can attack one unit together."""
    must_counter: bool
    """Whether a unit that blocks or guards has to counter."""
    settle: Task
    """Checks the board, settles the damage in `position.hits`, and then opens `position.windows`."""

    @abstractmethod
    def charm_owner(self, seat: int) -> int:
        """Whose die it is, when a charm die is on a unit of this seat's."""

    # The round

    def introduce(self, position: Position) -> None:  # noqa: B027
        """Log anything more that a new game should say about its rules."""

    @abstractmethod
    def prepare(self, round: int) -> Task:
        """The task that begins a round."""

    @abstractmethod
    def recover(self) -> Task:
        """The task that begins the Recovery phase."""

    @abstractmethod
    def end_turn(self, position: Position) -> None:
        """End the active player's turn."""

    # Playing a card

    def why_no_room(self, position: Position, act: Act) -> Ruling | None:
        """Why a full battlefield or spellboard keeps a card from being played, if it does."""
        return None

    @abstractmethod
    def why_untargetable(self, position: Position, act: Act, piece: Piece) -> Ruling | None:
        """Why a piece of the right kind still cannot be an act's target or host, if it cannot."""

    @abstractmethod
    def resolution(self, position: Position, act: Act) -> Task:
        """The task that follows an act's payment, which is about to begin."""

    @abstractmethod
    def effect_task(self, act: Act, effect: Any) -> Task:
        """The task that carries out one effect of an act."""

    @abstractmethod
    def cancel(self, position: Position, act: Act) -> None:
        """Let `act` stop the spell, ability or dice power whose targeting it answers."""

    @abstractmethod
    def open_window(self, position: Position, event: Event, triggered: tuple[Act, ...]) -> None:
        """Let the players answer an event, which has set off the abilities in `triggered`."""

    # Attacking

    def why_unattackable(self, position: Position, unit: Piece) -> Ruling | None:
        """Why an enemy unit cannot be attacked, if it cannot."""
        return None

    @abstractmethod
    def declare_attackers(self) -> Task:
        """The first task of an attack."""

    # Harm. What is not done at once waits in `position.hits`.

    @abstractmethod
    def deal(self, position: Position, piece: Piece, amount: int, cause: Cause) -> None:
        """Deal damage."""

    @abstractmethod
    def wound(self, position: Position, piece: Piece, amount: int, cause: Cause) -> None:
        """Place wound tokens."""

    @abstractmethod
    def destroy(self, position: Position, piece: Piece, cause: Cause) -> None:
        """Destroy a unit."""

    @abstractmethod
    def receive_token(self, position: Position, piece: Piece, counter: str, cause: Cause) -> None:
        """Give a piece one token that is moved from another. `counter` is its field, such as "wounds"."""
