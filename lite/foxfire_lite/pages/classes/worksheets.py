"""A class on paper: the cells tagged `worksheet`, and for the teacher those tagged `key` and every solution."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from markupsafe import Markup, escape

from foxfire import State, View
from foxfire.core.words import Card, Cards, listed
from foxfire.teaching.exercises.choices import Choose
from foxfire.teaching.exercises.code import Written
from foxfire.teaching.exercises.lines import Play
from foxfire.teaching.exercises.typed import Typed
from foxfire.teaching.spelling_out import spelled_out
from foxfire_lite.lessons.model import ON_PAPER, Cell
from foxfire_lite.lessons.running import Result
from foxfire_lite.rendering.outputs import exhibits_of
from foxfire_lite.rendering.prose import Glossary
from foxfire_widgets import Exercise

_CARD = Markup('<span class="paper-card">{}</span>')


@dataclass
class Task:
    """One question, or a note for the teacher if `question` is empty. Only those on the worksheet have a `number`."""

    number: int | None
    question: Markup = field(default_factory=Markup)
    picture: Markup = field(default_factory=Markup)
    choices: Sequence[str] = ()
    lines: int = 0
    """How many blank lines to leave for the answer."""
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
            current.answer += _shown(result) if result else Markup().join(_unfolded(_prose(cell.source)))
            continue
        new_tasks = list(_tasks(cell, result))
        if not new_tasks and is_printed and result:
            if current is None:
                tasks.append(current := Task(None))
            current.picture += _shown(result)
            current.lines = min(current.lines, 1)  # The picture may be the place to write.
            continue
        for task in new_tasks:
            task.number = 1 + sum(earlier.number is not None for earlier in tasks) if is_printed else None
            tasks.append(task)
        current = new_tasks[-1] if new_tasks else None
    return tasks


def _tasks(cell: Cell, result: Result | None) -> Iterator[Task]:
    if cell.kind == "markdown" and "worksheet" in cell.tags:
        question, folded = _unfolded(_prose(cell.source))
        yield Task(None, question, lines=0 if "<table" in question else 3, answer=folded)
    for value in result.values if result else ():
        if isinstance(value, Exercise):
            yield _exercise(value.exercise)


def _unfolded(html: Markup) -> tuple[Markup, Markup]:
    """What is in sight, and what is folded. Paper cannot be folded, so that goes in the key."""
    in_sight, folded, depth = "", "", 0
    for part in re.split(r"(<details\b[^>]*>|</details>)", str(html)):
        depth += part.startswith("<details")
        if depth:
            folded += "<details open>" if part.startswith("<details") else part
        else:
            in_sight += part
        depth -= part == "</details>"
    return Markup(in_sight), Markup(folded)


def _exercise(exercise: Any) -> Task:
    task = Task(None, Markup("<p>{}</p>").format(exercise.question), lines=1)
    if isinstance(exercise, Choose):
        asked = exercise.asked
        task.picture = _position(asked.state.view(asked.seat)) if asked.state else _cards(exercise.cards)
        task.choices, task.lines = [choice.label for choice in asked.choices], 0
        task.answer = Markup("<p>{}.</p>").format(listed(choice.label for choice in asked.choices if choice.is_right))
        for choice in asked.choices:
            if choice.reply and not choice.is_right:
                task.answer += Markup('<p class="note">If they say {}: {}</p>').format(choice.label, choice.reply.text)
    elif isinstance(exercise, Play):
        state = exercise.setting.state
        task.picture = _position(state.view(None if exercise.setting.open_hands else state.to_act))
        task.answer = Markup("<p>{}.</p>").format(", then ".join(exercise.solution_labels()))
    elif isinstance(exercise, Typed):
        task.picture = _position(exercise.state.view(exercise.seat)) if exercise.state else Markup()
        task.lines, task.answer = (
            (1, Markup("<p>{}.</p>").format(exercise.solution)) if exercise.points else (5, Markup())
        )
    elif isinstance(exercise, Written):
        task.lines, task.answer = 10, Markup("<pre>{}</pre>").format(exercise.solution)
    return task


def _prose(source: str) -> Markup:
    return Glossary({}).render(source.removeprefix(ON_PAPER), top=3).html


def _shown(result: Result) -> Markup:
    """What a cell shows, leaving out whatever cannot be printed."""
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
    html = Markup().join(_CARD.format(text) if is_card else escape(text) for text, is_card in spelled_out(view))
    return Markup('<pre class="paper-position">{}</pre>').format(html)
