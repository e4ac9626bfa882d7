"""The coach of an ordinary game: it adds the intents for a hint and a review, and `coach` to the scene."""

from foxfire.coach.hints import hint
from foxfire.coach.reviews import Decision, Review
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.coaching import Hint
from foxfire.core.hooks.table import Json
from foxfire.core.labels import label_of
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import AnyState
from foxfire.teaching.table.coach import Coach
from foxfire.teaching.table.session import Session

FEWEST_MOVES = 4
"""A rules question's single trick is no game to review."""


class GameCoach(Coach):
    """A lesson's line is its own guide. So a lesson has hints only off its line or past its end, and has no review."""

    can_retry = True
    """Whether a review offers to play on from one of its decisions."""

    def __init__(self) -> None:
        self.review: Review | None = None
        """The review that is open. It stays open while its decisions are tried again."""
        self._hinted: tuple[AnyState, Hint] | None = None
        self._retried: Decision | None = None

    def open_review(self, session: Session, review: Review) -> None:
        """Show a review, finished or not, and the table as its seat sees it."""
        self.review, self._retried = review, None
        _look_as(session, review.seat)

    def act(self, session: Session, intent: Json) -> bool:
        if session.next_step or (session.line and intent.get("do") != "hint"):
            return False
        match intent.get("do"):
            case "hint":
                if session.game.hint and not _can_hint(session):  # if the rule set has none, `hint` says so
                    raise FoxfireError("There is no hint now: it is not your move.")
                self._hinted = (session.state, hint(session.state))
            case "review":
                if session.game.judge and not _can_review(session):  # likewise, `Review` says so
                    raise FoxfireError("A review has to wait until a round is over.")
                self.open_review(session, Review(session.state, intent.get("seat", session.seating.seat)))
            case "review more":
                if self.review:
                    self.review.step()
            case "close review":
                self.review = None
                session.seating.follow(session.state)
            case "try again":
                self._try_again(session, intent.get("decision"))
            case "new" if session.can_deal_again:
                self.review = None
                return False  # the session deals
            case _:
                return False
        return True

    def add_to_scene(self, session: Session, scene: Json) -> Json:
        if session.next_step:
            return scene
        reviewable = (session.seating.seat,) if session.seating.has_one_seat else SEATS
        return scene | {
            "coach": {
                "can_hint": _can_hint(session),
                "hint": self._hint_scene(session),
                "can_review": list(reviewable) if _can_review(session) else [],
                "review": self._review_scene(session),
            }
        }

    def _try_again(self, session: Session, place: object) -> None:
        """Go back to before a decision of the review. The game as it was played is one undo away."""
        review = self.review
        if not (review and review.is_finished and type(place) is int and 0 <= place < len(review.decisions)):
            raise FoxfireError(f"The review has no decision {quoted(place)}.")
        self._retried = review.decisions[place]
        session.jump_to(self._retried.state)
        _look_as(session, review.seat)

    def _hint_scene(self, session: Session) -> Json | None:
        if not (self._hinted and self._hinted[0] is session.state and _can_hint(session)):
            return None
        state, (move, reason, rule) = self._hinted
        label, caveat = label_of(state.view(state.to_act), move), rule and state.rule_set.rule(rule).caveat
        return {"move": str(move), "label": label, "reason": reason, "rule": rule, "caveat": caveat}

    def _review_scene(self, session: Session) -> Json | None:
        """The review names its seat's cards, so it is hidden while the other seat has the screen."""
        review = self.review
        if review is None or review.seat not in session.seating.visible_seats(session.state):
            return None
        progress = {"name": NAMES[review.seat], "steps": review.steps, "steps_done": review.steps_done}
        if not review.is_finished:
            return progress | {"findings": None}
        noted = [decision for decision in (*review.costliest, review.unluckiest) if decision]
        findings = {
            "summary": review.summary,
            "title": review.judge.title,
            "range": review.judge.range,
            "points": _chart_points(review, noted),
            "moments": [self._decision_scene(session, review, decision) for decision in noted],
        }
        return progress | {"findings": findings}

    def _decision_scene(self, session: Session, review: Review, decision: Decision) -> Json:
        return {
            "decision": review.decisions.index(decision),
            "where": decision.where,
            "played": review.label(decision, decision.played),
            "best": None if decision.best == decision.played else review.label(decision, decision.best),
            "verdict": review.verdict(decision),
            "comment": review.comment(decision),
            "is_retried": decision is self._retried and session.state is decision.state,
            "can_retry": self.can_retry,
        }


def _can_hint(session: Session) -> bool:
    """Whether the person at the screen has a move to make, and may see the cards that a hint would name."""
    state = session.state
    if session.game.hint is None or state.is_over or session.is_waiting or session.handover is not None:
        return False
    if session.game.is_shared(state.public_view()):
        return len(state.legal_moves()) > 1
    return session.viewpoint in (state.to_act, None)


def _can_review(session: Session) -> bool:
    """Whether a round has just been played out. In mid-round, hindsight would give away hidden cards."""
    judge, state = session.game.judge, session.state
    if judge is None or session.line:
        return False
    return state.history.length >= FEWEST_MOVES and judge.is_round_over(state.public_view())


def _look_as(session: Session, seat: int) -> None:
    """Turn the table to this seat, unless the hands are open. In hot-seat play, that takes a hand-over."""
    if session.seating.takes_turns_at_screen:
        session.seating.call(seat)
    elif session.viewpoint is not None:
        session.look(seat)


def _chart_points(review: Review, noted: list[Decision]) -> list[Json]:
    """What was expected before and after each decision, and each round's result where it is known."""
    points: list[Json] = []
    for number in sorted({decision.round for decision in review.decisions}):
        points += [
            {
                "round": number,
                "where": decision.where,
                "moment": noted.index(decision) if decision in noted else None,
                "is_bad": decision in review.bad_decisions,
                "before": round(decision.expected, 1),
                "after": round(decision.expected - decision.cost, 1),
            }
            for decision in review.decisions
            if decision.round == number
        ]
        if number in review.results:
            end = {"round": number, "where": f"End of round {number}", "moment": None, "is_bad": False}
            points.append(end | {"before": review.results[number], "after": review.results[number]})
    return points
