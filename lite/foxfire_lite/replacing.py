"""Putting a new site in the place of the last one. A build removes only what a build wrote."""

import json
import os
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from foxfire_lite.errors import SiteError
from foxfire_lite.files import MANIFEST, hashes_under
from foxfire_lite.runtime.cache import note
from foxfire_lite.unlisted_sites import written_in_unlisted_site

WRITTEN = ".foxfire-files.json"
"""The name and SHA-256 of each file that a build wrote."""


@contextmanager
def replacing(out: Path, lessons: Path | None = None) -> Iterator[Path]:
    """A new folder to fill, whose files then take the place of those that the last build wrote in `out`.

    Other files are not touched, unless one is in the way. If anything fails, `out` stays as it was.
    """
    _check_replaceable(out, lessons)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".foxfire-build-", dir=out.parent) as scratch:
        new = Path(scratch, "new")
        new.mkdir()
        yield new
        _check_replaceable(out, lessons)  # A first build takes a while, and the folder may have been used meanwhile.
        out.mkdir(exist_ok=True)
        _replace(out, new, Path(scratch))


def _check_replaceable(out: Path, lessons: Path | None) -> None:
    advice = "Give --out a new or empty folder."
    if Path.cwd().resolve().is_relative_to(out):
        raise SiteError(f"{out} is or holds the current folder, so it cannot be replaced. {advice}")
    if not out.exists():
        return
    if not out.is_dir() or (any(out.iterdir()) and not any((out / name).is_file() for name in (MANIFEST, WRITTEN))):
        raise SiteError(f"{out} is not a Foxfire site, so it was left alone. {advice}")
    if (out / ".git").exists():
        raise SiteError(f"{out} holds a Git repository, so it was left alone. {advice}")
    if lessons and lessons.resolve().is_relative_to(out):
        written = _written(out, hashes_under(out), {})
        if any((out / name).is_relative_to(lessons.resolve()) for name in written):
            raise SiteError(f"{lessons} is a part of the site, which a build replaces. Copy your lessons out of it.")


def _written(out: Path, present: dict[str, str], new: dict[str, str]) -> set[str]:
    """The files that are still as a build wrote them."""
    try:
        listed = {(name, digest) for name, digest in json.loads((out / WRITTEN).read_bytes())}
    except (OSError, ValueError, TypeError):
        listed = {(name, present[name]) for name in written_in_unlisted_site(out, present, new)}
    return {name for name, digest in present.items() if (name, digest) in listed or new.get(name) == digest}


def _replace(out: Path, new: Path, scratch: Path) -> None:
    present, wanted = hashes_under(out), hashes_under(new)
    written = _written(out, present, wanted)
    unchanged = {name for name in written if present[name] == wanted.get(name)}
    # Until the end the list has both sites, so that a build that is killed leaves no file unaccounted for.
    _write_list(scratch / "both.json", {*((name, present[name]) for name in written), *wanted.items()})
    _write_list(scratch / "new.json", wanted.items())
    notices = []
    try:
        with ExitStack() as undo:
            (scratch / "both.json").replace(out / WRITTEN)
            if WRITTEN not in present:
                undo.callback((out / WRITTEN).unlink)
            for name in written - unchanged:
                _move(out / name, scratch / "old" / name, undo)
            for name in sorted(wanted.keys() - unchanged):
                if obstacle := _in_the_way(out, name):
                    aside = _unused_name(obstacle)
                    _move(obstacle, aside, undo)
                    notices.append(f"{obstacle} is not as a build wrote it, so it is kept as {aside.name}.")
                _move(new / name, out / name, undo)
            (scratch / "new.json").replace(out / WRITTEN)
            undo.pop_all()
    except OSError as error:
        advice = "If another program has that file open, close it and build again."
        raise SiteError(f"The site in {out} was not replaced: {error}. {advice}") from error
    if others := sorted(present.keys() - written - wanted.keys() - {WRITTEN}):
        names = ", ".join(others[:5]) + (f" and {len(others) - 5} more" if len(others) > 5 else "")
        notices.append(f"{out} also holds {names}. These are untouched, and are published if you upload the folder.")
    for notice in notices:
        note(f"Notice: {notice}")


def _write_list(path: Path, files: Iterable[tuple[str, str]]) -> None:
    path.write_bytes(json.dumps(sorted(files)).encode())


def _move(source: Path, target: Path, undo: ExitStack) -> None:
    """Unlike `Path.rename`, `os.renames` makes the folders that it needs, and removes those that it empties."""
    os.renames(source, target)
    undo.callback(os.renames, target, source)


def _in_the_way(out: Path, name: str) -> Path | None:
    """Whatever has this name, or a file or a link that has the name of one of its folders."""
    for folder in reversed(Path(name).parents[:-1]):
        if (out / folder).is_symlink() or (out / folder).is_file():
            return out / folder
    return out / name if os.path.lexists(out / name) else None


def _unused_name(path: Path) -> Path:
    names = (path.with_stem(f"{path.stem} (yours{f' {number}' if number > 1 else ''})") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
