"""Play at one table: who sits where, the computer's answers, the moves made unasked, a lesson's line, and undo."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Self

from foxfire.core import registry
from foxfire.core.bots import Bot
from foxfire.core.checks import seat_number
from foxfire.core.errors import FoxfireError, IllegalMove, quoted
from foxfire.core.replay import states_of
from foxfire.core.rulings import Ruling
from foxfire.core.seats import SEATS
from foxfire.core.state import NEW_GAME, AnyState, State
from foxfire.core.view import View
from foxfire.teaching.table.line import Leg, LineItem, read_line, shortcut, unasked_move

HOT_SEAT = "hot-seat"


class Unasked(NamedTuple):
    """A move that the table made for a person, and the point at which it did."""

    move: str
    state: AnyState
    progress: int | None


class Moment(NamedTuple):
    """A point that undo can return to."""

    state: AnyState
    progress: int | None
    """How many moves of the line's route have been made, or None once play has left it."""
    news: tuple[int, int]
    """For each seat, where in the log the rulings begin that it has not had time to read."""
    settled: int
    """Where in the log the trick, or whatever else is under way, began."""
    refusal: Ruling | None = None
    unasked: tuple[Unasked, ...] = ()
    """What the table has done for people since one of them last moved."""
    by_hand: bool = False
    """Whether the person has taken over the routine choice that is under way."""


def _opening(state: AnyState) -> Moment:
    """A game as one finds it on sitting down: the news is what its last move did."""
    seen = len(state.log) - len(state._history.rulings)
    return Moment(state, 0, (seen, seen), seen)


class Sitting:
    """One game at one table.

    `opponent` is None (one person plays both sides), "hot-seat" (two people share the screen), a bot's level, or a
    bot. Against a bot the person has `seat`. `line` lists the moves of a lesson, a bot's included.
    """

    _now: Moment

    def __init__(
        self,
        state: AnyState,
        *,
        opponent: str | Bot[Any] | None = None,
        seat: int = 0,
        line: Iterable[LineItem] = (),
    ) -> None:
        if not isinstance(state, State):
            raise FoxfireError(f"A table needs a state, such as fox.new_game(), not {quoted(state)}.")
        self.game = registry.game(state.game)
        self.start = state
        self.seat = seat_number("seat", seat)
        self.line, self._route = read_line(self.game, state, line)
        self.opponent = opponent
        self.bot = self._bot_for(opponent)
        self.viewpoint: int | None = None if opponent is None else self.seat
        """Whose eyes the table is seen through; None is open hands."""
        self.turn = 0
        """Counts changes, so that an intent meant for an earlier scene can be ignored."""
        self.asks_all = False
        """Whether the person makes every move, even one that is routine or has no choice in it."""
        self._begin(state)

    @property
    def state(self) -> AnyState:
        """The live position."""
        return self._now.state

    @property
    def done(self) -> bool:
        """Whether the line has been played to its end, or, with no line, the game."""
        return self._line_done if self.line else self.state.is_over

    @property
    def is_waiting(self) -> bool:
        """Whether the computer is to move."""
        state = self.state
        if self.bot is None or state.to_act in (self.seat, None):
            return False
        return not self.game.is_shared(state.public_view())

    @property
    def handover(self) -> int | None:
        """In hot-seat play, the seat that must take the screen before its cards are shown."""
        state = self.state
        if self.opponent != HOT_SEAT or self.viewpoint is None or state.to_act in (self.viewpoint, None):
            return None
        return None if self.game.is_shared(state.public_view()) else state.to_act

    def changed(self, **changes: Any) -> Self:
        """A sitting like this one with another `state` or `opponent`. The line is kept only for its own start."""
        state, opponent = changes.get("state", self.state), changes.get("opponent", self.opponent)
        other = type(self)(state, opponent=opponent, seat=self.seat, line=self.line if state == self.start else ())
        if opponent is self.opponent:
            other.viewpoint = self.viewpoint
        other.turn, other.asks_all = self.turn + 1, self.asks_all
        return other

    def play(self, move: str) -> None:
        """Make a move for a program: a forbidden one raises, and the computer answers at once.

        A move that the table has just made unasked may be named or left out, and another in its place replaces it.
        """
        if not shortcut(self.game, self.state, move):
            if refusal := self.state.why_not(move):
                made = next((each for each in self._now.unasked if not each.state.why_not(move)), None)
                if made is None:
                    raise IllegalMove(refusal.rule, refusal.text)
                if made.move == made.state.read_move(move):
                    self._now = self._now._replace(unasked=self._now.unasked[self._now.unasked.index(made) + 1 :])
                    return
                self._take_over(made)
            move = self.state.read_move(move)
        self._remember()
        self._move(move, by_person=True)
        self.settle()

    def settle(self) -> None:
        """Let the computer make all its moves."""
        while self.is_waiting:
            self._advance()
        self.turn += 1

    def undo(self) -> None:
        """Go back to the person's previous decision."""
        if self._past:
            self._future.append(self._now)
            self._now = self._past.pop()

    def redo(self) -> None:
        """Take back an undo."""
        if self._future:
            self._past.append(self._now)
            self._now = self._future.pop()

    def recall(self) -> None:
        """Let undo reach the decisions that were made before this sitting began, as after a page's reload."""
        self._past[:0] = [_opening(state) for state in states_of(self.start)[:-1] if self._asks_a_person(state)]

    def look(self, viewpoint: object) -> None:
        """See the table as one seat does, or with open hands for None."""
        self.viewpoint = None if viewpoint is None else seat_number("A viewpoint", viewpoint)

    def view(self) -> View:
        """What may be on the screen now."""
        return self._seen(self.state)

    def _seen(self, state: AnyState) -> View:
        view: View = state.public_view() if self.handover is not None else state.view(self.viewpoint)
        return view

    def _bot_for(self, opponent: str | Bot[Any] | None) -> Bot[Any] | None:
        if opponent is None or opponent == HOT_SEAT:
            return None
        if isinstance(opponent, str):
            return self.game.bot(opponent, self.start.seed)
        if not hasattr(opponent, "choose"):
            raise FoxfireError(
                f'An opponent is None, "hot-seat", a level such as "casual", or a bot, not {quoted(opponent)}.'
            )
        return opponent

    def _begin(self, state: AnyState) -> None:
        self._past: list[Moment] = []
        self._future: list[Moment] = []
        self._line_done = False
        self._now = _opening(state)
        self._make_unasked_moves()

    def _asks_a_person(self, state: AnyState) -> bool:
        is_theirs = self.bot is None or state.to_act == self.seat or self.game.is_shared(state.public_view())
        return is_theirs and not unasked_move(self.game, state)

    def _new_game(self) -> None:
        """Deal afresh, with the same options. The old game is one undo away."""
        start = self.start._history.start
        if self.line or start.kind != NEW_GAME:
            raise FoxfireError("This table shows one position, and cannot start another game.")
        before = self._now
        self.start = self.game.state._begin(NEW_GAME, None, start.options)
        self._begin(self.start)
        self._past.append(before)

    def _remember(self) -> None:
        self._past.append(self._now._replace(refusal=None))
        self._future.clear()

    def _advance(self) -> None:
        """Let the computer move until there is something to see."""
        before = self.view()
        while self.bot and self.is_waiting:
            stop = self._next_legal_stop()
            self._move(stop.move if stop else self.bot.choose(self.state.view(self.state.to_act)), by_person=False)
            if len(self.view().log) > len(before.log) and not self._is_trivial():
                return

    def _is_trivial(self) -> bool:
        """Whether anybody can see that the next decision needs no thought."""
        return not self.game.is_secret(self.state.public_view()) and bool(unasked_move(self.game, self.state))

    def _move(self, move: str, *, by_person: bool) -> None:
        stop, now = self._next_legal_stop(), self._now
        news = now.news
        settled = len(now.state.log) if self.game.is_settled(now.state.public_view()) else now.settled
        if by_person:
            shares_screen = self.opponent == HOT_SEAT and self.viewpoint is not None
            south, north = (news[seat] if shares_screen and seat != self.viewpoint else settled for seat in SEATS)
            news = (south, north)
        self._now = now._replace(news=news, settled=settled, refusal=None, unasked=() if by_person else now.unasked)
        self._make(move, stop)
        self._make_unasked_moves()

    def _make(self, move: str, stop: Leg | None) -> None:
        """Play a move or a shortcut, along the line or off it."""
        self._now = self._now._replace(state=self.state.play(*(shortcut(self.game, self.state, move) or [move])))
        if stop and stop.move == move:
            self._pass_stop()
        elif stop:
            self._now = self._now._replace(progress=None)

    def _make_unasked_moves(self) -> None:
        if self._now.by_hand and (self.state.is_over or not self.game.suggested(self.state.view(self.state.to_act))):
            self._now = self._now._replace(by_hand=False)
        while move := self._unasked_move():
            now = self._now
            self._now = now._replace(unasked=(*now.unasked, Unasked(move, now.state, now.progress)))
            self._make(move, self._next_stop())

    def _unasked_move(self) -> str | None:
        if self.asks_all or self._now.by_hand or self.is_waiting:
            return None
        if stop := self._next_stop():
            return stop.move if stop.unasked else None
        if self._has_just_finished_line and self.game.is_settled(self.state.public_view()):
            return None  # the lesson's last position stays to be looked at
        if self.handover is not None and self.game.is_secret(self.state.public_view()):
            return None
        return unasked_move(self.game, self.state)

    @property
    def _has_just_finished_line(self) -> bool:
        end = len(self._route)
        return bool(self._past) and self._past[-1].progress != end == self._now.progress

    def _take_over(self, made: Unasked) -> None:
        """Go back to before a move that the table made, and leave the choice to the person."""
        self._remember()
        settled = min(self._now.settled, len(made.state.log))
        self._now = Moment(made.state, made.progress, self._now.news, settled, by_hand=True)

    def _next_stop(self) -> Leg | None:
        progress = self._now.progress
        return self._route[progress] if progress is not None and progress < len(self._route) else None

    def _next_legal_stop(self) -> Leg | None:
        """Pass over the line's forbidden moves: they are there to be tried, but need not be."""
        while stop := self._next_stop():
            if shortcut(self.game, self.state, stop.move) or not self.state.why_not(stop.move):
                break
            self._pass_stop()
        return stop

    def _pass_stop(self) -> None:
        progress = (self._now.progress or 0) + 1
        self._now = self._now._replace(progress=progress)
        self._line_done |= progress == len(self._route)
