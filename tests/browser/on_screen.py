"""Using a page without scrolling it. Playwright's own taps scroll to their target, and so hide what is out of sight."""

from playwright.sync_api import expect

from tests.browser.tables import settle

SMALL_PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1024, "height": 700}, "has_touch": True}

_LOOK = """(element) => {
    const box = element.getBoundingClientRect();
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const name = (part) => part?.cloneNode().outerHTML;
    const seen = (fault) => ({ x, y, fault: fault && `${name(element)} at ${JSON.stringify(box)} ${fault}` });
    const isInside = ({ left, top, right, bottom }) =>
        box.left >= left - 1 && box.top >= top - 1 && box.right <= right + 1 && box.bottom <= bottom + 1;

    if (!box.width || !box.height) return seen("is not shown");
    if (!isInside({ left: 0, top: 0, right: innerWidth, bottom: innerHeight })) return seen("is off the screen");
    for (let part = element; part !== document.body; part = part.parentElement) {
        const { overflow, position } = getComputedStyle(part);
        if (overflow !== "visible" && !isInside(part.getBoundingClientRect())) return seen(`is cut by ${name(part)}`);
        if (position === "fixed") break;
    }
    for (const [across, down] of [[0, 0], [-0.3, 0], [0.3, 0], [0, -0.3], [0, 0.3]]) {
        const top = document.elementFromPoint(x + across * box.width, y + down * box.height);
        if (!element.contains(top)) return seen(`is covered by ${name(top)}`);
    }
    return seen(null);
}"""


def assert_on_screen(element):
    """The element is wholly in the viewport, and nothing cuts or covers it. Returns its centre.

    Give the page `reduced_motion="reduce"`, or a card may still be on its way.
    """
    seen = element.evaluate(_LOOK)
    assert not seen["fault"], seen["fault"]
    return seen["x"], seen["y"]


def assert_each_on_screen(elements):
    """The same for every element that a locator finds. There must be one at least."""
    faults = elements.evaluate_all(f"(elements) => elements.map({_LOOK}).map((seen) => seen.fault)")
    assert faults and not any(faults), list(filter(None, faults))


def tap_on_screen(element):
    """Touch the screen where the element is."""
    element.page.touchscreen.tap(*assert_on_screen(element))


def bring_into_view(table):
    """Scroll once, as a reader does on reaching a table. `table` is a locator at or around `.ff-table`."""
    frame = table.locator("xpath=descendant-or-self::*[@aria-label='Game table']")
    expect(frame).to_be_visible()
    frame.evaluate("(frame) => frame.scrollIntoView({ block: 'start', behavior: 'instant' })")


def assert_question_on_screen(table):
    """The prompt, each note that shows under it, and each of the buttons beside them."""
    assert_on_screen(table.locator(".ff-prompt"))
    for part in table.locator(".ff-ask > :not(.ff-prompt):visible, .ff-answers > :visible").all():
        assert_on_screen(part)


def move_on_screen(table, move):
    """The button of a move. If it is in a card's menu, a tap on the card opens that first."""
    button = table.locator(f'button[data-move="{move}"]')
    if button.is_hidden():
        tap_on_screen(table.locator(f"[data-moves*='\"{move}\"']"))
    return button


def answer_on_screen(table, button):
    """With the question in sight, tap a button, and again if that only lifts it. Then wait for the next question."""
    assert_question_on_screen(table)
    tap_on_screen(button)
    if (lifted := table.locator(".ff-lifted")).count():
        tap_on_screen(lifted)
    settle(table)
