"""Finding a game from its name, as a record or an address gives it. A position reaches its own as `rule_set`.

A game registers itself when its package is imported.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from functools import lru_cache
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from foxfire.core.errors import FoxfireError, quoted, suggestion
from foxfire.core.house_rules import is_key, read_key
from foxfire.core.rules import GENERAL, Rule
from foxfire.core.words import listed

if TYPE_CHECKING:
    from foxfire.core.game import AnyGame

G = TypeVar("G", bound="AnyGame")
S = TypeVar("S")

_registered: dict[str, AnyGame] = {}
"""By a game's name, the rule set that new games get."""
_versions: dict[tuple[str, str], AnyGame] = {}
"""Every rule set that a record may name, by its game's name and its version in lower case."""


def register(new: G) -> G:
    """Make a game known to records and tables. New games get the version that was registered last."""
    _registered[new.name] = _versions[new.name, new.version.lower()] = new
    return new


def latest(name: str) -> AnyGame | None:
    """The rule set that new games get, if the game has been registered yet."""
    return _registered.get(name)


def game(name: str, *, version: str | None = None) -> AnyGame:
    """The game with this name, such as "fox". `version` asks for a certain rule set: "" is the first release's.

    A variant's `key` is a version too.
    """
    key = name.strip().lower() if isinstance(name, str) else ""
    if key not in _registered and key in _packages():
        import_module(f"foxfire.{key}")
    if key not in _registered:
        names = sorted(known.name for known in games())
        raise FoxfireError(f"There is no game {quoted(name)}. Foxfire has {listed(names)}.")
    if version is None:
        return _registered[key]
    found = _versions.get((key, version.lower())) if isinstance(version, str) else None
    if found is None and isinstance(version, str) and is_key(version):
        return _variant(key, version)
    if found is None:
        raise FoxfireError(f"This Foxfire does not have the rules called {quoted(version)} for {_registered[key]}.")
    return found


@lru_cache(maxsize=16)
def _variant(name: str, key: str) -> AnyGame:
    """Kept for a while, because a page reads the record of one game again and again."""
    title, based_on, changes = read_key(key)
    return game(name, version=based_on).variant(title, **changes)


def under_rules(name: str, version: str, start: Callable[..., S]) -> Callable[..., S]:
    """A game's `position` or `new_game`, held to one rule set whatever is registered later."""
    return lambda *arguments, **options: start(*arguments, **{"rule_set": game(name, version=version)} | options)


def under_first_rules(name: str, start: Callable[..., S]) -> Callable[..., S]:
    """The same, for the rules of the first release."""
    return under_rules(name, "", start)


def games() -> tuple[AnyGame, ...]:
    """Every game, the one with the fewest rules first."""
    for package in _packages():  # a package that registers nothing is not a game
        import_module(f"foxfire.{package}")
    return tuple(sorted(_registered.values(), key=lambda known: (len(known.rules), known.name)))


def rule(id: str) -> Rule:
    """The rule with this id, such as "FOX-WITCH", in whichever game, as new games play it.

    An id that a later edition carries over means the earlier edition's rule.
    """
    key = id.strip().upper() if isinstance(id, str) else ""
    for book in (GENERAL, *(known.rules for known in _registered.values())):
        if key in book and not book[key].is_carried_over:
            return book[key]
    every_rule = {found.id: found for known in games() for found in known.rules.values() if not found.is_carried_over}
    if key not in every_rule:
        raise FoxfireError(f"There is no rule {quoted(id)}.{suggestion(key, [*every_rule, *GENERAL])}")
    return every_rule[key]


def game_of(rule: Rule) -> str | None:
    """The name of the game whose book holds a rule, or None for a rule of every game."""
    stated = ((name, known.rules.get(rule.id)) for name, known in _registered.items())
    return next((name for name, found in stated if found and found.is_carried_over == rule.is_carried_over), None)


def _packages() -> list[str]:
    modules = pkgutil.iter_modules(import_module("foxfire").__path__)
    return [module.name for module in modules if module.ispkg]
