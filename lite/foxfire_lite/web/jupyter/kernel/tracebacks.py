"""Keeps this package's own code out of a learner's tracebacks, and says where a missing file is."""

import linecache
import sys
from pathlib import Path
from types import TracebackType
from typing import Any

import pyodide_kernel

from .folder import where_else
from .stopping import is_learners

STOPPED = "KeyboardInterrupt: stopped. Your variables are kept."
_HOW_TO_UPLOAD = "To put a file beside this notebook, use Upload in the bar above."
_MOST_STEPS = 5


def tidy_tracebacks() -> None:
    shell = pyodide_kernel.ipython_shell
    show = shell.showtraceback

    def show_tidily(*args: Any, **options: Any) -> Any:
        error = sys.exception()
        steps = _steps(error)
        learners = [step for step in steps if is_learners(step.tb_frame)]
        if isinstance(error, KeyboardInterrupt):  # IPython's first traceback takes longer than Stop itself.
            lines = [*map(_describe, learners[-_MOST_STEPS:]), STOPPED]
            return shell._showtraceback("KeyboardInterrupt", error, lines)
        if learners and steps[-1].tb_frame.f_globals.get("__name__") == f"{__package__}.asking":
            learners[-1].tb_next = None
        if isinstance(error, FileNotFoundError) and isinstance(error.filename, str | Path):
            error.__notes__ = [where_else(Path(error.filename).name) or _HOW_TO_UPLOAD]
        elif isinstance(error, ModuleNotFoundError) and (note := where_else(f"{error.name}.py")):
            error.__notes__ = [note]
        return show(*args, **options)

    shell.showtraceback = show_tidily


def _steps(error: BaseException | None) -> list[TracebackType]:
    steps = []
    step = error.__traceback__ if error else None
    while step:
        steps.append(step)
        step = step.tb_next
    return steps


def _describe(step: TracebackType) -> str:
    file, number = step.tb_frame.f_code.co_filename, step.tb_lineno or step.tb_frame.f_code.co_firstlineno
    place = " ".join(pyodide_kernel.ipython_shell.compile.format_code_name(file) or ("File", file))
    return f"{place}, line {number}\n    {linecache.getline(file, number).strip()}\n"
