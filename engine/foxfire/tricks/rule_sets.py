"""A trick-taking game whose cards have other powers than those in the box."""

from dataclasses import replace
from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.rules import Rule, RuleBook
from foxfire.tricks.cards import C, Deck, SuitedCard


def with_deck(game: AnyGame, deck: Deck[C], rules: RuleBook, **changes: Any) -> AnyGame:
    """`game`, played with another deck. What is written for the box's powers is left out, since it would be untrue."""
    words = dict(game.words) | {"power": "What some cards do, besides having a suit and a rank."}
    return game.revised(
        deck.version,
        rules=RuleBook.of(_with_true_authority(rule, game.rules) for rule in rules.values()),
        cards=deck.cards,
        read_card=deck.card,
        words=words,
        bots={level: bot for level, bot in game.bots.items() if level != "expert"},
        hint=None,
        judge=None,
        analyst=None,
        examples=tuple,
        drills=tuple,
        puzzles=tuple,
        themes={},
        forms=(),
        **changes,
    )


def _with_true_authority(rule: Rule, box: RuleBook) -> Rule:
    """A rule that is new, or reads otherwise than in the box, is a house rule."""
    if rule.id in box and box[rule.id].statement == rule.statement:
        return rule
    return replace(rule, authority="house", confidence=None, source="")


def check_box_powers(card: SuitedCard) -> None:
    """Refuse to search a game whose cards, of which this is one, are not those in the box."""
    if card.version:
        raise FoxfireError(f"The search knows only the powers in the box, and cannot play {card.version!r}.")
