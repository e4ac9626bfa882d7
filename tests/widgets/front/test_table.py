"""What the table adds around any game's board, on a bare page."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Table
from tests.browser.bare_widget import show
from tests.browser.tables import click, click_button, settle

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")


def test_undo_and_redo_move_the_state_in_python(page):
    widget = Table(WITCHES)
    table = show(page, widget)
    click(table, "9B", "9K")
    click_button(table, "Undo")
    assert widget.state == WITCHES.play("9B")
    click_button(table, "Redo")
    assert widget.state.tricks == (1, 0)


def test_a_tricks_rulings_are_read_one_at_a_time(page):
    table = show(page, Table(WITCHES))
    click(table, "9B", "9K")
    rulings = table.locator(".ff-news .ff-ruling").all_inner_texts()
    click_button(table, "One at a time")
    for shown in range(1, len(rulings)):
        expect(table.locator(".ff-news .ff-ruling")).to_have_count(shown)
        click_button(table, "Next")
    assert table.locator(".ff-news .ff-ruling").all_inner_texts() == rulings


def test_a_viewpoint_keeps_the_other_hand_off_the_page(page):
    table = show(page, Table(WITCHES))
    click_button(table, "North")
    expect(table.locator('[data-card="2M"]')).to_be_visible()
    assert "4K" not in table.inner_html()
    click_button(table, "Open hands")
    expect(table.locator('[data-card="4K"]')).to_be_visible()


def test_a_double_click_plays_one_card(page):
    widget = Table(fox.position(hands=("2B 4B", "6B 8B"), decree="5M"))
    table = show(page, widget)
    click(table, "2B")
    table.locator('[data-move="6B"]').hover()  # Another card can slide under the pointer between the two halves.
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    settle(table)
    assert widget.state.moves == ("2B",)
