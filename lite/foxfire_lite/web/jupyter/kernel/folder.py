"""Python's side of the notebook's folder, which patches/worker-files.js keeps under /drive."""

import gc
import io
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from types import ModuleType

DRIVE = "/drive/"
_STUDENTS_FOLDER = re.compile(r".*\([^()]* [0-9a-f]{8}\)")
"""As web/lib/own-folder.js names one."""


class Modules:
    """The learner's own modules. Python reads a module once, but a learner who edits one expects `import` to see it."""

    def __init__(self) -> None:
        self._read: dict[ModuleType, tuple[str, str, object]] = {}
        """The name, the file and the file's version."""

    def note(self) -> None:
        self._read = {
            module: self._read.get(module) or (name, file, _version(file))
            for name, module in list(sys.modules.items())
            if type(module) is ModuleType and (file := str(vars(module).get("__file__"))).startswith(DRIVE)
        }

    def forget_if_edited(self, code: str) -> None:
        """Only a cell that imports one forgets them, so `importlib.reload` still works. One may import another."""
        imported = re.findall(r"\w+", " ".join(re.findall(r"\b(?:from|import) [^;\n]*", code)))
        is_edited = any(_version(file) != version for _, file, version in self._read.values())
        if is_edited and any(name in imported for name, _, _ in self._read.values()):
            for name, _, _ in self._read.values():
                sys.modules.pop(name, None)


def _version(file: str) -> object:
    with suppress(OSError):
        return Path(file).read_bytes()
    return None


def flush_open_files() -> None:
    """A file that is never closed would keep its last lines in Python's memory."""
    for file in gc.get_objects():
        if type(file) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                file.flush()


def stray_files() -> set[str]:
    """The files in the two places where a learner may put one by mistake."""
    entries = [entry for folder in ("/", Path.home()) for entry in os.scandir(folder)]
    return {entry.path for entry in entries if entry.is_file() and not entry.name.startswith(".")}


def where_else(name: str) -> str:
    """A note that there is a file of this name in another folder, if there is one. Other students' are left out."""
    for folder, inner, names in os.walk(DRIVE):
        inner[:] = [one for one in inner if one in Path.cwd().parts or not _STUDENTS_FOLDER.fullmatch(one)]
        if name in names:
            path = os.path.relpath(Path(folder, name))
            return f"There is a {name} at {path}. To move it beside this notebook, use Files in the bar above."
    return ""
