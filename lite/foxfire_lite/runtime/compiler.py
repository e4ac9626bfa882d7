"""The Python that precompiles the site. Bytecode belongs to one version, so it must be the browser's."""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from foxfire_lite.errors import SiteError
from foxfire_lite.files import Files, sha256, write_tree
from foxfire_lite.runtime.cache import cached, note, run
from foxfire_lite.runtime.pins import PYTHON_VERSION


def compiler() -> Path | None:
    """A Python of the browser's version.

    If none can be set up, that is an error in CI. Elsewhere this returns None, and the site is not precompiled.
    """
    try:
        return _python_in(cached("compiler", PYTHON_VERSION, _make_environment, check=_trial))
    except SiteError as error:
        advice = f"Install Python {PYTHON_VERSION} or micromamba, check the connection, and build again."
        if os.environ.get("CI", "").lower() not in ("", "0", "false"):
            raise SiteError(f"The site cannot be precompiled. {advice}\n{error}") from error
        note(f"Notice: this site is not precompiled, so its notebooks start more slowly. {advice}")
        return None


def bytecode(files: Files, python: Path, *options: str, has_columns: bool = True) -> dict[str, bytes]:
    """The .pyc files that `compileall` writes with these options. They hold no date, and are the same on any system.

    They are smaller without the columns that a traceback underlines. It still names each line.
    """
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    if not sources:
        return {}
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary)
        # Named in a list, the files keep their forward slashes in tracebacks, even if Windows compiles them.
        write_tree(folder, {**sources, "sources.txt": "\n".join(sorted(sources)).encode()})
        command = ["-I", "-m", "compileall", "-q", "--invalidation-mode=unchecked-hash", *options, "-i", "sources.txt"]
        flags = [] if has_columns else ["-X", "no_debug_ranges"]
        run([python, *flags, *command], "This code does not compile:", cwd=folder)
        return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*.pyc")}


def _trial(environment: Path) -> str:
    """What an environment makes of a small module. That tells whether it still works, sooner than its hashes would."""
    return sha256(b"".join(bytecode({"trial.py": b"works = True"}, _python_in(environment)).values()))


def _recipes(folder: Path) -> Iterator[tuple[str, list[str | Path]]]:
    """The commands that might create the environment on this machine, best first."""
    if sys.version.startswith(f"{PYTHON_VERSION}."):
        yield "this Python", [sys.executable, "-m", "venv", "--without-pip", folder]
    if installed := shutil.which(f"python{PYTHON_VERSION}"):
        yield installed, [installed, "-m", "venv", "--without-pip", folder]
    if micromamba := shutil.which("micromamba"):
        yield "micromamba", [micromamba, "create", "-qy", "-p", folder, "-c", "conda-forge", f"python={PYTHON_VERSION}"]
    if find_spec("uv"):
        yield "uv", [sys.executable, "-m", "uv", "venv", "--no-project", "--python", PYTHON_VERSION, folder]


def _make_environment(folder: Path) -> None:
    note(f"Setting up Python {PYTHON_VERSION} (once)...")
    failures = []
    for name, command in _recipes(folder):
        try:
            run(command, f"{name} could not make a Python {PYTHON_VERSION} environment:")
            _trial(folder)
        except SiteError as error:
            failures.append(str(error))
            shutil.rmtree(folder, ignore_errors=True)
        else:
            return
    raise SiteError("\n".join(failures) or f"There is no Python {PYTHON_VERSION}, micromamba or uv.")


def _python_in(environment: Path) -> Path:
    for place in ("bin/python", "Scripts/python.exe", "python.exe"):
        if (environment / place).exists():
            return environment / place
    raise SiteError(f"{environment} has no Python.")
