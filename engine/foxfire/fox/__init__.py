"""The Fox in the Forest: a trick-taking game for two, in which taking too many tricks loses the round."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from foxfire.fox.cards import DECK, card, cards
from foxfire.fox.game import GAME, bot
from foxfire.fox.rules.book import RULES
from foxfire.fox.rules.scoring import points, standing
from foxfire.fox.state import FoxState, new_game, position
from foxfire.fox.view import FoxView

if TYPE_CHECKING:
    from foxfire.fox.bots.search.monte_carlo import estimate
    from foxfire.fox.bots.search.solver import best_line, move_values, solve

_SEARCH = {"best_line": "solver", "estimate": "monte_carlo", "move_values": "solver", "solve": "solver"}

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
    return getattr(import_module(f"{__name__}.bots.search.{_SEARCH[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_SEARCH})
