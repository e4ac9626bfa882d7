"""What every game is built from. docs/adding-a-game.md shows each of these at work."""

from foxfire.core.bots import Bot, RandomBot
from foxfire.core.chance import Chance
from foxfire.core.game import Example
from foxfire.core.hooks.table import Control
from foxfire.core.registry import register
from foxfire.core.rules import GAME_NOT_HELD, RuleBook
from foxfire.core.rulings import ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.core.step import Step
from foxfire.core.words import Card, Cards, Move

__all__ = [
    "GAME_NOT_HELD",
    "NAMES",
    "NEW_GAME",
    "POSITION",
    "Bot",
    "Card",
    "Cards",
    "Chance",
    "Control",
    "Example",
    "Move",
    "RandomBot",
    "RuleBook",
    "Step",
    "register",
    "ruling",
]
