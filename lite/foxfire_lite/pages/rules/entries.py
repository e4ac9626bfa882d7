"""What the site knows of each rule: the lessons that use it, and a table that shows it at work."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Json
from foxfire.core.rules import GENERAL, Rule
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.rendering.addresses import lesson_url
from foxfire_lite.rendering.games import card_names, drawn_games
from foxfire_lite.rendering.outputs import Exhibit
from foxfire_lite.rendering.site import Site

_MOST_LESSONS_LISTED = 3
"""A rule such as "the leader may play any card" is at work in every lesson, so only the first few are named."""


class Use(NamedTuple):
    """A question, or another lesson, that has to do with a rule."""

    title: str
    url: str
    lesson: Lesson
    question: Question | None
    exhibits: list[Exhibit]


@dataclass(frozen=True)
class Entry:
    """A rule as its book shows it."""

    rule: Rule
    card: str
    """The name of the card whose rule it is, if it is that of one card."""
    answers: list[Use]
    """The questions that cite it, or name its card."""
    lessons: list[Use]
    """The other lessons that state it, or whose tables apply it."""


def uses_of(site: Site, game: AnyGame) -> Iterator[Use]:
    names = {drawn.name for drawn in drawn_games()}
    for shelf in site.listed:
        if shelf.name == game.name or shelf.name not in names:
            for lesson in (*shelf.of_kind("course"), *shelf.of_kind("guide")):
                yield Use(lesson.title, lesson_url(lesson), lesson, None, site.shown_by(lesson))
            for lesson, question in shelf.questions:
                url = lesson_url(lesson, question.slug)
                yield Use(question.title, url, lesson, question, site.shown_by(lesson, question))


def entries_of(game: AnyGame, uses: list[Use]) -> Iterator[Entry]:
    names = card_names(game)
    stated, played = defaultdict(list), defaultdict(list)
    for use in uses:
        for id in {exhibit.value.id for exhibit in use.exhibits if exhibit.kind == "rule"}:
            stated[id].append(use)
        for id in {ruling["rule"] for exhibit in use.exhibits for ruling in exhibit.rulings}:
            played[id].append(use)
    for rule in (*game.rules.values(), *GENERAL.values()):
        name = names.get(rule.id, "")
        answers = [use for use in uses if use.question and _is_about(use.question, rule.id, name)]
        others = {use.url: use for use in (*stated[rule.id], *played[rule.id][:_MOST_LESSONS_LISTED])}
        answered = {use.url for use in answers}
        yield Entry(rule, name, answers, [use for url, use in others.items() if url not in answered])


def _is_about(question: Question, rule: str, card: str) -> bool:
    named = card and re.search(rf"\b{re.escape(card)}s?\b", f"{question.title} {question.answer}")
    return rule in question.rules or bool(named)


def examples_of(game: AnyGame, uses: list[Use]) -> dict[str, Json]:
    """A table's spec for each rule: the game's own example, or else the first lesson's table that applies the rule."""
    specs: dict[str, Json] = {}
    for example in game.examples():
        spec = {"game": game.name, "record": example.state.record(), "line": list(example.line)}
        specs = dict.fromkeys(example.rules, spec) | specs
    for use in uses:
        for exhibit in use.exhibits:
            if exhibit.kind == "table" and exhibit.board == game.name:
                specs = {ruling["rule"]: exhibit.value for ruling in exhibit.rulings} | specs
    return specs
