"""How the coach names a game when it has to refuse."""

from foxfire.core.game import AnyGame


def title_with_rules(game: AnyGame) -> str:
    """The title, with the name of a later rule set: the coach may know a game under its first rules only."""
    return f"{game.title} under the rules {game.version!r}" if game.version else game.title
