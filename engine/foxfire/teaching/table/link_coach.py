"""One friend's table in a game by link. It shows the other's moves, and says when there is a link to send."""

from typing import NamedTuple

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.teaching.fields import Fields
from foxfire.teaching.table import table_scene
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.seating import BY_LINK, is_shared
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.undo import Moment, UndoStack
from foxfire.teaching.turn_links import Turn, write_turn

_REVIEWING = ("review", "review more", "close review")
_PLAYING = ("play", "undo", "redo", "cancel", "change", "ask", "hint")


class Exchange(NamedTuple):
    """How far the links of a game have got, as one player knows it. Each number counts moves from the start."""

    since: int = 0
    """Where the friend's last turn began."""
    received: int = 0
    """Where it ended."""
    watched: int = 0
    """How far this player has watched it."""
    is_sent: bool = False
    """Whether the moves after `received` have gone to the friend."""

    @staticmethod
    def read(stored: object, state: AnyState) -> "Exchange":
        """What a browser has stored about this game, checked."""
        fields = Fields(stored, "a game by link")
        received = fields.number("received", 0, state.history.length)
        since, watched = fields.number("since", 0, received), fields.number("watched", 0, received)
        return Exchange(since, received, watched, fields.flag("is_sent"))


def linked_session(kept: object, seat: int) -> Session:
    """The table of a kept game by link: its `record`, and in `session` its exchange."""
    fields = Fields(kept, "a game by link")
    state = load(fields.get("record"))
    coach = LinkCoach(states_of(state), Exchange.read(fields.get("session"), state))
    session = Session(state, opponent=BY_LINK, seat=seat, coach=coach)
    session.asks_all = Fields(fields.get("session"), "a game by link").flag("asks_all")
    coach.show(session)
    return session


class LinkCoach(GameCoach):
    """It allows only what keeps the friend's cards hidden, and both players in one game."""

    can_retry = False

    def __init__(self, states: list[AnyState], exchange: Exchange) -> None:
        super().__init__()
        self.exchange = exchange
        self._states = states
        """The game as it was when the table was opened."""

    def status(self, session: Session) -> str:
        """One of "watch", "go on" (the friend ended a round), "move", "send", "wait" and "over"."""
        state, (_, received, watched, is_sent) = session.state, self.exchange
        if watched < received:
            return "go on" if self._has_round_just_ended() else "watch"
        if not (state.is_over or session.seating.is_friends_move(state)):
            return "move"
        if state.is_over and state.history.length == received:
            return "over"
        return "wait" if is_sent else "send"

    def furthest(self, session: Session) -> AnyState:
        """The game with all of the friend's moves, watched or not."""
        return self._states[-1] if self.exchange.watched < self.exchange.received else session.state

    def link(self, session: Session) -> str | None:
        """The link for the friend, once the turn is over."""
        if self.status(session) not in ("send", "wait"):
            return None
        return write_turn(Turn(session.state, session.seating.seat, self.exchange.received))

    def kept(self, session: Session) -> Json:
        """What `linked_session` needs to make this table again."""
        return {
            "record": self.furthest(session).record(),
            "session": self.exchange._asdict() | {"asks_all": session.asks_all},
        }

    def show(self, session: Session) -> None:
        """Put on the table the game as far as it has been watched, or else as it was left."""
        since, received, watched, is_sent = self.exchange
        states = self._states[: watched + 1] if watched < received else self._states
        last = len(states) - 1
        unread_from = _last_settled(states[: last if last > received else since])
        now = Moment(states[last], 0, (unread_from, unread_from), _last_settled(states))
        first = last
        while first > received and not is_sent and not _reveals(states[first - 1], states[first], session):
            first -= 1
        session.undo_stack = UndoStack(now, session.decisions_among(states[first:last]))
        if watched == received and not is_sent:
            session.ask_all(session.asks_all)  # this makes any move that has no choice in it

    def act(self, session: Session, intent: Json) -> bool:
        asked, status = intent.get("do"), self.status(session)
        if asked == "advance":
            self._watch_next(session)
        elif asked == "send" and status in ("send", "wait"):
            self.exchange = self.exchange._replace(is_sent=True)
            session.undo_stack = UndoStack(session.now._replace(unasked=(), refusal=None))
        elif asked in _REVIEWING:
            return super().act(session, intent | {"seat": session.seating.seat})
        elif asked in _PLAYING and status not in ("watch", "go on"):
            return super().act(session, intent)
        else:
            raise FoxfireError(f"In a game by link, the table cannot do {quoted(asked)} now.")
        return True

    def after_move(self, session: Session) -> None:
        if _reveals(next(session.undo_stack.earlier()).state, session.state, session):
            session.undo_stack = UndoStack(session.now)

    def add_to_scene(self, session: Session, scene: Json) -> Json:
        scene, status = super().add_to_scene(session, scene), self.status(session)
        if status in ("watch", "go on"):
            scene |= {"controls": [], "waiting": status == "watch"}
            scene["coach"]["can_hint"] = False
        scene["can"] |= {"new": False, "restart": False, "bring back": False}
        return scene | {"by_link": status, "prompt": _prompt(session, status, scene["prompt"])}

    def _watch_next(self, session: Session) -> None:
        """Go through the friend's moves until there is something to see."""
        logged = table_scene.visible_log_length(session)
        while self.exchange.watched < self.exchange.received:
            self.exchange = self.exchange._replace(watched=self.exchange.watched + 1)
            self.show(session)
            if table_scene.visible_log_length(session) > logged:
                return

    def _has_round_just_ended(self) -> bool:
        watched = self.exchange.watched
        return watched > 0 and is_shared(self._states[watched]) and not is_shared(self._states[watched - 1])


def _prompt(session: Session, status: str, usual: str) -> str:
    friend, state = NAMES[1 - session.seating.seat], session.state
    match status:
        case "watch":
            return "Since your last move…"
        case "go on":
            return f"This is how the round ended. {friend} has played on."
        case "send" if state.is_over:
            return f"{usual} Send one last link, so that your friend sees the end."
        case "send":
            return f"It is {friend}'s move. Send your friend the link."
        case "wait" if not state.is_over:
            return f"Waiting for {friend}. When your friend sends a link back, open it."
        case "move" if is_shared(state) and len(state.legal_moves()) > 1:
            return f"{usual} You choose for both."
    return usual


def _last_settled(states: list[AnyState]) -> int:
    """Where in the log the trick, or the like, began that is under way in the last of these states."""
    settled = (state for state in reversed(states) if state.rule_set.is_settled(state.public_view()))
    return next((len(state.history.log()) for state in settled), 0)


def _reveals(before: AnyState, after: AnyState, session: Session) -> bool:
    """Whether the moves between showed the player some luck, a friend's card or a drawn one. Undo would be a peek."""
    seat = session.seating.seat
    chosen = " ".join(after.moves[before.history.length :])
    taken_openly = [
        card for ruling in after.history.log(()).since(len(before.history.log(()))) for card in ruling.cards
    ]
    known = (*before.hands[seat], *taken_openly)
    has_drawn = any(card not in known and card not in chosen for card in after.hands[seat])
    return has_drawn or after.history.events != before.history.events or after.hands[1 - seat] != before.hands[1 - seat]
