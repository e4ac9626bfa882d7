"""What a bot's author can learn from the games that it did not win. They are replayed, and no code is run.

A whole review of each would take minutes. So every decision gets one quick look, and only the worst are measured well.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from foxfire.coach.costs import Cost, cost_of
from foxfire.coach.reviews import MOST_DECISIONS, SHOWN
from foxfire.coach.titles import title_with_rules
from foxfire.core.hooks.table import Json
from foxfire.core.labels import label_of
from foxfire.core.replay import states_of
from foxfire.core.state import AnyState
from foxfire.core.words import Move, counted
from foxfire.teaching.table import pictures

FIRST_LOOK = 3
"""How many losses the coach looks at where somebody is waiting for it."""
MEASURED = 5
"""How many decisions get more than the quick look."""


class _Decision(NamedTuple):
    state: AnyState
    round: int
    played: Move
    rough_cost: float


def is_won(state: AnyState) -> bool:
    """Whether the bot, which has seat 0, won this game."""
    return state.outcome is not None and 0 in state.outcome.winners


def points_of(state: AnyState) -> int:
    """The bot's lead over its opponent, or in a game for a team their score."""
    own, other = getattr(state, "scores", (0, 0))
    return int(getattr(state.outcome, "score", None) or own - other)


def losses_in(games: Iterable[AnyState]) -> list[AnyState]:
    """The games that the bot did not win, the heaviest loss first."""
    return sorted((state for state in games if not is_won(state)), key=points_of)


def game_line(state: AnyState) -> str:
    return f"Deal {state.seed}. {state.outcome.text if state.outcome else ''}"


def costliest(losses: Sequence[AnyState], looked_at: int = FIRST_LOOK) -> Json:
    """The three costliest decisions in the first `looked_at` of these losses, each with its board, for a scene."""
    game = losses[0].rule_set
    if game.judge is None:
        text = f"The coach cannot weigh the decisions in a game of {title_with_rules(game)}."
        return {"text": text, "decisions": [], "is_whole": True}
    decisions = [decision for state in losses[:looked_at] for decision in _decisions(state)]
    suspects = sorted(decisions, key=lambda decision: -decision.rough_cost)[:MEASURED]
    costly = [(cost, suspect) for suspect in suspects if (cost := _measured(suspect)) and round(cost.amount, 1) > 0]
    costly.sort(key=lambda pair: -pair[0].amount)
    is_whole = looked_at >= len(losses)
    where = "these games" if is_whole else f"the heaviest {counted(looked_at, 'loss', 'losses')}"
    text = f"Its costliest decisions in {where}:" if costly else f"The coach found no costly decision in {where}."
    return {"text": text, "decisions": [_shown(*pair) for pair in costly[:SHOWN]], "is_whole": is_whole}


@lru_cache(maxsize=100)  # A page asks again with one more game each time.
def _decisions(game: AnyState) -> list[_Decision]:
    """The bot's choices among two or more moves. Of a very long game, only the last ones."""
    judge = game.rule_set.judge
    assert judge
    choices, number = [], 1
    for state, after in pairwise(states_of(game)):
        if judge.is_round_over(state.public_view()):
            number += not judge.is_round_over(after.public_view())
        elif state.to_act == 0 and len(state.legal_moves()) > 1:
            choices.append((state, number, state.read_move(str(after.history.move))))
    looks = ((choice, judge.estimate(choice[0].view(0), 0)) for choice in choices[-MOST_DECISIONS:])
    return [_Decision(*choice, max(look.values()) - look[choice[2]]) for choice, look in looks if choice[2] in look]


@lru_cache(maxsize=100)
def _measured(decision: _Decision) -> Cost | None:
    assert decision.state.rule_set.judge
    looks = cost_of(decision.state.rule_set.judge, decision.state.view(0), decision.played)
    try:
        while True:
            next(looks)
    except StopIteration as end:
        cost: Cost | None = end.value
        return cost


def _shown(cost: Cost, decision: _Decision) -> Json:
    judge, view = decision.state.rule_set.judge, decision.state.view(0)
    assert judge
    doubt = "" if cost.amount >= judge.slip and cost.amount > cost.noise else ", which is too little to be sure of"
    return {
        "where": f"Deal {decision.state.seed}, round {decision.round}, {judge.moment(view)}",
        "text": f"Your bot chose: {label_of(view, decision.played)}. The coach prefers: {label_of(view, cost.rival)}. "
        f"On what your bot could see, that looks about {cost.amount:.1f} {judge.unit} better{doubt}.",
        "position": pictures.picture(view),
    }
