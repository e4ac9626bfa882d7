"""Ashes in the built site: a whole game against the computer, and a position changed in the referee."""

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire import ashes
from foxfire.teaching.table.session import Session
from tests.browser.harness import TIMEOUT_MS
from tests.browser.on_screen import (
    SMALL_PHONE,
    answer_on_screen,
    assert_question_on_screen,
    bring_into_view,
    move_on_screen,
    tap_on_screen,
)
from tests.browser.plain_pages import unfolded, wait_until_drawn
from tests.browser.tables import click, settle, skip_pauses
from tests.pages import COURSES


def record_of(page):
    with page.expect_download() as download:
        unfolded(page, "#download").click()
    return foxfire.load(download.value.path().read_text(encoding="utf-8"))


def test_a_game_starts_with_a_pasted_deck(page, site_url):
    page.goto(f"{site_url}play/index.html?game=ashes")
    page.get_by_label("South's deck").select_option(label="A deck list of my own")
    deck_list = page.get_by_label("South's deck list")
    deck_list.fill(str(ashes.DECKS["coal"]).replace("Protect", "Molten Glod"), timeout=TIMEOUT_MS)
    expect(page.locator("#set-up-problem")).to_contain_text("Did you mean Molten Gold?")
    deck_list.fill(str(ashes.DECKS["coal"]).replace("Protect", "Molten Gold"))
    expect(page.locator("#set-up-problem")).to_be_empty()
    page.get_by_label("North's deck").select_option(label="Noah: The Shadows of Viros")
    page.get_by_role("button", name="Start the game").click()
    expect(page.locator('[data-move="pick Molten Gold"]')).to_be_visible()
    assert record_of(page).players[1].phoenixborn.card == "Noah Redmoon"


@pytest.mark.slow
def test_a_game_is_played_against_the_computer_to_its_end_on_a_phone_without_scrolling(new_page, site_url):
    """The same game is played here alongside, to choose South's moves and to check what the page shows."""
    start, page = ashes.new_game(3, decks=("coal", "noah")), new_page(**SMALL_PHONE, reduced_motion="reduce")
    page.goto(f"{site_url}play/index.html")
    skip_pauses(page)
    record = f"{start.record()}# played as South against casual\n"
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open a record").click()
    chooser.value.set_files({"name": "game.txt", "mimeType": "text/plain", "buffer": record.encode()})
    table = page.locator("#table .ff-root")
    expect(table).to_be_visible(timeout=TIMEOUT_MS)
    bring_into_view(table)

    session, south = Session(start, opponent="casual"), ashes.bot("casual", 1)
    move = "suggested five"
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
    end = session.state
    assert (record_of(page), end.outcome.rule) == (end, "ASH-WIN")
    wounds = [str(end.players[seat].phoenixborn.wounds) for seat in (1, 0)]
    expect(table.locator("[data-wounds]")).to_have_text(wounds)


@pytest.mark.slow
def test_every_marked_move_of_the_course_is_on_a_phones_screen_and_the_first_game_ends_with_a_hint(new_page, site_url):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    page.goto(f"{site_url}learn/ashes/index.html")
    skip_pauses(page)
    step = page.locator(".step:visible")
    for lesson in COURSES["ashes"]:
        if lesson is not COURSES["ashes"][0]:
            step.locator(".next").tap()
        expect(step).to_have_id(f"step-{lesson.step}")
        wait_until_drawn(page)
        for table in step.locator("[data-kind=table]").all():
            bring_into_view(table)
            settle(table)
            while not table.locator(".ff-guide[data-done]").count():
                answer_on_screen(table, table.locator(".ff-felt button.ff-marked"))
            assert_question_on_screen(table)
        expect(step.locator(".step-state")).to_contain_text("Step finished")
    answer_on_screen(table, table.locator('[data-do="hint"]'))
    answer_on_screen(table, table.locator(".ff-felt button.ff-marked"))
    expect(table.locator("[data-hint]")).to_have_count(0)


@pytest.mark.slow
def test_a_card_is_swapped_and_tokens_are_changed_in_the_referee_and_played_out(page, site_url):
    page.goto(f"{site_url}referee/index.html?game=ashes")
    table = page.locator(".ff-root:has(> * > .ff-table)").last
    expect(table.locator('[data-label="Iron Worker"]')).to_be_visible(timeout=TIMEOUT_MS)
    page.get_by_text("North's cards").click()
    page.locator('[data-field="North units 1"] select').select_option("Iron Rhino")
    page.get_by_text("North's tokens").click()
    page.get_by_role("button", name="Iron Rhino: wounds: 0. One more").click()
    wounds = table.locator('[data-label="Iron Rhino"] [data-token="wound"]')
    expect(wounds).to_have_text("1")
    click(table, "use Aradel Summergaard", "target Iron Rhino")
    expect(wounds).to_have_text("3")


def test_the_reader_links_to_the_cards_rulings(new_page, site_url):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    page.goto(f"{site_url}learn/ashes/index.html#step-10")
    table = page.locator("#step-10 .ff-root")
    bring_into_view(table)
    tap_on_screen(table.locator('[data-key="hand 0 Shifting Mist"]'))
    with page.expect_popup() as opened:
        tap_on_screen(table.get_by_role("link", name="Rulings on Shifting Mist"))
    expect(opened.value.locator(":target")).to_have_id("ASH-CARD-SHIFTING-MIST")
    expect(opened.value.locator(":target")).to_be_in_viewport()


def test_a_card_that_a_click_would_play_leads_to_its_rulings_by_mouse_and_keyboard(page, site_url):
    page.goto(f"{site_url}learn/ashes/index.html#step-10")
    card = page.locator('#step-10 [data-key="hand 0 Shifting Mist"]')
    link = page.get_by_role("link", name="Rulings on Shifting Mist")
    card.click(button="right")
    expect(link).to_be_visible()
    page.keyboard.press("Escape")
    expect(link).to_be_hidden()
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("ArrowRight")
    page.keyboard.press("ContextMenu")
    expect(link).to_be_focused()
    page.keyboard.press("Escape")
    expect(card).to_be_focused()
