"""Acting at random on a page that holds work, and losing the page at seeded moments. The work must be as it was.

Describe the page in a subclass of `PageOfWork`, and call `wander(page, TheDraft(site_url), seed=1)`.
`test_wandering.py` has small examples, and `test_kept_classwork.py` has real ones.
"""

from random import Random

from playwright.sync_api import expect

from tests.browser.held_download import HeldDownload

ENGINES_WORKER = "**/engine-worker.js"
CONTROLS = "button, input:not([type=file]), textarea"
STRAY_TAPS = 3


class PageOfWork:
    """How a page is used. The methods are given the page, since a discarded tab comes back as another."""

    area = "main"
    """The selector of the part of the page that holds the work. Stray taps land on its controls."""
    is_shown_without_python = False
    """Whether the kept work is shown before Python has started. If it is not, `area` must take no input until then."""

    def open(self, page):
        """Go to the page, and to where the work begins."""
        raise NotImplementedError

    def act(self, page, random):
        """Do one thing, by real clicks or typing. Choose it with `random`, so that a seed is always the same walk."""
        raise NotImplementedError

    def settle(self, page):
        """Wait until the page has dealt with an act, or has loaded and shown what it kept."""
        raise NotImplementedError

    def work(self, page):
        """The work that is seen on the settled page, as a value to compare."""
        raise NotImplementedError

    def settle_without_python(self, page):
        """Wait until the page has done all that it can while Python is held back."""
        expect(page.locator("html")).to_have_attribute("data-engine", "starting")

    def act_without_python(self, page, random):
        """If the work is shown without Python, do one thing that needs none."""


def wander(page, subject, seed, *, interruptions=None, most_acts=4):
    """Act a few times before each interruption. Each kind comes once unless you list them. Gives the last page."""
    random = Random(seed)
    interruptions = list(interruptions or (reload, reload_before_python, discard_tab))
    random.shuffle(interruptions)
    subject.open(page)
    subject.settle(page)
    seen = [subject.work(page)]
    for interrupt in interruptions:
        for _ in range(random.randint(1, most_acts)):
            subject.act(page, random)
            subject.settle(page)
            seen.append(subject.work(page))
        page = interrupt(page, subject, random)
    assert any(work != seen[0] for work in seen), "No act changed the work, so this walk shows nothing."
    return page


def reload(page, subject, random):
    work = subject.work(page)
    page.reload()
    subject.settle(page)
    check(subject.work(page), work, "a reload")
    return page


def reload_before_python(page, subject, random):
    """Reload twice while Python is held back, using the page each time, and then let Python start."""
    work = subject.work(page)
    worker = HeldDownload(page, ENGINES_WORKER)
    for _ in range(2):
        page.reload()
        subject.settle_without_python(page)
        if subject.is_shown_without_python:
            check(subject.work(page), work, "a reload, before Python started")
            subject.act_without_python(page, random)
            subject.settle_without_python(page)
            work = subject.work(page)
        else:
            tap_astray(page, subject.area, random)
    worker.finish()
    subject.settle(page)
    page.context.unroute(ENGINES_WORKER)
    check(subject.work(page), work, "using the page before Python started")
    return page


def discard_tab(page, subject, random):
    """The tab goes with no warning, and its address is opened in another."""
    work, address = subject.work(page), page.url
    successor = page.context.new_page()
    successor.problems = page.problems
    page.close()
    successor.goto(address)
    subject.settle(successor)
    check(subject.work(successor), work, "a discarded tab")
    return successor


def tap_astray(page, area, random):
    """Tap some controls, and type, whether or not they look ready for it."""
    for _ in range(STRAY_TAPS):
        controls = page.locator(area).locator(CONTROLS).filter(visible=True).element_handles()
        if not controls:
            return
        control = random.choice(controls)
        control.evaluate("(control) => control.scrollIntoView({ block: 'center', behavior: 'instant' })")
        if box := control.bounding_box():
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.keyboard.type("7")


def check(found, work, interruption):
    assert found == work, f"The work changed after {interruption}.\nIt was: {work!r}\nIt is:  {found!r}"
