"""A table session with the coach at hand: it adds the intents for a hint and a review, and `coach` to the scene."""

from foxfire.coach.hints import hint, label_of
from foxfire.coach.reviews import Decision, Review
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.coaching import Hint
from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.state import AnyState
from foxfire.teaching.table.session import Session

FEWEST_MOVES = 4
"""A rules question's single trick is no game to review."""


class CoachedSession(Session):
    """A lesson's line is its own guide, so the coach keeps out of a session that has one."""

    _hinted: tuple[AnyState, Hint] | None = None
    review: Review | None = None
    """The review that is open. It stays open while its decisions are tried again."""
    _retried: Decision | None = None

    @property
    def can_hint(self) -> bool:
        """Whether the person at the screen has a move to make, and may see the cards that a hint would name."""
        state = self.state
        if self.game.hint is None or state.is_over or self.is_waiting or self.handover is not None:
            return False
        if self.game.is_shared(state.public_view()):
            return len(state.legal_moves()) > 1
        return self.viewpoint in (state.to_act, None)

    @property
    def can_review(self) -> bool:
        """Whether a round has just been played out. In mid-round, hindsight would give away hidden cards."""
        judge, state = self.game.judge, self.state
        return judge is not None and len(state.moves) >= FEWEST_MOVES and judge.is_round_over(state.public_view())

    def open_review(self, review: Review) -> None:
        """Show a review, finished or not, and the table as its seat sees it."""
        self.review, self._retried = review, None
        self._look_as(review.seat)

    def scene(self) -> Json:
        """The table's scene, with the coach's part."""
        if self.line:
            return super().scene()
        reviewed = (self.seat,) if self.bot else SEATS
        return super().scene() | {
            "coach": {
                "can_hint": self.can_hint,
                "hint": self._hint_shown(),
                "can_review": list(reviewed) if self.can_review else [],
                "review": self._review_shown(),
            }
        }

    def _act(self, intent: Json) -> None:
        match None if self.line else intent.get("do"):
            case "hint":
                if not self.can_hint:
                    raise FoxfireError("There is no hint now: it is not your move.")
                self._hinted = (self.state, hint(self.state))
            case "review":
                if not self.can_review:
                    raise FoxfireError("A review has to wait until a round is over.")
                self.open_review(Review(self.state, intent.get("seat", self.seat)))
            case "review more":
                if self.review:
                    self.review.step()
            case "close review":
                self.review = None
            case "try again":
                self._try_again(intent.get("decision"))
            case "new":
                super()._act(intent)
                self.review = None
            case _:
                super()._act(intent)

    def _look_as(self, seat: int) -> None:
        if self.viewpoint is not None:
            self.look(seat)

    def _try_again(self, place: object) -> None:
        """Go back to before a decision of the review. The game as it was played is one undo away."""
        review = self.review
        if not (review and review.is_finished and type(place) is int and 0 <= place < len(review.decisions)):
            raise FoxfireError(f"The review has no decision {quoted(place)}.")
        self._remember()
        past, self._retried = self._past, review.decisions[place]
        self._begin(self._retried.state)
        self._past = past
        self._look_as(review.seat)

    def _hint_shown(self) -> Json | None:
        if not (self._hinted and self._hinted[0] is self.state and self.can_hint):
            return None
        state, (move, reason, rule) = self._hinted
        label = label_of(self.game, state.view(state.to_act), move)
        return {"move": str(move), "label": label, "reason": reason, "rule": rule}

    def _review_shown(self) -> Json | None:
        """The review names its seat's cards, so it is hidden while the other seat has the screen."""
        review = self.review
        if review is None or self.handover is not None or self.viewpoint not in (review.seat, None):
            return None
        shown = {"name": NAMES[review.seat], "steps": review.steps, "steps_done": review.steps_done}
        if not review.is_finished:
            return shown | {"findings": None}
        noted = [each for each in (*review.costliest, review.unluckiest) if each]
        findings = {
            "summary": review.summary,
            "title": review.judge.title,
            "range": review.judge.range,
            "points": _points(review, noted),
            "moments": [self._moment(review, each) for each in noted],
        }
        return shown | {"findings": findings}

    def _moment(self, review: Review, decision: Decision) -> Json:
        verdict = review.verdict(decision)
        return {
            "decision": review.decisions.index(decision),
            "where": decision.where,
            "played": review.label(decision, decision.played),
            "best": None if decision.best == decision.played else review.label(decision, decision.best),
            "verdict": verdict,
            "comment": review.comment(decision),
            "is_retried": decision is self._retried and self.state is decision.state,
        }


def _points(review: Review, noted: list[Decision]) -> list[Json]:
    """The chart: what was expected before and after each decision, and each round's result where it is known."""
    points: list[Json] = []
    for number in sorted({each.round for each in review.decisions}):
        for each in (each for each in review.decisions if each.round == number):
            values = {"before": round(each.expected, 1), "after": round(each.expected - each.cost, 1)}
            moment = noted.index(each) if each in noted else None
            is_bad = each in review.bad_decisions
            points.append({"round": number, "where": each.where, "moment": moment, "is_bad": is_bad, **values})
        if number in review.results:
            values = dict.fromkeys(("before", "after"), review.results[number])
            points.append(
                {"round": number, "where": f"End of round {number}", "moment": None, "is_bad": False, **values}
            )
    return points
