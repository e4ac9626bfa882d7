"""One source for a lesson that is true of several games. docs/lessons.md shows how to write one."""

import re

from foxfire import FoxfireError
from foxfire_lite.lessons.headers import HEADER

_ONLY = re.compile(r"<!-- only (?P<game>\w+) -->")
_END = "<!-- end only -->"
_RULE = re.compile(r"""foxfire\.rule\(("[\w-]+")\)""")

Rewordings = dict[str, str]


def other_games(also: object) -> dict[str, Rewordings]:
    """What a header has under `also`: each further game, with the phrases that its copy words differently."""
    games = {also: None} if isinstance(also, str) else also or {}
    if isinstance(games, dict) and all(_are_rewordings(game, phrases or {}) for game, phrases in games.items()):
        return {game: phrases or {} for game, phrases in games.items()}
    raise FoxfireError("under `also`, give a game's name, and under that any phrases with the text that replaces them.")


def _are_rewordings(game: object, phrases: object) -> bool:
    is_text = isinstance(phrases, dict) and all(isinstance(text, str) for pair in phrases.items() for text in pair)
    return is_text and isinstance(game, str) and game.isidentifier()


def text_for(game: str, text: str, home: str, others: dict[str, Rewordings]) -> str:
    """One game's copy of a source that is written for `home`, the game of its folder."""
    header = HEADER.match(text)
    top = header[0] if header else ""
    body = _passages_of(game, [home, *others], text[len(top) :], top.count("\n") + 1)
    if game == home:
        return top + body
    phrases = others[game]
    for phrase in phrases:
        if not phrase or phrase not in body:
            raise FoxfireError(f"`also` rewords {phrase!r} for {game}, but that is not in the lesson.")
    if phrases:
        body = re.sub("|".join(map(re.escape, sorted(phrases, key=len, reverse=True))), lambda m: phrases[m[0]], body)
    # The module, as in `import ashes` and `ashes.position`, but not a folder in a link.
    body = re.sub(rf"(?<=import ){re.escape(home)}$|(?<![\w/]){re.escape(home)}(?=\.\w)", game, body, flags=re.M)
    return top + _RULE.sub(rf"{game}.RULES[\1]", body)


def _passages_of(game: str, games: list[str], body: str, first: int) -> str:
    """Without the passages that are only for another game, and without the lines that mark them."""
    kept: list[str] = []
    only, began = "", 0
    for number, line in enumerate(body.split("\n"), first):
        if mark := _ONLY.fullmatch(line):
            if mark["game"] not in games:
                raise FoxfireError(f"line {number}: this lesson is for {' and '.join(games)}, not {mark['game']}.")
            only, began = mark["game"], number
        elif line == _END:
            only = ""
        elif only in ("", game):
            kept.append(line)
    if only:
        raise FoxfireError(f"line {began}: this passage needs a line {_END} at its end.")
    return "\n".join(kept)
