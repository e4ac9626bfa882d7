"""A home-made power asks its questions on a table, and they are answered by taps."""

import pytest
from playwright.sync_api import expect

from foxfire_widgets import Table
from tests.browser.bare_widget import show
from tests.browser.tables import click
from tests.engine.test_own_powers import ZOO


@pytest.mark.slow
def test_a_question_is_answered_with_a_button_and_then_with_a_card(page):
    page.set_viewport_size({"width": 390, "height": 800})
    widget = Table(ZOO.position(("4B 2K 8M", "3B 6M 10K"), "5M", pile="9K"))
    table = show(page, widget)
    click(table, "4B")
    expect(table.locator(".ff-ask")).to_contain_text("Squirrel: Do you draw?")
    click(table, "choose yes")
    expect(table.locator(".ff-ask")).to_contain_text("You drew the 9 of Keys")
    click(table, "choose 2K")
    expect(table.locator(".ff-ask")).to_contain_text("Answer the 4 of Bells")
    assert widget.state.hands[0] == ("9K", "8M")
