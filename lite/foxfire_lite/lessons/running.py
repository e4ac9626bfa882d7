"""Running a lesson without a Jupyter kernel, in CPython or in Pyodide."""

import re
import traceback
from collections.abc import Container
from dataclasses import dataclass
from pathlib import Path
from unittest.mock import patch

from IPython.core.inputtransformer2 import TransformerManager

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.data_files import in_own_folder, lending, teachers_files
from foxfire_lite.lessons.model import Cell, Lesson
from foxfire_lite.lessons.shell import shell

# A notebook from elsewhere often starts by installing Foxfire. Building a site must not install anything.
_INSTALL = re.compile(r"^([ \t]*)[%!](?:\S+ -m )?(?:pip3?|conda|mamba|uv) .*$", re.MULTILINE)


@dataclass(frozen=True)
class Result:
    """What one code cell showed."""

    cell: Cell
    values: tuple[object, ...]
    """The objects themselves: those given to `display`, then the last expression unless it is None."""
    printed: str


def run_lesson(lesson: Lesson, *, checks: bool = True, long: bool = True, key: bool = False) -> list[Result]:
    """Run the code cells in a fresh namespace, and raise a LessonError at the first that fails.

    `checks` runs the cells tagged `check`. They see the learner's variables, but the learner's cells do not see theirs.
    A check may play on a table, so turn them off to get each value as the learner first sees it.
    `key` runs the teacher's cells even when `checks` is off. They share the checks' variables.
    `long` runs the cells tagged `long`. When it is off, a later cell that needs their variables is skipped too.
    A cell that calls input() is always skipped in that way.
    """
    with in_own_folder(lesson) as top:
        return run_cells(lesson, top, checks=checks, long=long, key=key)


def run_cells(lesson: Lesson, top: Path, *, checks: bool, long: bool, key: bool) -> list[Result]:
    """`run_lesson`, in the copy of its files that `in_own_folder` has made at `top`."""
    results = []
    skipped = False
    private = teachers_files(lesson) if checks or key else {}
    ipython = shell()
    ipython.start_lesson()
    learner, checker = ipython.new_namespace(), ipython.new_namespace()
    with patch("builtins.input", _no_input), patch("getpass.getpass", _no_input):
        for cell in lesson.cells_with_key if checks or key else lesson.cells:
            if cell.kind != "code" or (cell.is_check and not checks):
                continue
            if "long" in cell.tags and not long:
                skipped = True
                continue
            before = dict(vars(learner))
            is_teachers = cell.is_check or cell.is_key
            with lending(private if is_teachers else {}, top):
                error = ipython.run_in(checker if is_teachers else learner, _without_installs(cell))
            if isinstance(error, KeyboardInterrupt):
                raise error
            if isinstance(error, Exception) and "raises-exception" in cell.tags:
                ipython.shown.append(error)
            elif isinstance(error, _Asks) or (skipped and isinstance(error, NameError)):
                skipped = True
                continue
            elif error is not None:
                advice = _advice(error, lesson, vars(checker))
                raise LessonError(f"{lesson.path}, cell {cell.number}{_describe(error)}{advice}") from error
            shown = Result(cell, tuple(ipython.shown), ipython.printed.getvalue())
            results.append(Result(cell, (), "") if "hide-output" in cell.tags else shown)
            for name, value in vars(learner).items():
                if name not in before or before[name] is not value:
                    vars(checker)[name] = value
    return results


def as_python(cell: Cell) -> str:
    """A code cell with IPython's own syntax turned into calls."""
    return str(TransformerManager().transform_cell(_without_installs(cell)))


def _without_installs(cell: Cell) -> str:
    return _INSTALL.sub(r"\1pass", cell.source)


class _Asks(BaseException):
    """A cell has called input(), and there is nobody to answer. A lesson's `except Exception` does not catch this."""


def _no_input(prompt: object = "") -> str:
    raise _Asks


def _describe(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename.startswith("<ipython-")]
    line = frames[0].line if frames else getattr(error, "text", None)
    where = f", at `{line.strip()}`" if line and "get_ipython()" not in line else ""
    cause = error.msg if isinstance(error, SyntaxError) else error
    return f"{where}: {type(error).__name__}: {cause}".removesuffix(": ")


def _advice(error: BaseException, lesson: Lesson, teachers_names: Container[str | None]) -> str:
    if isinstance(error, NameError) and error.name in teachers_names:
        return ". The cell that defines it is hidden from learners. Tag that one `hide-input` to fold it instead."
    name = error.filename if isinstance(error, FileNotFoundError) else None
    if not isinstance(name, str) or not (lesson.path.parent / name).is_file():
        return ""
    return ". A file is published only if it is in the lessons' folder, and a cell has its whole name in quotes."
