"""Which files a lesson opens when it runs. Its text cannot tell, if it works their names out."""

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from foxfire_lite.lessons.data_files import files_in_reach, in_own_folder, shipped_files
from foxfire_lite.lessons.model import Lesson
from foxfire_lite.lessons.running import run_cells

_watchers: list[dict[Path, bool]] = []


def with_opened_files(lessons: Sequence[Lesson]) -> list[Lesson]:
    """The lessons with `opened` filled in. Only one that hints at more files than it names has to be run."""
    return [replace(lesson, opened=_opened_by(lesson)) for lesson in lessons]


def _opened_by(lesson: Lesson) -> tuple[str, ...]:
    doubtful = files_in_reach(lesson).keys() - shipped_files([lesson]).keys()
    if not doubtful:
        return ()
    with in_own_folder(lesson) as top, _watching() as was_read:
        run_cells(lesson, top, checks=False, long=True, key=False)
    return tuple(sorted(name for name in doubtful if was_read.get(top / name)))


@contextmanager
def _watching() -> Iterator[dict[Path, bool]]:
    """For each file that is opened, whether it was read before anything was written over it."""
    _listen()
    _watchers.append({})
    try:
        yield _watchers[-1]
    finally:
        _watchers.pop()


@cache
def _listen() -> None:
    """Python cannot take an audit hook away, so there is only ever one."""

    def heard(event: str, args: tuple[Any, ...]) -> None:
        if _watchers and event in ("open", "sqlite3.connect") and isinstance(args[0], str | bytes | os.PathLike):
            is_written = event == "open" and args[2] & (os.O_WRONLY | os.O_TRUNC)
            _watchers[-1].setdefault(Path(os.fsdecode(args[0])).resolve(), not is_written)

    sys.addaudithook(heard)
