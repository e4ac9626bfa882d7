"""What the table adds around any game's board, on a bare page."""

from playwright.sync_api import expect

from foxfire import fox
from foxfire_widgets import Table
from tests.browser.bare_widget import click, settle, show

WITCHES = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")


def press(table, name):
    table.get_by_role("button", name=name, exact=True).click()
    settle(table)


def test_undo_and_redo_move_the_state_in_python(page):
    widget = Table(WITCHES)
    table = show(page, widget)
    click(table, "9B", "9K")
    press(table, "Undo")
    assert widget.state == WITCHES.play("9B")
    press(table, "Redo")
    assert widget.state.tricks == (1, 0)


def test_a_tricks_rulings_are_read_one_at_a_time(page):
    table = show(page, Table(WITCHES))
    click(table, "9B", "9K")
    rulings = table.locator(".ff-news .ff-ruling").all_inner_texts()
    press(table, "One at a time")
    for shown in range(1, len(rulings)):
        expect(table.locator(".ff-news .ff-ruling")).to_have_count(shown)
        press(table, "Next")
    assert table.locator(".ff-news .ff-ruling").all_inner_texts() == rulings


def test_a_viewpoint_keeps_the_other_hand_off_the_page(page):
    table = show(page, Table(WITCHES))
    press(table, "North")
    expect(table.locator('[data-card="2M"]')).to_be_visible()
    assert "4K" not in table.inner_html()
    press(table, "Open hands")
    expect(table.locator('[data-card="4K"]')).to_be_visible()


def test_a_double_click_plays_one_card(page):
    widget = Table(fox.position(hands=("2B 4B", "6B 8B"), decree="5M"))
    table = show(page, widget)
    table.locator('[data-move="2B"]').dblclick()
    settle(table)
    assert widget.state.moves == ("2B",)
