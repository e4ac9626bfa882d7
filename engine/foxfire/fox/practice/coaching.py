"""What Fox hands to the coach. The search behind it is loaded when it first has to think."""

from collections.abc import Sequence

from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.hooks.coaching import Analyst, Hint, Judge, Trials
from foxfire.core.seats import NAMES, SEATS
from foxfire.core.words import Move, counted
from foxfire.fox.bots.expert import ExpertBot
from foxfire.fox.rules.scoring import POINTS, STANDINGS
from foxfire.fox.state import FoxState
from foxfire.fox.view import FoxView

REVIEW_WORK = 10_000
"""For one look at one decision. A review has dozens to look at."""


def hint(view: FoxView, seed: int) -> Hint:
    """The expert's move, and why."""
    if view.decree.version:
        from foxfire.fox.practice.variant_hints import explained
    else:
        from foxfire.fox.practice.hints import explained

    return explained(view, ExpertBot(seed).choose(view), seed)


def _expected_leads(view: FoxView, seed: int) -> dict[Move, float]:
    from foxfire.fox.bots.search.monte_carlo import estimate

    before = _lead_before_round(view)
    return {move: before + margin for move, margin in estimate(view, seed, work=REVIEW_WORK).items()}


def _trials(view: FoxView, seed: int, moves: Sequence[Move]) -> Trials:
    from foxfire.fox.bots.search.monte_carlo import trials_of

    before, trials = _lead_before_round(view), trials_of(view, moves, Budget(REVIEW_WORK), Chance(seed))
    return {move: [before + margin for margin in margins] for move, margins in trials.items()}


def _lead_before_round(view: FoxView) -> int:
    me, other = view.to_act or 0, 1 - (view.to_act or 0)
    return view.scores[me] - view.treasures[me] - view.scores[other] + view.treasures[other]


def _lead(view: FoxView, seat: int) -> float | None:
    return view.scores[seat] - view.scores[1 - seat] if _is_round_over(view) else None


def _is_round_over(view: FoxView) -> bool:
    return view.asks in ("deal", "nothing")


def _moment(view: FoxView) -> str:
    answering = f", answering the {view.trick[0].name}" if view.trick and view.asks == "card" else ""
    return f"trick {sum(view.tricks) + 1}{answering}"


def _move_values(state: FoxState, *, work: int | None = None) -> dict[Move, int]:
    from foxfire.fox.bots.search.solver import move_values

    return move_values(state, work=work)


def _best_line(state: FoxState, *, work: int | None = None) -> tuple[Move, ...]:
    from foxfire.fox.bots.search.solver import best_line

    return best_line(state, work=work)


def _summary(view: FoxView) -> str:
    south, north = (
        f"{NAMES[seat]} has {counted(view.tricks[seat], 'trick')} ({STANDINGS[view.tricks[seat]]})"
        + (f" and {counted(view.treasures[seat], 'Treasure')}" if view.treasures[seat] else "")
        for seat in SEATS
    )
    mine, theirs = (POINTS[view.tricks[seat]] + view.treasures[seat] for seat in SEATS)
    return f"{south}; {north}. South scores {counted(mine, 'point')} to North's {theirs}."


JUDGE = Judge(
    "Expected lead after the round",
    "points",
    _expected_leads,
    _lead,
    _is_round_over,
    _moment,
    slip=0.75,
    trials=_trials,
)
ANALYST = Analyst(_move_values, _best_line, _summary, is_shared_goal=False)
