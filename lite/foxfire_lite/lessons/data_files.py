"""The data files and modules that a lesson uses. Only those that it names are published: its folder may hold marks."""

import os
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from foxfire_lite.files import read_bytes, visible_files, write_tree
from foxfire_lite.lessons.model import Cell, Lesson

LARGEST_DATA_FILE = 20_000_000

_QUOTED = re.compile(r"""(?=["'`]([^"'`\n]{1,200})["'`])""")
_FILE_NAME = re.compile(r"[\w./-]{1,200}\.\w{1,10}\b")
_LINKED = re.compile(r"""(?:\]\(<?|\]: +<?|href=["'])([^()<>"'\n]{1,200}?\.\w{1,10})\b""")
_IMPORTED = re.compile(r"^\s*(?:from\s+(\w+)|import\s+([^#;\n]+))", re.MULTILINE)
_PICTURE = re.compile(r"data:image/\S+")


def shipped_files(lessons: Sequence[Lesson]) -> dict[str, bytes]:
    """The files that the learners' cells name, by their paths in the file list."""
    files: dict[str, bytes] = {}
    for lesson in lessons:
        files |= named_files(lesson, [cell for cell in lesson.cells if not cell.is_check])
    return files


def named_files(lesson: Lesson, cells: Sequence[Cell]) -> dict[str, bytes]:
    folder = lesson.path.resolve().parent
    top = [folder, *folder.parents][lesson.key.count("/")]
    files: dict[str, bytes] = {}
    texts = [_PICTURE.sub("", cell.source) for cell in cells]
    for text in texts:  # The list grows as it is read, since a module may name more.
        for path in _named_in(text, folder):
            name = path.relative_to(top).as_posix() if path.is_relative_to(top) else "."
            if name not in files and "/." not in f"/{name}" and not _is_lesson(path):
                files[name] = read_bytes(path, LARGEST_DATA_FILE)
                if path.suffix == ".py":
                    texts.append(files[name].decode(errors="replace"))
    return files


def _named_in(text: str, folder: Path) -> Iterator[Path]:
    """A file's name stands for itself. A folder's, as in "data" or f"data/{name}.csv", stands for all that is in it."""
    modules = [name for match in _IMPORTED.findall(text) for name in re.findall(r"\w+", " ".join(match))]
    quoted = [re.sub(r"/[^/]*[{*].*", "", name) for name in _QUOTED.findall(text)]
    linked = map(unquote, _LINKED.findall(text))
    for name in {*quoted, *linked, *_FILE_NAME.findall(text), *modules, *(f"{module}.py" for module in modules)}:
        path = Path(os.path.normpath(folder / name))
        with suppress(OSError):  # Most of these texts are no file's name, and some could not be one.
            if path.is_file():
                yield path
            elif path.is_dir() and folder in path.parents and not any(map(_is_lesson, visible_files(path))):
                yield from visible_files(path)


def _is_lesson(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".ipynb") and path.stem.upper() != "README"


@contextmanager
def in_own_folder(lesson: Lesson) -> Iterator[None]:
    """Work in a copy of the lesson's files, as it would in the browser. What it writes there is thrown away."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        write_tree(Path(scratch), named_files(lesson, lesson.cells_with_key))
        folder = Path(scratch, lesson.key).parent
        folder.mkdir(parents=True, exist_ok=True)
        known = set(sys.modules)
        sys.path.append(str(folder))
        try:
            with chdir(folder):
                yield
        finally:
            sys.path.remove(str(folder))
            for name in set(sys.modules) - known:
                if str(getattr(sys.modules[name], "__file__", "")).startswith(scratch):
                    del sys.modules[name]
