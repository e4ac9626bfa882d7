"""A class on paper: the cells tagged `worksheet`, and for the teacher those tagged `key` and every solution."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape

from foxfire import FoxfireError, State, View
from foxfire.core.words import Card, Cards, listed
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.exercises.code import Written
from foxfire.teaching.exercises.lines import Play
from foxfire_lite.lessons.model import ON_PAPER, Cell
from foxfire_lite.lessons.running import Result
from foxfire_lite.rendering.outputs import exhibits_of
from foxfire_lite.rendering.prose import Glossary
from foxfire_widgets import Exercise

_CARD = Markup('<span class="paper-card">{}</span>')


@dataclass
class Task:
    """One question, or with no `asks` a note for the teacher. One that is not on the worksheet has no `number`."""

    number: int | None
    asks: Markup = field(default_factory=Markup)
    shows: Markup = field(default_factory=Markup)
    choices: Sequence[str] = ()
    lines: int = 0
    """How many to leave for writing on."""
    answer: Markup = field(default_factory=Markup)


def tasks_of(cells: Sequence[Cell], results: Sequence[Result]) -> list[Task]:
    """A key cell, or a position tagged `worksheet`, belongs to the question straight before it."""
    by_cell = {result.cell.number: result for result in results}
    tasks: list[Task] = []
    current: Task | None = None
    for cell in cells:
        result = by_cell.get(cell.number) if cell.kind == "code" else None
        is_printed = "worksheet" in cell.tags
        if cell.is_key:
            if current is None:
                tasks.append(current := Task(None))
            current.answer += _shown(result) if result else _prose(cell.source)
            continue
        made = list(_tasks(cell, result))
        if not made and is_printed and result:
            if current is None:
                tasks.append(current := Task(None))
            current.shows += _shown(result)
            current.lines = min(current.lines, 1)  # The picture may be the place to write.
            continue
        for task in made:
            task.number = 1 + sum(each.number is not None for each in tasks) if is_printed else None
            tasks.append(task)
        current = made[-1] if made else None
    return tasks


def _tasks(cell: Cell, result: Result | None) -> Iterator[Task]:
    if cell.kind == "markdown" and "worksheet" in cell.tags:
        asks = _prose(cell.source)
        yield Task(None, asks, lines=0 if "<table>" in asks else 3)
    for value in result.values if result else ():
        if isinstance(value, Exercise):
            yield _exercise(value.exercise)


def _exercise(exercise: Any) -> Task:
    task = Task(None, Markup("<p>{}</p>").format(exercise.question), lines=1)
    if isinstance(exercise, Choose):
        asked = exercise.asked
        task.shows = _position(asked.state.view(asked.seat)) if asked.state else _cards(exercise.cards)
        task.choices, task.lines = [each.label for each in asked.choices], 0
        task.answer = Markup("<p>{}.</p>").format(listed(each.label for each in asked.choices if each.is_right))
        slips = [(each.label, each.reply.text) for each in asked.choices if each.reply and not each.is_right]
        task.answer += Markup().join(Markup('<p class="note">If they say {}: {}</p>').format(*each) for each in slips)
    elif isinstance(exercise, Play):
        state = exercise.setting.state
        task.shows = _position(state.view(None if exercise.setting.open_hands else state.to_act))
        task.answer = Markup("<p>{}.</p>").format(", then ".join(exercise.told()))
    elif isinstance(exercise, Written):
        task.lines, task.answer = 10, Markup("<pre>{}</pre>").format(exercise.solution)
    return task


def _prose(source: str) -> Markup:
    return Glossary({}).render(source.removeprefix(ON_PAPER), top=3).html


def _shown(result: Result) -> Markup:
    """What a cell shows, as far as paper can."""
    parts = [Markup("<pre>{}</pre>").format(result.printed.rstrip())] if result.printed.strip() else []
    for value in result.values:
        if isinstance(value, State | View):
            parts.append(_position(value if isinstance(value, View) else value.view(None)))
        elif isinstance(value, Card | Cards):
            parts.append(_cards([value] if isinstance(value, Card) else value))
        else:
            for exhibit in exhibits_of(Result(result.cell, (value,), "")):
                if exhibit.kind == "html":
                    parts.append(Markup(exhibit.value))
                elif exhibit.kind in ("rule", "text"):
                    parts.append(Markup("<pre>{}</pre>").format(exhibit.value))
    return Markup().join(parts)


def _cards(cards: Sequence[Card]) -> Markup:
    chips = Markup(" ").join(_CARD.format(card.name) for card in cards)
    return Markup('<p class="paper-position">{}</p>').format(chips) if cards else Markup()


def _position(view: View) -> Markup:
    """A view's own text, which survives a photocopier, with each card's notation spelled out."""

    def spelled(word: str) -> Markup:
        try:
            card = view.rule_set.read_card(word)
        except FoxfireError:
            return escape(word)
        return _CARD.format(card.name) if card == word else escape(word)

    html = Markup().join(map(spelled, re.split(r"(\w+)", str(view))))
    return Markup('<pre class="paper-position">{}</pre>').format(html)
