"""A table session: it takes an intent, such as "play 9B" or "undo", and gives the scene to draw."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from foxfire.core.bots import Bot
from foxfire.core.errors import FoxfireError, IllegalMove, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.players import FunctionBot, checked_move, name_of
from foxfire.core.replay import states_of
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import NEW_GAME, AnyState, State
from foxfire.core.view import View
from foxfire.teaching.table import intents, scenes, table_scene
from foxfire.teaching.table.coach import Coach
from foxfire.teaching.table.line import LessonLine, LineItem, LineMove, LineStep
from foxfire.teaching.table.look_ups import look_up
from foxfire.teaching.table.moves import forced_move, play_move_or_shortcut, shortcut_moves, unasked_move
from foxfire.teaching.table.seating import Opponent, Seating
from foxfire.teaching.table.undo import Moment, UnaskedMove, UndoStack


class Session:
    """One game at one table. It holds the `seating`, the `lesson`'s line, the `undo_stack` and the `coach`.

    `line` lists the moves of a lesson, a bot's included. Against a bot the person has `seat`. In hot-seat play that
    seat holds the screen at first, unless `is_held` is false.
    """

    def __init__(
        self,
        state: AnyState,
        *,
        opponent: Opponent = None,
        seat: int = 0,
        line: Iterable[LineItem] = (),
        coach: Coach | None = None,
        is_held: bool = True,
    ) -> None:
        if not isinstance(state, State):
            raise FoxfireError(f"A table needs a state, such as fox.new_game(), not {quoted(state)}.")
        self.start = state
        self.seating = Seating(state, opponent, seat, is_held=is_held)
        self.lesson = LessonLine(state, line)
        self.undo_stack = UndoStack(Moment.opening(state))
        self.coach = coach or Coach()
        self.turn = 0
        """Counts changes, so that an intent meant for an earlier scene can be ignored."""
        self.asks_all = False
        """Whether the person makes every move, even one that is routine or has no choice in it."""
        self._make_unasked_moves()
        self.seating.follow(self.state)

    # How things stand.

    @property
    def game(self) -> AnyGame:
        """The rules of the live position."""
        return self.state.rule_set

    @property
    def now(self) -> Moment:
        return self.undo_stack.now

    @property
    def state(self) -> AnyState:
        """The live position."""
        return self.now.state

    @property
    def line(self) -> tuple[LineMove, ...]:
        """The lesson's moves, each with its note."""
        return self.lesson.moves

    @property
    def opponent(self) -> Opponent:
        return self.seating.opponent

    @property
    def viewpoint(self) -> int | None:
        return self.seating.viewpoint

    @property
    def done(self) -> bool:
        """Whether the line has been played to its end, or, with no line, the game or the puzzle."""
        return self.lesson.was_completed if self.line else self.coach.is_done(self)

    @property
    def is_waiting(self) -> bool:
        """Whether the computer is to move."""
        return self.seating.is_computers_move(self.state) and not self.coach.has_ended_play(self)

    @property
    def handover(self) -> int | None:
        """In hot-seat play, the seat that must take the screen before its cards are shown."""
        return self.seating.handover(self.state)

    @property
    def next_step(self) -> LineStep | None:
        """What comes next in the lesson's line, unless play has left it or finished it."""
        return self.lesson.next_step(self.now.progress)

    @property
    def can_deal_again(self) -> bool:
        """Whether the table can start another game, which one that shows a set position cannot."""
        return not self.line and self.start.history.start.kind == NEW_GAME

    def view(self, state: AnyState | None = None) -> View:
        """What may now be on the screen, of the live position or of another."""
        state = state or self.state
        view: View = state.view(self.viewpoint) if self.seating.visible_seats(self.state) else state.public_view()
        return view

    # For a front end.

    def scene(self) -> Json:
        """All there is to draw. It holds nothing that the viewer may not see."""
        return self.coach.add_to_scene(self, table_scene.scene_of(self))

    def handle(self, intent: object) -> Json:
        """Act on an intent, and return the new scene. Bad input becomes the scene's `error`."""
        try:
            if not isinstance(intent, dict):
                raise FoxfireError(f"An intent is an object with a 'do' key, not {quoted(intent)}.")
            if intent.get("turn", self.turn) != self.turn:  # it was meant for a scene that has gone
                return self.scene()
            if intent.get("do") == "watch":
                return self.scene() | {"slow_motion": table_scene.slow_motion(self)}
            if intent.get("do") == "look up":
                return self.scene() | {"look_up": look_up(self.view(), intent.get("what"))}
            with self._all_or_nothing():
                before = self.state
                if not self.coach.act(self, intent):
                    intents.act(self, intent)
                if self.state is not before:
                    self.seating.follow(self.state)
                self.turn += 1
                return self.scene()
        except FoxfireError as error:
            return self.scene_after_error() | {"error": str(error)}

    def scene_after_error(self) -> Json:
        """The scene on which to show an error. The computer does not go on after one, so it is not thinking."""
        scene, seat = self.scene(), self.state.to_act
        if seat is not None and self.is_waiting:
            scene["prompt"] = f"{NAMES[seat]} could not move."
        return scene

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        """A variant's own power may raise halfway through a move, or in the next scene. Then the move is not made."""
        before = self.undo_stack.copy(), self.turn
        try:
            yield
        except FoxfireError:
            self.undo_stack, self.turn = before
            self.seating.follow(self.state)
            raise

    # For a program, or the coach.

    def play(self, move: str) -> None:
        """Make a move. A forbidden one raises, and the computer answers at once.

        A move that the table has just made unasked may be named or left out, and another in its place replaces it.
        """
        if not shortcut_moves(self.state, move):
            if refusal := self.state.why_not(move):
                unasked = self.now.unasked
                made = next((made for made in unasked if not made.state.why_not(move)), None)
                if made is None:
                    raise IllegalMove(refusal.rule, refusal.text)
                if made.move == made.state.read_move(move):
                    self._update(unasked=unasked[unasked.index(made) + 1 :])
                    return
                self.take_over(made)
            move = self.state.read_move(move)
        with self._all_or_nothing():
            self._make_persons_move(move)
        self.settle()
        self.seating.follow(self.state)

    def settle(self) -> None:
        """Let the computer make all its moves."""
        while self.is_waiting:
            self.advance()
        self.turn += 1

    def undo(self) -> None:
        """Go back to the person's previous decision."""
        self.undo_stack.undo()
        self.seating.follow(self.state)

    def redo(self) -> None:
        """Take back an undo."""
        self.undo_stack.redo()
        self.seating.follow(self.state)

    def look(self, viewpoint: object) -> None:
        """See the table as one seat does, or with open hands for None."""
        self.seating.look(viewpoint)

    def recall(self) -> None:
        """Let undo reach the decisions that were made before this session began, as after a page's reload."""
        self.undo_stack.remember_earlier(self.decisions_among(states_of(self.start)[:-1]))

    def decisions_among(self, states: Iterable[AnyState]) -> list[Moment]:
        """A moment for each of these states in which a person has a choice."""
        seating = self.seating
        own = (state for state in states if not (seating.is_computers_move(state) or seating.is_friends_move(state)))
        asked = (state for state in own if not unasked_move(state))
        return [Moment.opening(state) for state in asked]

    def jump_to(self, state: AnyState) -> None:
        """Play on from another position of the game. The present one is one undo away."""
        self.undo_stack.remember()
        self.undo_stack.now = Moment.opening(state)
        self._make_unasked_moves()

    def changed(self, **changes: Any) -> "Session":
        """A session like this one with another `state` or `opponent`. The line is kept only for its own start."""
        coach = self.coach.for_another_table()
        state, opponent = changes.get("state", self.state), changes.get("opponent", self.opponent)
        line = self.line if state == self.start else ()
        holder = self.seating.holder if self.seating.takes_turns_at_screen else None
        seat = self.seating.seat if holder is None else holder  # a computer takes the place of the other player
        other = Session(state, opponent=opponent, seat=seat, line=line, coach=coach, is_held=False)
        if opponent is self.opponent:
            other.seating.turn_to(self.viewpoint)
        other.turn, other.asks_all = self.turn + 1, self.asks_all
        return other

    # For the intents.

    def try_move(self, text: str) -> None:
        """A person's move. A forbidden one changes nothing but the refusal shown, unless the line asks for it."""
        state = self.state
        if self.handover is not None and not self.game.is_shared(state.public_view()):
            return
        # Even with open hands, a person may not play the computer's cards.
        view = state.view(self.seating.seat) if self.is_waiting else self.view()
        is_shortcut = bool(view.legal_moves() and shortcut_moves(state, text))
        move = text if is_shortcut else state.read_move(text)
        refusal = None if is_shortcut else scenes.refusal(state, view, move)
        if refusal is None:
            self._make_persons_move(move)
            return
        if self.next_step and self.next_step.move == move and state.why_not(move):
            self.undo_stack.remember()
            self._advance_line()
            self._make_unasked_moves()
        self._update(refusal=refusal)

    def advance(self) -> None:
        """Let the computer move until there is something to see."""
        logged, bot = table_scene.visible_log_length(self), self.seating.bot
        while bot and self.is_waiting:
            self.undo_stack.leave_future()
            step = self._next_legal_step()
            self._make_move(step.move if step else self._move_of(bot), by_person=False)
            if table_scene.visible_log_length(self) > logged and not self._is_plainly_routine():
                return

    def ask_all(self, asks_all: bool) -> None:
        """Leave every move to the person, or let the table make the routine ones again."""
        self.asks_all = asks_all
        self._make_unasked_moves()

    def deal_again(self) -> None:
        """Start a new game with the same options and rules, but for corrections. The old game is one undo away."""
        if not self.can_deal_again:
            raise FoxfireError("This table shows one position, and cannot start another game.")
        self.start = self.game.corrected.begin(NEW_GAME, None, self.start.history.start.options)
        this_game = [moment for moment in self.undo_stack.later() if moment.state.seed == self.state.seed]
        self.undo_stack = UndoStack(this_game[-1] if this_game else self.now)  # its undone moves are not lost
        self.seating.hide_hands()
        self.jump_to(self.start)

    def take_over(self, made: UnaskedMove) -> None:
        """Go back to before a move that the table made, and leave the choice to the person."""
        self.undo_stack.remember()
        trick_from = min(self.now.trick_from, len(made.state.history.log()))
        self.undo_stack.now = Moment(made.state, made.progress, self.now.unread_from, trick_from, by_hand=True)

    # Making moves.

    def _update(self, **changes: Any) -> None:
        self.undo_stack.now = self.now._replace(**changes)

    def _move_of(self, bot: Bot[Any]) -> str:
        if isinstance(bot, FunctionBot):
            return checked_move(bot, self.state, f"Your function {name_of(bot, self.game)}")
        return bot.choose(self.state.view(self.state.to_act))

    def _make_persons_move(self, move: str) -> None:
        self.coach.before_move(self, move)
        self.seating.follow(self.state)  # a decision that is made together ends with a hand-over
        self.undo_stack.remember()
        self._make_move(move, by_person=True)

    def _make_move(self, move: str, *, by_person: bool) -> None:
        step = self._next_legal_step()
        if self.game.is_settled(self.state.public_view()):
            self._update(trick_from=len(self.state.history.log()))
        if by_person:
            self._mark_rulings_read()
            self._update(unasked=())
        self._update(refusal=None)
        self._apply(move, step)
        self._make_unasked_moves()
        self.coach.after_move(self)

    def _mark_rulings_read(self) -> None:
        """Whoever is at the screen has read all that came before this trick."""
        readers = (self.viewpoint,) if self.seating.takes_turns_at_screen else SEATS
        now = self.now
        self._update(unread_from=tuple(now.trick_from if seat in readers else now.unread_from[seat] for seat in SEATS))

    def _apply(self, move: str, step: LineStep | None) -> None:
        """Play a move or a shortcut, which either is the line's next `step` or leaves the line."""
        self._update(state=play_move_or_shortcut(self.state, move))
        if step and step.move == move:
            self._advance_line()
        elif step:
            self._update(progress=None)

    def _make_unasked_moves(self) -> None:
        state = self.state
        if self.now.by_hand and (state.is_over or not self.game.suggested(state.view(state.to_act))):
            self._update(by_hand=False)
        while move := self._next_unasked_move():
            self._update(unasked=(*self.now.unasked, UnaskedMove(move, self.state, self.now.progress)))
            self._apply(move, self.next_step)

    def _next_unasked_move(self) -> str | None:
        if self.seating.is_friends_move(self.state):
            return forced_move(self.state)
        if self.asks_all or self.now.by_hand or self.is_waiting:
            return None
        if step := self.next_step:
            return step.move if step.unasked else None
        if self._has_just_completed_line() and self.game.is_settled(self.state.public_view()):
            return None  # the lesson's last position stays to be looked at
        if self.handover is not None and self.game.is_secret(self.state.public_view()):
            return None
        return unasked_move(self.state)

    def _is_plainly_routine(self) -> bool:
        """Whether anybody can see that the next decision needs no thought."""
        return not self.game.is_secret(self.state.public_view()) and bool(unasked_move(self.state))

    # Following the line.

    def _advance_line(self) -> None:
        self._update(progress=self.lesson.advance(self.now.progress))

    def _next_legal_step(self) -> LineStep | None:
        """Pass over the line's forbidden moves: they are there to be tried, but need not be."""
        while (step := self.next_step) and not shortcut_moves(self.state, step.move) and self.state.why_not(step.move):
            self._advance_line()
        return step

    def _has_just_completed_line(self) -> bool:
        end, previous = len(self.lesson.steps), next(self.undo_stack.earlier(), None)
        return self.now.progress == end and previous is not None and previous.progress != end
