"""Checking that a lesson imports only what the site's Python has, which is less than its author's may have."""

import ast
import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.model import Cell, Lesson
from foxfire_lite.lessons.running import as_python

_NEED_A_DESKTOP = {"curses", "idlelib", "tkinter", "turtle", "turtledemo"}


def check_imports(lessons: Sequence[Lesson], lock: Path) -> None:
    """Raise a LessonError at the first import that is neither in the standard library nor in Pyodide's lock file."""
    packages = json.loads(lock.read_bytes())["packages"].values()
    installed = {name for package in packages for name in package["imports"]}
    known = installed | (sys.stdlib_module_names - _NEED_A_DESKTOP)
    for lesson in lessons:
        for cell in lesson.cells:
            if cell.kind == "code" and not cell.is_check and "raises-exception" not in cell.tags:
                for name in _imported(cell):
                    if name not in known:
                        raise LessonError(
                            f"{lesson.path}, cell {cell.number}: the site's Python has no module {name!r}. It has "
                            "the standard library, Foxfire, ipywidgets and leather (for charts)."
                        )


def _imported(cell: Cell) -> Iterator[str]:
    """Only plain imports at the top level count: one under `try` or `if` may be meant for elsewhere."""
    try:
        statements = ast.parse(as_python(cell)).body
    except (SyntaxError, ValueError):  # Running the lesson reports it.
        return
    for statement in statements:
        if isinstance(statement, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in statement.names)
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            yield statement.module.partition(".")[0]
