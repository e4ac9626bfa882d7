"""Which rule sets the search can play. It has its own fast copy of the rules in the box."""

from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.tricks.cards import SuitedCard


def search_fits(game: AnyGame) -> bool:
    """Whether a rule set has the box's cards and settings. A variant of Duet that changes only the board has."""
    return not game.cards[0].version


def check_box_powers(card: SuitedCard) -> None:
    """Refuse to search a game whose cards, of which this is one, are not those in the box."""
    if card.version:
        raise FoxfireError(f"The search knows only the rules in the box, and cannot play {card.deck.title!r}.")
