"""Taking a course, as a learner with a touch screen does."""

from playwright.sync_api import expect

from tests.browser.plain_pages import is_too_wide, wait_until_drawn
from tests.browser.tables import follow_line, skip_pauses, tap_button
from tests.pages import COURSES


def play(table):
    """A table's line, or if it has none, its game to the end."""
    expect(table.locator(".ff-table")).to_be_visible()
    if table.locator(".ff-guide").count():
        follow_line(table)
    skip_pauses(table.page)
    while table.get_attribute("data-played") is None:
        tap_button(table, table.locator('button[data-legal]:visible:not([data-move="resign"])').first)
    if table.locator("[data-do=new]").count():
        expect(table.locator(".ff-table")).to_have_attribute("data-over", "")


def finish_course(page, name):
    """Every step of a game's course, whose page is open at its first step."""
    step = page.locator(".step:visible")
    for lesson in COURSES[name]:
        expect(step).to_have_id(f"step-{lesson.step}")
        expect(step.locator("h2")).to_be_in_viewport()
        wait_until_drawn(page)
        tables = step.locator("[data-kind=table]").all()
        assert tables, f"{lesson.key} has no move to make"
        for table in tables:
            expect(step.locator(".step-state")).to_contain_text("To finish this step")
            play(table)
        expect(step.locator(".step-state")).to_contain_text("Step finished")
        assert not is_too_wide(page)
        if lesson is not COURSES[name][-1]:
            step.locator(".next").tap()
    expect(page.get_by_text("You have finished the course")).to_be_visible()
