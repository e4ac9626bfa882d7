"""Fox's board, on a bare page."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Table
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE
from tests.browser.tables import settle, tap


def test_on_a_phone_thirteen_cards_fit_and_the_second_tap_plays(new_page):
    page, widget = new_page(**PHONE), Table(fox.new_game(0, dealer=1), "casual")
    table = show(page, widget)
    cards = table.locator(".ff-hand button[data-move]")
    boxes = [card.bounding_box() for card in cards.all()]
    assert len(boxes) == 13
    assert all(min(box["width"], box["height"]) >= 44 and box["x"] + box["width"] <= 360 for box in boxes)
    cards.first.tap()
    expect(table.locator(".ff-caption")).to_contain_text("Tap again")
    assert widget.state.moves == ()
    cards.first.tap()
    settle(table)
    assert widget.state.moves[0] == fox.new_game(0, dealer=1).hands[0][0]


def test_the_caption_names_only_a_card_that_was_touched_or_reached_by_a_key(new_page):
    page = new_page(**PHONE)
    table = show(page, Table(fox.position(("10B 10K 4M", "2B 2K 8M"), "6M"), "casual"))
    tap(table, "10B")
    expect(table.locator('[data-move="10K"]')).to_be_focused()
    expect(table.locator(".ff-caption")).to_have_text("")
    page.keyboard.press("ArrowRight")
    expect(table.locator(".ff-caption")).to_contain_text("4 of Moons")
