"""The items of an assignment. Each is written as a plain dict, which these makers only help to spell."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from foxfire.coach.puzzle_book import puzzles_of
from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.hooks.coaching import GRADES, Puzzle
from foxfire.core.hooks.table import Json
from foxfire.core.words import listed
from foxfire.teaching.exercises import from_spec
from foxfire.teaching.exercises.base import LONGEST_TEXT, Markable
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.exercises.code import read_name
from foxfire.teaching.exercises.deals import Deals
from foxfire.teaching.exercises.drills import Topic, drills_of, topics_of
from foxfire.teaching.exercises.goals import PuzzleMove
from foxfire.teaching.fields import Fields
from foxfire.teaching.rule_sets import find_rule, rule_set_for, rule_sets_for

MOST_QUESTIONS = 30
"""In one item."""
MOST_PUZZLES = 200
"""For one item to draw from."""


def lesson(key: str, title: str, *, rules: Sequence[str] = (), count: int = 2, exercises: Iterable[Any] = ()) -> Json:
    """A lesson to read, then `count` questions on those of its `rules` that a drill covers, then its `exercises`."""
    specs = [getattr(exercise, "spec", exercise) for exercise in exercises]
    return {"kind": "lesson", "lesson": key, "title": title, "rules": rules, "count": count, "exercises": specs}


def drill(game: str, name: str | None = None, *, count: int = 5, rules: Sequence[str] = ()) -> Json:
    """Questions from one of a game's drills, or from all of them. `rules` narrows them."""
    return {"kind": "drill", "game": game, "name": name, "count": count, "rules": rules}


def puzzle(game: str, grade: str = "easy", *, count: int = 1, theme: str = "") -> Json:
    """Puzzles of one grade (or "any") and perhaps one theme, drawn for each student. The first move is marked."""
    return {"kind": "puzzle", "game": game, "grade": grade, "theme": theme, "count": count}


def study(study: Any) -> Json:
    """A `Study`, whose steps everybody gets in their order. Sentences have no points, and wait for the teacher."""
    return {"kind": "study", "study": getattr(study, "spec", study)}


def function(key: str, exercise: Any) -> Json:
    """A function to write in the notebook `key`, which has this exercise. Its text is handed in, and has no points."""
    return _written("function", key, exercise)


def games(key: str, exercise: Any) -> Json:
    """A bot to write in the notebook `key`, which has this exercise. Its text and its games are handed in."""
    return _written("games", key, exercise)


def _written(kind: str, key: str, exercise: Any) -> Json:
    spec = getattr(exercise, "spec", exercise)
    if Fields(spec, "an exercise").get("kind") != kind:
        raise FoxfireError(f"An item of the kind {kind!r} needs an exercise of that kind, not {quoted(exercise)}.")
    return {name: value for name, value in spec.items() if name not in ("hint", "rule")} | {"lesson": key}


@dataclass(frozen=True, eq=False)
class Item:
    """One item, read and checked. `spec` is its dict in the one standard form that a link holds."""

    spec: Json
    title: str
    game: str = ""
    count: int = 0
    """How many of its questions are drawn for each student, from `topics` or `puzzles`."""
    topics: Sequence[Topic] = ()
    puzzles: Sequence[Puzzle] = ()
    fixed: Sequence[Markable] = ()
    """A lesson's own exercises, or a study's steps, which everybody gets."""
    deals: Deals | None = None

    @property
    def kind(self) -> str:
        return str(self.spec["kind"])

    @property
    def lesson(self) -> str:
        """The key of its lesson or notebook, if it has one."""
        return str(self.spec.get("lesson", ""))

    @property
    def games(self) -> set[str]:
        """The names of the games whose rules set its questions."""
        return {self.game, *(topic.game.name for topic in self.topics)} - {""}

    @property
    def questions(self) -> int:
        return self.count + len(self.fixed)

    @property
    def out_of(self) -> int:
        return self.count + sum(exercise.points for exercise in self.fixed) + (self.deals is not None)

    def exercises(self, everybody: Chance, student: Chance) -> list[Markable]:
        """One student's questions. All are asked about the same rules, each in other positions and another order."""
        drawn: list[Markable] = [PuzzleMove(puzzle) for puzzle in student.shuffled(self.puzzles)[: self.count]]
        if self.topics:
            order = everybody.shuffled(self.topics)
            topics = student.shuffled([order[place % len(order)] for place in range(self.count)])
            drawn = [topic.ask(student) for topic in topics]
        for exercise in self.fixed:
            # A study's options keep their order, since its author may have written "Both of these".
            is_shuffled = self.kind != "study"
            drawn.append(exercise.shuffled(student) if isinstance(exercise, Choose) and is_shuffled else exercise)
        return drawn


def read_item(data: object, what: str, generator: int) -> Item:
    """The item that a dict describes."""
    fields = Fields(data.spec if isinstance(data, Item) else data, what)
    kind = fields.text("kind").lower()
    if kind not in _READERS:
        raise FoxfireError(f"There is no kind {quoted(kind)} for {what}. Choose {listed(_READERS, 'or')}.")
    return _READERS[kind](fields, generator)


def covering(rules: Iterable[str], generator: int, key: str = "") -> list[Topic]:
    """Each topic of any game's drills that is about one of these rules, for the lesson with this key.

    Two editions of a game have some rules in common, and a lesson is asked about only one edition. That is the one
    that its key begins with, or else the one with questions on more of the rules, or else the earlier.
    """
    wanted, games = set(rules), rule_sets_for(generator)
    topics = [
        topic
        for game in games
        for topic in topics_of(game, [drill for drill in game.drills() if drill.generator <= generator])
        if topic.rule in wanted
    ]

    def fit(game: AnyGame) -> tuple[bool, int, bool]:
        asked = {topic.rule for topic in topics if topic.game is game}
        return key.startswith(f"{game.name}/"), len(asked), not (game.editions and game.editions.is_later)

    passed_over = [
        game
        for game in games
        if game.editions and any(other.name == game.editions.other and fit(other) > fit(game) for other in games)
    ]
    return [topic for topic in topics if topic.game not in passed_over]


def _rules(fields: Fields, game: AnyGame | None = None) -> list[str]:
    return sorted({find_rule(id, game).id for id in fields.texts("rules", 200)})


def _key(fields: Fields) -> str:
    key = fields.text("lesson")
    if not key or re.search(r"(^|/)\.*(/|$)|[\\\n\r\t]", key):
        raise FoxfireError(f'The lesson of {fields.what} is a key such as "fox/two-witches", not {quoted(key)}.')
    return key


def _lesson(fields: Fields, generator: int) -> Item:
    fields.only("kind", "lesson", "title", "rules", "count", "exercises")
    key, rules = _key(fields), _rules(fields)
    covered = covering(rules, generator, key) if rules else []
    count = fields.number("count", 0, MOST_QUESTIONS, 2) if covered else 0
    fixed = [from_spec(spec) for spec in fields.entries("exercises", MOST_QUESTIONS)]
    title = fields.text("title", "") or key
    rules = sorted({topic.rule for topic in covered})
    spec = {"kind": "lesson", "lesson": key, "title": title, "rules": rules, "count": count}
    spec["exercises"] = [exercise.spec for exercise in fixed]
    return Item(spec, title, covered[0].game.name if covered else "", count, covered, fixed=fixed)


def _drill(fields: Fields, generator: int) -> Item:
    fields.only("kind", "game", "name", "count", "rules")
    game = rule_set_for(fields.text("game"), generator)
    name, rules = fields.text("name", "").lower(), _rules(fields, game)
    drills = drills_of(game, name, generator)
    topics = [topic for topic in topics_of(game, drills) if not rules or topic.rule in rules]
    if stray := [rule for rule in rules if all(topic.rule != rule for topic in topics)]:
        raise FoxfireError(f"The drill of {fields.what} has no question on {listed(stray, 'or')}.")
    count = fields.number("count", 1, MOST_QUESTIONS, 5)
    spec = {"kind": "drill", "game": game.name, "name": name, "count": count, "rules": rules}
    return Item(spec, f"{game.title}: {drills[0].title if name else 'rules questions'}", game.name, count, topics)


def _puzzle(fields: Fields, generator: int) -> Item:
    """The ids to draw from are written into the item, so that puzzles added later change nobody's draw."""
    fields.only("kind", "game", "grade", "theme", "count", "ids")
    game = rule_set_for(fields.text("game"), generator)
    grade, theme = fields.text("grade", GRADES[0]), fields.text("theme", "")
    ids = list(dict.fromkeys(id.lower() for id in fields.texts("ids", MOST_PUZZLES)))
    grade, known = grade.lower(), {puzzle.id: puzzle for puzzle in game.puzzles()}
    if not ids:
        fitting = puzzles_of([game], None if grade == "any" else grade, theme or None)
        ids = [puzzle.id for puzzle in fitting[:MOST_PUZZLES]]
    if unknown := [id for id in ids if id not in known]:
        raise FoxfireError(f"{game.title} has no puzzle {quoted(unknown[0])}, for {fields.what}.")
    which = ("puzzles" if grade == "any" else f"{grade} puzzles") + (f" ({theme})" if theme else "")
    if not ids:
        raise FoxfireError(f"{game.title} has no {which}, for {fields.what}.")
    count = fields.number("count", 1, min(len(ids), MOST_QUESTIONS), 1)
    spec = {"kind": "puzzle", "game": game.name, "grade": grade, "theme": theme, "count": count, "ids": ids}
    return Item(spec, f"{game.title}: {which}", game.name, count, puzzles=[known[id] for id in ids])


def _study(fields: Fields, generator: int) -> Item:
    from foxfire.teaching.studies.study import from_spec as study_of  # A page downloads it only if it has to.

    fields.only("kind", "study")
    read = study_of(fields.get("study"))
    return Item({"kind": "study", "study": read.spec}, read.title, read.game, fixed=read.exercises)


def _code(fields: Fields) -> Json:
    name, question = read_name(fields.text("name")), fields.text("question", "", LONGEST_TEXT)
    return {"kind": fields.text("kind").lower(), "lesson": _key(fields), "name": name, "question": question}


def _function(fields: Fields, generator: int) -> Item:
    fields.only("kind", "lesson", "name", "question")
    spec = _code(fields)
    return Item(spec, f"Write a function: {spec['name']}")


def _games(fields: Fields, generator: int) -> Item:
    fields.only("kind", "lesson", "name", "question", "game", "variant", "seeds", "opponent", "options")
    spec, deals = _code(fields), Deals.read(fields, fields.what, generator)
    return Item(spec | deals.spec, f"Write a bot: {spec['name']}", deals.game.name, deals=deals)


_READERS: dict[str, Callable[[Fields, int], Item]] = {
    "lesson": _lesson,
    "drill": _drill,
    "puzzle": _puzzle,
    "study": _study,
    "function": _function,
    "games": _games,
}
