"""A teacher's formulas, styles, folds and links, under a plain page's content security policy."""

import pytest
from playwright.sync_api import expect

from foxfire_lite.pages.guides import guides
from foxfire_lite.rendering.site import Site
from tests.browser.harness import PHONE, hashed_folders
from tests.browser.plain_pages import is_too_wide
from tests.lessons.samples import lessons_from

LESSON = rf"""# Odds

[To the end](#The-end) <b style="color: red; font-family: 'A&B'" onclick="document.title = 'run'">Red</b>

$$\begin{{aligned}}\frac{{1}}{{2}} &= {" + ".join(["x"] * 40)}\end{{aligned}}$$

<details><summary>Answer</summary>South wins.</details>

{"<br>" * 60}

## The end
"""


@pytest.mark.slow
def test_a_lessons_page_on_a_phone(new_page, site, site_url, tmp_path):
    [(path, html)] = guides.pages(Site(lessons_from(tmp_path, {"odds.md": LESSON}), hashed_folders(site), None)).items()
    page = new_page(**PHONE)
    page.route(site_url + path, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(site_url + path)
    above, below = (part.bounding_box() for part in page.locator("mfrac > *").all())
    assert above["y"] + above["height"] <= below["y"] and not is_too_wide(page)
    expect(page.get_by_text("Red", exact=True)).to_have_css("color", "rgb(255, 0, 0)")
    page.get_by_text("Red", exact=True).tap()
    assert page.title() != "run"

    assert "South wins" not in page.inner_text("main")
    page.get_by_text("Answer").tap()
    assert "South wins" in page.inner_text("main")
    page.get_by_role("link", name="To the end").tap()
    expect(page.get_by_role("heading", name="The end")).to_be_in_viewport()
