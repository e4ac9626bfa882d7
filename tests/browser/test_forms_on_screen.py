"""On a phone and a tablet, what a form answers is on the screen together with the control that was just used."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from tests.browser.on_screen import SMALL_PHONE, TABLET, assert_on_screen, tap_on_screen
from tests.browser.plain_pages import answer, linked, press

SCREENS = pytest.mark.parametrize(
    "screen", [pytest.param(SMALL_PHONE, id="phone"), pytest.param(TABLET, id="tablet", marks=pytest.mark.slow)]
)


def says(element, text):
    expect(element).to_contain_text(text)
    assert_on_screen(element)


@SCREENS
def test_the_verdict_follows_a_changed_card(new_page, site_url, screen):
    page = new_page(**screen, reduced_motion="reduce")
    witches = fox.position(("9B 4K", "9K 2M"), "5M").play("9B", "9K")
    page.goto(linked(site_url, "referee", witches))
    says(page.locator("#headline"), "South takes the trick")
    page.locator('[data-field="decree"] button').first.tap()
    answer(page, "decree = 6K")  # Two Witches cancel out, so the 9 of Keys is now simply a trump.
    says(page.locator("#headline"), "North takes the trick")
    if screen is SMALL_PHONE:
        tap_on_screen(page.locator("#to-table"))
    expect(page.locator("#table .ff-prompt")).to_be_in_viewport()


@pytest.mark.slow
@SCREENS
def test_the_pads_total_stays_in_sight_however_long_the_pad(new_page, site_url, screen):
    page = new_page(**screen, reduced_motion="reduce")
    page.goto(f"{site_url}referee/?game=fox&form=score")
    for number, tricks in enumerate((6, 4, 6, 4), 1):
        answer(page, f"round {number} tricks = {tricks}")  # North's 7 or 9 tricks score 6.
        says(page.locator("#headline"), f"North {6 * number}")
        assert_on_screen(page.locator(f'[data-key="round {number} tricks = {tricks}"]'))


@pytest.mark.slow
@SCREENS
def test_a_deck_lists_fault_is_in_sight_beside_the_list_and_in_the_builder(new_page, site_url, screen):
    page = new_page(**screen, reduced_motion="reduce")
    page.goto(f"{site_url}play/?game=ashes")
    assert_on_screen(page.locator("#deal"))
    page.get_by_label("South's deck").select_option(label="A deck list of my own")
    page.get_by_label("South's deck list").fill("Coal\n3 Iron Wurker")
    says(page.locator("#set-up-problem"), "Iron Wurker")

    press(page, "Build a deck: Ashes, first edition (2015)")
    page.locator(".ff-builder textarea").fill("Coal\n3 Iron Wurker")
    problem = page.locator(".ff-builder-pinned" if screen is SMALL_PHONE else ".ff-builder-verdict li").first
    expect(problem).to_contain_text("Iron Wurker")
    page.locator(".ff-builder .ff-felt").evaluate("(picker) => picker.scrollIntoView()")
    assert_on_screen(problem)
