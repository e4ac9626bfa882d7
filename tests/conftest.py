"""Fixtures for any test: a browser, the built site, and room for games of its own. None needs another."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

import foxfire
from foxfire.core import registry
from foxfire_lite.build import MANIFEST, build
from foxfire_widgets import bundle
from tests.browser import chromium
from tests.browser.harness import serving, watch

STEP_TIMEOUT_MS = 60_000


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        if chromium.find(playwright) is None:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)
        expect.set_options(timeout=STEP_TIMEOUT_MS)
        browser = chromium.launch(playwright)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page with empty storage, given Playwright's context options.

    A console error or a request to another host fails the test. One that expects some clears `page.problems`.
    """
    pages = []

    def new_page(**options):
        context = browser.new_context(**options)
        context.set_default_timeout(STEP_TIMEOUT_MS)
        pages.append(context.new_page())
        pages[-1].problems = watch(context)
        return pages[-1]

    yield new_page
    problems = [problem for page in pages for problem in page.problems]
    for page in pages:
        page.context.close()
    assert not problems, "\n".join(problems)


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The site's folder, built once a run. FOXFIRE_SITE names one to use as it is, or to build if it is missing."""
    folder = Path(os.environ.get("FOXFIRE_SITE") or tmp_path_factory.mktemp("site")).resolve()
    if not (folder / MANIFEST).exists():
        build(folder, base_url="https://example.org/foxfire/")
    return folder


@pytest.fixture(scope="session")
def site_url(site):
    """The site's address, under a sub-path and ending in a slash."""
    with serving(site) as url:
        yield url


@pytest.fixture
def own_games(monkeypatch):
    """Games and boards that a test adds are forgotten after it."""
    monkeypatch.setattr(registry, "_registered", {game.name: game for game in foxfire.games()})
    monkeypatch.setattr(registry, "_versions", dict(registry._versions))
    monkeypatch.setattr(bundle, "_added_boards", {})
