"""A notebook away from its prepared cells: Stop, restarts, files, and the File menu."""

import re

import pytest
from playwright.sync_api import expect

from foxfire_lite.files import PACKAGE, write_tree
from tests.browser.harness import BLANK, TIMEOUT_MS, lesson_url, serving, wait_until_ready
from tests.browser.notebooks import (
    accept_dialog,
    choose_from_menu,
    listed,
    open_file_list,
    output_of,
    press_stop,
    run_cell,
    start_cell,
    start_loop,
    upload,
    wait_until_stored,
)

pytestmark = pytest.mark.slow

LESSON = "fox/two-witches"
ENDLESS = (
    "g = fox.new_game(1)\nwhile not g.is_over: g.play(g.legal_moves()[0])",
    "import time; time.sleep(1000)",
    "import asyncio; await asyncio.sleep(1000)",
    "input()",
)
ENDLESS_CLICK = """import ipywidgets
def spin(button):
    button.description = "Spinning"
    while True: pass
button = ipywidgets.Button(description="Spin"); button.on_click(spin); button"""
WRITE = """import os
left_open = open("log.txt", "w"); left_open.write("last words")
os.makedirs("out/deep")
with open("out/deep/100%.bin", "wb") as file: file.write(bytes(range(256)))
os.rename("class.csv", "old.csv")
open("/stray.txt", "w").close()"""
READ = """import os
print(open("log.txt").read(), open("out/deep/100%.bin", "rb").read() == bytes(range(256)))
print(os.path.exists("class.csv"), open("old.csv", "rb").read(), open("early.txt").read())"""
BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "caches"])
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError") } })"""
FILL_THE_DISK = """() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
        if (key === "fox/big.txt") throw new DOMException("", "QuotaExceededError");
        return put.call(this, value, key);
    };
}"""


def reload(page):
    page.reload()
    wait_until_ready(page)


def test_stop_ends_every_kind_of_wait_and_a_restart_runs_the_lessons_cells(open_lesson):
    page = open_lesson(LESSON)
    with page.expect_navigation():
        page.context.new_cdp_session(page).send("Page.reload", {"ignoreCache": True})
    wait_until_ready(page)
    press_stop(page)  # With nothing running, this must not stop the next cell.
    assert run_cell(page, "kept = sum(n for n in range(10**6)); kept") == "499999500000"
    for source in ENDLESS:
        loop = start_loop(page, source)
        press_stop(page)
        assert "KeyboardInterrupt" in output_of(loop)
        assert "site-packages" not in output_of(loop)
    flood = start_loop(page, "while True: print('x' * 99)")
    expect(flood).to_contain_text("Too much output")
    press_stop(page)
    assert len(output_of(flood)) < 250_000
    run_cell(page, ENDLESS_CLICK)
    page.get_by_role("button", name="Spin").click()
    expect(page.get_by_role("button", name="Spinning")).to_be_visible()
    press_stop(page)
    assert run_cell(page, "kept") == "499999500000"
    expect(page.locator("#ff-stop")).to_be_hidden()

    start_loop(page, "while True:\n    try: time.sleep(1000)\n    except KeyboardInterrupt: pass")
    press_stop(page)
    expect(page.locator("#ff-stop")).to_contain_text("Python has not stopped")
    page.get_by_role("button", name="Restart Python").click()
    expect(page.locator("#ff-run")).to_have_text("Run 9 waiting cells")
    assert run_cell(page, "fox.__name__, 'kept' in globals()") == "('foxfire.fox', False)"
    page.locator('.ff-table button[data-move="9B"]').first.click()
    expect(page.locator('.ff-table button[data-move="9K"]').first).to_be_visible()


TWO_SLOW_SAVES = """async () => {
  const pause = (ms) => new Promise((done) => setTimeout(done, ms));
  const { contents } = jupyterapp.serviceManager, { context } = jupyterapp.shell.currentWidget;
  await pause(2000);
  const save = contents.save.bind(contents);
  contents.save = (...file) => save(...file).then((saved) => pause(2000).then(() => saved));
  const both = Promise.all([context.save(), pause(1000).then(() => context.save())]);
  return Promise.race([both.then(() => "saved"), pause(20000).then(() => "waiting")]);
}"""


def test_a_slow_save_is_not_taken_for_a_change_by_someone_else(open_lesson):
    page = open_lesson(LESSON)
    assert run_cell(page, "1 + 1") == "2"
    assert page.evaluate(TWO_SLOW_SAVES) == "saved"
    expect(page.locator(".jp-Dialog")).to_have_count(0)


def test_python_and_the_file_list_see_the_same_files(open_lesson):
    page = open_lesson(LESSON)
    assert "use Upload in the bar" in run_cell(page, "open('class.csv')")
    assert "put helper.py beside this notebook" in run_cell(page, "import helper")
    files = open_file_list(page)
    upload(files, {"class.csv": "Zoë\r\n".encode("cp1252"), "helper.py": b"WORD = 'first'"})
    assert run_cell(page, "import helper; helper.WORD") == "'first'"
    with page.context.expect_page() as opened:
        listed(files, "helper.py").dblclick()
    opened.value.locator(".cm-content").fill("WORD = 'second'")
    opened.value.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    assert run_cell(page, "import helper; helper.WORD") == "'second'"
    assert run_cell(page, "import importlib; importlib.reload(helper).WORD") == "'second'"
    assert "There is a shared-game.ipynb at ../shared-game.ipynb" in run_cell(page, "open('shared-game.ipynb')")

    assert "/stray.txt is outside the notebook's folders" in run_cell(page, WRITE)
    start_loop(page, "with open('early.txt', 'w') as file: file.write('saved')\nwhile True: pass")
    for name in ("log.txt", "out", "old.csv", "early.txt"):
        expect(listed(files, name)).to_be_attached()
    expect(listed(files, "class.csv")).not_to_be_attached()
    files.reload()
    expect(listed(files, "old.csv")).to_be_attached()
    reload(page)
    assert run_cell(page, READ).splitlines() == ["last words True", r"False b'Zo\xeb\r\n' saved"]

    page.evaluate(FILL_THE_DISK)
    said = run_cell(page, "open('big.txt', 'w').close()")
    assert "fox/big.txt could not be saved: this browser has no room for it" in said


def test_without_shared_memory_stop_and_input_say_why_and_files_work(page, site_url):
    frame = f'<iframe src="{lesson_url(site_url, LESSON)}" width="1200" height="700"></iframe>'
    page.route(f"{site_url}course", lambda route: route.fulfill(content_type="text/html", body=BLANK + frame))
    page.goto(f"{site_url}course")
    inside = page.frames[1]
    inside.keyboard = page.keyboard
    wait_until_ready(inside)
    assert "input() cannot ask here, because the notebook is inside another page" in run_cell(inside, "input()")
    start_loop(inside, "with open('note.txt', 'w') as file: file.write('kept')\nwhile True: pass")
    press_stop(inside)
    expect(inside.locator("#ff-stop")).to_contain_text("Stop cannot interrupt Python here, because the notebook is")
    inside.get_by_role("button", name="Restart Python").click()
    expect(inside.locator("#ff-restart")).to_be_visible()
    expect(inside.locator("#ff-restart")).to_be_hidden()
    assert run_cell(inside, "fox.__name__, open('note.txt').read()") == "('foxfire.fox', 'kept')"


def test_a_browser_that_stores_nothing_is_told_so(page, site_url):
    page.add_init_script(BLOCK_STORAGE)
    page.goto(lesson_url(site_url, LESSON))
    expect(page.locator("#ff-problem")).to_contain_text("does not let the site store anything")
    page.close()
    page.problems.clear()


def test_a_picture_and_a_frame_from_another_host_still_show(open_lesson, tmp_path):
    write_tree(tmp_path, {"fox.png": (PACKAGE / "web/icons/icon-192.png").read_bytes(), "film.html": b"<h1>A film"})
    page = open_lesson(LESSON)
    assert page.evaluate("crossOriginIsolated")
    with serving(tmp_path) as other:  # Another port is another origin.
        shown = f"Image(url='{other}fox.png'), IFrame('{other}film.html', 300, 100)"
        cell = start_cell(page, f"from IPython.display import IFrame, Image; display({shown})")
        expect(cell.locator("img[src$='fox.png']")).to_have_js_property("naturalWidth", 192)
        expect(cell.frame_locator("iframe").locator("h1")).to_have_text("A film")


def test_renaming_and_saving_as_outlast_a_reload_and_replace_nothing_unasked(open_lesson):
    page = open_lesson(LESSON)
    run_cell(page, "mine = 'one'")
    choose_from_menu(page, "File", "Rename…")
    accept_dialog(page, "my witches")
    page.wait_for_url(re.compile(r"index\.html\?path=fox/my%20witches\.ipynb$"))
    choose_from_menu(page, "File", "Save Notebook As…")
    accept_dialog(page, "beside")
    page.wait_for_url(re.compile(r"index\.html\?path=fox/beside\.ipynb$"))
    choose_from_menu(page, "File", "Save Notebook As…")
    page.locator(".jp-Dialog input").fill("/second")
    page.keyboard.press("Enter")
    page.wait_for_url(re.compile(r"index\.html\?path=second\.ipynb$"))
    assert run_cell(page, "import os; mine * 2, os.getcwd()") == "('oneone', '/drive')"
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    wait_until_stored(page, ["fox/beside.ipynb", "fox/my witches.ipynb", "second.ipynb"])

    reload(page)
    expect(page.locator('.ff-table button[data-move="9B"]').first).to_be_visible()
    expect(page.locator("#ff-run")).to_have_text("Run 2 waiting cells")
    for name in ("shared-game.ipynb", "shared-game"):
        choose_from_menu(page, "File", "Rename…")
        accept_dialog(page, name)
        expect(page.locator(".jp-Dialog")).to_contain_text("shared-game.ipynb already exists")
        page.get_by_role("button", name="Close", exact=True).click()
    wait_until_stored(page, ["fox/beside.ipynb", "fox/my witches.ipynb", "second.ipynb"])

    for menu in ("File", "View", "Run", "Help"):
        choose_from_menu(page, menu)
        shown = page.locator(".lm-Menu-itemLabel:visible")
        expect(shown.first).to_be_visible()
        expect(shown.filter(has_text=re.compile("JupyterLab$|Console|Clear Browser"))).to_have_count(0)
        page.keyboard.press("Escape")

    tab = page.context.new_page()
    tab.goto(page.url.partition("notebooks/")[0] + "tree/index.html?folder=fox")
    listed(tab, "beside.ipynb").click(button="right")
    expect(tab.locator(".lm-Menu-itemLabel:visible", has_text="Rename")).to_be_visible()
    expect(tab.locator(".lm-Menu-itemLabel:visible", has_text="Clear Browser")).to_have_count(0)
    tab.locator(".lm-Menu-itemLabel:visible", has_text="Rename").click()
    tab.locator(".jp-DirListing-editor").fill("listed")
    tab.keyboard.press("Enter")
    expect(listed(tab, "listed.ipynb")).to_be_visible()
    expect(tab.locator(".jp-Dialog")).to_have_count(0)


def test_a_file_that_is_not_a_notebook_says_why(open_lesson, site_url):
    page = open_lesson(LESSON)
    upload(page, {"annbot": b'{"cells": []}', "notes.ipynb": b"Dear diary"})
    for path, cause in {
        "fox/annbot": "its name does not end in .ipynb",
        "fox": "it is a folder",
        "fox/notes.ipynb": "no cells can be read",
    }.items():
        page.goto(f"{site_url}jupyter/notebooks/index.html?path={path}")
        expect(page.locator("#ff-problem")).to_contain_text(f"“{path}” is not a notebook: {cause}", timeout=TIMEOUT_MS)
