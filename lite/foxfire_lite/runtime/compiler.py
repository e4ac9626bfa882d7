"""The Python that precompiles the site. Bytecode belongs to one version, so it must be the browser's."""

import os
import shutil
import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from foxfire_lite.errors import SiteError
from foxfire_lite.runtime.cache import cached, note, run
from foxfire_lite.runtime.pins import COMPILER, PYTHON_VERSION


def compiler() -> Path | None:
    """A Python of the browser's version, with pyodide-build.

    If none can be set up, that is an error in CI. Elsewhere this returns None, and the site is not precompiled.
    """
    try:
        return _python_in(cached("compiler", (PYTHON_VERSION, COMPILER), _make_environment))
    except SiteError as error:
        advice = f"Install Python {PYTHON_VERSION} or micromamba, check the connection, and build again."
        if os.environ.get("CI", "").lower() not in ("", "0", "false"):
            raise SiteError(f"The site cannot be precompiled. {advice}\n{error}") from error
        note(f"Notice: this site is not precompiled, so its notebooks start more slowly. {advice}")
        return None


def _recipes(folder: Path) -> Iterator[tuple[str, list[str | Path]]]:
    """The commands that might create the environment on this machine, best first."""
    if sys.version.startswith(f"{PYTHON_VERSION}."):
        yield "this Python", [sys.executable, "-m", "venv", folder]
    if installed := shutil.which(f"python{PYTHON_VERSION}"):
        yield installed, [installed, "-m", "venv", folder]
    if micromamba := shutil.which("micromamba"):
        packages = [f"python={PYTHON_VERSION}", "pip"]
        yield "micromamba", [micromamba, "create", "-qy", "-p", folder, "-c", "conda-forge", *packages]
    if find_spec("uv"):
        yield "uv", [sys.executable, "-m", "uv", "venv", "--no-project", "--seed", "--python", PYTHON_VERSION, folder]


def _make_environment(folder: Path) -> None:
    note(f"Setting up Python {PYTHON_VERSION} with pyodide-build (once)...")
    failures = []
    for name, command in _recipes(folder):
        try:
            run(command, f"{name} could not make a Python {PYTHON_VERSION} environment:")
            run([_python_in(folder), "-m", "pip", "install", "-q", COMPILER], f"pip could not install {COMPILER}:")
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
    raise SiteError(f"{environment} has lost its Python. Delete that folder.")
