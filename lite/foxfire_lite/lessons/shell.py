"""IPython's own shell, made to hand back the objects that a cell shows. It works in CPython and in Pyodide."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from functools import cache
from io import StringIO
from types import ModuleType
from typing import Any
from unittest.mock import patch

from IPython.core.display import HTML, Markdown
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.formatters import DisplayFormatter
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

_OBJECT = "application/x-python-object"
"""Among the forms of a value, the value itself."""


class Shell(InteractiveShell):
    shown: list[object]
    printed: StringIO
    errors: list[BaseException]

    def start_lesson(self) -> None:
        self.history_manager.reset(new_session=False)  # type: ignore[union-attr]
        self.execution_count = 1

    def new_namespace(self) -> ModuleType:
        self.user_module, self.user_ns = self.prepare_user_module()
        self.init_user_ns()
        module: ModuleType = self.user_module
        return module

    def run_in(self, namespace: ModuleType, source: str) -> BaseException | None:
        """Run a cell, and return its error if it has one. What it showed is then in `shown` and `printed`."""
        self.user_module, self.user_ns = namespace, vars(namespace)
        self.shown, self.printed, self.errors = [], StringIO(), []
        with _as_main(namespace), patch.object(InteractiveShell, "_instance", self), redirect_stdout(self.printed):
            result = self.run_cell(source, store_history=True)
        return result.error_before_exec or result.error_in_exec or next(iter(self.errors), None)

    def show(self, forms: dict[str, Any]) -> None:
        if _OBJECT in forms:
            self.shown.append(forms[_OBJECT])
        elif "text/html" in forms:
            self.shown.append(HTML(forms["text/html"]))
        elif "text/markdown" in forms:
            self.shown.append(Markdown(forms["text/markdown"]))
        else:
            print(forms.get("text/plain", ""), file=self.printed)

    def showtraceback(self, *_: object, **__: object) -> None:
        """A magic or a widget may show an error and carry on. It fails the cell all the same."""
        self.errors += filter(None, [sys.exception()])

    showsyntaxerror = showindentationerror = showtraceback

    def enable_gui(self, gui: object = None) -> None:
        """Matplotlib asks for this. Its charts are shown inline, so there are no windows to serve."""

    def system(self, cmd: str, *_: object, **__: object) -> None:
        raise RuntimeError(f"the site has no terminal to run `{cmd}` in. Write it in Python.")

    getoutput = system


class _Formatter(DisplayFormatter):
    def format(self, obj: object, include: object = None, exclude: object = None) -> tuple[Any, Any]:
        """Ask a value to draw itself as a notebook would, so that one that cannot fails its cell."""
        if hasattr(type(obj), "_ipython_display_") and not hasattr(obj, "model_id"):
            obj._ipython_display_()  # type: ignore[attr-defined]
            return {}, {}
        for name in ("_repr_mimebundle_", "_repr_html_", "_repr_markdown_", "_repr_svg_"):
            if hasattr(type(obj), name):
                getattr(obj, name)()
        return {"text/plain": repr(obj), _OBJECT: obj}, {}


class _Publisher(DisplayPublisher):
    """Takes what is given to `display`."""

    def publish(self, data: dict[str, Any], *_: object, **__: object) -> None:
        shell().show(data)

    def clear_output(self, wait: bool = False) -> None:
        shell().shown.clear()
        shell().printed.seek(0)
        shell().printed.truncate()


class _Hook(DisplayHook):
    """Takes the value of a cell's last line."""

    def write_output_prompt(self) -> None:
        pass

    def write_format_data(self, format_dict: dict[str, Any], md_dict: object = None) -> None:
        shell().show(format_dict)


@cache
def shell() -> Shell:
    """One serves every lesson, because it is slow to make."""
    config = Config(
        HistoryManager={"enabled": False},
        InteractiveShell={"colors": "nocolor", "display_page": True, "separate_out": "", "separate_out2": ""},
    )
    with _as_main(sys.modules["__main__"]):
        made = Shell(config=config, displayhook_class=_Hook, display_pub_class=_Publisher)
    made.display_formatter = _Formatter(parent=made)
    magics = made.magics_manager.magics["cell"]
    for name in ("bash", "cmd", "perl", "python", "python3", "ruby", "script", "sh"):
        magics[name] = lambda line, cell, name=name: made.system(f"%%{name}")
    return made


@contextmanager
def _as_main(module: ModuleType) -> Iterator[None]:
    """Pickle and dataclasses look for a lesson's classes in `__main__`."""
    main, sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        yield
    finally:
        sys.modules["__main__"] = main
