"""The data files and modules of a lesson. Only those that it really uses are published: its folder may hold marks."""

import ast
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import chdir, contextmanager, suppress
from importlib import invalidate_caches
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from IPython.core.inputtransformer2 import TransformerManager

from foxfire_lite.files import read_bytes, visible_files, write_tree
from foxfire_lite.lessons.model import Cell, Lesson

LARGEST_DATA_FILE = 20_000_000

_QUOTED = re.compile(r"""(?=["']([^"'\n]{1,200})["'])""")
_FILE_NAME = re.compile(r"[\w./-]{1,200}\.\w{1,10}\b")
_IMPORTED = re.compile(r"^\s*(?:from\s+(\w+)|import\s+([^#;\n]+))", re.MULTILINE)
_LINKED = re.compile(
    r"""(?:\]\(<?|^ *\[[^\]\n]+\]: +<?|(?i:\shref=)["'])([^<>"'\n]{1,200}?\.\w{1,10})(?=[)>"'#?]| +["']| *$)""",
    re.MULTILINE,
)
_EXAMPLE = re.compile(r"(`+|~{3,}).+?\1", re.DOTALL)


def shipped_files(lessons: Sequence[Lesson]) -> dict[str, bytes]:
    """What the learners' cells link to, import, name in full or were seen to open, by their paths in the file list."""
    files: dict[str, bytes] = {}
    for lesson in lessons:
        prose = [_EXAMPLE.sub("", cell.source) for cell in lesson.cells if cell.is_prose and not cell.is_check]
        linked = [lesson.path.resolve().parent / unquote(name) for text in prose for name in _LINKED.findall(text)]
        opened = [_top(lesson) / name for name in lesson.opened or ()]
        files |= _gathered(lesson, _learners_cells(lesson), _named_in, [*linked, *opened])
    return files


def files_in_reach(lesson: Lesson) -> dict[str, bytes]:
    """What the learner's code may open. Until it has been run, that is anything that it hints at."""
    hinted = _gathered(lesson, _learners_cells(lesson), _hinted_in) if lesson.opened is None else {}
    return hinted | shipped_files([lesson])


def teachers_files(lesson: Lesson) -> dict[str, bytes]:
    """What the checks and the key may open."""
    return _gathered(lesson, [cell for cell in lesson.cells_with_key if cell.is_check or cell.is_key], _hinted_in)


def _learners_cells(lesson: Lesson) -> list[Cell]:
    return [cell for cell in lesson.cells if not cell.is_check]


def _top(lesson: Lesson) -> Path:
    return lesson.path.resolve().parents[lesson.key.count("/")]


def _gathered(
    lesson: Lesson, cells: Sequence[Cell], find: Callable[[str, Path], Iterable[Path]], also: Sequence[Path] = ()
) -> dict[str, bytes]:
    """The files that `find` finds in the cells' code, and in the modules among those files."""
    folder, top = lesson.path.resolve().parent, _top(lesson)
    files: dict[str, bytes] = {}
    paths = [*also, *(path for cell in cells if cell.kind == "code" for path in find(cell.source, folder))]
    for written in paths:  # The list grows as it is read.
        path = Path(os.path.normpath(written))
        name = path.relative_to(top).as_posix() if path.is_relative_to(top) else "."
        if name not in files and "/." not in f"/{name}" and not _is_lesson(path) and _is_file(path):
            files[name] = read_bytes(path, LARGEST_DATA_FILE)
            if path.suffix == ".py":
                paths += find(files[name].decode("utf-8-sig", errors="replace"), folder)
    return files


def _named_in(code: str, folder: Path) -> Iterator[Path]:
    """The modules that it imports, and each file whose path is the whole of a string."""
    try:
        nodes = list(ast.walk(ast.parse(TransformerManager().transform_cell(code))))
    except (SyntaxError, ValueError):  # Running the lesson reports it.
        return
    pieces = {piece for node in nodes if isinstance(node, ast.JoinedStr) for piece in node.values}
    modules: list[str] = []
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node not in pieces:
            yield folder / node.value
        elif isinstance(node, ast.Import):
            modules += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            modules.append(node.module)
    for module in {name.partition(".")[0] for name in modules}:
        yield folder / f"{module}.py"
        yield from (folder / module).rglob("*.py")


def _hinted_in(code: str, folder: Path) -> Iterator[Path]:
    """A file's name stands for itself. A folder's, as in "data" or f"data/{name}.csv", stands for all that is in it."""
    modules = [name for match in _IMPORTED.findall(code) for name in re.findall(r"\w+", " ".join(match))]
    quoted = [re.sub(r"/[^/]*[{*].*", "", name) for name in _QUOTED.findall(code)]
    for name in {*quoted, *_FILE_NAME.findall(code), *modules, *(f"{module}.py" for module in modules)}:
        path = Path(os.path.normpath(folder / name))
        yield path
        with suppress(OSError):
            if path.is_dir() and folder in path.parents and not any(map(_is_lesson, visible_files(path))):
                yield from visible_files(path)


def _is_file(path: Path) -> bool:
    with suppress(OSError):  # Most strings are no file's name, and some could not be one.
        return path.is_file()
    return False


def _is_lesson(path: Path) -> bool:
    return path.suffix.lower() in (".md", ".ipynb") and path.stem.upper() != "README"


@contextmanager
def in_own_folder(lesson: Lesson) -> Iterator[Path]:
    """Work in a copy of the learner's files, as in the browser, and give its top. What is written is thrown away."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        top = Path(scratch).resolve()
        write_tree(top, files_in_reach(lesson))
        folder = (top / lesson.key).parent
        folder.mkdir(parents=True, exist_ok=True)
        known = set(sys.modules)
        sys.path.append(str(folder))
        try:
            with chdir(folder):
                yield top
        finally:
            sys.path.remove(str(folder))
            for name in set(sys.modules) - known:
                if str(getattr(sys.modules[name], "__file__", "")).startswith(str(top)):
                    del sys.modules[name]


@contextmanager
def lending(files: dict[str, bytes], top: Path) -> Iterator[None]:
    """Put the teacher's files in the copy for one cell. A learner's cell that read every file must not show them."""
    lent = {name: data for name, data in files.items() if not (top / name).exists()}
    write_tree(top, lent)
    if lent:
        invalidate_caches()  # Python remembers which modules a folder had.
    try:
        yield
    finally:
        for name in lent:
            (top / name).unlink(missing_ok=True)
