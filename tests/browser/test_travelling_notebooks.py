"""A notebook that is saved, reloaded or downloaded still shows its boards."""

import json

import pytest
from playwright.sync_api import expect

import foxfire
from foxfire import duet
from foxfire.teaching.links import to_link
from tests.browser.harness import PHONE, wait_until_ready
from tests.browser.notebooks import run_cell, type_in_first_cell, upload, wait_until_stored
from tests.browser.plain_pages import copied, linked, share_to, table_of

CLIPBOARD = ["clipboard-read", "clipboard-write"]
DOT = b'<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40"><circle r="20"/></svg>'
HOSTILE = "<b>bold</b><script>document.title='ran'</script><img src=x onerror=document.title='ran'>"
CELL = (
    "from foxfire import fox; from foxfire_widgets import Table; from IPython.display import HTML, Javascript; "
    f"display(HTML({HOSTILE.replace('<img src=x', '<img src=data:,')!r}), Javascript('window.ran = 1')); "
    'Table(fox.position(("9B 4K", "9K 2M"), "5M"))'
)


def download(page, item):
    page.get_by_role("menuitem", name="File", exact=True).click()
    with page.expect_download() as made:
        page.get_by_role("menuitem", name=item, exact=True).click()
    return made.value


@pytest.mark.slow
def test_a_played_table_is_pictured_in_the_download_after_a_reload_and_in_a_web_page(open_lesson, new_page, tmp_path):
    page = open_lesson("shared-game")
    page.evaluate("addEventListener('foxfire-still', ({ detail }) => (window.latest = detail['text/plain']))")
    type_in_first_cell(page, CELL)
    page.keyboard.press("ControlOrMeta+Enter")
    cell = page.locator(".jp-CodeCell").first
    expect(cell.locator("b", has_text="bold")).to_be_visible()
    cell.locator('[data-move="9B"]').click()
    page.wait_for_function("window.latest?.includes('South led')")

    notebook = json.loads(download(page, "Download").path().read_text(encoding="utf-8"))
    table = next(cell for cell in notebook["cells"] if cell["cell_type"] == "code")["outputs"][-1]["data"]
    assert set(table) == {"text/html", "text/plain", "image/png"}
    assert "South led: 9 of Bells" in table["text/plain"]

    page.locator(".jp-CodeCell .cm-content").last.click()
    page.keyboard.type(" ")
    page.keyboard.press("ControlOrMeta+s")
    wait_until_stored(page, ["shared-game.ipynb"])
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    page.reload()
    wait_until_ready(page)
    board = "img[alt*='South led: 9 of Bells']"
    expect(cell.locator(board)).to_be_visible()
    # The lesson's own table needs the cell that was edited, so it waits too, and keeps its picture.
    expect(page.locator(".jp-CodeCell").nth(1).locator("img[alt*='9 of Bells, 4 of Keys']")).to_be_visible()
    assert "model not found" not in page.inner_text("body")

    short = run_cell(page, "from foxfire import fox\nfox.card('9X')").splitlines()
    assert short[:2] == ["This cell, line 2", "--->  2 fox.card('9X')"]
    assert short[3].startswith("NotationError: '9X'")
    assert len(short) == 6
    assert "tricks/cards.py" in run_cell(page, "%tb")

    upload(page, {"dot.svg": DOT})
    run_cell(page, "from IPython.display import Markdown; Markdown('![A dot](dot.svg)')")
    saved = download(page, "Download as a web page")
    assert saved.suggested_filename == "shared-game.html"
    saved.save_as(file := tmp_path / saved.suggested_filename)
    assert "<script" not in file.read_text(encoding="utf-8").replace("&lt;script", "")
    reader, requests = new_page(viewport={"width": 390, "height": 800}), []
    reader.on("request", lambda request: requests.append(request.url))
    reader.goto(file.as_uri())
    assert reader.locator(board).evaluate("(image) => image.naturalWidth") > 0
    assert reader.get_by_alt_text("A dot").evaluate("(image) => image.naturalWidth") == 40
    page.problems[:] = [problem for problem in page.problems if "dot.svg" not in problem]  # Jupyter asks the site too.
    expect(reader.locator("b")).to_have_text("bold")
    assert (reader.title(), reader.evaluate("window.ran"), requests) == ("A shared game", None, [file.as_uri()])
    assert reader.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.slow
def test_a_links_game_is_code_in_the_download_and_no_later_link_loses_an_edit(new_page, site_url):
    page = new_page(**PHONE | {"viewport": {"width": 1000, "height": 800}}, permissions=CLIPBOARD)
    first = foxfire.game("ashes", version="").position(units=("Gilder (1 wound)", "")).play("pass")
    page.goto(linked(site_url, "referee", first))
    table_of(page)
    names = {}
    exec(copied(page, "Copy as Python"), names)
    assert names["state"] == first

    share_to(page, "Open in a notebook")
    wait_until_ready(page)
    expect(page.locator(".ff-table")).to_contain_text("Gilder")
    expect(page.locator("#ff-reset")).to_be_hidden()
    cells = json.loads(download(page, "Download").path().read_text(encoding="utf-8"))["cells"]
    names = {}
    exec("\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"), names)
    assert names["table"].session.game is first.rule_set
    assert names["state"] == first

    type_in_first_cell(page, "state = 'my own idea'")
    wait_until_stored(page, ["shared-game.ipynb"])
    page.wait_for_function("!jupyterapp.shell.currentWidget.context.model.dirty")
    with page.expect_event("load"):
        page.evaluate("(link) => (location.hash = link)", to_link(duet.new_game(7)))
    wait_until_ready(page)
    expect(page.locator(".jp-CodeCell").first).to_contain_text("duet.new_game(seed=7)")
    expect(page.locator(".ff-felt[data-game=duet]")).to_be_visible()
    expect(page.locator(".jp-RenderedMarkdown", has_text="an earlier link")).to_contain_text("my own idea")
