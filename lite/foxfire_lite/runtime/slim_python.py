"""Python for the plain pages: a base that every page gets, and parts that a page gets only if it imports them.

Each game is a part, as is each of `LIBRARIES`. An archive holds only as much of the standard library as it imports.
"""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from foxfire_lite.files import Files, read_tree, sha256, write_tree
from foxfire_lite.runtime.cache import cached, run
from foxfire_lite.runtime.import_statements import imported, module_of
from foxfire_lite.runtime.pins import LIBRARY
from foxfire_lite.runtime.wheels import unzipped, zipped

LIBRARIES = ("chardet", "openpyxl", "et_xmlfile")
"""Other people's packages that the engine imports inside a function. Each has a wheel of its name in pins.toml."""

BASE = "foxfire"
REST = "standard-library"
"""The part that has what the standard library itself imports only inside functions. A page seldom needs it."""
_PACKAGE = re.compile(
    r"foxfire/\w+/(variants|editions)(?=/)|foxfire/teaching/(?!api/|table/)\w+(?=/)"
    r"|foxfire/(?!core/|coach/|teaching/)\w+(?=/)"
)
"""A folder of the engine that is a part."""
_FIRST_IMPORTS = ("foxfire.teaching.api.calls", "foxfire.teaching.api.tables")
"""What web/python/python.js imports before there are any parts."""

_NEEDED_AT_START = re.compile(
    r"_pyodide(\..*)?|pyodide(\.(_package_loader|_state|code|ffi|webloop))?|site|zipimport|_py_warnings"
    r"|encodings\.(aliases|ascii|latin_1|utf_8|cp437|(raw_)?unicode_escape)"
)
"""What Python and Pyodide import by themselves."""
_UNSEEN_IMPORTS = {
    "chardet": re.compile(r"encodings\..*"),
    "importlib.resources": re.compile(r"importlib\.(readers|resources\.(_adapters|readers))"),
    "datetime": re.compile("_strptime"),
}
"""What a module's usual work imports, with no statement at its top to show it."""
_FROZEN = re.compile(
    r"_collections_abc|_sitebuiltins|abc|codecs|genericpath|io|ntpath|os|posixpath|runpy|site|stat|zipimport"
    r"|importlib\.(_bootstrap|_bootstrap_external|machinery|util)"
)
"""Python has its own copy of these, inside its WebAssembly."""
_ONLY_IN_NOTEBOOKS = {"html"}
"""The engine imports this only to show something in Jupyter."""
_NEVER_REACHED = re.compile(
    r"""(
        _pyrepl | argparse | doctest | optparse | pdb | pydoc | unittest  # at a terminal
        | email | http | ssl | urllib\.request | multiprocessing | concurrent\.interpreters  # beyond the tab
        | concurrent\.futures\.(process|interpreter) | asyncio\.windows_\w+ | plistlib  # on other systems
        | _py_abc | _pydatetime | _pydecimal | _pyio | _threading_local  # each stands in for C that Pyodide has
        | importlib\.metadata | py_compile | tarfile | tracemalloc
    )(\..*)?""",
    re.VERBOSE,
)
"""Modules that others import only on paths which a page never takes."""


def plain_python(engine_wheel: bytes, downloads: Iterable[Path], python: Path | None) -> tuple[Files, Files]:
    """The contents of the site's `engine` folder, and of its `stdlib` folder."""
    by_name = {path.name.partition("-")[0]: path for path in downloads}
    wheel = unzipped(engine_wheel)
    engine = {re.sub(r"__pycache__/(\w+)\.[\w-]+\.pyc$", r"\1.pyc", name): data for name, data in wheel.items()}
    for name in LIBRARIES:
        engine |= _with_bytecode(by_name[name], python, optimization=0)
    # At level 2 the bytecode has no docstrings, which nobody can read on a plain page.
    return divided(engine, _with_bytecode(by_name[LIBRARY], python, optimization=2))


def _with_bytecode(archive: Path, python: Path | None, optimization: int) -> Files:
    """An archive's files, with bytecode beside each source. It leaves out the columns that a traceback underlines."""
    data = archive.read_bytes()
    if python is None:
        return unzipped(data)
    options = ["-I", "-X", "no_debug_ranges", "-m", "compileall", "-qb", f"-o{optimization}"]

    def make(folder: Path) -> None:
        write_tree(folder, unzipped(data))
        command: list[str | Path] = [python, *options, "--invalidation-mode=unchecked-hash", "."]
        run(command, f"{archive.name} does not compile:", cwd=folder)

    return read_tree(cached("bytecode", (sha256(data), options, str(python)), make))


def divided(packages: Files, standard: Files) -> tuple[Files, Files]:
    """Share out the engine with its libraries, and the standard library. `parts.json` says what each part is for."""
    packages = {name: data for name, data in packages.items() if "-info/" not in name}
    everything = {**standard, **packages}
    file_of = {module_of(name): name for name in everything if name.endswith(".py")}

    def unseen(module: str) -> Iterable[str]:
        return filter(_UNSEEN_IMPORTS[module].fullmatch, file_of) if module in _UNSEEN_IMPORTS else ()

    def reached(start: Iterable[str], *, in_functions: bool = False) -> set[str]:
        """The files that importing these modules leads to."""
        wanted, found = list(start), set()
        while wanted:
            module = wanted.pop()
            file = file_of.get(module)
            if file and file not in found and not _NEVER_REACHED.fullmatch(module):
                found.add(file)
                wanted += [module.rpartition(".")[0], *unseen(module)]
                wanted += imported(file, everything[file], in_functions=in_functions)
        return found

    def standard_for(files: Iterable[str]) -> set[str]:
        """All that these files may ask of the standard library, so that no game stops halfway for a download."""
        sources = [file for file in files if file.endswith(".py")]
        asked = {module for file in sources for module in imported(file, packages[file], in_functions=True)}
        asked.update(*(unseen(module_of(file)) for file in sources))
        return reached(module for module in asked - _ONLY_IN_NOTEBOOKS if file_of.get(module) in standard)

    in_base = {_package_of(file) for file in reached(_FIRST_IMPORTS) if file in packages}
    own: dict[str, set[str]] = {}
    for file in packages:
        own.setdefault(BASE if _package_of(file) in in_base else _package_of(file), set()).add(file)
    base = own.pop(BASE)
    at_start = reached(filter(_NEEDED_AT_START.fullmatch, file_of)) | standard_for(base)

    def archive(files: Iterable[str]) -> bytes:
        """Bytecode takes the place of each source that has some."""
        kept = [f"{file}c" if f"{file}c" in everything else file for file in files]
        return zipped({file: everything[file] for file in kept if not _FROZEN.fullmatch(module_of(file))})

    archives, index = {f"{BASE}.zip": archive(base)}, {}
    for package, files in own.items():
        needed = {_package_of(file) for file in reached(map(module_of, files)) if file in packages} - in_base
        index[_part_name(package)] = {"has": [package], "needs": sorted(map(_part_name, needed - {package}))}
        archives[f"{_part_name(package)}.zip"] = archive(files | standard_for(files) - at_start)
    roots = [*map(module_of, at_start), *map(module_of, packages)]
    rest = reached(roots, in_functions=True) - at_start - set(packages)
    archives[f"{REST}.zip"] = archive(rest)
    index[REST] = {"has": sorted(name for name in map(module_of, rest) if not _FROZEN.fullmatch(name)), "needs": []}
    return archives | {"parts.json": json.dumps(index, sort_keys=True).encode()}, {LIBRARY: archive(at_start)}


def _package_of(file: str) -> str:
    """The package that a file is downloaded with, such as "foxfire.fox" or "chardet"."""
    folder = _PACKAGE.match(file)
    return module_of(folder[0] if folder else file.partition("/")[0])


def _part_name(package: str) -> str:
    """Such as "fox", or "fox-variants"."""
    return package.removeprefix("foxfire.").removeprefix("teaching.").replace(".", "-")
