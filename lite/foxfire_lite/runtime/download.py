"""Fetching the pinned files. The npm and pip clients do it where they can, as they know the local settings."""

import os
import shutil
import sys
import tarfile
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from urllib.request import urlopen

from foxfire_lite.errors import SiteError
from foxfire_lite.files import sha256
from foxfire_lite.runtime.cache import cache_folder, cached, lock, note, run
from foxfire_lite.runtime.pins import PLATFORM, PYODIDE_VERSION, PYTHON_VERSION

PYODIDE_CDN = f"https://cdn.jsdelivr.net/pyodide/v{PYODIDE_VERSION}/full/"
PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")

Pins = Mapping[str, str]
"""SHA-256 hashes, by file name."""


def fetch_core(pins: Pins) -> list[Path]:
    """Pyodide's own files: from npm if that works, otherwise from Pyodide's CDN or FOXFIRE_PYODIDE_URL."""
    return _fetch("Pyodide", pins, _from_npm, _from_cdn)


def fetch_wheels(pins: Pins) -> list[Path]:
    return _fetch("the browser's Python packages", pins, _from_pip, lambda name, to: _from_pip([name], to))


def fetch_from_distribution(pins: Pins) -> list[Path]:
    """Packages that Pyodide's makers have built. Only their CDN, or FOXFIRE_PYODIDE_URL, has these."""
    return _fetch(", ".join(pins), pins, lambda names, to: None, _from_cdn)


def fetch_from_index(requirement: str) -> Path:
    """The newest wheel that the browser can run. pip checks it against the hash that the index gives."""

    def make(folder: Path) -> None:
        note(f"Downloading {requirement} (once)...")
        failure = f"pip found no wheel of {requirement} that runs in a browser:"
        run([*_pip_download(folder, PLATFORM), requirement], failure)

    return next(cached("wheel", (requirement, PLATFORM), make).glob("*.whl"))


def _fetch(
    what: str, pins: Pins, get_all: Callable[[list[str], Path], None], get_one: Callable[[str, Path], None]
) -> list[Path]:
    """Download all missing files at once, then retry any one at a time, so that an error can name its file."""
    store = cache_folder() / "downloads"
    store.mkdir(exist_ok=True)

    def is_good(path: Path) -> bool:
        return path.is_file() and sha256(path.read_bytes()) == pins[path.name]

    with lock("downloads"), tempfile.TemporaryDirectory(dir=store) as temporary:
        scratch = Path(temporary)
        if missing := [name for name in pins if not is_good(store / name)]:
            note(f"Downloading {what} (once)...")
            with suppress(SiteError):
                get_all(missing, scratch)
        for name in missing:
            try:
                if not is_good(scratch / name):
                    (scratch / name).unlink(missing_ok=True)
                    get_one(name, scratch)
                if not is_good(scratch / name):
                    raise SiteError("What arrived is not the pinned file: its SHA-256 differs.")
            except SiteError as error:
                raise SiteError(
                    f"Could not download {name}. {error}\n"
                    "Check the connection and any proxy or filter, then run the command again. "
                    f"Or get that file elsewhere (SHA-256 {pins[name]}) and put it in {store}"
                ) from error
            (scratch / name).replace(store / name)
    return [store / name for name in pins]


def _from_npm(names: list[str], folder: Path) -> None:
    npm = shutil.which("npm")
    if npm is None:
        return
    run([npm, "pack", f"pyodide@{PYODIDE_VERSION}", "--fetch-retries=1"], "npm failed.", cwd=folder)
    with suppress(OSError, KeyError, tarfile.TarError), tarfile.open(folder / f"pyodide-{PYODIDE_VERSION}.tgz") as tar:
        for name in names:
            if member := tar.extractfile(f"package/{name}"):
                (folder / name).write_bytes(member.read())


def _from_cdn(name: str, folder: Path) -> None:
    url = f"{(os.environ.get('FOXFIRE_PYODIDE_URL') or PYODIDE_CDN).rstrip('/')}/{name}"
    try:
        with urlopen(url, timeout=60) as response:
            (folder / name).write_bytes(response.read())
    except (OSError, HTTPException, ValueError) as error:
        raise SiteError(f"{url} gave: {error}") from error


def _from_pip(names: list[str], folder: Path) -> None:
    run(_pip_download(folder, "any") + ["==".join(name.split("-")[:2]) for name in names], "pip said:")


def _pip_download(folder: Path, platform: str) -> list[str]:
    command = [*PIP, "download", "--quiet", "--no-deps", "--retries=2", f"--dest={folder}"]
    return [*command, "--only-binary=:all:", f"--platform={platform}", f"--python-version={PYTHON_VERSION}"]
