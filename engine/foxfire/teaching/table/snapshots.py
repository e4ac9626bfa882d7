"""A table as JSON, so that a page can keep it over a reload: the game, and all that undo and redo lead to.

docs/formats.md describes the format. A snapshot never says who holds the screen, since after a reload nobody knows.
"""

import json
import zlib
from collections.abc import Sequence

from foxfire.core.errors import FoxfireError
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.replay import states_of
from foxfire.core.state import AnyState
from foxfire.teaching.fields import Fields, as_list, as_number
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.undo import Moment, UnaskedMove, UndoStack

MOST_BRANCHES = 8
"""Each way that the game went is kept as a whole record. Past this many, undo no longer reaches the shortest."""
MOST_MOMENTS = 1_000_000


class _Branches:
    """The fewest records that pass through all the given states. The first state's own record comes first."""

    def __init__(self, first: AnyState, others: Sequence[AnyState]) -> None:
        self.records: list[str] = []
        self._numbers: dict[int, int] = {}
        """For each link of history, by its `id`, the number of a record that passes through it."""
        for state in (first, *sorted(others, key=lambda state: -state.history.length)):
            if id(state.history) not in self._numbers:
                self._add(state)

    def number_of(self, state: AnyState) -> int:
        return self._numbers[id(state.history)]

    def _add(self, state: AnyState) -> None:
        record = state.record()
        number = next((number for number, longer in enumerate(self.records) if longer.startswith(record)), None)
        if number is None:
            number = len(self.records)
            self.records.append(record)
        for link in state.history.links():
            self._numbers.setdefault(id(link), number)


def furthest(session: Session) -> AnyState:
    """The game as far as it has been played. Looking back with undo does not shorten it."""
    ahead = [moment.state for moment in session.undo_stack.later() if moment.state.history.length]
    if not ahead:
        return session.state
    branches = _Branches(session.state, ahead)
    for state in reversed(ahead):
        is_later = state.history.length >= session.state.history.length
        if is_later and branches.records[branches.number_of(state)].startswith(branches.records[0]):
            return state
    return session.state


def snapshot_of(session: Session) -> Json:
    """The `record` of the game, and the `session` that is open on it."""
    stack = session.undo_stack
    past, future = [*stack.earlier()][::-1], [*stack.later()]
    states = [moment.state for moment in (*past, stack.now, *future, *stack.set_aside)]
    branches = _Branches(furthest(session), states)

    def written(moments: Sequence[Moment]) -> list[list[object]]:
        numbered = ((branches.number_of(moment.state), moment) for moment in moments)
        return [_written(branch, moment) for branch, moment in numbered if branch < MOST_BRANCHES]

    return {
        "record": branches.records[0],
        "session": {
            "branches": branches.records[1:MOST_BRANCHES],
            "past": written(past),
            "now": written([stack.now])[0],
            "future": written(future),
            "set_aside": written(stack.set_aside),
            "players": _players(session),
            "viewpoint": session.viewpoint,
            "asks_all": session.asks_all,
            "lesson": _lesson(session),
            "was_completed": session.lesson.was_completed,
            "coach": session.coach.snapshot(),
        },
    }


def _written(branch: int, moment: Moment) -> list[object]:
    unasked = [[made.state.history.length, made.progress] for made in moment.unasked]
    place = [branch, moment.state.history.length, moment.progress]
    return [*place, *moment.unread_from, moment.trick_from, moment.by_hand, unasked]


def _players(session: Session) -> list[object]:
    """All that decides which moves are a person's: how many people play, and the seat of one who plays alone."""
    return ["computer", session.seating.seat] if session.seating.bot else [session.opponent]


def _lesson(session: Session) -> int | None:
    """A checksum of what the table was set up to show, or None if it is for any game."""
    if session.can_deal_again:
        return None
    start = session.start
    shown = [start.record(), [move for move, _ in session.line]] if session.line else start.history.start.options
    return zlib.crc32(json.dumps(shown).encode())


def restore(session: Session, snapshot: object) -> None:
    """Put a new session where the snapshot's was. If the snapshot is damaged, raise, and leave the session alone."""
    whole = Fields(snapshot, "a kept table")
    kept = Fields(whole.get("session"), "a kept table")
    is_same_lesson = kept.get("lesson") == _lesson(session)
    if not is_same_lesson and not session.line:
        raise FoxfireError("The kept table shows another position.")
    branches = [_states(session, record) for record in (whole.get("record"), *kept.entries("branches", MOST_BRANCHES))]
    most_progress = len(session.lesson.steps) if is_same_lesson else None

    def read(key: str) -> list[Moment]:
        return [_read(written, branches, most_progress) for written in kept.entries(key, MOST_MOMENTS)]

    now = _read(kept.get("now"), branches, most_progress)
    past, future, set_aside = read("past"), read("future"), read("set_aside")
    if not is_same_lesson:  # The site has been updated. The game stays, and "Back to the lesson" finds the new line.
        past.insert(0, session.now)
    if kept.get("players") == _players(session):
        session.seating.turn_to(kept.get("viewpoint"))
        session.seating.hide_hands()
    else:
        length, (*before_end, end) = now.state.history.length, branches[0]
        past = session.decisions_among(before_end[:length])
        future = [*session.decisions_among(before_end[length + 1 :]), Moment.opening(end)] if future else []
    session.undo_stack = UndoStack(now, past, future, set_aside)
    session.asks_all = kept.get("asks_all") is True
    session.lesson.was_completed = is_same_lesson and kept.get("was_completed") is True
    session.coach.restore(session, kept.get("coach"))


def _states(session: Session, record: object) -> list[AnyState]:
    """Every state of a record. Where it passes through the table's start, it has that very state."""
    if not isinstance(record, str):
        raise FoxfireError("A kept table needs a record.")
    start, start_record = session.start, session.start.record()
    states = states_of(start if record == start_record else load(record, game=session.game))
    game = states[0].rule_set
    is_other_variant = (game.house_rules or session.game.house_rules) and game != session.game
    if game.name != session.game.name or is_other_variant:
        raise FoxfireError("The kept table is of another game.")
    if record.startswith(start_record):
        states[start.history.length] = start
    return states


def _read(written: object, branches: list[list[AnyState]], most_progress: int | None) -> Moment:
    """The reverse of `_written`. With no `most_progress`, the moment is off the lesson's line."""
    branch, length, progress, south, north, trick_from, by_hand, unasked = _exactly(8, written)
    states = branches[as_number(branch, "A branch", 0, len(branches) - 1)]
    length = as_number(length, "A moment", 0, len(states) - 1)

    def on_line(steps: object) -> int | None:
        return None if steps is None or most_progress is None else as_number(steps, "Progress", 0, most_progress)

    def in_log(place: object) -> int:
        return min(as_number(place, "A place in the log", 0, 10**9), len(states[length].history.log()))

    def unasked_move(made: object) -> UnaskedMove:
        before, steps = _exactly(2, made)
        before = as_number(before, "An earlier moment", 0, length - 1)
        return UnaskedMove(str(states[before + 1].history.move), states[before], on_line(steps))

    return Moment(
        states[length],
        on_line(progress),
        (in_log(south), in_log(north)),
        in_log(trick_from),
        unasked=tuple(map(unasked_move, as_list(unasked, "The table's own moves", length))),
        by_hand=by_hand is True,
    )


def _exactly(count: int, value: object) -> list[object]:
    parts = as_list(value, "A moment", count)
    if len(parts) < count:
        raise FoxfireError("A moment is cut short.")
    return parts
