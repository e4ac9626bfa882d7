"""The tables of a plain page, each known by a number that the page gives it."""

from collections.abc import Sequence

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.teaching.api.parts import MissingPart
from foxfire.teaching.table.link_coach import LinkCoach
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.snapshots import furthest, snapshot_of
from foxfire.teaching.table.specs import report, session_from, summary_of

_sessions: dict[int, Session] = {}
_specs: dict[int, Json] = {}
"""For each table, the spec that opens it as it was last reported."""


def open_table(table: int, spec: Json, intents: Sequence[object] = ()) -> Json:
    """Set up the page's table of this number, and catch up with what was done on it before Python had started."""
    session = session_from(spec)
    for intent in intents:
        session.handle(intent)
    opened = _report(session, session.scene())
    _sessions[table], _specs[table] = session, spec | {"kept": opened["snapshot"]}
    return opened


def act(table: int, intent: object) -> Json:
    """Pass an intent to a table."""
    if table not in _sessions:
        raise FoxfireError(f"There is no table {quoted(table)}.")
    try:
        answer = _report(_sessions[table], _sessions[table].handle(intent))
    except MissingPart:  # The intent will come again, so undo what it has done so far.
        _sessions[table] = session_from(_specs[table])
        raise
    _specs[table]["kept"] = answer["snapshot"]
    return answer


def close_table(table: int) -> None:
    """Forget a table that has left the page."""
    _sessions.pop(table, None)
    _specs.pop(table, None)


def _report(session: Session, scene: Json) -> Json:
    """The usual report, with the snapshot for the page to keep, and how the game in that snapshot stands."""
    if isinstance(coach := session.coach, LinkCoach):
        state = coach.furthest(session)
        kept = {"snapshot": coach.kept(session), "summary": summary_of(state) | {"moves": state.history.length}}
        return report(session, scene) | kept | {"link": coach.link(session)}
    return report(session, scene) | {"snapshot": snapshot_of(session), "summary": summary_of(furthest(session))}
