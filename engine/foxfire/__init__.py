"""Foxfire teaches card games by letting you play them: every refusal and every effect names its rule.

Each game is a package of its own (`from foxfire import fox`). This module holds what they have in common.
"""

from typing import TYPE_CHECKING

from foxfire.core.errors import (
    EditionError,
    FoxfireError,
    IllegalMove,
    NotationError,
    PositionError,
    PowerError,
    RecordError,
)
from foxfire.core.game import Game
from foxfire.core.record import load
from foxfire.core.registry import game, games, rule
from foxfire.core.rules import Rule
from foxfire.core.rulings import Outcome, Ruling
from foxfire.core.state import State
from foxfire.core.view import View

if TYPE_CHECKING:
    from foxfire.lab import compare_rules, simulate, tournament

__all__ = [
    "EditionError",
    "FoxfireError",
    "Game",
    "IllegalMove",
    "NotationError",
    "Outcome",
    "PositionError",
    "PowerError",
    "RecordError",
    "Rule",
    "Ruling",
    "State",
    "View",
    "compare_rules",
    "game",
    "games",
    "load",
    "rule",
    "simulate",
    "tournament",
]


def __getattr__(name: str) -> object:
    """The experiments are loaded on first use, because a page that only plays does not need them."""
    if name not in ("compare_rules", "simulate", "tournament"):
        raise AttributeError(f"module 'foxfire' has no attribute {name!r}")
    from foxfire import lab

    return getattr(lab, name)


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
