"""Building the static site, all or nothing."""

import json
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path

from foxfire_lite import jupyterlite
from foxfire_lite.errors import SiteError
from foxfire_lite.files import MANIFEST, TUTORIALS, publish, write_tree
from foxfire_lite.lessons.imports import check_imports, runnable, with_installs_waiting
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.lessons.warnings import warnings_about
from foxfire_lite.pages.listing import all_pages
from foxfire_lite.pages.offline.service_worker import write_service_worker
from foxfire_lite.pages.teach.needed_files import write_needed_files
from foxfire_lite.rendering.assets import assets, boards, checksums
from foxfire_lite.rendering.previews import previews
from foxfire_lite.rendering.site import Site
from foxfire_lite.runtime.cache import warn
from foxfire_lite.runtime.extras import fetch_extras
from foxfire_lite.runtime.install import install_python

__all__ = ["MANIFEST", "build"]


def build(
    out: Path,
    *,
    base_url: str | None = None,
    tutorials: Path = TUTORIALS,
    own: Path | None = None,
    check: bool = False,
    packages: Sequence[str] = (),
) -> None:
    """Build the site in `out`. If anything fails, what was there stays.

    `own` is a folder of a teacher's lessons. Those, and any .ipynb, are run with their checks and long cells.
    With `check`, every lesson is run that way. `packages` are added to the notebooks' Python.
    """
    with _replacing(out.resolve()) as site, ExitStack() as stack:
        lessons = find_lessons(tutorials, own)
        extras = fetch_extras(packages)
        lessons = stack.enter_context(runnable(lessons, extras))
        for problem in warnings_about(lessons):
            warn(problem)
        python = install_python(site, extras)
        paths = {
            **python,
            "assets": publish(site, "assets", {**assets(), **checksums(site, python.values())}),
            "boards": publish(site, "boards", boards()),
            "previews": publish(site, "previews", previews(lessons)),
        }
        lock = site / paths["packages"] / "pyodide-lock.json"
        check_imports(lessons, lock, extras)
        for lesson in lessons:
            if check or lesson.path.suffix != ".md" or (own and lesson.path.is_relative_to(own)):
                run_lesson(lesson)
        jupyterlite.install(site / "jupyter", with_installs_waiting(lessons, lock), paths)
        write_tree(site, all_pages(Site(lessons, paths, base_url)))
        write_tree(site, {MANIFEST: json.dumps(paths, indent=1).encode(), ".nojekyll": b""})
        write_needed_files(site, paths)
        write_service_worker(site, paths)


@contextmanager
def _replacing(out: Path) -> Iterator[Path]:
    """A new folder to fill, which then takes the place of `out`."""
    _check_replaceable(out)
    out.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".foxfire-build-", dir=out.parent) as scratch:
        new, old = Path(scratch, "new"), Path(scratch, "old")
        new.mkdir()
        yield new
        _check_replaceable(out)  # A first build takes a while, and the folder may have been used meanwhile.
        try:
            if out.exists():
                out.rename(old)
            new.rename(out)
        finally:
            if old.exists() and not out.exists():
                old.rename(out)


def _check_replaceable(out: Path) -> None:
    advice = "Give --out a new or empty folder."
    if Path.cwd().resolve().is_relative_to(out):
        raise SiteError(f"{out} is or holds the current folder, so it cannot be replaced. {advice}")
    if not out.exists():
        return
    if not out.is_dir() or (any(out.iterdir()) and not (out / MANIFEST).is_file()):
        raise SiteError(f"{out} is not a Foxfire site, so it was left alone. {advice}")
    if (out / ".git").exists():
        raise SiteError(f"{out} holds a Git repository, which a build would delete. {advice}")
