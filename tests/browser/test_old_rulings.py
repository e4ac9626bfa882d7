"""A game of Ashes from before its rulings were corrected, on the play page."""

from playwright.sync_api import expect

from foxfire import ashes
from foxfire.ashes.game import FIRST_RELEASE
from tests.browser.harness import TIMEOUT_MS
from tests.browser.plain_pages import linked, shared, table_of
from tests.browser.tables import click_button

NOTE = "A ruling has changed since this game began"


def test_an_old_game_says_that_a_ruling_has_changed_and_the_next_game_has_the_new_one(phone, site_url):
    old = FIRST_RELEASE.new_game(1).play("pick Root Armor")
    phone.goto(linked(site_url, "play", old))
    phone.get_by_role("button", name="keeps a ruling that has since changed").tap(timeout=TIMEOUT_MS)
    phone.get_by_text(NOTE).tap()
    expect(phone.get_by_text("Two Spiked Armors on one unit are two hits of 2.")).to_be_visible()
    assert shared(phone) == old

    click_button(table_of(phone), "New game")
    expect(phone.get_by_text(NOTE)).to_have_count(0)
    assert shared(phone).rule_set is ashes.GAME
