"""The Fox in the Forest: a trick-taking game for two, in which taking too many tricks loses the round."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from foxfire.fox.box import DECK, RULES, card, cards
from foxfire.fox.game import GAME, bot, variant
from foxfire.fox.rules.play import Play
from foxfire.fox.rules.power import Power
from foxfire.fox.rules.scoring import points, standing
from foxfire.fox.state import FoxState, new_game, position
from foxfire.fox.view import FoxView

if TYPE_CHECKING:
    from foxfire.fox.bots.search.monte_carlo import estimate
    from foxfire.fox.bots.search.solver import best_line, move_values, solve
    from foxfire.fox.knowledge import deck_grid, imagine

_LOADED_LATER = {
    "best_line": "bots.search.solver",
    "deck_grid": "knowledge",
    "estimate": "bots.search.monte_carlo",
    "imagine": "knowledge",
    "move_values": "bots.search.solver",
    "solve": "bots.search.solver",
}

__all__ = [
    "DECK",
    "GAME",
    "RULES",
    "FoxState",
    "FoxView",
    "Play",
    "Power",
    "best_line",
    "bot",
    "card",
    "cards",
    "deck_grid",
    "estimate",
    "imagine",
    "move_values",
    "new_game",
    "points",
    "position",
    "solve",
    "standing",
    "variant",
]


def __getattr__(name: str) -> Any:
    """The search builds its tables when it is imported, so that waits until somebody asks for it."""
    if name not in _LOADED_LATER:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_LATER[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LOADED_LATER})
