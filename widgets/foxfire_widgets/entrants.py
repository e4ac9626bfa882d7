"""Students' bots for a tournament, in the teacher's own notebook. This is the one place that runs their code.

It keeps one student's slip from spoiling the others' games. It is no defence against code that means harm.
"""

import ast
import builtins
import sys
from collections.abc import Callable, Sequence
from itertools import count
from time import monotonic
from types import ModuleType
from typing import Any

from foxfire.core.players import Player

SECONDS = 3.0
"""For one move, or for one statement as the code is loaded."""
MOST_DELAYS = 3
"""A bot that has run out of time so often is asked no more."""

_FILE = "%%writefile "
_numbers = count(1)


class Entrants:
    """The bots of a class, each of which is called `name` in its author's code."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._bots: dict[str, Player] = {}

    def add(self, author: str, *sources: str) -> None:
        """Run one student's code, and say what became of it. A source that begins `%%writefile` is a module."""
        self._bots.pop(author, None)
        entrant = _Entrant(sources)
        bot = vars(entrant.load("bot", entrant.cells)).get(self._name)
        for problem in entrant.problems:
            print(problem)
        if callable(choose := getattr(bot, "choose", bot)):
            self._bots[author] = entrant.timed(choose)
            print(f"{author}'s bot is in.")
        else:
            print(f"{author}'s bot is left out: the code makes no function called {self._name}.")

    @property
    def players(self) -> dict[str, Player]:
        """By their authors' names. A lone bot gets the computer to play against."""
        return dict(self._bots) if len(self._bots) > 1 else self._bots | {"The computer (casual)": "casual"}


class _OutOfTime(BaseException):
    """It is not an Exception, so that a student's `except Exception` lets it through."""


class _Entrant:
    def __init__(self, sources: Sequence[str]) -> None:
        texts = [source.removeprefix("\n") for source in sources]
        files = (text.removeprefix(_FILE).partition("\n") for text in texts if text.startswith(_FILE))
        self.files = {name.strip().removesuffix(".py"): text for name, _, text in files}
        self.cells = [text for text in texts if not text.startswith(_FILE)]
        self.modules: dict[str, ModuleType] = {}
        self.problems: list[str] = []
        self.deadline = 0.0
        self.delays = 0

    def load(self, name: str, sources: Sequence[str]) -> ModuleType:
        """A cell may hold more than the bot, such as its check. So each statement is run by itself."""
        module = ModuleType(f"{name}_of_entrant_{next(_numbers)}")
        sys.modules[module.__name__] = self.modules[name] = module  # dataclasses looks for it there.
        own = {
            "__import__": self._import,
            "print": lambda *_, **__: None,
            "input": _no_input,
            "_on_time": self._on_time,
        }
        vars(module)["__builtins__"] = vars(builtins) | own
        for statement in (statement for source in sources for statement in self._statements(source)):
            self.deadline = monotonic() + SECONDS
            try:
                exec(compile(ast.Module([statement], []), name, "exec"), vars(module))
            except _OutOfTime:
                self.problems.append(f"Line {statement.lineno} is passed over: it went on for too long.")
            except (Exception, SystemExit) as error:
                self.problems.append(f"Line {statement.lineno} is passed over: {type(error).__name__}: {error}")
        return module

    def timed(self, choose: Callable[[Any], str]) -> Callable[[Any], str]:
        def choose_in_time(view: Any) -> str:
            if self.delays < MOST_DELAYS:
                self.deadline = monotonic() + SECONDS
                try:
                    return choose(view)
                except _OutOfTime:
                    self.delays += 1
            raise TimeoutError(f"it took more than {SECONDS:g} seconds over a move")

        return choose_in_time

    def _statements(self, source: str) -> list[ast.stmt]:
        try:
            tree = ast.parse(source)
        except (SyntaxError, RecursionError, MemoryError) as error:
            self.problems.append(f"Some of the code is not Python: {error}")
            return []
        for node in ast.walk(tree):  # Whatever can repeat looks at the clock.
            if isinstance(node, ast.While | ast.For | ast.FunctionDef):
                node.body.insert(0, ast.copy_location(ast.Expr(_look_at_clock()), node))
            elif isinstance(node, ast.comprehension):
                node.ifs.insert(0, _look_at_clock())
        return ast.fix_missing_locations(tree).body

    def _on_time(self) -> bool:
        if monotonic() > self.deadline:
            raise _OutOfTime
        return True

    def _import(self, name: str, *arguments: Any, **keywords: Any) -> ModuleType:
        if name not in self.files:
            return __import__(name, *arguments, **keywords)
        return self.modules.get(f"{name}.py") or self.load(f"{name}.py", [self.files[name]])


def _look_at_clock() -> ast.expr:
    return ast.Call(ast.Name("_on_time", ast.Load()), [], [])


def _no_input(prompt: object = "") -> str:
    raise EOFError("nobody can answer input() in a tournament")
