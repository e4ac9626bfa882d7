"""Python for the plain pages: the engine as bytecode, and only as much of the standard library as it imports."""

import re
from collections.abc import Iterable
from io import BytesIO
from zipfile import ZipFile

from foxfire_lite.files import Files
from foxfire_lite.runtime.wheels import zipped

_NEEDED_AT_START = re.compile(
    r"(_?pyodide|encodings|site|zipimport|traceback|warnings|_strptime|_sysconfigdata.*)(\..*)?"
)
"""What Python and Pyodide import by themselves."""
_ENCODINGS = r"__init__|aliases|ascii|latin_1|utf_.*|cp1252|cp437|(raw_)?unicode_escape|euc_kr|shift_jis"
"""The codecs that are kept. chardet looks up the last two when it is imported."""
_NEVER_REACHED = re.compile(
    rf"""(
        encodings\.(?!({_ENCODINGS})$)\w+
        | _pyrepl | argparse | doctest | optparse | pdb | pydoc | unittest  # at a terminal
        | email | http | ssl | urllib\.request | multiprocessing | concurrent\.interpreters  # beyond the tab
        | concurrent\.futures\.(process|interpreter) | asyncio\.windows_\w+ | plistlib  # on other systems
        | _py_abc | _pydatetime | _pydecimal | _pyio | _threading_local  # each stands in for C that Pyodide has
        | importlib\.metadata | py_compile | tarfile | tracemalloc
    )(\..*)?""",
    re.VERBOSE,
)
"""Modules that others import only on paths which a page never takes."""
_IMPORT = re.compile(r"^[ \t]*(?:from (\.*)([\w.]*) )?import (\([^)]*\)|(?:[^\n\\]|\\\n)*)", re.MULTILINE)


def unzipped(archive: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(archive)) as source:
        return {name: source.read(name) for name in source.namelist() if not name.endswith("/")}


def engine_archive(wheel: Files) -> bytes:
    """The files of the engine's wheel, to be imported from the zip: bytecode in place of each source that has some."""
    files = {re.sub(r"__pycache__/(\w+)\.[\w-]+\.pyc$", r"\1.pyc", name): data for name, data in wheel.items()}
    return zipped({name: data for name, data in files.items() if f"{name}c" not in files and "-info/" not in name})


def library_archive(library: Files, sources: Files, engine: Files) -> bytes:
    """The part of `library` that the engine's import statements lead to, even those inside functions.

    `sources` is the same library before it was compiled. Statements are found by pattern, since the Python that builds
    the site may be too old to parse the browser's.
    """
    source_of = {_module(name): name for name in sources if name.endswith(".py")}
    wanted = [module for module in source_of if _NEEDED_AT_START.fullmatch(module)]
    wanted += [module for name in engine if name.endswith(".py") for module in _imports(name, engine[name])]
    kept = set()
    while wanted:
        module = wanted.pop()
        if module in source_of and module not in kept and not _NEVER_REACHED.fullmatch(module):
            kept.add(module)
            wanted += [module.rpartition(".")[0], *_imports(source_of[module], sources[source_of[module]])]
    return zipped({name: data for name, data in library.items() if _module(name) in kept})


def _module(file: str) -> str:
    return re.sub(r"(/__init__)?\.pyc?$", "", file).replace("/", ".")


def _imports(file: str, source: bytes) -> Iterable[str]:
    """Every module that a file may import, among other names."""
    folders = file.split("/")[:-1]
    for dots, origin, names in _IMPORT.findall(re.sub(r"#.*|\r", "", source.decode(errors="replace"))):
        start = folders[: len(folders) - len(dots) + 1] if dots else []
        for name in re.findall(r"[\w.]+", re.sub(r"\bas \w+", "", names)) or [""]:
            package = ".".join(filter(None, [*start, origin]))
            yield from (package, f"{package}.{name}".strip("."))
