"""The Fox in the Forest Duet: two partners play tricks to walk a forest path and clear it of gems."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from foxfire.duet.box import DECK, RULES, card, cards
from foxfire.duet.game import GAME, bot, variant
from foxfire.duet.rules.levels import LEVELS, Board
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.power import Power
from foxfire.duet.state import DuetState, new_game, position
from foxfire.duet.view import DuetView

if TYPE_CHECKING:
    from foxfire.duet.bots.search.monte_carlo import estimate
    from foxfire.duet.bots.search.solver import best_line, move_values, solve
    from foxfire.duet.knowledge import deck_grid, imagine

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
    "LEVELS",
    "RULES",
    "Board",
    "DuetState",
    "DuetView",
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
    "position",
    "solve",
    "variant",
]


def __getattr__(name: str) -> Any:
    """The search builds its tables when it is imported, so that waits until somebody asks for it."""
    if name not in _LOADED_LATER:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_LOADED_LATER[name]}"), name)


def __dir__() -> list[str]:
    return sorted({*globals(), *_LOADED_LATER})
