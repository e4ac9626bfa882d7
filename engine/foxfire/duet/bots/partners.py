"""Computer partners. Neither ever gives up: that is for the person to say."""

from functools import partial

from foxfire.core.bots import Bot, best_place, is_tie
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.seats import SEATS
from foxfire.core.words import Move
from foxfire.duet.bots.path_worth import covering_worth, path_worth
from foxfire.duet.bots.plan import Plan, keeping, rules_of
from foxfire.duet.rules.moves import ASK, COVER, RESIGN, distance_of
from foxfire.duet.state import DuetState
from foxfire.duet.view import DuetView
from foxfire.tricks.moves import card_moves
from foxfire.tricks.own_code import is_new_question
from foxfire.tricks.playouts import Playouts

GUESSES = 24
"""How many hands the partner is imagined to hold."""
_WORK_FOR_A_NEW_QUESTION = 500
_WORTH_OF_THE_GAME = 6
"""In gems."""


class RandomPartner(Bot[DuetView]):
    """Plays any legal move."""

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        return chance.choice([move for move in view.legal_moves() if move != RESIGN])


class CasualPartner(Bot[DuetView]):
    """Looks one trick ahead, and trusts its partner to do the same.

    It answers so as to stop on a gem with more gems in reach, leads cards that its partner can probably answer well,
    and gives a card that would be a good answer. To answer a power that it does not know, it tries each answer.
    """

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        if is_new_question(view):
            return by_playouts(view, PLAYOUTS._replace(tricks=1), Budget(_WORK_FOR_A_NEW_QUESTION), chance)
        return by_rule_of_thumb(view, chance)


def by_rule_of_thumb(view: DuetView, chance: Chance, guesses: int = GUESSES) -> Move:
    """The move that the plan values most."""
    plan, hand, legal = Plan(view, chance, guesses), view.hand, view.legal_moves()
    values: dict[Move, float]
    match view.asks:
        case _ if is_new_question(view):
            values = dict.fromkeys(legal, 0.0)
        case "card":
            values = {card: plan.playing(card) - keeping(card) for card in hand if card in legal}
        case "ask":
            values = {ASK[plan.me]: max(plan.swaps().values()), ASK[1 - plan.me]: plan.partner_swapping()}
        case "swap":
            values = plan.swaps()
        case "give":
            values = dict(zip(card_moves("give", hand), map(plan.giving, hand), strict=True))
        case "move":
            values = {move: plan.moving[distance_of(move)] for move in legal}
        case _:
            values = {COVER[end]: covering_worth(view.path, end, plan.rules.ease) for end in SEATS}
    moves = [move for move in legal if move in values]
    worths = [values[move] for move in moves]
    if is_tie(worths):
        plan.guesses  # noqa: B018 (seeded games draw the guesses first, whether or not they are used)
    return moves[best_place(worths, chance)]


def by_playouts(view: DuetView, playouts: Playouts, budget: Budget, chance: Chance) -> Move:
    """That move, unless another does clearly better when it is played on."""
    moves = [move for move in view.legal_moves() if move not in (RESIGN, *COVER)]
    return playouts.best_move(view, by_rule_of_thumb(view, chance), moves, budget, chance)


def _worth(state: DuetState, seat: int) -> float:
    """How good the board is, and any result of the game, in gems."""
    result = 0 if state.outcome is None else 1 if state.outcome.winners else -1
    return _WORTH_OF_THE_GAME * result + path_worth(state._path, rules_of(state.rule_set).ease)


PLAYOUTS = Playouts(partial(by_rule_of_thumb, guesses=4), _worth, tricks=2, steps_a_move=6)
"""Two tricks played by casual partners in a hurry."""
