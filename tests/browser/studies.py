"""Writing a study and doing one, as a person does."""

from playwright.sync_api import expect


def settled(page):
    """Wait until the editor has drawn its step, and has a link for the draft as it now is."""
    expect(page.locator("#step")).to_have_attribute("aria-busy", "false")
    expect(page.locator("#hand-out")).to_have_attribute("aria-busy", "false")


def click(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def ask(page, kind):
    """Choose the open step's kind of question."""
    page.get_by_role("radio", name=kind).check()
    settled(page)


def add_step(page):
    click(page, "Add a step")
    settled(page)


def link_of(page):
    settled(page)
    return page.locator("#link").input_value()


def downloaded(page, button):
    """The name and the text of the file that a button gives."""
    with page.expect_download() as download:
        click(page, button)
    return download.value.suggested_filename, download.value.path().read_text(encoding="utf-8")


def type_answer(page, text, button="Check"):
    page.get_by_label("Your answer").fill(text)
    click(page, button)


def pick(page, label):
    page.locator("[data-choice]").filter(has_text=label).click()
    click(page, "Check")
