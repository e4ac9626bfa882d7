"""The expert partner. Its search is in `search/`, and is loaded when it first has to think."""

from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.duet.view import DuetView


class ExpertPartner(Bot[DuetView]):
    """Guesses its partner's hand many times over, tries each move on every guess, and plays to win the game."""

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        from foxfire.duet.bots.search.monte_carlo import USUAL_WORK, best_move

        return best_move(view, Budget(self.work or USUAL_WORK, self.seconds), chance)
