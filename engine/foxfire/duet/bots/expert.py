"""The expert partner. Its search is in `search/`, and is loaded when it first has to think."""

from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.duet.bots.partners import PLAYOUTS, by_playouts
from foxfire.duet.view import DuetView

USUAL_WORK = 10_000
"""A step is about what it takes the search to play out one trick."""


class ExpertPartner(Bot[DuetView]):
    """Guesses its partner's hand many times over, tries each move on every guess, and plays to win the game."""

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        budget = Budget(self.work or USUAL_WORK, self.seconds)
        if view.decree.version:  # a variant, whose rules only the engine knows
            return by_playouts(view, PLAYOUTS, budget, chance)
        from foxfire.duet.bots.search.monte_carlo import best_move

        return best_move(view, budget, chance)
