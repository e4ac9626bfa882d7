"""A ready class, from its teacher's plan to a student's notebook."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS, wait_until_ready
from tests.browser.student import Student
from tests.lessons.test_classes import CLASSES, each_class

FROM_THE_KEY = "Whether any of the ten was against the 10 or 11 of trump"


def test_a_teacher_gets_the_link_the_worksheet_and_the_key(new_page, site_url):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(f"{site_url}teach/index.html")
    expect(page.locator(".class-list a")).to_have_count(len(CLASSES))
    page.locator(".class-list").get_by_role("link", name="Which reading of the rule is right?").click()
    page.get_by_role("button", name="Copy the link").click()
    expect(page.locator("#copied")).to_contain_text("Copied")
    link = page.evaluate("navigator.clipboard.readText()")

    page.get_by_role("link", name="Worksheet").click()
    expect(page.locator(".paper-number")).to_have_text(["1", "2", "3", "4", "5"])
    expect(page.locator(".paper")).not_to_contain_text(FROM_THE_KEY)
    page.go_back()
    page.get_by_role("link", name="Teacher's key").click()
    expect(page.locator(".paper-answer").first).to_contain_text("10 of Moons.")
    expect(page.locator(".paper-answer").nth(1)).to_contain_text(FROM_THE_KEY)

    page.goto(link)
    expect(page.get_by_role("heading", level=1)).to_have_text("Which reading of the rule is right?")


def test_every_worksheet_prints_on_one_sheet(page, site_url):
    for lesson in CLASSES:
        page.goto(f"{site_url}teach/{lesson.key}/worksheet.html")
        for paper in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) in (1, 2), lesson.key


def test_a_key_is_on_its_own_page_alone_and_that_is_out_of_every_search(site):
    texts = (path for path in site.rglob("*") if path.suffix in (".html", ".json", ".ipynb", ".xml"))
    key = site / "teach/classroom/reading-rules/key.html"
    assert [path for path in texts if FROM_THE_KEY.encode() in path.read_bytes()] == [key]
    assert b'<meta name="robots" content="noindex">' in key.read_bytes()
    assert not any(b"key.html" in path.read_bytes() for path in site.glob("sitemap.xml"))
    assert not [
        entry for entry in json.loads((site / "search.json").read_bytes())["entries"] if "class" in entry["url"]
    ]


@pytest.mark.slow
@each_class
def test_the_whole_notebook_runs_in_the_browser(open_lesson, lesson):
    page = open_lesson(lesson.key)
    if any("long" in cell.tags for cell in lesson.cells):
        page.locator("#ff-run").click()
    prompts = "jupyterapp.shell.currentWidget.content.widgets.filter((cell) => cell.model.type === 'code')"
    page.wait_for_function(f"() => {prompts}.every((cell) => cell.model.executionCount)", timeout=TIMEOUT_MS)
    outputs = page.evaluate(f"{prompts}.flatMap((cell) => cell.model.outputs.toJSON())")
    assert [output for output in outputs if output["output_type"] == "error"] == []
    assert any("ff-chart" in str(output.get("data", {}).get("text/html")) for output in outputs)
    expect(page.locator(".cm-content", has_text="solution=")).to_have_count(0)


@pytest.mark.slow
def test_a_bot_written_in_the_ready_class_is_handed_in_and_ranked(new_page, site_url, tmp_path):
    teacher = new_page()
    teacher.goto(f"{site_url}teach/classroom/write-a-bot/index.html")
    ada = Student(new_page(), teacher.locator("#assignment").evaluate("(link) => link.href"), "Ada Sample")
    with ada.page.context.expect_page() as opened:
        ada.page.get_by_role("link", name="Open the notebook").click()
    wait_until_ready(opened.value)
    opened.value.locator(".jp-CodeCell .cm-line", has_text="return max(cards").click()
    opened.value.keyboard.press("End")
    opened.value.keyboard.insert_text("  # mine")
    opened.value.keyboard.press("Shift+Enter")
    opened.value.locator(".jp-CodeCell .cm-content", has_text="task.check(choose)").click()
    opened.value.keyboard.press("Shift+Enter")
    expect(ada.page.locator("#progress-text")).to_contain_text("Score: 1 of 4", timeout=TIMEOUT_MS)

    teacher.get_by_role("link", name="drop them on Teach").click()
    teacher.wait_for_load_state("networkidle")  # The hidden file input is there before its script is.
    teacher.set_input_files("#mark-files", ada.hand_in(tmp_path))
    expect(teacher.locator(".mark-ranking td")).to_contain_text(["1", "Ada Sample", "8 of 20"])
    expect(teacher.locator(".mark-ranking th").last).to_have_text("Point difference")
