"""Each rule in a player's words: a heading, a short answer, and the ways in which people ask about it.

They are in `phrasings/GAME.toml`. A game or a rule that is not there is shown and found by its own statement.
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from foxfire.core.game import AnyGame
from foxfire_lite.rendering.games import card_names

_FOLDER = Path(__file__).with_name("phrasings")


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
        written = phrasings(game.name).get(id, {})
        card = cards.get(id, "")
        statement = rule.statement.removeprefix(f"{card}.").strip().replace("\n\n", "\n")
        title = card or written.get("title", rule.topic)
        found[id] = Wording(title, written.get("answer", statement), lines(written.get("asked", "")), bool(card))
    return found
