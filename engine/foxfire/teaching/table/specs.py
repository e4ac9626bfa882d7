"""A *spec* is a table as JSON, from which its session can be made again.

Its keys are `record` and, as for a `Session`, `opponent`, `seat`, `line` and `viewpoint`. Only `record` is required.
With `recall`, undo reaches the moves of the record. With `kept`, a snapshot, the table carries on from where that was.
A hot-seat table begins with a hand-over, since a spec cannot know who holds the screen.
A table has the coach, unless `coach` is false, and `review` is a seat whose review is open.
A puzzle's spec is `{"puzzle": id}`. A game by link has the opponent "by-link", a `seat`, and all the rest in `kept`.
"""

from foxfire.coach.reviews import review
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.core.record import load
from foxfire.core.state import AnyState
from foxfire.teaching.rule_sets import has_python_rules
from foxfire.teaching.table.game_coach import GameCoach
from foxfire.teaching.table.link_coach import linked_session
from foxfire.teaching.table.puzzle_coach import PuzzleCoach, puzzle_session
from foxfire.teaching.table.seating import BY_LINK
from foxfire.teaching.table.session import Session
from foxfire.teaching.table.snapshots import restore


def spec_of(session: Session) -> Json | None:
    """The spec of a session, at the start of its line if it has one.

    It is None if the opponent, or a rule, is someone's own code.
    """
    if has_python_rules(session.game):
        return None
    coach, bot = session.coach, session.seating.bot
    if isinstance(coach, PuzzleCoach):
        return {"game": session.game.name, "record": session.start.record(), "puzzle": coach.puzzle.id}
    opponent: object = session.opponent
    if bot is not None and not isinstance(opponent, str):
        level = next((level for level, kind in session.game.bots.items() if type(bot) is kind), None)
        if level is None:
            return None
        opponent = {"level": level, "seed": bot.seed, "work": bot.work}
    return {
        "game": session.game.name,
        "record": (session.start if session.line else session.state).record(),
        "opponent": opponent,
        "seat": session.seating.seat,
        "line": [list(line_move) for line_move in session.line],
        "viewpoint": session.viewpoint,
        "coach": isinstance(coach, GameCoach),
    } | ({"review": coach.review.seat} if isinstance(coach, GameCoach) and coach.review else {})


def session_from(spec: object) -> Session:
    """The session that a spec describes, once the computer has made any opening moves."""
    if isinstance(spec, dict) and "puzzle" in spec:
        session = puzzle_session(spec["puzzle"])
        _carry_on(session, spec)
        return session
    if isinstance(spec, dict) and spec.get("opponent") == BY_LINK:
        return linked_session(spec.get("kept"), spec.get("seat", 0))
    if not isinstance(spec, dict) or not isinstance(spec.get("record"), str):
        raise FoxfireError(f"A table needs a record, and {quoted(spec)} has none.")
    state, opponent = load(spec["record"]), spec.get("opponent")
    if isinstance(opponent, dict):
        opponent = state.rule_set.bot(opponent.get("level", ""), opponent.get("seed"), work=opponent.get("work"))
    coach = GameCoach() if spec.get("coach", True) else None
    seat, line = spec.get("seat", 0), spec.get("line", ())
    session = Session(state, opponent=opponent, seat=seat, line=line, coach=coach, is_held=False)
    session.seating.turn_to(spec.get("viewpoint", session.viewpoint))
    if coach and "review" in spec:
        coach.open_review(session, review(state, spec["review"]))
    _carry_on(session, spec)
    return session


def _carry_on(session: Session, spec: Json) -> None:
    try:
        restore(session, spec.get("kept"))
    except FoxfireError:  # there is no snapshot, or none that can be used
        if spec.get("recall"):
            session.recall()
    session.settle()


def report(session: Session, scene: Json | None = None) -> Json:
    """What a page is told after each intent. Only the scene is for drawing: the record holds every secret."""
    return {"scene": scene or session.scene(), "record": session.state.record(), "done": session.done}


def summary_of(state: AnyState) -> Json:
    """What a list of saved games says of this one. The `outcome` is empty until the end."""
    game = state.rule_set
    summary = {"standing": game.standing(state), "outcome": state.outcome.text if state.outcome else ""}
    return summary | {"variant": game.version} if game.house_rules else summary
