"""A *spec* is a table as JSON, from which its session can be made again.

Its keys are `record` and, as for a `Session`, `opponent`, `seat`, `line` and `viewpoint`. Only `record` is required.
With `recall`, undo reaches the moves of the record.
A table with no line has the coach, unless `coach` is false, and `review` is a seat whose review is open.
A puzzle's spec is `{"puzzle": id}`.
"""

from foxfire.coach.reviews import review
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.teaching.table.coaching import CoachedSession
from foxfire.teaching.table.puzzle import PuzzleSession
from foxfire.teaching.table.session import Session


def spec_of(session: Session) -> Json | None:
    """The spec of a session, at the start of its line if it has one. None if its opponent is someone's own code."""
    if isinstance(session, PuzzleSession):
        return {"game": session.game.name, "record": session.start.record(), "puzzle": session.puzzle.id}
    opponent: object = session.opponent
    if session.bot is not None and not isinstance(opponent, str):
        bot = session.bot
        level = next((level for level, kind in session.game.bots.items() if type(bot) is kind), None)
        if level is None:
            return None
        opponent = {"level": level, "seed": bot.seed, "work": bot.work}
    return {
        "game": session.game.name,
        "record": (session.start if session.line else session.state).record(),
        "opponent": opponent,
        "seat": session.seat,
        "line": [list(stop) for stop in session.line],
        "viewpoint": session.viewpoint,
        "coach": isinstance(session, CoachedSession),
    } | ({"review": session.review.seat} if isinstance(session, CoachedSession) and session.review else {})


def session_from(spec: object) -> Session:
    """The session that a spec describes, once the computer has made any opening moves."""
    if isinstance(spec, dict) and "puzzle" in spec:
        return PuzzleSession(spec["puzzle"])
    if not isinstance(spec, dict) or not isinstance(spec.get("record"), str):
        raise FoxfireError(f"A table needs a record, and {quoted(spec)} has none.")
    state, opponent = load(spec["record"]), spec.get("opponent")
    if isinstance(opponent, dict):
        game = Session(state).game
        opponent = game.bot(opponent.get("level", ""), opponent.get("seed"), work=opponent.get("work"))
    kind = CoachedSession if spec.get("coach", True) else Session
    session = kind(state, opponent=opponent, seat=spec.get("seat", 0), line=spec.get("line", ()))
    if isinstance(session, CoachedSession) and "review" in spec:
        session.open_review(review(state, spec["review"]))
    if spec.get("recall"):
        session.recall()
    session.look(spec.get("viewpoint", session.viewpoint))
    session.settle()
    return session


def report(session: Session, scene: Json | None = None) -> Json:
    """What a page is told after each intent. Only the scene is for drawing: the record holds every secret."""
    return {"scene": scene or session.scene(), "record": session.state.record(), "done": session.done}
