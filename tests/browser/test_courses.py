"""Each game's course, on a phone."""

import pytest
from playwright.sync_api import expect

import foxfire
from tests.browser.courses import finish_course
from tests.browser.harness import PHONE
from tests.browser.tables import follow_line
from tests.marks import slow_but_the_first
from tests.pages import COURSES


@pytest.mark.parametrize("name", slow_but_the_first(COURSES))
def test_a_course_is_finished_by_making_its_moves(new_page, site_url, name):
    page = new_page(**PHONE, reduced_motion="reduce")
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    page.goto(f"{site_url}learn/{name}/index.html")
    finish_course(page, name)
    assert len(workers) == 1


def test_the_place_is_remembered_and_next_alone_finishes_nothing(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}learn/fox/index.html")
    page.get_by_role("link", name="Next: Trump").tap()
    expect(page.get_by_role("heading", name="Trump", exact=True)).to_be_focused()
    later = page.context.new_page()
    later.goto(f"{site_url}learn/fox/index.html")
    expect(later.locator(".step:visible")).to_have_id("step-2")
    expect(later.locator("[data-finished]")).to_have_count(0)
    page.go_back()
    expect(page.locator(".step:visible")).to_have_id("step-1")


def test_a_word_is_explained_on_a_tap(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(f"{site_url}learn/fox/index.html#step-2")
    page.locator("#step-2").get_by_role("button", name="decree", exact=True).first.tap()
    meaning = page.locator(".meaning:visible")
    expect(meaning).to_contain_text(foxfire.game("fox").words["decree"])
    expect(meaning).to_be_in_viewport(ratio=1)
    meaning.get_by_role("button", name="Close").tap()
    expect(meaning).to_have_count(0)


def test_with_storage_blocked_a_step_is_still_finished_and_the_page_says_that_it_will_forget(new_page, site_url):
    page = new_page(**PHONE, reduced_motion="reduce")
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('Blocked') } })")
    page.goto(f"{site_url}learn/fox/index.html")
    expect(page.get_by_text("This browser is not keeping your place")).to_be_visible()
    for table in page.locator("#step-1 [data-kind=table]").all():
        follow_line(table)
    expect(page.locator("#step-1 .step-state")).to_contain_text("Step finished")


def test_without_javascript_every_step_is_read_down_the_page(new_page, site_url):
    page = new_page(**PHONE, java_script_enabled=False)
    page.goto(f"{site_url}learn/fox/index.html")
    expect(page.locator(".step:visible")).to_have_count(len(COURSES["fox"]))
