"""The slow steps of a build are done once, in a folder outside the checkout that builds can share."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from foxfire_lite.errors import SiteError
from foxfire_lite.files import fingerprint


def cache_folder() -> Path:
    folder = Path(os.environ.get("FOXFIRE_CACHE") or user_cache_path("foxfire", appauthor=False)).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def lock(name: str) -> FileLock:
    return FileLock(cache_folder() / f"{name}.lock")


def cached(name: str, key: object, make: Callable[[Path], None]) -> Path:
    """The folder that `make` creates, made once for each key. One that was left half made is made again."""
    folder = cache_folder() / f"{name}-{fingerprint(key)}"
    finished = folder.with_suffix(".done")
    with lock(folder.name):
        if not (finished.exists() and folder.is_dir()):
            finished.unlink(missing_ok=True)
            shutil.rmtree(folder, ignore_errors=True)
            make(folder)
            finished.touch()
    return folder


def note(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def warn(message: str) -> None:
    """On GitHub, this also shows on the summary page of the run, which is all that most people read."""
    note(f"Warning: {message}")
    if os.environ.get("GITHUB_ACTIONS"):
        print("::warning::" + message.replace("%", "%25").replace("\n", "%0A"), flush=True)


def run(command: Sequence[str | Path], failure: str, cwd: Path | None = None, **environment: str) -> None:
    """Run a tool quietly. If it fails, raise `failure` with the last lines of its output."""
    try:
        done = subprocess.run(
            command,
            cwd=cwd,
            env={**os.environ, "PYTHONUTF8": "1", **environment},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
    except OSError as error:
        raise SiteError(f"{failure}\n    {error}") from error
    if done.returncode:
        raise SiteError("\n    ".join([failure, *done.stdout.strip().splitlines()[-6:]]))
