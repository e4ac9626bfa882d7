"""What a plain page may ask of the engine: JSON in, JSON out, and only to functions marked `@exposed`.

`call("tables.act", {...})` in a page's script reaches `act` in `foxfire.teaching.table.specs`, with those keywords.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any, TypeVar

from foxfire import teaching
from foxfire.core.errors import FoxfireError, quoted

F = TypeVar("F", bound=Callable[..., Any])

_MODULES = {
    "attempts": "exercises.attempts",
    "coursework": "assignments.coursework",
    "decks": "table.decks",
    "drills": "exercises.drills",
    "marking": "marking.report",
    "referee": "api.referee",
    "tables": "table.specs",
}
_exposed: dict[str, Callable[..., Any]] = {}


def exposed(function: F) -> F:
    """Let pages call this function. Its arguments may come from anyone's link, so it must check them."""
    _exposed[f"{function.__module__}.{function.__name__}"] = function
    return function


def call(name: str, arguments: str) -> str:
    """The JSON of `{"result": ...}`, or of `{"error": message}` if the input was refused."""
    try:
        return json.dumps({"result": _find(name)(**json.loads(arguments))})
    except FoxfireError as error:
        return json.dumps({"error": str(error)})


def _find(name: str) -> Callable[..., Any]:
    prefix, _, function = name.partition(".")
    module = f"{teaching.__name__}.{_MODULES.get(prefix)}"
    if prefix in _MODULES:
        import_module(module)
    if f"{module}.{function}" not in _exposed:
        raise FoxfireError(f"The engine offers a page no function {quoted(name)}.")
    return _exposed[f"{module}.{function}"]
