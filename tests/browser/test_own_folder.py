"""Students who share a computer each work in a folder of their own, which has the lesson's files too."""

import re

import pytest
from playwright.sync_api import expect

from foxfire.teaching.assignments import Assignment
from tests.browser.harness import wait_until_ready
from tests.browser.notebooks import listed, run_cell, upload
from tests.browser.student import Student
from tests.lessons.samples import code

pytestmark = pytest.mark.slow

READS = "import tally\npicture = 'fox.svg'\nprint(tally.total('data/scores.csv'), open('../shared/deck.txt').read())"
LESSONS = {
    "club/bots.md": "# Bots\n\n![A fox](fox.svg) See [the scores](data/scores.csv), [the next](next.md).\n"
    + code(READS),
    "club/next.md": "# Next",
    "club/fox.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="30"><circle r="9"/></svg>',
    "club/tally.py": "def total(file): return sum(map(int, open(file)))",
    "club/data/scores.csv": "3\n4\n",
    "shared/deck.txt": "33 cards",
}
GAMES = {"kind": "games", "lesson": "club/bots", "name": "choose", "game": "fox", "seeds": [1], "opponent": "random"}


@pytest.fixture(scope="module")
def site_url(sample_site_url):
    return sample_site_url


def test_students_have_their_own_files_and_the_lessons(page, site_url):
    link = f"{site_url}assignment/index.html#{Assignment('Bots', [GAMES]).link}"
    zoe = Student(page, link, "Zoë O'Sample").notebook()
    expect(zoe.locator(".jp-OutputArea-output")).to_have_text(["7 33 cards"])
    expect(zoe.locator(".jp-Notebook").get_by_alt_text("A fox")).to_have_js_property("naturalWidth", 30)
    assert re.fullmatch(r"'/drive/club \(Zoë O S \w{8}\)'", run_cell(zoe, "import os; os.getcwd()"))
    run_cell(zoe, "%%writefile mybot.py\nWHOSE = 'Zoë'")
    run_cell(zoe, "%%writefile data/scores.csv\n100")
    upload(zoe, {"notes.txt": b"mine"})
    zoe.close()

    page.get_by_role("button", name="Not you?").click()
    bo = Student(page.context.new_page(), link, "Bo Other").notebook()
    expect(bo.locator(".jp-OutputArea-output")).to_have_text(["7 33 cards"])
    error = run_cell(bo, "open('notes.txt')")
    assert "FileNotFoundError" in error
    assert "Zoë" not in error
    run_cell(bo, "%%writefile mybot.py\nWHOSE = 'Bo'")
    with bo.context.expect_page() as opened:
        bo.locator(".jp-Notebook").get_by_role("link", name="the scores").click()
    expect(opened.value.locator(".jp-Document")).to_be_visible()
    opened.value.close()
    with bo.context.expect_page() as opened:
        bo.get_by_role("link", name="Files").click()
    files = opened.value
    expect(files.locator(".jp-DirListing-itemText")).to_have_text(
        ["data", "bots.ipynb", "fox.svg", "mybot.py", "tally.py"]
    )
    listed(files, "tally.py").click(button="right")
    with files.expect_download() as download:
        files.locator(".lm-Menu-itemLabel").get_by_text("Download", exact=True).click()
    assert download.value.path().read_text() == LESSONS["club/tally.py"]
    files.close()
    bo.locator(".jp-Notebook").get_by_role("link", name="the next").click()
    bo.wait_for_url(re.compile(r"path=club/next\.ipynb"))
    wait_until_ready(bo)
    bo.close()

    page.get_by_role("button", name="Carry on as Zoë").click()
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Open the notebook").click()
    wait_until_ready(opened.value)
    assert run_cell(opened.value, "import mybot; mybot.WHOSE, tally.total('data/scores.csv')") == "('Zoë', 100)"
