"""The casual bot: a few rules of thumb, as a friend who has played a dozen times would have."""

from typing import Any

from foxfire.core.bots import Bot, best_place
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.fox.bots.plan import Plan
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.state import FoxState
from foxfire.fox.view import FoxView
from foxfire.tricks.own_code import is_new_question
from foxfire.tricks.playouts import Playouts

_WORK_FOR_A_NEW_QUESTION = 600
_WORTH_OF_THE_MATCH = 6
"""In points."""


class CasualBot(Bot[FoxView]):
    """Guesses how many tricks a hand will take, and makes the move after which that guess scores best.

    So it stops short of Greedy, turns Humble with a weak hand, and uses a Fox or Woodcutter to suit its plan. To answer
    a power that it does not know, it tries each answer to the end of the trick.
    """

    def _choose(self, view: FoxView, chance: Chance) -> Move:
        move = by_rule_of_thumb(view, chance)
        if view.asks != "card" and is_new_question(view):
            budget = Budget(_WORK_FOR_A_NEW_QUESTION)
            return PLAYOUTS._replace(tricks=1).best_move(view, move, view.legal_moves(), budget, chance)
        return move


def by_rule_of_thumb(view: FoxView, chance: Chance) -> Move:
    """The move that the plan values most."""
    moves: tuple[Any, ...] = view.legal_moves()
    if view.asks == "card":
        values = Plan(view).answering(moves) if view.trick else Plan(view).leading()
    elif is_new_question(view):
        values = [0.0] * len(moves)
    elif view.asks == "swap":
        moves = (moves[-1], *moves[:-1])  # `keep` comes first
        values = Plan(view).swapping(view.hand, view.trick)
    else:
        values = Plan(view).discarding()
    best: Move = moves[best_place(values, chance)]
    return best


def lead_of(state: FoxState, seat: int) -> int:
    """How many points a seat is ahead."""
    return state.scores[seat] - state.scores[1 - seat]


def _worth(state: FoxState, seat: int) -> float:
    """The lead in points, with what the rest of the round should add, or with the result of the match."""
    if state.outcome:
        winners = state.outcome.winners
        return lead_of(state, seat) + _WORTH_OF_THE_MATCH * ((seat in winners) - (1 - seat in winners))
    return lead_of(state, seat) + (0 if state.asks == "deal" else Plan(state.view(seat)).of_hand())


PLAYOUTS = Playouts(by_rule_of_thumb, _worth, tricks=HAND_SIZE, steps_a_move=5)
"""A round played to its end by two casual bots."""
