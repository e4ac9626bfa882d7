"""A variant's link, on the play page, in the referee and in another site's frame."""

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS
from tests.browser.plain_pages import copied, is_too_wide, linked, play_moves, press, saved_games, shared, table_of
from tests.browser.tables import click_button
from tests.engine.teaching.table.variants import GENTLE, HOUNDS, SHORT_WALK, WITCHES

pytestmark = pytest.mark.slow


def band(page):
    return page.locator("#table .ff-variant b")


def test_the_play_page_keeps_a_variant_through_a_new_game_a_reload_and_its_list(phone, site_url):
    phone.goto(linked(site_url, "play", SHORT_WALK.new_game(1)))
    expect(band(phone)).to_have_text("Short <b>walk</b>", timeout=TIMEOUT_MS)
    expect(phone.locator("h1")).to_contain_text("Short <b>walk</b>, a variant of")
    click_button(table_of(phone), "New game")
    phone.reload()
    table_of(phone).locator("[data-do=cards]").tap()
    expect(phone.locator("[data-grid-card]")).to_have_count(30)
    press(phone, "Close")
    assert shared(phone).rule_set == SHORT_WALK and shared(phone).seed != 1
    assert 'duet.variant("Short <b>walk</b>"' in copied(phone, "Copy as Python")
    press(phone, "All games")
    expect(saved_games(phone).first.locator("h3")).to_contain_text("Short <b>walk</b>, a variant of")
    assert not is_too_wide(phone)


@pytest.mark.parametrize("folder", ["referee", "embed"])
def test_a_page_judges_a_link_by_its_variant(phone, site_url, folder):
    phone.goto(linked(site_url, folder, GENTLE.position(**WITCHES)))
    expect(band(phone)).to_have_text("Gentle", timeout=TIMEOUT_MS)
    play_moves(phone, "9B", "9K")
    expect(phone.locator("#table .ff-slot[data-won]")).to_contain_text("North")
    expect(phone.locator("a.ff-rule-link")).to_have_count(0)
    if folder == "referee":
        expect(phone.locator("#variant")).to_contain_text("Gentle")


def test_an_invented_card_has_no_link_to_the_rules_in_the_box(page, site_url):
    page.goto(linked(site_url, "embed", HOUNDS.position(units=("Ember Hound", ""))))
    page.locator('[data-label="Ember Hound"]').hover(timeout=TIMEOUT_MS)
    expect(page.locator(".ff-ashes-popup")).to_contain_text("this variant's own card")
    expect(page.locator("#table a[href*='rules/']")).to_have_count(0)
