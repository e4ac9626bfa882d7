"""Who sits at a table, and whose cards are on the screen."""

from typing import Any

from foxfire.core.bots import Bot
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.seats import SEATS
from foxfire.core.state import AnyState

HOT_SEAT = "hot-seat"

Opponent = str | Bot[Any] | None
"""None (one person plays both sides), "hot-seat" (two people share the screen), a bot's level, or a bot."""


class Seating:
    """The players of the game that begins at `start`. Against a bot, the person has `seat`."""

    def __init__(self, start: AnyState, opponent: Opponent, seat: int) -> None:
        self.seat = seat_number("seat", seat)
        self.opponent = opponent
        self.bot = _bot_for(opponent, start)
        self.viewpoint: int | None = None if opponent is None else self.seat
        """Whose eyes the table is seen through. None is open hands."""

    def look(self, viewpoint: object) -> None:
        """See the table as one seat does, or with open hands for None."""
        self.viewpoint = None if viewpoint is None else seat_number("A viewpoint", viewpoint)

    @property
    def takes_turns_at_screen(self) -> bool:
        """Whether two people share the screen, and neither may see the other's cards."""
        return self.opponent == HOT_SEAT and self.viewpoint is not None

    def is_computers_move(self, state: AnyState) -> bool:
        return self.bot is not None and state.to_act not in (self.seat, None) and not _is_shared(state)

    def handover(self, state: AnyState) -> int | None:
        """In hot-seat play, the seat that must take the screen before its cards are shown."""
        if not self.takes_turns_at_screen or state.to_act in (self.viewpoint, None) or _is_shared(state):
            return None
        return state.to_act

    def visible_seats(self, state: AnyState) -> tuple[int, ...]:
        """The seats whose secrets may be on the screen."""
        if self.handover(state) is not None:
            return ()
        return SEATS if self.viewpoint is None else (self.viewpoint,)

    def role(self, seat: int) -> str:
        """The word beside a seat's name."""
        if self.bot is None:
            return ""
        return "you" if seat == self.seat else "computer"


def _bot_for(opponent: Opponent, start: AnyState) -> Bot[Any] | None:
    if opponent is None or opponent == HOT_SEAT:
        return None
    if isinstance(opponent, str):
        return start.rule_set.bot(opponent, start.seed)
    if not hasattr(opponent, "choose"):
        raise FoxfireError(
            f'An opponent is None, "hot-seat", a level such as "casual", or a bot, not {quoted(opponent)}.'
        )
    return opponent


def _is_shared(state: AnyState) -> bool:
    return state.rule_set.is_shared(state.public_view())
