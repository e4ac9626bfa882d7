"""Editing a notebook as a person does, and seeing what the browser has stored of it."""

import re

from playwright.sync_api import expect

from tests.browser.harness import TIMEOUT_MS

STORED = """async () => {
    const [{ name }] = (await indexedDB.databases()).filter(({ name }) => name.includes("/some/class/jupyter/"));
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(name));
    const files = await done(database.transaction("files").objectStore("files").getAll());
    database.close();
    return files.filter((file) => file.type === "notebook").map((file) => file.path);
}"""
STORED_TEXT = """async () => {
    const { serviceManager, shell } = jupyterapp;
    return JSON.stringify(await serviceManager.contents.get(shell.currentWidget.context.path, { content: true }));
}"""


def type_in_first_cell(page, text):
    page.locator(".jp-CodeCell .cm-content").first.click()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type(text)


def wait_until_stored(page, paths):
    for _ in range(300):
        if page.evaluate(STORED) == paths:
            return
        page.wait_for_timeout(100)
    assert page.evaluate(STORED) == paths


def start_cell(page, source):
    """Add a cell at the end, and run it. Gives the cell."""
    cells = page.locator(".jp-Notebook .jp-Cell")
    count = cells.count()
    page.get_by_text("Click to add a cell.").dispatch_event("click")
    cell = cells.nth(count)
    cell.locator(".cm-content").click()
    page.keyboard.insert_text(source)
    page.keyboard.press("Control+Enter")
    return cell


def output_of(cell):
    """What a cell shows, once it has finished."""
    expect(cell.locator(".jp-InputPrompt")).to_have_text(re.compile(r"\d"), timeout=TIMEOUT_MS)
    return "".join(cell.locator(".jp-OutputArea-output:not(.jp-Stdin)").all_inner_texts()).strip()


def run_cell(page, source):
    return output_of(start_cell(page, source))


def start_loop(page, source):
    """Start a cell that does not end, and wait until it is under way."""
    cell = start_cell(page, f"print('under', 'way')\n{source}")
    expect(cell).to_contain_text("under way")
    return cell


def answer_input(page, text):
    page.locator(".jp-Stdin-input:visible").fill(text)
    page.keyboard.press("Enter")


def accept_dialog(page, text=None):
    if text is not None:
        page.locator(".jp-Dialog input").fill(text)
    page.locator(".jp-Dialog .jp-mod-accept").click()


def press_stop(page):
    page.get_by_title("Interrupt the kernel").first.click()


def choose_from_menu(page, *labels):
    page.get_by_role("menuitem", name=labels[0], exact=True).click()
    for label in labels[1:]:
        page.locator(".lm-Menu-itemLabel").get_by_text(label, exact=True).last.click()


def upload(page, files):
    """Upload files, given by name, from a notebook's bar or from the file list."""
    with page.expect_file_chooser() as chooser:
        page.get_by_text("Upload", exact=True).click()
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])
    for name in files:
        expect(page.locator("#ff-status, .jp-DirListing-itemText").filter(has_text=name)).to_be_attached()


def open_file_list(page):
    """Gives the tab that the bar's Files opens."""
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Files").click()
    expect(opened.value.locator(".jp-DirListing-itemText", has_text="two-witches")).to_be_attached()
    return opened.value


def listed(tab, name):
    return tab.locator(".jp-DirListing-itemText").get_by_text(name, exact=True)


def wait_until_stored_with(page, text):
    """Wait until the stored copy of the open notebook has this text."""
    for _ in range(300):
        if text in page.evaluate(STORED_TEXT):
            return
        page.wait_for_timeout(100)
    assert text in page.evaluate(STORED_TEXT)
