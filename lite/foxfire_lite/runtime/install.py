"""Putting Python in the site."""

from pathlib import Path

from foxfire_lite.files import publish, read_tree, write_tree
from foxfire_lite.runtime.cache import cached, note
from foxfire_lite.runtime.compiler import bytecode, compiler
from foxfire_lite.runtime.download import fetch_core, fetch_wheels
from foxfire_lite.runtime.extras import Extras
from foxfire_lite.runtime.on_demand import PARTS, in_parts, without_terminal
from foxfire_lite.runtime.pins import CORE, PINS, WHEELS, kernel_wheels
from foxfire_lite.runtime.slim_python import plain_python
from foxfire_lite.runtime.wheels import lock_file, own_wheels, unzipped, without_front_end

RECIPE = 3
"""Raise this with any change to how the runtime is made, so that cached ones are made again."""


def install_python(site: Path, extras: Extras) -> dict[str, str]:
    """Write four folders and return their paths.

    `runtime` is Pyodide with other people's packages, and stays the same from release to release. `packages` has
    Foxfire's wheels and the pyodide-lock.json for both folders. The plain pages load only Pyodide itself from
    `runtime`. They use `engine` and `stdlib`, which are smaller copies of Foxfire's engine and the standard library.
    `engine` is in parts, and a page downloads only those that it imports.
    """
    downloads = [*fetch_core(CORE), *fetch_wheels(WHEELS), *kernel_wheels()]
    python = compiler()
    key = (RECIPE, PINS, PARTS, [path.name for path in downloads], python is not None)
    files = read_tree(cached("runtime", key, lambda folder: _make_runtime(folder, downloads, python)))
    runtime = publish(site, "runtime", files | extras.files)
    theirs = {f"../../{runtime}{name}": data for name, data in files.items() if name.endswith(".whl")}
    ours = own_wheels(python)
    lock = lock_file(theirs | ours, extras.entries(f"../../{runtime}"))
    packages = publish(site, "packages", {**ours, "pyodide-lock.json": lock})
    engine_wheel = next(data for name, data in ours.items() if name.startswith("foxfire-"))
    archives, library = plain_python(engine_wheel, downloads, python)
    return {
        "runtime": runtime,
        "packages": packages,
        "engine": publish(site, "engine", {**archives, "pyodide-lock.json": lock_file({})}),
        "stdlib": publish(site, "stdlib", library),
    }


def _make_runtime(folder: Path, downloads: list[Path], python: Path | None) -> None:
    if python:
        note("Precompiling Python for the browser (once)...")
    for path in downloads:
        if path.suffix not in (".whl", ".zip"):
            write_tree(folder, {path.name: path.read_bytes()})
            continue
        files = without_terminal(without_front_end(unzipped(path.read_bytes())))
        if python:
            others = {name: data for name, data in files.items() if not name.endswith(".py")}
            files = others | bytecode(files, python, "-b")
        write_tree(folder, in_parts(path.name, files))
