"""An answer page: readable with no script, playable with no Python, and live when asked."""

import gzip
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect

from foxfire_lite.rendering.prose import plain_text
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide, save_data, wait_until_drawn
from tests.browser.tables import follow_line, tap
from tests.pages import QUESTIONS, answer_path

WITCHES = answer_path("fox/two-witches")
FIRST_OF_EACH_GAME = {key.partition("/")[0]: key for key in reversed(QUESTIONS)}.values()


@pytest.mark.slow
def test_the_answer_and_what_happens_on_the_table_are_read_without_javascript(new_page, site_url):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(site_url)
    page.get_by_role("searchbox").fill("two witches")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Two Witches in one trick").click()
    expect(page.locator("#answer")).to_have_text(plain_text(QUESTIONS["fox/two-witches"].answer))
    expect(page.locator(".authority")).to_have_text("From the rulebook FOX-WITCH-TWO")
    expect(page.locator(".authority")).to_be_in_viewport()
    assert "South takes the trick" in page.inner_text("main")
    page.locator(".authority a").click()
    expect(page.locator("#FOX-WITCH-TWO .statement")).to_be_in_viewport()


@pytest.mark.parametrize(
    "key", [pytest.param(key, marks=() if key in FIRST_OF_EACH_GAME else pytest.mark.slow) for key in QUESTIONS]
)
def test_every_line_is_played_on_a_phone_without_python_within_150_kb(new_page, site, site_url, key):
    page = new_page(**PHONE, reduced_motion="reduce")
    save_data(page)
    asked = set()
    page.on("request", lambda request: asked.add(unquote(request.url.removeprefix(site_url))))
    page.goto(site_url + answer_path(key))
    expect(page.locator("#answer")).to_be_in_viewport()
    wait_until_drawn(page)
    for table in page.locator("[data-kind=table]:visible:has(.ff-guide)").all():
        follow_line(table)
    assert not page.workers and not is_too_wide(page)
    assert sum(len(gzip.compress((site / name).read_bytes(), 6)) for name in asked) <= 150_000


def test_a_refusal_and_undo_need_no_python_and_a_ruling_links_to_its_rule(new_page, site_url):
    page = new_page(**PHONE)
    save_data(page)
    page.goto(site_url + answer_path("fox/leading-a-witch"))
    table = page.locator("[data-kind=table]").first
    tap(table, "9K")
    table.get_by_role("button", name="Undo").tap()
    tap(table, "9K", "10M")
    assert not page.workers
    table.locator(".ff-refusal summary").tap()
    with page.context.expect_page() as opened:
        table.locator(".ff-refusal").get_by_role("link").tap()
    expect(opened.value.locator(".rule:target")).to_have_id("FOX-WITCH-SUIT")
    expect(opened.value.locator(".rule:target")).to_be_in_viewport()


def test_if_python_cannot_start_the_page_says_so_keeps_its_board_and_can_try_again(new_page, site_url):
    page = new_page(**PHONE)
    page.context.route("**/*.wasm", lambda route: route.abort())
    page.goto(site_url + WITCHES)
    table = page.locator("[data-kind=table]").first
    tap(table, "9B", "2M")
    note = table.locator(".engine-note")
    expect(note).to_contain_text("Python could not start")
    expect(note).to_be_in_viewport()
    tap(table, "9K")
    expect(table.locator(".ff-latest")).to_contain_text("both Witches")

    table.get_by_role("button", name="Undo").tap()
    tap(table, "2M")
    page.context.unroute("**/*.wasm")
    note.get_by_role("button", name="Try again").tap()
    expect(table.locator("[data-rule=FOX-WINNER]")).to_contain_text("South takes the trick")
    expect(table.get_by_text("You are trying your own idea")).to_be_visible()
    expect(note).to_be_empty()
    page.problems.clear()


def test_a_board_that_cannot_be_downloaded_leaves_the_answer_and_says_so(new_page, site_url):
    page = new_page(**PHONE)
    page.route("**/boards/**", lambda route: route.abort())
    page.goto(site_url + WITCHES)
    expect(page.get_by_role("alert").first).to_contain_text("could not be downloaded")
    expect(page.locator("#answer")).to_be_visible()
    page.problems.clear()
