"""A trick-taking game whose cards have other powers than those in the box."""

from typing import Any

from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.tricks.cards import C, Deck, SuitedCard


def with_deck(game: AnyGame, deck: Deck[C], **changes: Any) -> AnyGame:
    """`game`, played with another deck. What is written for the box's powers is left out, since it would be untrue."""
    words = dict(game.words) | {"power": "What some cards do, besides having a suit and a rank."}
    return game.revised(
        deck.version,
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


def check_box_powers(card: SuitedCard) -> None:
    """Refuse to search a game whose cards, of which this is one, are not those in the box."""
    if card.version:
        raise FoxfireError(f"The search knows only the powers in the box, and cannot play {card.version!r}.")
