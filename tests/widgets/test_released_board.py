"""Somebody's own board, written against the first release, keeps working."""

from importlib import import_module
from pathlib import Path

from playwright.sync_api import expect

from foxfire.core import registry
from foxfire_widgets import Picture, Table, add_board
from tests.browser.bare_widget import show
from tests.browser.tables import click

BOARD = Path(__file__).parents[1] / "samples" / "board-1" / "board.js"


def test_it_is_drawn_and_played_and_keeps_its_own_memory(page, own_games):
    jar = registry.register(import_module("examples.jar").GAME)
    add_board("jar", BOARD)
    widget = Table(jar.position("2 3 8", "1 5 7"), "casual", line=["2", "7"])
    table = show(page, widget)
    expect(table.locator(".sample-board[data-live]")).to_have_attribute("data-keys", '["table"]')
    expect(table.locator(".sample-hand")).to_have_text("South: 3 cards")
    expect(table.get_by_role("button", name="Marked")).to_have_attribute("data-move", "2")
    expect(table.get_by_role("img", name="The jar").locator("use")).to_have_attribute("href", "#ff-sample-jar")
    expect(page.locator("symbol#ff-sample-jar")).to_be_attached()

    click(table, "2")
    expect(table.locator(".sample-legal")).to_have_text("8")  # An even card must follow the 7.
    table.get_by_role("button", name="Take it back").click()
    expect(table.locator(".sample-totals")).to_have_text("0 2 9 0")
    assert widget.state.moves == ()

    card = show(page, Picture(jar.read_card("5"))).locator(".sample-card")
    expect(card).to_have_css("width", "48px")
    expect(card).to_have_css("background-color", "rgb(252, 245, 226)")
