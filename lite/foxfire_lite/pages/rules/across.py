"""A rule beside the other edition's: the same, replaced or missing. For a card, its two versions."""

from dataclasses import dataclass
from functools import cache

from foxfire.core.game import AnyGame
from foxfire.core.hooks.editions import CardVersions
from foxfire.core.rules import Rule
from foxfire_lite.rendering.editions import Edition, counterparts, other_editions
from foxfire_lite.rendering.games import card_names


@dataclass(frozen=True)
class Across:
    other: Edition
    rules: list[Rule]
    """Those that stand for it in the other edition. There may be none."""
    versions: CardVersions | None
    is_same: bool


@cache
def across(game: AnyGame) -> dict[str, Across]:
    """Every rule of a game, by its id. There are none for a game with one edition."""
    found = {}
    for other in other_editions(game.name):
        for id, rule in game.rules.items():
            rules = [other.game.rules[theirs] for theirs in counterparts(game, id, other.game)]
            card = card_names(game).get(id)
            versions = game.card_versions(card) if card else None
            is_same = versions.change == "same" if versions else [it.statement for it in rules] == [rule.statement]
            found[id] = Across(other, rules, versions, is_same)
    return found
