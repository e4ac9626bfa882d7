"""A page in a browser, on the built site."""

import os
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from foxfire_lite.build import build
from tests.browser import chromium
from tests.browser.harness import serving


@contextmanager
def page_on_site():
    """A blank page, and the site's address. FOXFIRE_SITE names a built site to use."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(os.environ.get("FOXFIRE_SITE") or Path(scratch, "site"))
        if not site.exists():
            build(site)
        with serving(site) as url, chromium.launch(playwright) as browser:
            yield browser.new_page(), url
