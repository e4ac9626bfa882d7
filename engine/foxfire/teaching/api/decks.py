"""The deck builder. A deck in the making is all in its list, so a host keeps only that text."""

from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.table import Json
from foxfire.teaching.table.decks import draft_of, scene_of


def edit(game: str, text: str, intent: object) -> Json:
    """The scene after an intent. Bad input leaves the list as it was, and becomes the scene's `error`."""
    draft = draft_of(game, text)
    try:
        if not isinstance(intent, dict):
            raise FoxfireError(f"An intent is an object with a 'do' key, not {quoted(intent)}.")
        return scene_of(game, draft.changed(intent))
    except FoxfireError as error:
        return scene_of(game, draft) | {"error": str(error)}
