"""The site in a Chromium that has been stripped of what Pyodide's oldest browsers lack, and "Check this device"."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS

OLDER = """
delete AbortSignal.any; delete Promise.withResolvers; delete URL.canParse; delete URL.parse; delete Array.fromAsync;
delete Object.groupBy; delete Map.groupBy; delete window.requestIdleCallback; delete Element.prototype.checkVisibility;
for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) delete HTMLElement.prototype[name];
for (const name of Object.keys(Element.prototype)) if (name.startsWith("aria")) delete Element.prototype[name];
"""


def check_device(page, site_url):
    page.goto(f"{site_url}teach/index.html")
    page.get_by_role("button", name="Check this device").click()
    expect(page.locator("#device-verdict")).not_to_have_text(re.compile("^(Checking…)?$"), timeout=TIMEOUT_MS)
    return page.inner_text("#device-verdict")


def test_with_no_popover_a_words_meaning_shows_one_at_a_time(page, site_url):
    def with_unknown_popover(route):
        """To this browser, an attribute by another name is as `popover` is to an older one."""
        answer = route.fetch()
        text = answer.text().replace("popovertarget", "xtarget").replace(" popover ", " x ").replace("[popover]", "[x]")
        route.fulfill(response=answer, body=text)

    page.add_init_script(OLDER)
    page.route(re.compile(r"learn/fox/index.html|older-browsers.js"), with_unknown_popover)
    page.goto(f"{site_url}learn/fox/index.html")
    shown, words = page.locator(".meaning:visible"), page.locator(".word:visible")
    expect(words.nth(1)).to_be_visible()
    expect(shown).to_have_count(0)
    for word in (words.first, words.nth(1)):
        word.click()
        expect(shown).to_have_id(word.get_attribute("xtarget"))
        expect(shown).to_be_in_viewport()
    shown.get_by_role("button", name="Close").click()
    expect(shown).to_have_count(0)
    expect(words.nth(1)).to_be_focused()
    words.first.click()
    page.keyboard.press("Escape")
    expect(shown).to_have_count(0)


@pytest.mark.slow
def test_an_older_browser_draws_a_notebooks_table_and_is_told_that_it_is_ready(page, site_url):
    page.add_init_script(OLDER)
    assert check_device(page, site_url) == "This device is ready for a class."
    expect(page.locator("[data-check=widget]")).to_have_text("A notebook starts, and draws its table.")


@pytest.mark.slow
def test_a_browser_that_cannot_draw_a_widget_is_not_told_that_it_is_ready(page, site_url):
    page.add_init_script("AbortSignal.any = () => { throw new TypeError('No widgets here'); }")
    assert "a notebook drew no table" in check_device(page, site_url)
    expect(page.locator("[data-check=widget]")).to_have_text("A notebook starts, but it cannot draw a table.")
    assert all("Could not create a view" in problem for problem in page.problems)
    page.problems.clear()
