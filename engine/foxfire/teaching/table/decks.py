"""The deck builder's drafts, and their scenes."""

from foxfire.core import registry
from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.core.hooks.drafts import Draft
from foxfire.core.hooks.table import Json
from foxfire.teaching.table import scenes


def draft_of(game: str, deck: object) -> Draft:
    """A draft from a deck list, a deck, or the name of one of the game's own decks."""
    chosen = registry.game(game)
    if chosen.draft is None:
        raise FoxfireError(f"{chosen} has no decks to build.")
    return chosen.draft(deck)


def scene_of(game: str, draft: Draft) -> Json:
    """All there is to draw of a draft."""
    chosen = registry.game(game)
    return {
        "kind": "builder",
        "game": chosen.name,
        "edition": scenes.edition(chosen),
        "text": draft.text,
        "title": draft.title,
        "problems": scenes.rulings(draft.problems, chosen),
        "draft": draft.drawn(),
        "error": None,
    } | _other_edition(chosen, draft)


def _other_edition(game: AnyGame, draft: Draft) -> Json:
    """The offer to open a list in the edition that it was made for."""
    if not (game.editions and (why := draft.why_of_other_edition(game.editions.other))):
        return {}
    other = registry.game(game.editions.other)
    words = other.editions.in_words if other.editions else other.title
    offer = {"game": other.name, "text": f"This looks like a list for {words}. {why}", "label": f"Open it in {words}"}
    return {"other_edition": offer}
