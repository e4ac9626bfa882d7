"""The casual and the expert player. Each thinks about a position imagined from its view, so neither can peek."""

from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.core.chance import Chance
from foxfire.core.words import Move
from foxfire.duel.imagining import imagined_position, seen_position
from foxfire.duel.model.position import Position
from foxfire.duel.view import DuelView


def guess(view: DuelView, chance: Chance) -> Position:
    """A position that agrees with a view."""
    return imagined_position(view, int(chance.random() * 2**32))


class CasualBot(Bot[DuelView]):
    """Follows rules of thumb: it summons, attacks, blocks and meditates when that seems to gain something."""

    def _choose(self, view: DuelView, chance: Chance) -> Move:
        from foxfire.duel.bots.heuristics import plays_ahead, usual_move

        assert view.question
        return usual_move(guess(view, chance) if plays_ahead(view.question.kind) else seen_position(view))


class ExpertBot(Bot[DuelView]):
    """Guesses the hidden cards several times, and plays out the round after each likely move."""

    def _choose(self, view: DuelView, chance: Chance) -> Move:
        from foxfire.duel.bots.lookahead import USUAL_WORK, best_move

        return best_move(lambda: guess(view, chance), Budget(self.work or USUAL_WORK, self.seconds))
