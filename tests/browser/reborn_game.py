"""A whole game of Reborn against the computer, played by taps on a phone's screen."""

from playwright.sync_api import expect

from foxfire import reborn
from foxfire.teaching.table.session import Session
from tests.browser.on_screen import (
    answer_on_screen,
    assert_question_on_screen,
    bring_into_view,
    move_on_screen,
    tap_on_screen,
)
from tests.browser.plain_pages import open_as
from tests.browser.tables import settle, skip_pauses


def play_reborn_to_its_end(page, site_url, seed=3, decks=("jessa", "noah")):
    """Open a new game on the play page and play South without ever scrolling. Returns the last state.

    Give the page `SMALL_PHONE` and `reduced_motion="reduce"`. The same game is played here alongside, to choose South's
    moves and to check what the page shows.
    """
    start = reborn.new_game(seed, decks=decks)
    open_as(page, site_url, start, "South", "casual")
    skip_pauses(page)
    table = page.locator("#table .ff-root")
    bring_into_view(table)
    expect(table.locator(".ff-edition")).to_contain_text("Reborn")

    session, south, move = Session(start, opponent="casual"), reborn.bot("casual", 1), "suggested five"
    while True:
        answer_on_screen(table, move_on_screen(table, move))
        if table.get_by_role("alertdialog").count():
            tap_on_screen(table.locator('[data-do="confirm"]'))
            settle(table)
        session.play(move)
        expect(table.locator(".ff-prompt")).to_have_text(session.scene()["prompt"])
        if session.state.is_over:
            break
        move = south.choose(session.state.view(0))

    assert_question_on_screen(table)
    wounds = [str(session.state.players[seat].phoenixborn.wounds) for seat in (1, 0)]
    expect(table.locator("[data-wounds]")).to_have_text(wounds)
    return session.state
