"""Playing at a table as a person does, by mouse or by touch, on any kind of page."""

import re

from playwright.sync_api import expect


def settle(table):
    """Wait until Python has answered and the computer has moved. `table` is a locator at or around `.ff-root`."""
    busy = table.locator("xpath=(ancestor::* | descendant-or-self::*)[@data-busy or @data-waiting]")
    expect(busy).to_have_count(0, timeout=60_000)


def reach(button):
    """The button, once any narrow table's drawer that hides it has been opened."""
    button.wait_for(state="attached")
    more = button.locator("xpath=ancestor::*[@class='ff-drawer']/../*[@data-do='more']")
    if more.count() and button.is_hidden():
        more.click()
    return button


def click(table, *moves):
    """Make moves with the mouse. A move that shares its card with others is picked from the card's menu."""
    for move in moves:
        button = table.locator(f'button[data-move="{move}"]').first
        button.wait_for(state="attached")
        if button.is_hidden() and (opener := table.locator(f"[data-moves*='\"{move}\"']")).count():
            opener.first.click()
        reach(button).click()
        settle(table)


def click_button(table, name):
    """Click the first button whose name begins with `name`."""
    named = re.compile(f"^{re.escape(name)}")
    in_drawer = table.locator(".ff-drawer button").filter(has_text=named)
    reach(table.get_by_role("button", name=named).or_(in_drawer).first).click()
    settle(table)


def tap(table, *moves):
    """Make moves by touch."""
    for move in moves:
        tap_button(table, table.locator(f'button[data-move="{move}"]').first)


def tap_button(table, button):
    """A card that the first tap only lifts gets a second."""
    move = button.get_attribute("data-move")
    spot = {"x": 10, "y": 20}  # In a full hand, only a card's corner shows.
    button.tap(position=spot)
    if (lifted := table.locator(f'.ff-lifted[data-move="{move}"]')).count():
        lifted.tap(position=spot)
    settle(table)


def tap_any(table, random):
    """Make one of the legal moves that are on show, short of giving up."""
    moves = table.locator('button[data-move][data-legal]:visible:not([data-move="resign"])').all()
    tap_button(table, random.choice(moves))
    if (sure := table.locator("[data-do=confirm]")).count():
        tap_button(table, sure)


def follow_line(table):
    """Make each move that a lesson's table marks, by touch."""
    expect(table.locator(".ff-table")).to_be_visible()
    settle(table)
    while not table.locator(".ff-guide[data-done]").count():
        turn = table.locator(".ff-table").get_attribute("data-turn")
        marked = table.locator("button.ff-marked:visible")
        tap_button(table, marked.first if marked.count() else table.locator("[data-do=show]"))
        # A table that follows another tab is drawn afresh, and counts its turns from the start again.
        expect(table.locator(f'.ff-table:not([data-turn="{turn}"]), .ff-guide[data-done]').first).to_be_attached()


def skip_pauses(page):
    """Spare a long test the pause before each of the computer's moves."""
    page.evaluate(
        "() => { const later = setTimeout; window.setTimeout = (act, ms) => later(act, ms === 600 ? 0 : ms) }"
    )
