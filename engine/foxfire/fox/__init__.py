"""The Fox in the Forest: a trick-taking game for two, in which taking too many tricks loses the round."""

from typing import TYPE_CHECKING, Any

from foxfire.fox.box import DECK, RULES, card, cards
from foxfire.fox.game import GAME, bot
from foxfire.fox.rules.scoring import points, standing
from foxfire.fox.state import FoxState, new_game, position
from foxfire.fox.view import FoxView

if TYPE_CHECKING:
    from foxfire.fox.bots.search.monte_carlo import estimate
    from foxfire.fox.bots.search.solver import best_line, move_values, solve

_SEARCH = ("best_line", "estimate", "move_values", "solve")

__all__ = [
    "DECK",
    "GAME",
    "RULES",
    "FoxState",
    "FoxView",
    "best_line",
    "bot",
    "card",
    "cards",
    "estimate",
    "move_values",
    "new_game",
    "points",
    "position",
    "solve",
    "standing",
]


def __getattr__(name: str) -> Any:
    """The search builds its tables when it is imported, so that waits until somebody asks for it."""
    if name not in _SEARCH:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from foxfire.fox.bots.search import monte_carlo, solver

    return monte_carlo.estimate if name == "estimate" else getattr(solver, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_SEARCH})
