"""The text of a learner's function, and of all that it uses from their other cells and files. Nothing here runs it."""

import ast
import dis
import inspect
import linecache
import re
import sys
import warnings
from collections.abc import Iterator
from difflib import SequenceMatcher
from functools import lru_cache, partial
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple

from foxfire.teaching.exercises.code import LONGEST_CODE, MOST_HELPERS

_SHORTEST_COPY = 80
"""In tokens. A right answer that is shorter than this may well be like the solution by chance."""


class Sources(NamedTuple):
    text: str
    """The cell or file in which the function was written."""
    helpers: list[str]
    """Statements from other cells, in the order in which they ran. A whole file begins with `%%writefile`."""


class _Statement(NamedTuple):
    """One at the top level of a cell."""

    text: str
    cell: str
    node: ast.stmt
    sets: set[str]
    uses: set[str]


def sources_of(answer: object, name: str) -> Sources:
    """Of a function or a bot that is checked as the exercise `name`."""
    function = _function_in(answer)
    if function is None or _is_installed(function.__code__.co_filename):
        maker = function or (answer if hasattr(answer, "__qualname__") else type(answer))
        what = f"{getattr(maker, '__module__', '')}.{getattr(maker, '__qualname__', '')}"
        return Sources(f"# What was checked is {what}, which was not written in this notebook.", [])
    names, text = function.__globals__, _file_text(function)
    called = next((key for key in (name, *names) if names.get(key) is answer and not key.startswith("_")), "")
    # IPython keeps the cells that have run in `In`.
    cells = [cell.strip("\n") for cell in names.get("In", ()) if isinstance(cell, str)]
    statements = [statement for cell in cells or [text] for statement in _statements(cell)]
    own = _definition(function)
    is_defined = own and isinstance(own.node, ast.FunctionDef | ast.ClassDef)  # A lambda is only part of its statement.
    uses = own.uses if own and is_defined else set(_names_used(function.__code__))
    needed, files = _needed({called, *uses}, names, statements)
    helpers = [*files, *(statement.text for statement in needed if statement.cell != text)]
    if called not in ("", name) and name.isidentifier():
        text += f"\n\n{name} = {called}  # This is what was checked."
    return Sources(text, _within_limits(list(dict.fromkeys(helpers))))


def is_like(sources: Sources, solution: str) -> bool:
    """Whether nearly all of a long solution is there, whatever its comments and spacing."""
    wanted, written = _tokens(solution), _tokens("\n".join([*sources.helpers, sources.text]))
    if len(wanted) < _SHORTEST_COPY:
        return False
    blocks = SequenceMatcher(None, wanted, written, autojunk=False).get_matching_blocks()
    return sum(block.size for block in blocks if block.size > 4) >= 0.9 * len(wanted)


def _tokens(text: str) -> list[str]:
    return re.findall(r"\w+|\S", re.sub(r"#.*", "", text))


def _function_in(answer: Any) -> FunctionType | None:
    """The Python function behind a bot, a method, a `partial` or a decorator."""
    answer = getattr(answer, "choose", answer)
    while isinstance(answer, partial):
        answer = answer.func
    if not callable(answer):
        return None
    for found in (inspect.unwrap(answer), type(answer).__call__):
        if isinstance(function := getattr(found, "__func__", found), FunctionType):
            return function
    return None


def _is_installed(filename: str) -> bool:
    """Whether a file belongs to Python, to Foxfire or to another package."""
    libraries = [Path(str(sys.modules[name].__file__)).parents[1] for name in ("re", "foxfire", "foxfire_widgets")]
    return "site-packages" in filename or any(Path(filename).is_relative_to(folder) for folder in libraries)


def _file_text(function: FunctionType) -> str:
    return "".join(linecache.getlines(function.__code__.co_filename)).strip("\n")


def _definition(function: FunctionType) -> _Statement | None:
    """The statement that made this very function, though its cell may have been changed since."""
    cell, line = "".join(linecache.getlines(function.__code__.co_filename)), function.__code__.co_firstlineno
    return next((found for found in _statements(cell) if line <= (found.node.end_lineno or 0)), None)


@lru_cache(maxsize=1000)
def _statements(cell: str) -> list[_Statement]:
    try:
        with warnings.catch_warnings(action="ignore"):  # They were shown when the cell ran.
            nodes = ast.parse(cell).body
            codes = [compile(ast.Module([node], []), "", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT) for node in nodes]
    except (SyntaxError, ValueError):  # Then none of it has run.
        return []
    lines, found = cell.split("\n"), []
    for node, code in zip(nodes, codes, strict=True):
        first = min(part.lineno for part in (node, *getattr(node, "decorator_list", ())))
        text = "\n".join(lines[first - 1 : node.end_lineno])
        sets = {step.argval for step in dis.get_instructions(code) if step.opname in ("STORE_NAME", "STORE_GLOBAL")}
        found.append(_Statement(text, cell.strip("\n"), node, sets, set(_names_used(code))))
    return found


def _names_used(code: CodeType) -> Iterator[str]:
    for step in dis.get_instructions(code):
        if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
            yield step.argval
        elif isinstance(step.argval, CodeType):
            yield from _names_used(step.argval)


def _needed(
    wanted: set[str], names: dict[str, Any], statements: list[_Statement]
) -> tuple[list[_Statement], list[str]]:
    """The statements and the files behind these names, and behind the names that those use in turn."""
    found: list[_Statement] = []
    files: dict[str, str] = {}
    waiting, seen = sorted(wanted), set()
    while waiting:
        name = waiting.pop()
        if name in seen or name not in names:
            continue
        seen.add(name)
        _add_files(names[name], names, files)
        for statement in _makers(name, names, statements):
            found.append(statement)
            waiting += sorted(statement.uses)
    order = {statement.text: place for place, statement in enumerate(statements)}
    return sorted(found, key=lambda statement: order.get(statement.text, -1)), list(files.values())


def _makers(name: str, names: dict[str, Any], statements: list[_Statement]) -> list[_Statement]:
    """The statement that last gave a name its value, and the later ones that changed that value."""
    value, makers = names[name], []
    if isinstance(value, FunctionType) and value.__globals__ is names:
        definition = _definition(value)
        if definition and name in definition.sets:
            return [definition]
    for statement in reversed(statements):
        if name in statement.sets or (isinstance(value, list | dict | set) and _changes(statement.node, name)):
            makers.append(statement)
        is_definition = isinstance(statement.node, ast.FunctionDef | ast.ClassDef)
        if name in statement.sets and (is_definition or name not in statement.uses):
            break
    return makers


def _changes(node: ast.stmt, name: str) -> bool:
    """Whether a statement has something like `name[key] = value` or `name.append(value)`."""
    if isinstance(node, ast.FunctionDef | ast.ClassDef):
        return False
    for part in ast.walk(node):
        is_stored = isinstance(part, ast.Subscript) and isinstance(part.ctx, ast.Store)
        is_added = isinstance(part, ast.Attribute) and part.attr in ("add", "append", "extend", "insert", "update")
        if (is_stored or is_added) and re.match(r"\w*", ast.unparse(part))[0] == name:  # type: ignore[index]
            return True
    return False


def _add_files(value: object, names: dict[str, Any], files: dict[str, str]) -> None:
    """Add the learner's own module that `value` is or comes from, and those that it imports."""
    module = value if isinstance(value, ModuleType) else sys.modules.get(getattr(value, "__module__", None) or "")
    path = getattr(module, "__file__", None)
    if not path or vars(module) is names or path in files or _is_installed(path):
        return
    files[path] = f"%%writefile {Path(path).name}\n{''.join(linecache.getlines(path)).rstrip()}"
    for member in list(vars(module).values()):
        _add_files(member, names, files)


def _within_limits(helpers: list[str]) -> list[str]:
    kept: list[str] = []
    for helper in helpers:
        if len(kept) < MOST_HELPERS - 1 and sum(map(len, kept)) + len(helper) <= LONGEST_CODE:
            kept.append(helper)
    left_out = len(helpers) - len(kept)
    return [*kept, f"# There was no room for {left_out} more."] if left_out else kept
