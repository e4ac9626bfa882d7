"""A game as a link: in the referee, on the play page, in a notebook and in another site's frame."""

import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from foxfire import duet, fox
from foxfire.teaching.links import from_link, pack, to_link
from tests.browser.harness import serving, wait_until_ready
from tests.browser.plain_pages import BLOCKED_STORAGE, copied, linked, play_moves, press, share_to, shared, table_of
from tests.browser.tables import click

WITCH_LED = fox.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B")
LINK = to_link(WITCH_LED)
SCRIPT = "<img src=x onerror=\"document.title='ran'\">"
BOMB = urlsafe_b64encode(zlib.compress(bytes(40_000_000), 9)).decode().rstrip("=")
BAD_LINKS = [
    (LINK[:-20], "cut short"),
    (LINK[:30] + LINK[31:], "damaged"),
    (LINK.replace("game.1.", "game.2."), "in format 2, and this Foxfire reads format 1"),
    (pack("game", 1, WITCH_LED.record().replace("format 1", "format 7")), "format 7"),
    (f"game.1.{'A' * 200_000}.end", "too long"),
    (f"game.1.{BOMB}.end", "unpacks to more than"),
    (pack("game", 1, WITCH_LED.record().replace("game: fox", f"game: {SCRIPT}")), "There is no game '<img"),
    (SCRIPT, "not a Foxfire link"),
]


@pytest.mark.slow
def test_a_link_goes_from_the_referee_to_play_and_to_a_notebook_whose_restart_loses_no_move(phone, site_url):
    start = duet.position(hands=("6D 4R 10S", "2D 8R 8S"), decree="4S", tracker=-1)
    phone.goto(linked(site_url, "referee", start))
    play_moves(phone, "6D", "2D")
    state = start.play("6D", "2D")
    assert from_link(copied(phone)) == state

    share_to(phone, "Play on from here")
    expect(phone.locator("#players")).to_be_visible()
    assert shared(phone) == state

    share_to(phone, "Open in a notebook")
    wait_until_ready(phone)
    expect(phone.locator(".jp-OutputArea-output", has_text="Foxfire record")).to_have_text(state.record())
    expect(phone.locator(".jp-CodeCell").first).to_contain_text('state.play("6D", "2D")')
    click(phone.locator(".ff-table"), "4R")

    phone.set_viewport_size({"width": 1000, "height": 740})
    phone.get_by_title("Restart the kernel").first.click()
    phone.locator(".jp-Dialog .jp-mod-accept").click()
    expect(phone.locator("#ff-restart")).to_contain_text("Python has been restarted")
    with phone.expect_popup() as popup:
        phone.get_by_role("link", name="Carry on with your game").tap()
    table_of(popup.value)
    assert shared(popup.value) == state.play("4R")


@pytest.mark.parametrize("folder", ["referee", "play", "embed"])
def test_a_bad_link_is_explained_and_runs_nothing_and_a_good_one_then_opens(phone, site_url, folder):
    for link, message in BAD_LINKS:
        phone.goto(f"{site_url}{folder}/index.html#{link}")
        expect(phone.locator("#problem")).to_contain_text(message)
        expect(phone.locator("#problem *")).to_have_count(0)
    assert phone.title() != "ran"
    assert phone.evaluate("localStorage.length") == 0
    phone.goto(f"{site_url}{folder}/index.html#{LINK}")
    expect(table_of(phone).locator('[data-move="9K"]')).to_be_visible()
    expect(phone.locator("#problem")).to_be_empty()


@pytest.mark.slow
def test_a_bad_link_in_a_notebook_is_explained(page, site_url):
    page.goto(f"{site_url}jupyter/notebooks/index.html?path=shared-game.ipynb#{LINK[:-20]}")
    wait_until_ready(page)
    expect(page.locator(".jp-OutputArea-output").first).to_contain_text("This link has been cut short")
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Traceback")


@pytest.mark.slow
def test_the_embed_code_puts_a_live_table_in_another_sites_page(phone, site_url, tmp_path):
    phone.goto(linked(site_url, "referee", WITCH_LED))
    table_of(phone)
    head = '<!doctype html><link rel="icon" href="data:,"><meta name="viewport" content="width=device-width">'
    (tmp_path / "index.html").write_text(head + copied(phone, "Copy embed code"), encoding="utf-8")
    phone.add_init_script(BLOCKED_STORAGE)  # as in many a frame
    with serving(tmp_path) as school:
        phone.goto(school)
        frame = phone.frame_locator("iframe")
        play_moves(frame, "9K")
        expect(frame.locator(".ff-news [data-rule=FOX-WITCH-TWO]")).to_be_attached()
        with phone.expect_popup() as popup:
            frame.get_by_role("link", name="Open in Foxfire").tap()
        table_of(popup.value)
        assert shared(popup.value) == WITCH_LED.play("9K")


@pytest.mark.slow
def test_a_link_is_shown_where_it_cannot_be_copied(phone, site_url):
    phone.add_init_script("delete Navigator.prototype.clipboard")  # as on a school's plain http
    phone.goto(linked(site_url, "referee", WITCH_LED))
    press(phone, "Share")
    press(phone, "Copy link")
    expect(phone.get_by_label("Text to copy")).to_be_visible()
    assert from_link(phone.get_by_label("Text to copy").input_value()) == WITCH_LED
