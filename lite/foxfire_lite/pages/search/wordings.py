"""Each rule in a player's words: a heading, a short answer, and the ways in which people ask about it.

They are in `phrasings/GAME.toml`. A game or a rule that is not there is shown and found by its own statement.
A file that is `based_on` another edition's has only what that edition lacks.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import foxfire
from foxfire.core.game import AnyGame
from foxfire_lite.rendering.editions import counterparts
from foxfire_lite.rendering.games import card_names

_FOLDER = Path(__file__).with_name("phrasings")
_SHARED = ("signs", "synonyms", "expansions", "not_covered")


@dataclass(frozen=True)
class Wording:
    title: str
    answer: str
    """It reads well alone, and never opens with Yes or No, since it answers many questions."""
    asked: list[str]
    is_card: bool


@cache
def phrasings(name: str) -> dict[str, Any]:
    """The contents of one of the folder's files."""
    path = _FOLDER / f"{name}.toml"
    return tomllib.loads(path.read_text(encoding="utf-8")) if path.exists() else {}


def lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


@cache
def wordings(game: AnyGame) -> dict[str, Wording]:
    """Every rule of a game, by its id."""
    cards, found = card_names(game), {}
    for id, rule in game.rules.items():
        written = _written(game, id)
        card = cards.get(id, "")
        statement = rule.statement.removeprefix(f"{card}.").strip().replace("\n\n", "\n")
        title = card or written.get("title", rule.topic)
        found[id] = Wording(title, written.get("answer", statement), lines(written.get("asked", "")), bool(card))
    return found


def vocabulary(game: AnyGame) -> dict[str, Any]:
    """A game's file, with whatever it leaves to the edition that it is based on."""
    own = phrasings(game.name)
    earlier = phrasings(own["based_on"]) if "based_on" in own else {}
    return {key: earlier[key] for key in _SHARED if key in earlier} | own


def _written(game: AnyGame, id: str) -> dict[str, Any]:
    """One rule's entry. A changed rule is asked about as it was before, but a changed card is not."""
    own: dict[str, Any] = phrasings(game.name).get(id, {})
    if "based_on" not in phrasings(game.name):
        return own
    earlier = foxfire.game(phrasings(game.name)["based_on"])
    card = card_names(game).get(id)
    if card and game.card_versions(card).change != "same":
        return own
    entries = [phrasings(earlier.name).get(old, {}) for old in own.get("like", counterparts(game, id, earlier))]
    is_same = id in earlier.rules and earlier.rules[id].statement == game.rules[id].statement
    taken = {key: text for entry in entries[:1] for key, text in entry.items() if key == "title" or is_same}
    return taken | own | {"asked": "\n".join(entry.get("asked", "") for entry in (*entries, own))}
