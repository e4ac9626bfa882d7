"""Fixtures for the built site in a browser. `browser`, `page` and `site` are in tests/conftest.py."""

import os
from pathlib import Path

import pytest

from foxfire_lite.build import MANIFEST, build
from tests.browser.flaky_server import FlakyServer
from tests.browser.harness import PHONE, Pyodide, lesson_url, running, serving, wait_until_ready, watch
from tests.distribution import build_with_numpy
from tests.lessons.samples import lessons_from


@pytest.fixture
def open_lesson(new_page, site_url):
    """`open_lesson("fox/two-witches", **context_options)` is a page on that notebook, once its cells have run."""

    def open_lesson(key, **options):
        page = new_page(**options)
        page.goto(lesson_url(site_url, key))
        wait_until_ready(page)
        return page

    return open_lesson


@pytest.fixture(scope="module")
def sample_site_url(request, tmp_path_factory):
    """The address of a site that has only the test module's own `LESSONS`."""
    folder = tmp_path_factory.mktemp("samples")
    lessons_from(folder / "lessons", request.module.LESSONS)
    build(folder / "site", tutorials=folder / "lessons")
    with serving(folder / "site") as url:
        yield url


@pytest.fixture(scope="session")
def numpy_site(tmp_path_factory):
    """Like `site`, but built with NumPy. FOXFIRE_NUMPY_SITE names one to reuse."""
    folder = Path(os.environ.get("FOXFIRE_NUMPY_SITE") or tmp_path_factory.mktemp("numpy") / "site").resolve()
    if not (folder / MANIFEST).exists():
        build_with_numpy(folder)
    return folder


@pytest.fixture(scope="session")
def _one_pyodide(browser, site, site_url):
    with browser.new_context() as context:
        problems = watch(context)
        yield Pyodide(context.new_page(), site, site_url), problems


@pytest.fixture
def pyodide(_one_pyodide):
    """`pyodide("import foxfire; seed + 1", seed=1)` evaluates Python in the one Pyodide that a run shares."""
    python, problems = _one_pyodide
    yield python
    found = problems.copy()
    problems.clear()
    assert not found, "\n".join(found)


@pytest.fixture
def phone(new_page):
    """A page 360 px wide, with touch and a clipboard."""
    return new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")


@pytest.fixture
def server(site):
    """The site on a server of the test's own, which can be made to fail."""
    with running(FlakyServer(site)) as server:
        yield server
