"""The whole loop, with no code typed: a game, a study, an assignment, marks, a slip, and a lesson."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire_lite.build import build
from foxfire_lite.files import write_tree
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.rendering.addresses import lesson_url
from tests.browser.axe import check_access
from tests.browser.harness import serving
from tests.browser.plain_pages import is_too_wide, play_moves, share_to, with_open_hands
from tests.browser.student import sign_in
from tests.browser.studies import add_step, ask, click, downloaded, pick, settled, type_answer
from tests.browser.test_marking import choose
from tests.engine.teaching.feedback.marked_class import cells
from tests.engine.teaching.studies.witches import START

pytestmark = pytest.mark.slow

WORKSHEET = Path(__file__).parents[1] / "samples/gradebooks/moodle-worksheet-de.csv"
COMMENT = "Schön, aber lies die Hexe noch einmal."


def write_study(page, site_url):
    """South's lone Witch counts as a trump, and beats the 10 of her suit."""
    with_open_hands(page, site_url, START)
    play_moves(page, "9B", "10B")
    share_to(page, "Make a question of this")
    settled(page)
    page.get_by_label("Title", exact=True).fill("A lone Witch")
    ask(page, "Who takes the trick?")
    add_step(page)
    ask(page, "A number")
    page.get_by_label("Your question").fill("What share of the suits is trump?")
    page.get_by_label("The right number").fill("1/3")
    add_step(page)
    ask(page, "A few sentences")
    page.get_by_label("Your question").fill("Why did that card win?")
    settled(page)


def do_it(page, link, name, winner, words):
    page.goto(link)
    sign_in(page, name)
    pick(page, winner)
    click(page, "Next")
    type_answer(page, "33.3%")
    click(page, "Next")
    type_answer(page, words, "Done")
    file, text = downloaded(page, "All done: hand in")
    return {file: text.encode()}


def give_mark(page, name, mark, total):
    expect(page.locator(".sheet h2")).to_have_text(name)
    page.locator(".sheet").get_by_label("Out of").fill("2")
    page.get_by_label("Mark", exact=True).fill(mark)
    expect(page.locator(".work-score")).to_have_text(total)


def test_from_a_game_just_played_to_a_students_practice(new_page, phone, site_url, tmp_path):
    page = new_page(has_touch=True)
    write_study(page, site_url)
    write_tree(tmp_path / "lessons", {"witch.ipynb": downloaded(page, "Download as a lesson notebook")[1].encode()})
    page.get_by_role("link", name="Put it in an assignment").click()
    expect(page.locator("#total")).to_have_text("1 item, marked out of 2.")
    link = page.locator("#link").input_value()

    files = do_it(phone, link, "Zoë Adams", "North", "It is higher.")
    files |= do_it(new_page(), link, "Ben Dummy", "South", "A lone Witch is a trump.")
    write_tree(tmp_path, files)

    choose(page, "Choose hand-ins", *(tmp_path / name for name in files))
    choose(page, "Choose the roster", WORKSHEET)
    expect(page.locator("#mark-roster-name")).to_contain_text("2 students")
    click(page, "Read and mark the work")
    page.get_by_role("button", name="Question 1: wrong").click()
    expect(page.locator(".sheet .ff-exercise-verdict")).to_contain_text("Answer given: North")
    give_mark(page, "Zoë Adams", "0,5", "1.5 / 4")
    page.get_by_label("Your comment to the student").fill(COMMENT)
    check_access(page)
    click(page, "Next")
    give_mark(page, "Ben Dummy", "2", "4 / 4")
    click(page, "Close")
    click(page, "Replace 1 cell")  # Ben has an older mark in the worksheet.
    rows = cells(downloaded(page, "Download the gradebook")[1])
    assert [(row[1], row[5], row[-1]) for row in rows[1:]] == [("Zoë Adams", "9", COMMENT), ("Ben Dummy", "24", "")]

    _, zoe, _ = cells(downloaded(page, "Download the slips' links")[1])
    assert zoe[:3] == ["Zoë Adams", "k1@example.org", "1.5 of 4"]
    phone.goto(zoe[3])
    expect(phone.locator(".slip-comment")).to_contain_text(COMMENT)
    expect(phone.locator(".slip-mistake [data-card='9B']").first).to_be_visible()
    expect(phone.locator(".slip-rule")).to_contain_text("Witch")
    expect(phone.locator("main")).not_to_contain_text("Ben")
    click(phone, "Practise what you missed")
    practice = phone.locator(".slip-practice")
    expect(practice).to_contain_text("Witch")
    pick(practice, "South")
    expect(practice).to_contain_text("of 1 right.")
    assert not is_too_wide(phone)
    check_access(phone)

    build(tmp_path / "site", tutorials=tmp_path / "lessons")
    with serving(tmp_path / "site") as url:
        page.goto(url + lesson_url(*find_lessons(tmp_path / "lessons")))
        expect(page.locator("h1")).to_have_text("A lone Witch")
        pick(page.locator(".ff-exercise").first, "South")
        expect(page.locator("[data-verdict=right]")).to_be_visible()
