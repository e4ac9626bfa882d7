"""Who sits at a table, and whose cards are on the screen."""

from typing import Any

from foxfire.core.bots import Bot
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.players import Player, as_bot
from foxfire.core.seats import SEATS
from foxfire.core.state import AnyState

HOT_SEAT = "hot-seat"
BY_LINK = "by-link"
"""The opponent at a table that link_coach.py has set up."""

Opponent = Player | None
"""None (one person plays both sides), "hot-seat" (two people share the screen), a level, a bot or a function."""


class Seating:
    """The players of the game that begins at `start`. Against a bot, the person has `seat`.

    In hot-seat play, the only cards on the screen are those of its `holder`. A player becomes the holder only by
    saying who they are at a hand-over, and stops being it whenever the screen may have changed hands.
    """

    def __init__(self, start: AnyState, opponent: Opponent, seat: int, *, is_held: bool = True) -> None:
        self.seat = seat_number("seat", seat)
        self.opponent = opponent
        self.bot = _bot_for(opponent, start)
        self.viewpoint: int | None = None if opponent is None else self.seat
        """Whose eyes the table is seen through. None is open hands."""
        self.holder: int | None = self.seat if is_held else None
        """Who holds the screen, or None if that is not known."""
        self._called: int | None = None
        """Who has been asked to take the screen though it is not their move."""

    def look(self, viewpoint: object) -> None:
        """Put the screen in one seat's hands, or open both hands for None."""
        self.turn_to(viewpoint)
        self.holder, self._called = self.viewpoint, None

    def turn_to(self, viewpoint: object) -> None:
        """Like `look`, but in hot-seat play the seat's cards wait for a hand-over."""
        self.viewpoint = None if viewpoint is None else seat_number("A viewpoint", viewpoint)
        if self.holder != self.viewpoint:
            self.put_down()

    def call(self, seat: int) -> None:
        """Ask one seat to take the screen, unless it has it."""
        if self.holder != seat:
            self.holder, self._called = None, seat

    def put_down(self) -> None:
        """Forget who holds the screen."""
        self.holder = self._called = None

    def hide_hands(self) -> None:
        """In hot-seat play, show no cards until the next hand-over. That ends any agreement to open the hands."""
        if self.opponent == HOT_SEAT and self.viewpoint is None:
            self.viewpoint = self.seat
        self.put_down()

    def follow(self, state: AnyState) -> None:
        """Play has come to rest here. Unless it is the holder's own move, the screen is passed on or shared."""
        if self.holder is None or self.holder != state.to_act or is_shared(state):
            self.put_down()

    @property
    def takes_turns_at_screen(self) -> bool:
        """Whether two people share the screen, and neither may see the other's cards."""
        return self.opponent == HOT_SEAT and self.viewpoint is not None

    @property
    def has_one_seat(self) -> bool:
        """Whether the person at the screen plays `seat` alone, against the computer or a friend elsewhere."""
        return self.bot is not None or self.opponent == BY_LINK

    def is_friends_move(self, state: AnyState) -> bool:
        """Whether a game by link needs the other player. A shared decision goes to whoever has just moved."""
        return self.opponent == BY_LINK and self._is_other_seats_move(state)

    def is_computers_move(self, state: AnyState) -> bool:
        return self.bot is not None and self._is_other_seats_move(state)

    def _is_other_seats_move(self, state: AnyState) -> bool:
        return state.to_act not in (self.seat, None) and not is_shared(state)

    def handover(self, state: AnyState) -> int | None:
        """In hot-seat play, the seat that must take the screen before its cards are shown."""
        if not self.takes_turns_at_screen:
            return None
        if self._called is not None:
            return self._called
        return None if state.to_act == self.holder or is_shared(state) else state.to_act

    def visible_seats(self, state: AnyState) -> tuple[int, ...]:
        """The seats whose secrets may be on the screen."""
        if self.takes_turns_at_screen:
            return () if self.holder is None or self.handover(state) is not None else (self.holder,)
        return SEATS if self.viewpoint is None else (self.viewpoint,)

    def role(self, seat: int) -> str:
        """The word beside a seat's name."""
        if not self.has_one_seat:
            return ""
        if seat == self.seat:
            return "you"
        return "computer" if self.bot else "friend"


def _bot_for(opponent: Opponent, start: AnyState) -> Bot[Any] | None:
    if opponent is None or opponent in (HOT_SEAT, BY_LINK):
        return None
    if not (isinstance(opponent, str) or hasattr(opponent, "choose") or callable(opponent)):
        raise FoxfireError(
            'An opponent is None, "hot-seat", a level such as "casual", a bot, or a function from a view to a move, '
            f"not {quoted(opponent)}."
        )
    return as_bot(opponent, start.rule_set, start.seed)


def is_shared(state: AnyState) -> bool:
    """Whether the decision, such as to deal, is for both players together."""
    return state.rule_set.is_shared(state.public_view())
