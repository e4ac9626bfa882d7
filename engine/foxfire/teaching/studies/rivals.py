"""Whether the move that an author wants found is really the best, as far as the game's engine can tell."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from foxfire.core.errors import FoxfireError
from foxfire.core.labels import label_of, story_of
from foxfire.core.state import AnyState
from foxfire.core.words import Move, listed
from foxfire.teaching.table.moves import unasked_move

SOLVER_WORK = 60_000
"""The most positions to search, which a phone does in a few seconds."""
MOST_NAMED = 4
MOST_UNASKED = 20


class Ranking(NamedTuple):
    """How good each move is for the player who makes it. Values within `margin` of each other count as equal."""

    values: Mapping[Move, float]
    margin: float
    basis: str
    """The start of a sentence that says how the values were found."""


def advice(state: AnyState, right: Sequence[str], open_hands: bool) -> tuple[bool, str]:
    """Whether there is cause to warn the author who accepts these moves, and what to say either way."""
    ranking = (_solved(state) if open_hands else None) or _estimated(state) or _winning_at_once(state)
    ticked = [value for move, value in ranking.values.items() if move in right] if ranking else []
    if ranking is None or not ticked:
        return _computers_choice(state, right)
    others = {move: value - min(ticked) for move, value in ranking.values.items() if move not in right}
    better = [move for move, lead in others.items() if lead > ranking.margin]
    equal = [move for move, lead in others.items() if abs(lead) <= ranking.margin]
    same = "about as good" if ranking.margin else "just as good"
    found = [f"{_named(state, moves)} {verdict}" for moves, verdict in ((better, "better"), (equal, same)) if moves]
    if not found:
        return False, f"{ranking.basis}, no other move is as good."
    remedy = "A student who finds one is marked wrong, unless you tick it too."
    return True, f"{ranking.basis}, {', and '.join(found)}. {remedy}"


def shortfall(state: AnyState, tried: str, right: str) -> str:
    """How the round ends after a legal move that is worse than the right one, or "" if that cannot be shown."""
    analyst, ranking = state.rule_set.analyst, None if state.why_not(tried) else _solved(state)
    values = {str(move): value for move, value in ranking.values.items()} if ranking else {}
    if not analyst or tried not in values or right not in values or values[tried] >= values[right]:
        return ""
    after = state.play(tried)
    try:
        line = analyst.best_line(after, work=SOLVER_WORK)
    except FoxfireError:
        return ""
    ending = analyst.summary(after.play(*line).view(None))
    return f"With best play it goes like this. {story_of(state, [tried, *line])} {ending}"


def _solved(state: AnyState) -> Ranking | None:
    analyst = state.rule_set.analyst
    if analyst is None:
        return None
    try:
        values = analyst.move_values(state, work=SOLVER_WORK)
    except FoxfireError:  # There are too many cards left.
        return None
    sign = 1 if state.to_act == 0 or analyst.is_shared_goal else -1
    basis = "With best play to the end of the round"
    return Ranking({move: sign * value for move, value in values.items()}, 0, basis) if values else None


def _estimated(state: AnyState) -> Ranking | None:
    judge, view = state.rule_set.judge, state.view(state.to_act)
    if judge is None or judge.is_round_over(view):
        return None
    return Ranking(judge.estimate(view, 0), judge.slip, "By the computer's estimate, from the player's own cards")


def _winning_at_once(state: AnyState) -> Ranking | None:
    values = {move: float(_wins(state, move)) for move in state.legal_moves()}
    return Ranking(values, 0, "Counting only moves that win at once") if any(values.values()) else None


def _wins(state: AnyState, move: str) -> bool:
    after = state.play(move)
    for _ in range(MOST_UNASKED):
        if not (unasked := unasked_move(after)):
            break
        after = after.play(unasked)
    return after.outcome is not None and state.to_act in after.outcome.winners


def _computers_choice(state: AnyState, right: Sequence[str]) -> tuple[bool, str]:
    unsure = "Foxfire cannot rank the moves here, so check for yourself that no other is as good."
    if state.rule_set.hint is None:
        return True, unsure
    view = state.view(state.to_act)
    move = state.rule_set.hint(view, 0).move
    choice = "your move too" if move in right else f"“{label_of(view, move)}”"
    return move not in right, f"The computer would choose {choice}. {unsure}"


def _named(state: AnyState, moves: Sequence[Move]) -> str:
    """The moves, and the verb that agrees with them."""
    view = state.view(state.to_act)
    names = [f"“{label_of(view, move)}”" for move in moves[:MOST_NAMED]]
    more = [f"{len(moves) - MOST_NAMED} more"] if len(moves) > MOST_NAMED else []
    return f"{listed(names + more)} {'is' if len(moves) == 1 else 'are'}"
