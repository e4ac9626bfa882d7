"""The deck builder. A deck in the making is all in its list, so a host keeps only that text."""

import json
from collections.abc import Sequence

from foxfire.core import registry
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.drafts import DeckQuestion
from foxfire.core.hooks.table import Json
from foxfire.core.seats import NAMES
from foxfire.teaching.api import games
from foxfire.teaching.links import LinkError, unpack
from foxfire.teaching.table.decks import draft_of, scene_of

LINK_KIND = "deck"
LINK_FORMAT = 1
LONGEST_NAME = 80


def edit(game: str, text: str, intent: object) -> Json:
    """The scene after an intent. Bad input leaves the list as it was, and becomes the scene's `error`."""
    draft = draft_of(game, text)
    try:
        if not isinstance(intent, dict):
            raise FoxfireError(f"An intent is an object with a 'do' key, not {quoted(intent)}.")
        return scene_of(game, draft.changed(intent))
    except FoxfireError as error:
        return scene_of(game, draft) | {"error": str(error)}


def deck_questions(game: str) -> list[Json]:
    """How a game's options ask for each seat's deck. `list` is the field that takes a list, as a page draws it."""
    found = []
    for seat, question in zip(NAMES, registry.game(game).deck_questions, strict=False):
        sections = games.options_of(game, {question.choice: question.own})["sections"]
        fields = {field["name"]: field for section in sections for field in section["fields"]}
        found.append({"seat": seat, "choice": question.choice, "own": question.own, "list": fields[question.text]})
    return found


def new_game(game: str, text: str) -> str:
    """The record of a new game in which South has this deck, and all else is as usual."""
    south = _questions_of(game)[0]
    return games.new_game(game, {south.choice: south.own, south.text: text})


def open_link(link: str) -> Json:
    """The `game`, `name` and `text` of the deck in a link. It may be unfinished."""
    text = unpack(LINK_KIND, LINK_FORMAT, link)
    try:
        deck = json.loads(text)
    except (ValueError, RecursionError):
        deck = None
    keys = ("game", "name", "text")
    if not (isinstance(deck, dict) and all(isinstance(deck.get(key), str) for key in keys)):
        raise LinkError("This link does not hold a deck. Ask for it again, and copy all of it.")
    if len(deck["name"]) > LONGEST_NAME:
        raise LinkError(f"A deck's name has at most {LONGEST_NAME} characters, and this has {len(deck['name']):,}.")
    game = registry.game(deck["game"]).name
    _questions_of(game)
    draft_of(game, deck["text"])  # refuses a list that is past its limits
    return {"game": game, "name": deck["name"], "text": deck["text"]}


def _questions_of(game: str) -> Sequence[DeckQuestion]:
    chosen = registry.game(game)
    if not chosen.deck_questions:
        raise FoxfireError(f"{chosen} is not played with decks of your own.")
    return chosen.deck_questions
