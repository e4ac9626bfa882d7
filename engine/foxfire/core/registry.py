"""Finding games and rules by name. A game registers itself when its package is imported."""

import pkgutil
from importlib import import_module

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.game import Game
from foxfire.core.rules import GENERAL, Rule
from foxfire.core.words import listed

_registered: dict[str, Game] = {}


def register(new: Game) -> Game:
    """Make a game known to records and tables."""
    _registered[new.name] = new
    return new


def game(name: str) -> Game:
    """The game with this name, such as "fox"."""
    key = name.strip().lower() if isinstance(name, str) else ""
    if key not in _registered and key in _packages():
        import_module(f"foxfire.{key}")
    if key not in _registered:
        raise FoxfireError(
            f"There is no game {quoted(name)}. Foxfire has {listed(sorted(known.name for known in games()))}."
        )
    return _registered[key]


def games() -> tuple[Game, ...]:
    """Every game, the one with the fewest rules first."""
    for package in _packages():  # a package that registers nothing is not a game
        import_module(f"foxfire.{package}")
    return tuple(sorted(_registered.values(), key=lambda known: (len(known.rules), known.name)))


def rule(id: str) -> Rule:
    """The rule with this id, such as "FOX-WITCH", in whichever game."""
    key = id.strip().upper() if isinstance(id, str) else ""
    for book in (GENERAL, *(each.rules for each in _registered.values())):
        if key in book:
            return book[key]
    known = {name: found for each in games() for name, found in each.rules.items()}
    if key not in known:
        raise FoxfireError(f"There is no rule {quoted(id)}.{suggestion(key, [*known, *GENERAL])}")
    return known[key]


def game_of(rule: Rule) -> str | None:
    """The name of the game whose book holds a rule, or None for a rule of every game."""
    return next((name for name, each in _registered.items() if rule.id in each.rules), None)


def _packages() -> list[str]:
    modules = pkgutil.iter_modules(import_module("foxfire").__path__)
    return [module.name for module in modules if module.ispkg]
