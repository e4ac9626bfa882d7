"""Building the static site, all or nothing."""

import json
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path

from foxfire_lite import jupyterlite
from foxfire_lite.files import MANIFEST, TUTORIALS, publish, write_tree
from foxfire_lite.lessons.data_files import shipped_files
from foxfire_lite.lessons.imports import check_imports, runnable, with_installs_waiting
from foxfire_lite.lessons.opened_files import with_opened_files
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.lessons.warnings import warnings_about
from foxfire_lite.pages.listing import all_pages
from foxfire_lite.pages.offline.service_worker import write_service_worker
from foxfire_lite.pages.teach.needed_files import write_needed_files
from foxfire_lite.rendering.assets import assets, boards, checksums
from foxfire_lite.rendering.previews import previews
from foxfire_lite.rendering.site import Site
from foxfire_lite.replacing import replacing
from foxfire_lite.runtime.cache import note, warn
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
    with replacing(out.resolve(), own) as site, ExitStack() as stack:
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
        lessons = with_opened_files(lessons)
        if data_files := shipped_files(lessons):
            note(f"Publishing these files, because a lesson uses them: {', '.join(sorted(data_files))}")
        for lesson in lessons:
            if check or lesson.path.suffix != ".md" or (own and lesson.path.is_relative_to(own)):
                run_lesson(lesson)
        jupyterlite.install(site / "jupyter", with_installs_waiting(lessons, lock), paths)
        write_tree(site, all_pages(Site(lessons, paths, base_url)))
        write_tree(site, {MANIFEST: json.dumps(paths, indent=1).encode(), ".nojekyll": b""})
        write_needed_files(site, paths)
        write_service_worker(site, paths)
