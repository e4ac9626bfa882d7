"""A question that the editions of Ashes answer differently, on a phone."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide, wait_until_drawn


@pytest.mark.slow
def test_each_editions_page_gives_the_other_answer_and_leads_to_it(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}questions/ashes/sympathy-pain-race/index.html")
    expect(page.locator("#answer")).to_contain_text("You do")
    other = page.locator(".other-answer")
    expect(other).to_contain_text("Different in Ashes Reborn")
    expect(other).to_contain_text("you have already lost")
    expect(other.locator(".caveat")).to_contain_text("community's engine")
    other.get_by_role("link").tap()

    expect(page.get_by_role("heading", level=1)).to_have_text("Can I answer a lethal hit with Sympathy Pain?")
    expect(other).to_contain_text("first edition")
    expect(other).to_contain_text("You do")
    wait_until_drawn(page)
    boards = page.locator(".ff-compare")
    for words in ("First edition", "Reborn", "South wins", "North wins"):
        expect(boards).to_contain_text(words)
    assert not is_too_wide(page)
