"""The deck builder. A deck in the making is all in its list, so a host keeps only that text."""

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import Json
from foxfire.core.hooks.drafts import Draft
from foxfire.teaching.api.calls import exposed
from foxfire.teaching.table import scenes


def draft_of(game: str, deck: object) -> Draft:
    """A draft from a deck list, a deck, or the name of one of the game's own decks."""
    chosen = registry.game(game)
    if chosen.draft is None:
        raise FoxfireError(f"{chosen} has no decks to build.")
    return chosen.draft(deck)


def scene_of(game: str, draft: Draft) -> Json:
    """All there is to draw of a draft."""
    return {
        "kind": "builder",
        "game": registry.game(game).name,
        "edition": registry.game(game).edition,
        "text": draft.text,
        "problems": scenes.all_told(draft.problems),
        "draft": draft.drawn(),
        "error": None,
    }


@exposed
def edit(game: str, text: str, intent: object) -> Json:
    """The scene after an intent. Bad input leaves the list as it was, and becomes the scene's `error`."""
    draft = draft_of(game, text)
    try:
        if not isinstance(intent, dict):
            raise FoxfireError(f"An intent is an object with a 'do' key, not {quoted(intent)}.")
        return scene_of(game, draft.changed(intent))
    except FoxfireError as error:
        return scene_of(game, draft) | {"error": str(error)}
