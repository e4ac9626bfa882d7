"""Fox with its powers on other ranks, or with other powers."""

from collections.abc import Iterable
from functools import partial

from foxfire.core.game import AnyGame
from foxfire.fox.game import GAME
from foxfire.fox.rules.book import rule_book
from foxfire.fox.rules.power import Power, deck_with
from foxfire.fox.rules.setup import set_ups
from foxfire.fox.table.aid import player_aid
from foxfire.tricks.aid import cards_by_rule
from foxfire.tricks.rule_sets import with_deck


def with_powers(version: str, powers: Iterable[Power]) -> AnyGame:
    """A rule set called `version`, whose cards have just these powers, such as `[Swan(2), Witch(9)]`."""
    deck = deck_with(powers, version)
    return with_deck(
        GAME,
        deck,
        rules=rule_book(deck),
        set_ups=set_ups(deck),
        aid=player_aid(deck),
        cards_by_rule=partial(cards_by_rule, deck),
    )
