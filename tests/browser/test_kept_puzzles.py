"""The puzzles' page keeps a puzzle as it was left, and says when a try does not count."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS
from tests.browser.plain_pages import BLOCKED_STORAGE, is_too_wide, press
from tests.browser.tables import click, settle, tap
from tests.browser.test_storage import store
from tests.browser.wandering import PageOfWork, wander
from tests.notation import notation_in

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "puzzle-storage-1.json").read_bytes())


def table_of(page):
    table = page.locator("#puzzle-table .ff-table")
    expect(table).to_be_visible(timeout=TIMEOUT_MS)
    settle(table)
    return table


def note_of(page):
    return table_of(page).locator("[data-puzzle]")


class ThePuzzle(PageOfWork):
    area = "#puzzle-table"

    def __init__(self, url):
        self.url = url

    def open(self, page):
        """An untouched puzzle is shown without Python, so the walk starts after a hint."""
        page.goto(self.url)
        table_of(page).locator("[data-do=hint]").click()

    def act(self, page, random):
        table = table_of(page)
        choices = "button[data-legal]:visible, .ff-answers button, [data-do=undo]:enabled, [data-do=redo]:enabled"
        random.choice(table.locator(choices).all()).click()

    def settle(self, page):
        table_of(page)

    def work(self, page):
        return table_of(page).locator("[data-puzzle], .ff-news, .ff-hand").all_inner_texts()


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", ["fox-30", "duet-12"])
def test_a_puzzle_outlasts_wandering(page, site_url, puzzle):
    wander(page, ThePuzzle(f"{site_url}puzzles/#{puzzle}"), seed=1)


@pytest.mark.slow
def test_a_shown_move_does_not_count_even_after_a_reload_and_the_page_says_how_to_earn_it(phone, site_url):
    phone.goto(f"{site_url}puzzles/#fox-2")
    press(phone, "Hint")
    expect(note_of(phone)).to_contain_text("If a move is shown, this try will not count")
    press(phone, "Show the move")
    expect(note_of(phone)).to_contain_text("A move was shown")
    phone.reload()
    tap(table_of(phone), "2B", "9K")
    expect(note_of(phone)).to_contain_text("does not count as solved. To earn it, start a fresh try")
    expect(phone.locator("a[data-solved]")).to_have_count(0)
    press(phone, "Start a fresh try")
    tap(table_of(phone), "2B", "9K")
    expect(note_of(phone)).to_contain_text("Solved!")
    expect(phone.locator("a[data-solved]")).to_have_attribute("data-id", "fox-2")


def test_the_sample_of_a_kept_puzzle_opens_with_its_refutation_in_words(phone, site_url):
    store(phone, site_url, SAMPLE)
    phone.goto(f"{site_url}puzzles/#fox-2")
    expect(note_of(phone)).to_contain_text("After South plays the 9 of Keys, best play ends like this.")
    expect(note_of(phone)).to_contain_text("A move was shown")
    assert not notation_in(phone.locator("main").aria_snapshot()) and not is_too_wide(phone)


@pytest.mark.slow
def test_with_storage_blocked_a_puzzle_lasts_as_long_as_its_tab(page, site_url):
    page.add_init_script(BLOCKED_STORAGE)
    page.goto(f"{site_url}puzzles/#fox-2")
    click(table_of(page), "9K")
    expect(page.locator("#not-saved")).to_contain_text("not saving this puzzle")
    page.reload()
    expect(note_of(page)).to_have_attribute("data-status", "wrong")
