"""What earlier visits have left in the browser: the sample of each format is read, and a newer one is left alone."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.plain_pages import answer, play_moves, press, shared, store
from tests.browser.stored import sample

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "storage-1.json").read_bytes())


def test_the_sample_of_version_1_is_read(phone, site_url):
    store(phone, site_url, SAMPLE)
    phone.goto(f"{site_url}learn/fox/")
    expect(phone.locator("#step-2")).to_be_visible()
    expect(phone.locator('.trail [data-lesson="fox/learn-1-tricks"]')).to_have_attribute("data-finished", "")
    phone.goto(f"{site_url}puzzles/")
    expect(phone.locator("a[data-solved]")).to_have_attribute("data-id", "fox-2")
    phone.goto(f"{site_url}referee/?game=fox&form=score")
    expect(phone.locator("#headline")).to_have_text("South 8, North 2.")
    phone.goto(f"{site_url}play/")
    press(phone, "Carry on")
    play_moves(phone, "9K")
    assert shared(phone).moves == ("9B", "9K")
    press(phone, "All games")
    phone.tap("#drilled [value=fox]")
    expect(phone.get_by_text("3 of 4 right.")).to_be_visible()


def test_a_newer_version_is_named_and_left_as_it_is(phone, site_url):
    entries = SAMPLE | sample("search-storage-1.json")
    texts = store(phone, site_url, {name: entry | {"version": 2} for name, entry in entries.items()})
    phone.goto(f"{site_url}learn/fox/")
    expect(phone.locator("#step-1")).to_be_visible()
    phone.goto(f"{site_url}referee/?game=fox&form=score")
    answer(phone, "round 1 tricks = 3")
    expect(phone.locator("#not-saved")).to_contain_text("a newer Foxfire has saved one")
    phone.goto(f"{site_url}play/")
    expect(phone.locator("#saved-status")).to_contain_text("saved by a newer Foxfire")
    assert phone.evaluate("({ ...localStorage })") == texts


def test_another_sites_games_and_damaged_entries_are_passed_over(phone, site_url):
    store(phone, site_url, SAMPLE, prefix="foxfire:/another/class/:")
    store(phone, site_url, {name: {"version": 1, "value": 5} for name in SAMPLE} | {"game:other": "{"})
    phone.goto(f"{site_url}play/")
    expect(phone.locator("#deal")).to_be_visible()
    expect(phone.locator("#saved")).to_be_hidden()
    phone.goto(f"{site_url}referee/?game=fox&form=score")
    expect(phone.locator("#headline")).to_contain_text("Answer the questions")
