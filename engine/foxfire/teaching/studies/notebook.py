"""A study as a lesson notebook. The author's words are literals in its code, and plain text in its Markdown."""

from collections.abc import Iterator
from inspect import signature

from foxfire.core.hooks.table import Json
from foxfire.core.state import State
from foxfire.teaching import exercises
from foxfire.teaching.notebooks import as_markdown, code_cell, markdown_cell, notebook_text
from foxfire.teaching.python_code import as_python, call_of, literal
from foxfire.teaching.studies.questions import Asked, Recipe
from foxfire.teaching.studies.study import Study


def notebook_of(study: Study) -> str:
    """The text of an .ipynb file."""
    cells = [markdown_cell(f"# {as_markdown(study.title)}"), code_cell("from foxfire_widgets import Exercise, Table")]
    for number, asked in enumerate(study.steps, 1):
        cells += _cells(asked, number)
    return notebook_text(cells)


def _cells(asked: Asked, number: int) -> Iterator[Json]:
    story = asked.step.story()
    yield markdown_cell(f"## Step {number}\n\n{as_markdown(story.words)}".strip())
    position = as_python(story.states[0])
    if story.comments:
        moves = [str(state.history.move) for state in story.states[1:]]
        line = [(move, comment) if comment else move for move, comment in zip(moves, story.comments, strict=True)]
        # Against a computer the learner sees one hand, and the line makes the other seat's moves.
        seating = [] if story.seat is None else ['opponent="casual"', f"seat={story.seat}"]
        table = call_of("Table", ["state", "line=line", *seating])
        yield code_cell(f"{position}\nline = {literal(line)}\n{table}")
        position = as_python(asked.step.state)
    elif asked.recipe is None:
        yield code_cell(f"{position}\n{'state' if story.seat is None else f'state.view({story.seat})'}")
    if asked.recipe:
        yield code_cell(f"{position}\n{_exercise(asked.recipe)}", "hide-input", "worksheet")
    if asked.explanation and asked.exercise.points:
        yield markdown_cell(f"<details>\n<summary>Why</summary>\n\n{as_markdown(asked.explanation)}\n\n</details>")
    elif asked.explanation:
        yield markdown_cell(as_markdown(asked.explanation), "key")


def _exercise(recipe: Recipe) -> str:
    def written(value: object) -> str:
        return "state" if isinstance(value, State) else literal(value, "    ")

    usual = signature(getattr(exercises, recipe.maker)).parameters
    keywords = [f"{key}={written(value)}" for key, value in recipe.keywords.items() if value != usual[key].default]
    return call_of(f"Exercise.{recipe.maker}", [*map(written, recipe.arguments), *keywords])
