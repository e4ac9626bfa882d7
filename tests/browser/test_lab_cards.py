"""Inventing a card of Ashes in the rule lab, by taps on a phone."""

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide, press, shared, table_of


@pytest.mark.slow
def test_a_card_is_invented_kept_over_a_reload_and_played(new_page, site_url):
    page = new_page(**PHONE, permissions=["clipboard-read", "clipboard-write"], reduced_motion="reduce")
    page.goto(f"{site_url}lab/index.html?game=ashes")
    page.tap('[data-key="section Invent a card"]')
    page.locator('[data-key="like"]').select_option(label="Iron Worker (Coal's ally)")
    page.get_by_label("Called").fill("Wolf")
    expect(page.get_by_text("'Wolf' would mean something else").first).to_be_visible()
    page.get_by_label("Called").fill("Moon Wolf")
    page.get_by_label("It borrows").select_option(label="Unit Guard, from Butterfly Monk")
    expect(page.locator("#changes li")).to_contain_text("Moon Wolf is a new ally, like Iron Worker. It also has Unit")
    page.reload()
    expect(page.get_by_label("Called")).to_have_value("Moon Wolf")
    assert not is_too_wide(page)

    press(page, "Play it")
    expect(table_of(page).locator('[data-card="Moon Wolf"]').first).to_be_visible()
    played = shared(page).rule_set
    cards = {"Moon Wolf": {"like": "Iron Worker", "abilities": ["Unit Guard"]}}
    assert played == ashes.variant(played.version, cards=cards)
