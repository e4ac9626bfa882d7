"""A learner has changed a lesson, and then the site's own changes."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.harness import lesson_url
from tests.browser.notebooks import STORED, type_in_first_cell, wait_until_stored

LESSON = "classroom/starter"


@pytest.mark.slow
def test_the_learner_is_told_and_takes_the_new_lesson_and_keeps_their_own(page, site, site_url):
    notebook, notice = page.locator(".jp-Notebook"), page.locator("#ff-update")
    old = json.loads((site / f"jupyter/files/{LESSON}.ipynb").read_bytes())
    old["cells"][0]["source"] = "# Last term's title"
    old["metadata"]["foxfire"]["version"] = "last-term"
    page.route(f"**/files/{LESSON}.ipynb*", lambda route: route.fulfill(json=old))
    page.goto(lesson_url(site_url, LESSON))
    expect(page.locator(".jp-CodeCell .cm-content").first).to_be_visible()
    expect(page.locator("#ff-preview")).to_be_hidden()
    type_in_first_cell(page, "mine = 42")
    wait_until_stored(page, [f"{LESSON}.ipynb"])
    page.wait_for_function("() => !jupyterapp.shell.currentWidget.context.model.dirty")
    expect(notice).to_be_hidden()

    page.unroute_all()
    page.reload()
    expect(notice).to_contain_text("This lesson has been updated")
    expect(notebook).to_contain_text("Last term's title")
    notice.get_by_role("button", name="Get the new one").dblclick()
    expect(notice).to_contain_text("This is the new version. Your own is kept as starter (my copy).ipynb.")
    expect(notebook).to_contain_text("Who takes a trick with a Fox in it?")
    expect(notebook).not_to_contain_text("mine = 42")
    assert page.evaluate(STORED) == ["classroom/starter (my copy).ipynb"]

    path = "new URL(document.querySelector('#ff-update a').href).searchParams.get('path')"
    kept = page.evaluate(f"jupyterapp.serviceManager.contents.get({path}, {{ content: true }})")["content"]
    assert [cell["source"] for cell in kept["cells"][:2]] == ["# Last term's title", "mine = 42"]


@pytest.mark.slow
def test_a_tag_is_an_edit_too_so_a_teachers_download_has_it(open_lesson):
    page = open_lesson(LESSON)
    page.get_by_role("menuitem", name="View", exact=True).click()
    for label in ("Right Sidebar", "Show Notebook Tools"):
        page.locator(".lm-Menu-itemLabel", has_text=label).click()
    page.get_by_text("Common tools", exact=True).click()
    page.get_by_placeholder("Add Tag").click()
    page.keyboard.type("key\n")
    wait_until_stored(page, [f"{LESSON}.ipynb"])
    page.get_by_role("menuitem", name="File", exact=True).click()
    with page.expect_download() as download:
        page.locator(".lm-Menu [data-command='docmanager:download']").click()
    assert json.loads(Path(download.value.path()).read_bytes())["cells"][0]["metadata"]["tags"] == ["key"]
