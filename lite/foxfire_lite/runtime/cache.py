"""The slow steps of a build are done once, in a folder outside the checkout that builds can share."""

import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from foxfire_lite.errors import SiteError
from foxfire_lite.files import fingerprint, hashes_under


def cache_folder() -> Path:
    folder = Path(os.environ.get("FOXFIRE_CACHE") or user_cache_path("foxfire", appauthor=False)).resolve()
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def lock(name: str) -> FileLock:
    return FileLock(cache_folder() / f"{name}.lock")


def _contents(folder: Path) -> str:
    """Importing from a folder adds bytecode to it, and so does no damage."""
    return fingerprint(sorted(item for item in hashes_under(folder).items() if "__pycache__/" not in item[0]))


def cached(name: str, key: object, make: Callable[[Path], None], check: Callable[[Path], str] = _contents) -> Path:
    """The folder that `make` creates, made once for each key. One that is half made or damaged is made again.

    `check` describes the folder. It is damaged if that differs from what was said of it when it was new.
    """
    folder = cache_folder() / f"{name}-{fingerprint((key, 'checked'))}"
    finished = folder.with_suffix(".done")
    with lock(folder.name):
        if finished.exists():
            with suppress(SiteError):
                if finished.read_bytes() == check(folder).encode():
                    return folder
            note(f"Notice: {folder} is damaged, so it is made again.")
            finished.unlink()
        if folder.exists():
            shutil.rmtree(folder)
        make(folder)
        finished.write_bytes(check(folder).encode())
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
