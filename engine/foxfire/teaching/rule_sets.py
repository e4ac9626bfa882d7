"""Finding a rule set or a rule for what has no position of its own: an assignment, a loose card, an author's reply."""

from collections.abc import Iterable
from contextlib import suppress

from foxfire.core import registry
from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.house_rules import is_key
from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling
from foxfire.core.state import State
from foxfire.core.view import View
from foxfire.core.words import Card

VERSIONS = {1: "", 2: "Revision 2", 3: "Rules 1.5"}
"""For each generator number, the version of the rules that its assignments are set and marked under.

A game with no rule set of that name keeps its rules from the generator before, so a game's next revision takes the
next generator's number. A hand-in holds moves and not records, so nothing else in it names its rules. An entry never
changes.
"""
GENERATOR = max(VERSIONS)
"""The newest number."""


def rule_set_for(name: str, generator: int) -> AnyGame:
    """The game of this name, under the rules of an assignment's `generator`."""
    for number in range(generator, 1, -1):
        with suppress(FoxfireError):
            return registry.game(name, version=VERSIONS[number])
    return registry.game(name, version=VERSIONS[1])


def rule_sets_for(generator: int) -> list[AnyGame]:
    """Every game that has the rules of this `generator`, in the order of their names."""
    found = []
    for name in sorted(game.name for game in registry.games()):
        with suppress(FoxfireError):
            found.append(rule_set_for(name, generator))
    return found


def generator_for(names: Iterable[str]) -> int:
    """The lowest number under which these games have their newest rules and drills.

    A new assignment takes it, so that a correction to one game leaves the links for the other games as they were.
    """
    needed = [1]
    for name in names:
        newest = rule_set_for(name, GENERATOR)
        needed.append(min(number for number, version in VERSIONS.items() if version == newest.version))
        needed += [drill.generator for drill in newest.drills() if drill.generator <= GENERATOR]
    return max(needed)


def rule_set_of(card: Card) -> AnyGame:
    """The rule set that made a card. If that one is not registered, the rule set that new games get."""
    try:
        return registry.game(card.game, version=card.version).corrected
    except FoxfireError:
        return registry.game(card.game)


def has_python_rules(game: AnyGame | None) -> bool:
    """Whether it is a variant with a part in Python, which no link or plain page can hold."""
    return bool(game and game.house_rules and not game.house_rules.is_data)


def rule_set_among(*things: object) -> AnyGame | None:
    """The rule set of the first of these that is a state or a view, if any is."""
    return next((thing.rule_set for thing in things if isinstance(thing, State | View)), None)


def variant_in(rulings: Iterable[Ruling]) -> AnyGame | None:
    """The variant, if any, whose cards these rulings name. One with a rule in Python cannot be found in this way."""
    card = next((card for ruling in rulings for card in ruling.cards if is_key(card.version)), None)
    try:
        return registry.game(card.game, version=card.version) if card else None
    except FoxfireError:
        raise FoxfireError("These rulings are of a variant with a rule in Python. Give its state too.") from None


def find_rule(id: str, game: AnyGame | None) -> Rule:
    """A rule as `game` states it. An author may also cite a rule of another game, or have no position at all."""
    key = id.strip().upper() if isinstance(id, str) else ""
    return game.rules[key] if game and key in game.rules else registry.rule(id)


def book_of(rule: Rule, game: AnyGame | None) -> str | None:
    """The name of the game whose rule book holds a rule, or None for a rule of every game."""
    return game.name if game and rule.id in game.rules else registry.game_of(rule)
