"""The editions of one game: which they are, and what stands in one for a rule or a page of another."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from foxfire.core.game import AnyGame
from foxfire.core.hooks.boxes import Box
from foxfire.core.hooks.table import Json
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.addresses import lesson_path, rule_page_url, tonight_url
from foxfire_lite.rendering.games import card_names, drawn_games


class Edition(NamedTuple):
    game: AnyGame
    box: Box
    label: str
    """For a button: "First edition"."""
    in_words: str
    """For a sentence: "the first edition"."""


@cache
def editions() -> tuple[Edition, ...]:
    """Every game that is one of several editions, the oldest first."""
    found = [
        Edition(game, game.box, game.editions.label, game.editions.in_words)
        for game in drawn_games()
        if game.box and game.editions
    ]
    return tuple(sorted(found, key=lambda edition: edition.box.year))


def family_of(name: str) -> list[Edition]:
    """The editions of the game with this name, itself included. There are none if it has only one."""
    families = {edition.box.family for edition in editions() if edition.game.name == name}
    return [edition for edition in editions() if edition.box.family in families]


def other_editions(name: str) -> list[Edition]:
    return [edition for edition in family_of(name) if edition.game.name != name]


def boxes_data() -> list[Json]:
    """What web/lib/boxes.js reads."""
    return [
        {"game": game.name, "family": box.family, "name": in_words, "label": label}
        for game, box, label, in_words in editions()
    ]


def counterparts(game: AnyGame, rule: str, other: AnyGame) -> list[str]:
    """The rules of another edition that stand for one of this game's. One of the same name comes first."""
    assert game.box and other.box
    if rule in other.rules:
        return [rule]
    if card := card_names(game).get(rule):
        return [id for id, name in card_names(other).items() if name == card]
    if rule in other.box.replaces:
        return [other.box.replaces[rule]]
    replaced = [old for old, new in game.box.replaces.items() if new == rule and old in other.rules]
    return sorted(replaced, key=lambda old: old.partition("-")[2] != rule.partition("-")[2])


def same_page(path: str, lessons: Sequence[Lesson], game: AnyGame, other: AnyGame) -> str:
    """Another edition's address for one of this game's pages or, if it has no such page, its list of that kind."""
    folder, _, rest = path.split("/", 2)
    if folder == "rules" and "/" in rest:
        found = counterparts(game, rest.partition("/")[0].upper(), other)
        return rule_page_url(other.name, found[0]) if found else f"rules/{other.name}/index.html"
    if differing := different_answer(path, lessons, other):
        return differing
    wanted = f"{folder}/{other.name}/{rest}"
    if wanted in _pages_of(other, lessons):
        return wanted
    return f"{'questions' if folder == 'questions' else 'learn'}/index.html#{other.name}"


def different_answer(path: str, lessons: Sequence[Lesson], other: AnyGame) -> str:
    """The page on which another edition answers the question at this address differently, if a lesson names one."""
    if not path.startswith("questions/"):
        return ""
    key = path.removeprefix("questions/").removesuffix("/index.html")
    differs = {f"{lesson.game}/{asked.slug}": asked.differs for lesson in lessons for asked in lesson.questions}
    paired = (name for name, named in differs.items() if key in named or name in differs.get(key, ()))
    return next((f"questions/{name}/index.html" for name in paired if name.startswith(f"{other.name}/")), "")


def _pages_of(game: AnyGame, lessons: Sequence[Lesson]) -> set[str]:
    own = [lesson for lesson in lessons if lesson.game == game.name]
    pages = {lesson_path(lesson) for lesson in own if lesson.kind in ("course", "guide")}
    pages |= {
        lesson_path(lesson, asked.slug) for lesson in own if lesson.kind == "question" for asked in lesson.questions
    }
    pages.add(f"rules/{game.name}/index.html")
    if game.aid:
        pages.add(f"rules/{game.name}/aid.html")
    if game.tonight:
        pages.add(tonight_url(game.name))
    return pages


def comparisons(lessons: Sequence[Lesson], name: str) -> list[Lesson]:
    """The guides, of any edition of a game, whose titles name another edition."""
    return [
        lesson
        for game, *_ in family_of(name)
        for lesson in lessons
        if lesson.game == game.name
        and lesson.kind == "guide"
        and any(other.label.lower() in lesson.title.lower() for other in other_editions(game.name))
    ]
