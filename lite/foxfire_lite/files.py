"""Finding, reading and fingerprinting files."""

import hashlib
import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from foxfire import FoxfireError
from foxfire.teaching.texts import decoded

PACKAGE = Path(__file__).resolve().parent
# A wheel carries the top of the checkout in `bundled`.
_TOP = PACKAGE / "bundled" if (PACKAGE / "bundled").is_dir() else PACKAGE.parents[1]
TUTORIALS = _TOP / "tutorials"
LITE_CONFIG = _TOP / "jupyter_lite_config.json"

LARGEST_FILE = 50_000_000
MANIFEST = "foxfire-site.json"
"""Marks a folder as a Foxfire site, and says where its hashed folders are."""
NOT_FOUND = "404.html"
"""GitHub Pages sends this file for any address in the site that has none."""

Files = Mapping[str, bytes]
"""The contents of some files, by their relative path with forward slashes."""


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            data = bytearray()
            while len(data) <= largest and (piece := file.read(65_536)):  # One read would set aside `largest` bytes.
                data += piece
    except OSError as error:
        raise FoxfireError(f"Cannot read {path}: {error.strerror}.") from error
    if len(data) > largest:
        raise FoxfireError(f"{path} is too large: the limit is {largest:,} bytes.")
    return bytes(data)


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    """A text file as any editor may have saved it: UTF-8, UTF-16 or Windows-1252, with any line ending."""
    text = decoded(read_bytes(path, largest))
    if text is None:
        raise FoxfireError(f"{path} is not a text file.")
    return text


def visible_files(folder: Path) -> list[Path]:
    """The files under a folder, in order, without hidden ones and Python's caches."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
    )


def read_tree(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in visible_files(folder)}


def write_tree(folder: Path, files: Files) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def sha256(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def hashes_under(folder: Path) -> dict[str, str]:
    """The SHA-256 of every file under a folder, hidden or not. It is "" for a link or a file that cannot be read."""
    hashes = {}
    for path in (Path(parent, name) for parent, _, names in os.walk(folder) for name in names):
        name = path.relative_to(folder).as_posix()
        hashes[name] = ""
        if path.is_file() and not path.is_symlink():
            with suppress(OSError), path.open("rb") as file:
                hashes[name] = hashlib.file_digest(file, "sha256").hexdigest()
    return hashes


def fingerprint(value: object) -> str:
    """A short hash of plain data."""
    return sha256(ascii(value).encode())[:12]


def publish(site: Path, kind: str, files: Files) -> str:
    """Write files to a folder named after their contents, so that no browser mixes two releases. Returns its path."""
    folder = folder_name(kind, {name: sha256(data) for name, data in files.items()})
    write_tree(site / folder, files)
    return folder


def folder_name(kind: str, hashes: Mapping[str, str]) -> str:
    return f"{kind}/{fingerprint(sorted(hashes.items()))}/"
