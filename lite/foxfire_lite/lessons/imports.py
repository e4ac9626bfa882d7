"""What lessons import and install. The site's Python has less than their author's may have, or other things."""

import ast
import json
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from pathlib import Path

from packaging.utils import canonicalize_name

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.model import Cell, Lesson
from foxfire_lite.lessons.running import as_python
from foxfire_lite.runtime.cache import warn
from foxfire_lite.runtime.distribution import distribution
from foxfire_lite.runtime.extras import Extras
from foxfire_lite.runtime.host_packages import importable

_NEED_A_DESKTOP = {"curses", "idlelib", "tkinter", "turtle", "turtledemo"}
_IMPORT = re.compile(r"(?:^|[;:])[ \t]*(?:import (.*)|from (\w+)|%(matplotlib))", re.MULTILINE)
_INSTALL = re.compile(r"^[ \t]*(?:[%!](?:\S+ -m )?)?pip3? +install\b([^#\n]*)", re.MULTILINE)


@contextmanager
def runnable(lessons: Sequence[Lesson], extras: Extras) -> Iterator[list[Lesson]]:
    """Let the build import the teacher's packages, if a lesson does. Gives the lessons that it can then run."""
    missing = {module for modules in extras.left_out.values() for module in modules}
    added = {module for package in extras.packages.values() for module in package.entry["imports"]}
    imported = {name for lesson in lessons for name in _may_import(lesson)}
    if not imported & (added | missing):
        yield list(lessons)
        return
    with importable(extras, imported):
        kept = []
        for lesson in lessons:
            needed = sorted(_may_import(lesson) & missing)
            if not all(map(find_spec, needed)):
                warn(f"{lesson.path} is left out, because it imports {', '.join(needed)}.")
                continue
            if needed:
                warn(f"{lesson.path} imports {', '.join(needed)}, which learners will have to get with %pip install.")
            kept.append(lesson)
        yield kept


def _may_import(lesson: Lesson) -> set[str]:
    """The names in any import statement of a lesson, or of a module beside it that it imports."""
    sources = [cell.source for cell in lesson.cells_with_key if cell.kind == "code"]
    names: set[str] = set()
    for source in sources:  # The list grows as it is read.
        found = {name for parts in _IMPORT.findall(source) for name in re.findall(r"\w+", " ".join(parts))}
        modules = (lesson.path.with_name(f"{name}.py") for name in found - names)
        sources += [module.read_text(encoding="utf-8", errors="replace") for module in modules if module.is_file()]
        names |= found
    return names


def check_imports(lessons: Sequence[Lesson], lock: Path, extras: Extras) -> None:
    """Raise a LessonError at the first import that the site lacks, unless `runnable` has warned of it."""
    known = {name for modules in (*_on_site(lock).values(), *extras.left_out.values()) for name in modules}
    known |= sys.stdlib_module_names - _NEED_A_DESKTOP
    for lesson in lessons:
        beside = {part.removesuffix(".py") for name in shipped_files([lesson]) for part in name.split("/")}
        for cell in lesson.cells:
            if cell.kind == "code" and not cell.is_check and "raises-exception" not in cell.tags:
                for name in _imported(cell):
                    if name not in known | beside:
                        place = f"{lesson.path}, cell {cell.number}"
                        raise LessonError(f"{place}: the site's Python has no module {name!r}. {_advice(name)}")


def _advice(module: str) -> str:
    if module in _NEED_A_DESKTOP:
        return "It needs a desktop, and cannot work in a browser."
    known = [name for name, entry in distribution().items() if module in entry["imports"]]
    package = module if module in known or not known else known[0]
    return f"To add it, build with --packages {package}, or for the Pages workflow add {package} to packages.txt."


def with_installs_waiting(lessons: Sequence[Lesson], lock: Path) -> list[Lesson]:
    """Tag a cell `long` if it installs what the site lacks. That asks another host, so it must not run by itself."""
    on_site = _on_site(lock)

    def marked(cell: Cell) -> Cell:
        names = [word for line in _INSTALL.findall(cell.source) for word in line.split() if not word.startswith("-")]
        if cell.kind != "code" or "long" in cell.tags or all(canonicalize_name(name) in on_site for name in names):
            return cell
        return replace(cell, tags=(*cell.tags, "long"))

    return [replace(lesson, cells=tuple(map(marked, lesson.cells))) for lesson in lessons]


def _on_site(lock: Path) -> dict[str, list[str]]:
    """The modules of each package that the site itself holds."""
    packages = json.loads(lock.read_bytes())["packages"]
    return {name: entry["imports"] for name, entry in packages.items() if "provides" not in entry}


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
