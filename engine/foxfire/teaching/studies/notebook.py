"""A study as a lesson notebook. The author's words are literals in its code, and plain text in its Markdown."""

import json
import re
from collections.abc import Iterator
from inspect import signature

from foxfire.core.hooks.table import Json
from foxfire.core.state import State
from foxfire.teaching import exercises
from foxfire.teaching.python_code import as_python, call_of, literal
from foxfire.teaching.studies.questions import Asked, Recipe
from foxfire.teaching.studies.study import Study

_KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

_MARK = re.compile(
    r"[\\$&<>*_`\[\]{}#~|@]"
    r"|^[-+=:]|(?<=^\d)[.)]|(?<=^\d\d)[.)]|(?<=\d{3})[.)](?= |$)"  # These would begin a list, a rule or a table.
    r"|:(?=//)|(?<=www)\."  # These would make a link.
    r"|(?i:(?<=begin) (?=solution|hidden|mark))|\b(?:S(?=OLUTION)|H(?=IDDEN))"  # The build refuses a marked solution.
)


def notebook_of(study: Study) -> str:
    """The text of an .ipynb file."""
    cells = [_markdown(f"# {as_markdown(study.title)}"), _code("from foxfire_widgets import Exercise, Table")]
    for number, asked in enumerate(study.steps, 1):
        cells += _cells(asked, number)
    numbered = [cell | {"id": f"cell-{number}"} for number, cell in enumerate(cells, 1)]
    notebook = {"cells": numbered, "metadata": {"kernelspec": _KERNEL}, "nbformat": 4, "nbformat_minor": 5}
    return json.dumps(notebook, ensure_ascii=False, indent=1) + "\n"


def as_markdown(text: str) -> str:
    """Markdown that shows just this text, in Jupyter and on a lesson's page."""
    lines = (_MARK.sub(_escaped, line.strip()) for line in text.splitlines())
    return re.sub(r"(?<=.)\n(?=.)", "  \n", "\n".join(lines))


def _escaped(mark: re.Match[str]) -> str:
    code = f"&#{ord(mark[0])};"
    # Jupyter looks for formulas after it has read the Markdown, but none runs across an element.
    return f"<span>{code}</span>" if mark[0] in "\\$" else code


def _cells(asked: Asked, number: int) -> Iterator[Json]:
    story = asked.step.story()
    yield _markdown(f"## Step {number}\n\n{as_markdown(story.words)}".strip())
    position = as_python(story.states[0])
    if story.comments:
        moves = [str(state.history.move) for state in story.states[1:]]
        line = [(move, comment) if comment else move for move, comment in zip(moves, story.comments, strict=True)]
        # Against a computer the learner sees one hand, and the line makes the other seat's moves.
        seating = [] if story.seat is None else ['opponent="casual"', f"seat={story.seat}"]
        table = call_of("Table", ["state", "line=line", *seating])
        yield _code(f"{position}\nline = {literal(line)}\n{table}")
        position = as_python(asked.step.state)
    elif asked.recipe is None:
        yield _code(f"{position}\n{'state' if story.seat is None else f'state.view({story.seat})'}")
    if asked.recipe:
        yield _code(f"{position}\n{_exercise(asked.recipe)}", "hide-input", "worksheet")
    if asked.explanation and asked.exercise.points:
        yield _markdown(f"<details>\n<summary>Why</summary>\n\n{as_markdown(asked.explanation)}\n\n</details>")
    elif asked.explanation:
        yield _markdown(as_markdown(asked.explanation), "key")


def _exercise(recipe: Recipe) -> str:
    def written(value: object) -> str:
        return "state" if isinstance(value, State) else literal(value, "    ")

    usual = signature(getattr(exercises, recipe.maker)).parameters
    keywords = [f"{key}={written(value)}" for key, value in recipe.keywords.items() if value != usual[key].default]
    return call_of(f"Exercise.{recipe.maker}", [*map(written, recipe.arguments), *keywords])


def _markdown(source: str, *tags: str) -> Json:
    return {"cell_type": "markdown", "metadata": {"tags": tags} if tags else {}, "source": source}


def _code(source: str, *tags: str) -> Json:
    folded = {"jupyter": {"source_hidden": True}} if "hide-input" in tags else {}
    cell: Json = _markdown(source, *tags) | {"cell_type": "code", "execution_count": None, "outputs": []}
    return cell | {"metadata": cell["metadata"] | folded}
