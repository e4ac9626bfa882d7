"""A student on the assignment page, by clicks alone."""

from playwright.sync_api import expect

from foxfire.teaching.assignments import HandIn, from_link
from tests.browser.harness import TIMEOUT_MS, wait_until_ready


class Student:
    """`paper` is the same student's blank hand-in, made here, from which the test knows the right answers."""

    def __init__(self, page, link, name, id=""):
        self.page = page
        self.paper = HandIn(from_link(link), name, id)
        page.goto(link)
        sign_in(page, name, id)
        page.wait_for_selector("#workspace", timeout=TIMEOUT_MS)

    def open(self, item):
        button = self.page.locator("#items button").nth(item)
        button.click()
        expect(button).to_have_attribute("aria-current", "step")

    def read(self):
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("link", name="Open the lesson").click()
        title = opened.value.locator("h1").inner_text()
        opened.value.close()
        return title

    def answer(self, item, number, right=True):
        exercise = self.paper.exercises(item)[number]
        eyebrow = f"Question {number + 1} of {len(self.paper.exercises(item))}"
        expect(self.page.locator("#question .ff-exercise-head p")).to_have_text([eyebrow, exercise.question])
        give(self.page.locator("#question"), exercise.steps(exercise.solution if right else exercise.mistake))
        expect(self.page.locator(".ff-exercise")).to_have_attribute("data-verdict", "right" if right else "wrong")

    def answer_all(self, item, wrong=()):
        for number in range(len(self.paper.exercises(item))):
            if number:
                self.page.locator("[data-do=next]").click()
            self.answer(item, number, number not in wrong)

    def notebook(self):
        """The present item's notebook, in its new tab."""
        with self.page.context.expect_page() as opened:
            self.page.get_by_role("link", name="Open the notebook").click()
        wait_until_ready(opened.value)
        return opened.value

    def write(self, *pieces):
        """Open the present item's notebook, and there put each text in the cell that begins as it does."""
        notebook = self.notebook()
        for text in pieces:
            write_and_check(notebook, text)
            expect(received(notebook)).to_contain_text(f"your code for “{text[4 : text.index('(')]}”")
        with notebook.expect_event("close"):
            notebook.get_by_role("button", name="Back to the assignment").click()

    def hand_in(self, folder):
        with self.page.expect_download() as download:
            self.page.get_by_role("button", name="Hand in", exact=True).click()
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path


def sign_in(page, name, id=""):
    page.get_by_label("Your first and last name").fill(name)
    page.get_by_label("Student id").fill(id)
    page.get_by_role("button", name="Start", exact=True).click()


def received(notebook):
    """What a notebook says once the assignment has taken a check."""
    return notebook.locator("#ff-written[data-fate=received]")


def give(place, steps):
    """Tick these choices and press Check, or make these moves."""
    for step in steps:
        expect(place.locator("[data-busy]")).to_have_count(0)
        place.locator(f'[data-{"choice" if isinstance(step, int) else "move"}="{step}"]').click()
    if isinstance(steps[0], int):
        place.get_by_role("button", name="Check").click()


def write_and_check(notebook, text):
    """Replace a function's cell, run it, and run the cell after it."""
    cell = notebook.locator(".jp-CodeCell .cm-content").filter(has_text=text[: text.index("(")]).last
    cell.click()
    cell.page.keyboard.press("ControlOrMeta+a")
    cell.page.keyboard.insert_text(text)
    cell.page.keyboard.press("Shift+Enter")
    cell.page.keyboard.press("Shift+Enter")
