"""Feedback on teach/ and on slip/, by a teacher's and a student's own clicks."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire.teaching import assignments
from tests.browser.harness import PHONE, lesson_url, wait_until_ready
from tests.browser.plain_pages import is_too_wide, press
from tests.browser.test_marking import choose
from tests.engine.teaching.feedback.marked_class import EVERYTHING, cells, work

pytestmark = pytest.mark.slow

COMMENT = "<b>Good</b> start"


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return Path(download.value.path())


def rows_of(page, button):
    return cells(downloaded(page, button).read_text("utf-8"))


@pytest.fixture
def teacher(new_page, site_url, tmp_path):
    """Teach, with two hand-ins that are out of 7."""
    for name, wrong in {"Ada Sample": [(0, 0), (0, 1), (1, 0)], "Ben Dummy": [(0, 0)]}.items():
        (tmp_path / f"{name}.json").write_text(work(name, wrong=wrong, assignment=EVERYTHING).text(), "utf-8")
    page = new_page(has_touch=True)
    page.goto(f"{site_url}teach/index.html#mark")
    choose(page, "Choose hand-ins", *sorted(tmp_path.glob("*.json")))
    expect(page.locator(".mark-score")).to_have_text(["4 / 7", "6 / 7"])
    return page


def test_marks_are_given_beside_the_boards_and_outlast_a_reload_and_a_forgotten_class(teacher, tmp_path):
    page = teacher
    press(page, "Read and mark the work")
    page.get_by_role("button", name="Question 2: wrong").click()
    expect(page.locator(".sheet .ff-exercise-verdict")).to_contain_text("Answer given:")
    page.get_by_role("button", name="Deal 1.").click()
    expect(page.locator(".sheet .ff-table")).to_be_visible()
    sentences = page.locator(".work-writing").first
    sentences.get_by_label("Out of").fill("3")
    sentences.get_by_label("Mark", exact=True).press_sequentially("25")
    expect(sentences).to_contain_text("A mark is a number from 0 to 3")
    sentences.get_by_label("Mark", exact=True).fill("")
    sentences.get_by_label("Mark", exact=True).press_sequentially("2,5")
    expect(page.locator(".work-score")).to_have_text("6.5 / 10")
    page.get_by_label("Your comment to the student").fill(COMMENT)
    page.reload()
    expect(page.locator(".mark-score")).to_have_text(["6.5 / 10", "6 / 10"])
    assert [row[-1] for row in rows_of(page, "Download the gradebook")[1:]] == ["6.5", ""]
    expect(page.locator("#mark-status")).to_contain_text("No mark is written for Ben Dummy")

    saved = downloaded(page, "Save my marks")
    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Forget this class")
    expect(page.locator("#mark-report")).to_be_empty()
    again = work("Ada Sample", "Other words.", assignment=EVERYTHING, wrong=[(0, 0), (0, 1), (1, 0)])
    (tmp_path / "again.json").write_text(again.text(), "utf-8")
    choose(page, "Choose hand-ins", tmp_path / "again.json")
    choose(page, "Open my marks", saved)
    expect(page.locator(".mark-marks")).to_contain_text("It has changed since you marked it.")
    press(page, "Read and mark the work")
    expect(page.get_by_label("Your comment to the student")).to_have_value(COMMENT)
    press(page, "My mark still stands")
    expect(page.locator(".work-score")).to_have_text("6.5 / 10")


def test_the_class_goes_through_its_work_together_and_each_student_alone(teacher, new_page):
    page = teacher
    press(page, "Show the most-missed question")
    sheet = page.locator(".sheet")
    expect(sheet).to_contain_text("2 of 2 missed this question")
    expect(sheet).not_to_contain_text(re.compile("Ada|Ben|The answer"))
    press(page, "Show the answer")
    expect(sheet.locator("[data-result=yes]")).to_contain_text("South")
    press(page, "Close")

    notebook = json.loads(downloaded(page, "Hold a tournament").read_text("utf-8"))
    assert {"## Ada Sample", "## Ben Dummy"} <= {cell["source"] for cell in notebook["cells"]}

    press(page, "Print the slips")
    expect(sheet.locator(".sheet-bar")).to_contain_text("2 slips.", timeout=120_000)
    page.emulate_media(media="print")
    expect(page.locator("main")).to_be_hidden()
    expect(sheet.locator(".slip").last).to_have_css("break-before", "page")
    expect(sheet.locator(".ff-felt").first).to_have_css("background-image", "none")
    expect(sheet.locator(".ff-plate").first).to_have_css("background-color", "rgb(255, 255, 255)")
    expect(sheet.locator(".slip").last.locator(".slip-key")).to_contain_text("Answers:")
    page.emulate_media(media="screen")
    press(page, "Close")

    phone = new_page(**PHONE)
    phone.goto(rows_of(page, "Download the slips' links")[1][3])
    expect(phone.locator(".slip-score")).to_have_text("4 of 7")
    expect(phone.locator(".slip-mistake")).to_have_count(3)
    press(phone, "Practise what you missed")
    practice = phone.locator(".slip-practice")
    practice.locator("[data-choice]").first.click()
    practice.get_by_role("button", name="Check").click()
    expect(practice).to_contain_text("of 1 right.")
    expect(phone.locator("[data-decision]")).to_have_count(3, timeout=120_000)
    assert not is_too_wide(phone)
    phone.reload()
    expect(practice).to_contain_text("of 1 right.")
    move = phone.locator(".slip-mistake").nth(1)
    move.get_by_role("button", name="Try it again").click()
    move.locator(".slip-viewer [data-move='10B']").click()
    expect(move.locator(".slip-viewer [data-verdict=right]")).to_be_visible()


def test_a_tournament_runs_nothing_until_the_teacher_does(teacher, site_url):
    page, file = teacher, downloaded(teacher, "Hold a tournament")
    page.goto(lesson_url(site_url, "fox/two-witches"))
    wait_until_ready(page)
    upload = {"name": "cup.ipynb", "mimeType": "application/json", "buffer": file.read_bytes()}
    page.locator("#ff-chooser").set_input_files(upload)
    expect(page.locator("#ff-status")).to_contain_text("Uploaded cup.ipynb")
    page.goto(lesson_url(site_url, "fox/cup"))
    wait_until_ready(page)
    expect(page.locator(".jp-OutputArea-output")).to_have_count(0)
    press(page, "Run 5 waiting cells")
    expect(page.get_by_text("Ben Dummy's bot is in.")).to_be_visible()
    expect(page.locator(".ff-table")).to_be_attached(timeout=120_000)


def test_a_download_is_named_by_the_words_of_its_title(new_page, site_url, tmp_path):
    page = new_page(has_touch=True)
    assignment = assignments.Assignment('=SUM("Füchse")', EVERYTHING.items)
    (tmp_path / "ada.json").write_text(assignments.HandIn(assignment, "Ada").text(), "utf-8")
    page.goto(f"{site_url}teach/index.html#mark")
    choose(page, "Choose hand-ins", tmp_path / "ada.json")
    with page.expect_download() as download:
        press(page, "Download the slips' links")
    assert download.value.suggested_filename == "SUM-Füchse-slips.csv"
