"""The expert bot. Its search is in `search/`, and is loaded when it first has to think."""

from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.fox.bots.casual import PLAYOUTS, by_rule_of_thumb
from foxfire.fox.view import FoxView

USUAL_WORK = 35_000
"""A step is about what it takes the search to play out one trick."""


class ExpertBot(Bot[FoxView]):
    """Guesses the hidden cards many times over, tries each move on every guess, and plays to win the match."""

    def _choose(self, view: FoxView, chance: Chance) -> Move:
        budget = Budget(self.work or USUAL_WORK, self.seconds)
        if view.decree.version:  # a variant, whose rules only the engine knows
            return PLAYOUTS.best_move(view, by_rule_of_thumb(view, chance), view.legal_moves(), budget, chance)
        from foxfire.fox.bots.search.monte_carlo import best_move

        return best_move(view, budget, chance)
