"""All that a teacher can put in an assignment."""

from dataclasses import dataclass
from typing import NamedTuple

from foxfire.core.game import AnyGame
from foxfire.core.hooks.coaching import GRADES
from foxfire.core.hooks.table import Json
from foxfire.teaching import assignments
from foxfire.teaching.assignments.items import MOST_QUESTIONS, covering, read_item
from foxfire.teaching.rule_sets import GENERATOR
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.rendering.games import drawn_games
from foxfire_lite.rendering.prose import plain_title
from foxfire_lite.rendering.site import OPENED_BY_LINK, Site

_CODE_ITEMS = {"function": assignments.function, "games": assignments.games}
"""The kinds of exercise in which a student writes code, each with the function that makes its item."""


class Pick(NamedTuple):
    """One thing that a teacher can tick. `most` is the most questions that it can ask, if their number is free."""

    id: str
    label: str
    detail: str
    item: Json
    most: int = 0


@dataclass(frozen=True)
class Tab:
    """One game's picks, or one folder's, under their headings."""

    name: str
    title: str
    groups: dict[str, list[Pick]]


def lesson_items(site: Site, lesson: Lesson) -> list[Json]:
    """A lesson as items: its reading with questions on its rules, its exercises, and each piece of code to write."""
    return [pick.item for pick in _lesson_picks(site, lesson)]


def pick_tabs(site: Site) -> list[Tab]:
    """A tab for each game, and for each other folder of lessons."""
    games = {game.name: game for game in drawn_games()}
    shelves = {shelf.name: shelf for shelf in site.shelves}
    tabs = []
    for name in {**games, **shelves}:
        shelved = shelves[name].lessons if name in shelves else ()
        lessons = [lesson for lesson in shelved if lesson.key not in OPENED_BY_LINK]
        groups = {
            heading: [pick for lesson in lessons if lesson.kind == kind for pick in _lesson_picks(site, lesson)]
            for kind, heading in (("course", "The course"), ("question", "Rules questions"), ("guide", "Other lessons"))
        }
        if name in games:
            groups = {"Drills": _drills(games[name]), **groups, "Puzzles": _puzzles(games[name])}
        title = games[name].title if name in games else shelves[name].title
        if filled := {heading: picks for heading, picks in groups.items() if picks}:
            tabs.append(Tab(name, title, filled))
    return tabs


def _lesson_picks(site: Site, lesson: Lesson) -> list[Pick]:
    key, title, shown = lesson.key, plain_title(lesson.title)[:150], site.shown_by(lesson)
    rules = _rules_of(site, lesson)
    reading = read_item(assignments.lesson(key, title, rules=rules), f"the lesson {key}", GENERATOR)
    detail = "A lesson, then questions on its rules" if reading.count else "A lesson to read, with no marks"
    picks = [Pick(f"lesson:{key}", title, detail, reading.spec, MOST_QUESTIONS if reading.count else 0)]
    specs = [exhibit.value["spec"] for exhibit in shown if exhibit.kind == "exercise"]
    if own := [spec for spec in specs if spec["kind"] not in _CODE_ITEMS][:MOST_QUESTIONS]:
        item = assignments.lesson(key, f"Exercises: {title}", exercises=own)
        picks.append(Pick(f"exercises:{key}", item["title"], "The lesson's own, the same for everybody", item))
    for spec in {spec["name"]: spec for spec in specs if spec["kind"] in _CODE_ITEMS}.values():
        written = read_item(_CODE_ITEMS[spec["kind"]](key, spec), f"the exercise {spec['name']}", GENERATOR)
        picks.append(Pick(f"code:{key}:{spec['name']}", written.title, f"In the notebook “{title}”", written.spec))
    return picks


def _rules_of(site: Site, lesson: Lesson) -> list[str]:
    """The rules that a lesson's answers cite, or else those its tables apply. A course step keeps only new ones."""

    def at_work(other: Lesson) -> set[str]:
        return {ruling["rule"] for exhibit in site.shown_by(other) for ruling in exhibit.rulings}

    if lesson.questions:
        return [rule for question in lesson.questions for rule in question.rules]
    course = [other for other in site.lessons if other.game == lesson.game]
    earlier = [other for other in course if other.step and lesson.step and other.step < lesson.step]
    new = at_work(lesson).difference(*map(at_work, earlier))
    return sorted(new if covering(new, GENERATOR, lesson.key) else at_work(lesson))


def _drills(game: AnyGame) -> list[Pick]:
    named = [(drill.name, drill.title) for drill in game.drills()]
    return [
        Pick(f"drill:{game.name}:{name}", title, "", assignments.drill(game.name, name), MOST_QUESTIONS)
        for name, title in ([("", "A bit of everything"), *named] if named else [])
    ]


def _puzzles(game: AnyGame) -> list[Pick]:
    by_grade = [(grade, "", f"{grade.capitalize()} puzzles", "Find the one best move") for grade in GRADES]
    by_theme = [("any", theme, f"Puzzles: {theme}", meaning) for theme, meaning in game.themes.items()]
    picks = []
    for grade, theme, label, detail in by_grade + by_theme:
        matching = sum(puzzle.grade == grade or theme in puzzle.themes for puzzle in game.puzzles())
        if most := min(matching, MOST_QUESTIONS):
            item = assignments.puzzle(game.name, grade, theme=theme)
            picks.append(Pick(f"puzzle:{game.name}:{theme or grade}", label, detail, item, most))
    return picks
