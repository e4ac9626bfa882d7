"""The deck builder, on a bare page."""

from playwright.sync_api import expect

from foxfire_widgets import DeckBuilder
from tests.browser.axe import check_access
from tests.browser.bare_widget import show
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide


def test_a_deck_is_built_by_taps_and_typing(new_page):
    page, widget = new_page(**PHONE), DeckBuilder()
    builder = show(page, widget)
    text, problems = builder.get_by_role("textbox"), builder.get_by_role("list", name="Problems")
    builder.get_by_role("button", name="Coal", exact=True).click()
    builder.get_by_role("button", name="Start from The Iron Men").click()
    expect(builder).to_contain_text("This deck is ready to play")
    builder.get_by_role("button", name="Iron Worker: 3. One more").click()
    expect(problems).to_contain_text("4 copies of Iron Worker")
    builder.get_by_role("button", name="Undo").click()
    expect(builder.locator("[data-ready]")).to_be_visible()
    builder.get_by_role("button", name="Iron Worker: 3. One fewer").click()
    expect(problems).to_contain_text("this has 29")
    text.click()
    page.keyboard.press("Control+End")
    page.keyboard.type("Summon Glider")
    expect(problems).to_contain_text("Did you mean Summon Gilder?")
    for _ in "lider":
        page.keyboard.press("Backspace")
    page.keyboard.type("ilder")
    expect(builder.locator("[data-conjuration]")).to_contain_text(["Gilder", "Iron Rhino"])
    assert (widget.deck.cards.count("Iron Worker"), widget.deck.conjurations.count("Gilder")) == (2, 5)
    assert not is_too_wide(page)
    check_access(page, ".ff-root")
