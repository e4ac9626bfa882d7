"""The one host loop of the plain pages: what becomes of a click while Python is starting, or cannot start."""

import pytest
from playwright.sync_api import expect

from foxfire import fox
from foxfire_lite.rendering.outputs import recorded_table
from tests.browser.flaky_server import forgive_failed_downloads
from tests.browser.harness import hashed_folders
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import save_data
from tests.browser.tables import click, click_button, settle

START = fox.position(hands=("9B 4K", "9K 2M"), decree="5M")
LIVE_TABLE = {"game": "fox", "record": START.record()}
SHOW_TABLE = """async ([paths, spec]) => {
    document.body.innerHTML = '<script id="ff-site" type="application/json"></script><main></main>';
    document.getElementById("ff-site").textContent = JSON.stringify(paths);
    const { showTable } = await import(`./${paths.assets}web/python/table-host.js`);
    window.records = [];
    showTable(document.querySelector("main"), spec, { onChange: ({ record }) => records.push(record) });
}"""
PYTHONS_LARGEST_FILE = "**/*.wasm"


def fail_to_start(page, download):
    download.abort()
    expect(page.locator(".engine-note[data-state=failed]")).to_contain_text("Python could not start")
    forgive_failed_downloads(page)


@pytest.fixture
def show_table(page, site, site_url):
    def show_table(spec):
        save_data(page)
        page.goto(f"{site_url}index.html")
        page.evaluate(SHOW_TABLE, [hashed_folders(site), spec])
        return page.locator("main")

    return show_table


@pytest.fixture
def lesson_table(show_table):
    return show_table(recorded_table({**LIVE_TABLE, "line": ["9B", "9K"]}))


@pytest.fixture
def builder(page, site_url):
    """The course's deck builder. Its deck has three Iron Workers."""
    page.goto(f"{site_url}learn/ashes/index.html#step-9")
    return page.get_by_role("group", name="Deck builder")


def add_iron_worker(builder):
    builder.locator('[data-name="Iron Worker"] [data-step="1"]').click()


def test_a_move_off_the_line_starts_the_engine_from_that_position(page, lesson_table):
    click(lesson_table, "9B")
    assert not page.workers
    click(lesson_table, "2M")
    expect(page.get_by_text("You are trying your own idea")).to_be_visible()
    assert page.evaluate("records.at(-1)") == START.play("9B", "2M").record()


def test_a_table_drops_a_click_while_it_is_busy(page, lesson_table):
    download = HeldDownload(page, PYTHONS_LARGEST_FILE)
    click(lesson_table, "9B")
    lesson_table.locator('[data-move="2M"]').click()
    lesson_table.get_by_role("button", name="Undo").click()
    download.finish()
    settle(lesson_table)
    click_button(lesson_table, "Undo")
    led, answered = START.play("9B"), START.play("9B", "2M")
    assert page.evaluate("records") == [state.record() for state in (START, led, answered, led)]


def test_a_table_that_could_not_start_is_drawn_after_try_again(page, show_table):
    download = HeldDownload(page, PYTHONS_LARGEST_FILE)
    table = show_table(LIVE_TABLE)
    fail_to_start(page, download)
    table.get_by_role("button", name="Try again").click()
    download.finish()
    click(table, "4K")
    assert page.evaluate("records") == [START.record(), START.play("4K").record()]


def test_the_deck_builder_queues_clicks_while_it_is_busy(page, builder):
    download = HeldDownload(page, PYTHONS_LARGEST_FILE)
    for _ in range(3):
        add_iron_worker(builder)
    download.finish()
    expect(builder).to_contain_text("There are 6 copies of Iron Worker")


def test_the_deck_builder_keeps_its_queue_for_try_again(page, builder):
    download = HeldDownload(page, PYTHONS_LARGEST_FILE)
    for _ in range(2):
        add_iron_worker(builder)
    fail_to_start(page, download)
    page.get_by_role("button", name="Try again").click()
    download.finish()
    expect(builder).to_contain_text("There are 5 copies of Iron Worker")
