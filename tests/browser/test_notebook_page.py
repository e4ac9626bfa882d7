"""What the notebook page does for any lesson, tried on small ones of its own."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, lesson_url, wait_until_ready
from tests.browser.notebooks import (
    STORED,
    answer_input,
    output_of,
    press_stop,
    run_cell,
    start_loop,
    type_in_first_cell,
    wait_until_stored,
)
from tests.browser.plain_pages import is_too_wide
from tests.lessons.samples import MONARCH, code
from tests.marks import slow_but_the_first

BUTTON = "import ipywidgets\nipywidgets.Button(description='Live', layout={'height': '900px'})"
NOTHING = """import anywidget, traitlets
class Echo(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
        model.on("msg:custom", (text) => (el.textContent = text));
        model.send({ saw: JSON.stringify(model.get("value")), nothing: null });
    } }'''
    value = traitlets.Any({"a": None, "b": [None]}).tag(sync=True)
echo = Echo()
echo.on_msg(lambda widget, message, buffers: widget.send(f"{message['saw']} {message['nothing'] is None}"))
echo"""
LESSONS = {
    "fox/nothing.md": code(NOTHING),
    "fox/sums.md": "# Sums\n\nSee [no suit](monarch.md#no-suit).\n"
    + "".join(map(code, ("first = 20", "print('sum', first + 1)", "print('apart')", BUTTON))),
    "fox/slow.md": "# Slow\n" + code("print('slow' + 'ly')", "long") + code("print('quick' + 'ly')"),
    "fox/monarch.md": MONARCH.replace("x = 1\n", f"x = 1\n{BUTTON}\n").replace("x + 1", BUTTON),
    "duet/play.md": "# Play",
    "duet/data.md": "# Data\n" + code("import tally\nprint(tally.total('scores.csv'))") + code("name = input('Who? ')"),
    "duet/tally.py": "def total(file): return sum(map(int, open(file)))",
    "duet/scores.csv": "3\n4\n",
}


@pytest.fixture(scope="module")
def site_url(sample_site_url):
    return sample_site_url


def outputs(page):
    return page.locator(".jp-OutputArea-output")


def reload(page):
    page.reload()
    wait_until_ready(page)


def test_a_lesson_runs_by_itself_and_is_not_stored_until_it_is_edited(open_lesson):
    page = open_lesson("fox/sums")
    expect(outputs(page)).to_have_text(["sum 21", "apart", "Live"])
    expect(page).to_have_title("Sums · Foxfire")
    expect(page.locator(".jp-Notebook h1")).to_be_in_viewport()
    expect(page.get_by_role("button", name="Reset")).to_be_hidden()

    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("Shift+Enter")
    page.keyboard.press("ControlOrMeta+s")
    page.wait_for_timeout(1500)
    assert page.evaluate(STORED) == []

    type_in_first_cell(page, "first = 40")
    wait_until_stored(page, ["fox/sums.ipynb"])
    type_in_first_cell(page, "first = 20")
    wait_until_stored(page, [])


@pytest.mark.slow
def test_an_edited_cell_waits_until_it_is_run_and_the_lesson_can_be_reset(open_lesson):
    page = open_lesson("fox/sums")
    type_in_first_cell(page, "first = 40")
    wait_until_stored(page, ["fox/sums.ipynb"])
    reload(page)
    expect(outputs(page)).to_have_text(["apart", "Live"])
    expect(page.locator("#ff-update")).to_be_hidden()
    page.get_by_role("button", name="Run 2 waiting cells").click()
    expect(outputs(page)).to_have_text(["sum 41", "apart", "Live"])
    expect(page.locator("#ff-run")).to_be_hidden()

    page.once("dialog", lambda dialog: dialog.dismiss())
    page.get_by_role("button", name="Reset").click()
    assert page.evaluate(STORED) == ["fox/sums.ipynb"]
    page.once("dialog", lambda dialog: dialog.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Reset").click()
    wait_until_ready(page)
    expect(outputs(page)).to_have_text(["sum 21", "apart", "Live"])
    assert page.evaluate(STORED) == []


@pytest.mark.slow
def test_a_long_cell_waits_and_the_kernel_completes_names_and_restarts(open_lesson):
    page = open_lesson("fox/slow")
    expect(outputs(page)).to_have_text(["quickly"])
    page.get_by_role("button", name="Run 1 waiting cell").click()
    expect(outputs(page)).to_have_text(["slowly", "quickly"])

    type_in_first_cell(page, "'a'.upp")
    page.keyboard.press("Tab")
    page.locator(".jp-Completer-item", has_text="upper").click()
    expect(page.locator(".jp-CodeCell .cm-content").first).to_have_text("'a'.upper")

    type_in_first_cell(page, "import foxfire; print(foxfire.__name__ * 2)")
    page.get_by_title("Restart the kernel and run all cells").first.click()
    page.locator(".jp-Dialog .jp-mod-accept").click()
    expect(outputs(page)).to_have_text(["foxfirefoxfire", "quickly"])


def test_a_loop_is_stopped_input_asks_and_a_shipped_file_opens(open_lesson):
    page = open_lesson("duet/data")
    expect(outputs(page)).to_have_text(["7"])
    page.get_by_role("button", name="Run 1 waiting cell").click()
    answer_input(page, "Zoë")
    loop = start_loop(page, "turns = 0\nwhile True: turns += 1")
    press_stop(page)
    assert "KeyboardInterrupt" in output_of(loop)
    assert run_cell(page, "name, turns > 0") == "('Zoë', True)"


@pytest.mark.slow
def test_none_and_null_cross_between_a_widgets_halves_unchanged(open_lesson):
    expect(outputs(open_lesson("fox/nothing"))).to_have_text('{"a":null,"b":[null]} True')


def test_an_uploaded_notebook_waits(page, site_url):
    cell = {"cell_type": "code", "source": "print('apart')", "metadata": {}, "outputs": [], "execution_count": None}
    notebook = json.dumps({"cells": [cell], "metadata": {}, "nbformat": 4, "nbformat_minor": 4})
    page.goto(f"{site_url}jupyter/index.html")
    expect(page.locator(".jp-DirListing-itemText")).to_have_text(["duet", "fox"])
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Upload", exact=True).click()
    chooser.value.set_files({"name": "mine.ipynb", "mimeType": "application/json", "buffer": notebook.encode()})
    wait_until_stored(page, ["mine.ipynb"])

    page.goto(lesson_url(site_url, "mine"))
    wait_until_ready(page)
    expect(outputs(page)).to_have_count(0)
    page.get_by_role("button", name="Run 1 waiting cell").click()
    expect(outputs(page)).to_have_text(["apart"])


@pytest.mark.slow
def test_on_a_dark_phone_links_lead_to_a_question_and_back_to_the_index(open_lesson, site_url):
    page = open_lesson("fox/sums", color_scheme="dark", **PHONE)
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")
    assert outputs(page).first.bounding_box()["width"] >= 340
    assert not is_too_wide(page)

    page.get_by_role("link", name="no suit").tap()
    page.wait_for_url(re.compile(r"monarch\.ipynb#no-suit"))
    wait_until_ready(page)
    expect(outputs(page)).to_have_text(["Live", "Live"])
    expect(page.locator(".jp-Notebook h2")).to_be_in_viewport()
    answer = page.locator(".jp-Notebook").get_by_text("Play anything.").last
    expect(answer).to_be_hidden()
    page.locator(".jp-Notebook summary").last.tap()
    expect(answer).to_be_visible()

    page.get_by_role("link", name="Lessons").tap()
    page.wait_for_url(f"{site_url}index.html")
    assert not is_too_wide(page)
    assert len(page.context.pages) == 1


def test_the_text_shows_before_jupyter_and_python_arrive(page, site_url):
    page.context.route(re.compile(r"/runtime/|/build/"), lambda route: None)
    page.goto(lesson_url(site_url, "fox/monarch"), wait_until="commit")
    expect(page.get_by_role("heading", name="Must I answer a Monarch?")).to_be_visible()
    expect(page.get_by_role("status")).to_have_text("Fetching Python…")
    page.context.unroute_all(behavior="ignoreErrors")
    page.close()


@pytest.mark.parametrize(
    "name",
    slow_but_the_first(
        ["pyodide.asm.wasm", "pyodide.asm.mjs", "foxfire-0-py3-none-any.whl", "comlink.worker", "jlab_core"]
    ),
)
def test_a_failed_start_names_the_file(page, site_url, name):
    page.context.route(re.compile(re.escape(name)), lambda route: route.fulfill(status=403, body="Blocked"))
    page.goto(lesson_url(site_url, "fox/sums"))
    expect(page.locator("#ff-problem")).to_contain_text(re.compile(rf"{name}\S* could not be downloaded"))
    expect(page.get_by_role("heading", name="Sums").first).to_be_visible()
    page.close()
    page.problems.clear()


def test_a_wrong_address_says_so(page, site_url):
    page.goto(lesson_url(site_url, "fox/<b>nothing"))
    expect(page.locator("#ff-problem")).to_contain_text("no notebook called “fox/<b>nothing.ipynb”")
    page.close()
    page.problems.clear()
