"""What Duet hands to the coach. The search behind it is loaded when it first has to think."""

from collections.abc import Sequence

from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Analyst, Hint, Judge, Trials
from foxfire.core.words import Move, counted, listed
from foxfire.duet.bots.expert import ExpertPartner
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.ending import DUET_LOST
from foxfire.duet.rules.path import place
from foxfire.duet.state import DuetState
from foxfire.duet.view import DuetView

REVIEW_WORK = 3_000
"""For one look at one decision. A review has dozens to look at."""


def hint(view: DuetView, seed: int) -> Hint:
    """The expert's move, and why."""
    if view.decree.version:
        from foxfire.duet.practice.variant_hints import explained
    else:
        from foxfire.duet.practice.hints import explained

    return explained(view, ExpertPartner(seed).choose(view), seed)


def _percentages(view: DuetView, seed: int) -> dict[Move, float]:
    from foxfire.duet.bots.search.monte_carlo import estimate

    return {move: 100 * chance for move, chance in estimate(view, seed, work=REVIEW_WORK).items()}


def _trials(view: DuetView, seed: int, moves: Sequence[Move]) -> Trials:
    from foxfire.duet.bots.search.monte_carlo import trials_of

    trials = trials_of(view, moves, Budget(REVIEW_WORK), Chance(seed))
    return {move: [100 * chance for chance in chances] for move, chances in trials.items()}


def _result(view: DuetView, seat: int) -> float | None:
    return None if view.outcome is None else 100.0 * bool(view.outcome.winners)


def _is_round_over(view: DuetView) -> bool:
    return view.asks in ("cover", "deal", "nothing")


def _moment(view: DuetView) -> str:
    doing = {"ask": "the Foxes", "swap": "the Foxes", "give": "the Gift", "move": "moving the tracker"}.get(view.asks)
    doing = doing or (f"answering the {view.trick[0].name}" if view.trick else "leading")
    return f"trick {HAND_SIZE - (view.tricks_left - 1) % HAND_SIZE}, {doing}"


def _move_values(state: DuetState, *, work: int | None = None) -> dict[Move, int]:
    from foxfire.duet.bots.search.solver import move_values

    return move_values(state, work=work)


def _best_line(state: DuetState, *, work: int | None = None) -> tuple[Move, ...]:
    from foxfire.duet.bots.search.solver import best_line

    return best_line(state, work=work)


def _summary(view: DuetView) -> str:
    if not view.gems_left:
        return "The board is clear, and the team wins."
    if view.outcome is not None and view.outcome.rule == DUET_LOST:
        return "The tracker leaves the path with no forest token in stock, and the game is lost."
    left = f"{counted(view.gems_left, 'gem')} {'stays' if view.gems_left == 1 else 'stay'} on the board"
    return f"{left}, at {listed(map(place, view.gems))}{', and the game is lost' if view.is_over else ''}."


JUDGE = Judge(
    "Chance of winning, in percent",
    "percentage points",
    _percentages,
    _result,
    _is_round_over,
    _moment,
    slip=4,
    range=(0, 100),
    trials=_trials,
)
ANALYST = Analyst(_move_values, _best_line, _summary, is_shared_goal=True)
