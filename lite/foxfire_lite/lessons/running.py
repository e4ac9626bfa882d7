"""Running a lesson without a Jupyter kernel, in CPython or in Pyodide."""

import ast
import linecache
import re
import traceback
from contextlib import ExitStack, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from typing import Any
from unittest.mock import patch

from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.data_files import in_own_folder
from foxfire_lite.lessons.model import Cell, Lesson

# A notebook from elsewhere often starts by installing Foxfire. Building a site must not install anything.
_INSTALL = re.compile(r"^([ \t]*)[%!](?:python3? -m )?(?:pip3?|conda|mamba) .*$", re.MULTILINE)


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
    results = []
    skipped = False
    with ExitStack() as stack:
        stack.enter_context(in_own_folder(lesson))
        learner, checker = _Namespace(stack), _Namespace(stack)
        for cell in lesson.cells_with_key if checks or key else lesson.cells:
            if cell.kind != "code" or (cell.is_check and not checks):
                continue
            if "long" in cell.tags and not long:
                skipped = True
                continue
            filename = f"<{lesson.key}, cell {cell.number}>"
            before = dict(learner.names)
            try:
                results.append((checker if cell.is_check or cell.is_key else learner).run(cell, filename))
            except _Asks:
                skipped = True
                continue
            except (Exception, SystemExit) as error:
                if skipped and isinstance(error, NameError):
                    continue
                raise LessonError(f"{lesson.path}, cell {cell.number}{_describe(error, filename)}") from error
            checker.names.update(
                (name, value)
                for name, value in learner.names.items()
                if name not in before or before[name] is not value
            )
    return results


def as_python(cell: Cell) -> str:
    """A code cell with IPython's own syntax turned into calls."""
    return str(TransformerManager().transform_cell(_INSTALL.sub(r"\1pass", cell.source)))


class _Asks(BaseException):
    """A cell has called input(), and there is nobody to answer. A lesson's `except Exception` does not catch this."""


def _no_input(prompt: object = "") -> str:
    raise _Asks


def _describe(error: BaseException, filename: str) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == filename]
    line = f", at `{frames[0].line}`" if frames else ""
    return f"{line}: {type(error).__name__}: {error}".removesuffix(": ")


class _Namespace:
    def __init__(self, stack: ExitStack) -> None:
        self._stack = stack
        self._shell: InteractiveShell | None = None
        self._shown: list[object] = []
        self.names: dict[str, Any] = {"__name__": "__main__", "display": self._display, "get_ipython": self._ipython}

    def _display(self, *values: object, **_options: object) -> None:
        self._shown.extend(values)

    def _ipython(self) -> InteractiveShell:
        """A shell, made only for a lesson that uses `??` or a magic."""
        if self._shell is None:
            config = Config(HistoryManager={"enabled": False}, InteractiveShell={"colors": "nocolor"})
            self._shell = InteractiveShell(user_ns=self.names, config=config)
            self._stack.callback(self._shell.restore_sys_module_state)
        return self._shell

    def run(self, cell: Cell, filename: str) -> Result:
        source = as_python(cell)
        linecache.cache[filename] = (len(source), None, source.splitlines(keepends=True), filename)
        self._shown.clear()
        with (
            redirect_stdout(StringIO()) as printed,
            patch("IPython.display.display", self._display),
            patch("builtins.input", _no_input),
            patch("getpass.getpass", _no_input),
        ):
            try:
                self._execute(source, filename)
            except Exception as error:
                if "raises-exception" not in cell.tags:
                    raise
                self._shown.append(error)
        for value in self._shown:
            _draw(value)
        return Result(cell, tuple(self._shown), printed.getvalue())

    def _execute(self, source: str, filename: str) -> None:
        module = ast.parse(source, filename)
        last = module.body[-1] if module.body else None
        if not isinstance(last, ast.Expr) or source.rstrip().endswith(";"):
            exec(compile(module, filename, "exec"), self.names)
            return
        module.body.pop()
        exec(compile(module, filename, "exec"), self.names)
        value = eval(compile(ast.Expression(last.value), filename, "eval"), self.names)
        if value is not None:
            self._shown.append(value)


def _draw(value: object) -> None:
    """Ask a value to draw itself as a notebook would, so that one that cannot fails its cell."""
    repr(value)
    for name in ("_repr_mimebundle_", "_repr_html_", "_repr_markdown_", "_repr_svg_"):
        if hasattr(type(value), name):
            getattr(value, name)()
