"""What a player can look up at a table: its rule book, and the cards that have been seen."""

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.core.view import View
from foxfire.teaching.table import scenes


def look_up(view: View, what: object) -> Json | None:
    """The "rules" of a view, or its "cards". For None, the player has finished looking."""
    match what:
        case None:
            return None
        case "rules":
            return {"rules": _rule_book(view.rule_set)}
        case "cards":
            return {"grid": deck_grid(view)}
    raise FoxfireError(f"A table cannot look up {quoted(what)}.")


def deck_grid(view: View) -> Json:
    """The game's grid of its deck, with the faces and the rules that it takes to draw it."""
    game = view.rule_set
    if game.deck_grid is None:
        raise FoxfireError(f"{game} has no grid of its deck.")
    grid = game.deck_grid(view)
    cards = [card for suit in grid["suits"] for card in suit["cards"]]
    return dict(grid) | {
        "title": f"What {_viewer(view)} knows",
        "faces": {str(card): game.face(game.read_card(card)) for trick in grid["tricks"] for card in trick["cards"]},
        "statements": {str(card["card"]): game.rule(card["rule"]).statement for card in cards if card["rule"]},
    }


def _viewer(view: View) -> str:
    if view.seat is not None:
        return NAMES[view.seat]
    return "an onlooker" if None in view.hands else "someone who sees both hands"


def _rule_book(game: AnyGame) -> list[Json]:
    """Each topic, with its rules."""
    topics: dict[str, list[Json]] = {}
    for rule in game.rules.values():
        topics.setdefault(rule.topic, []).append(scenes.rule(rule))
    return [{"topic": topic, "rules": rules} for topic, rules in topics.items()]
