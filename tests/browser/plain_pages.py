"""Using the plain pages as a person does: a lesson, the referee and the play page."""

import json

from playwright.sync_api import expect

from foxfire.teaching.links import from_link, pack, to_link
from tests.browser.tables import settle, tap

PREFIX = "foxfire:/some/class/:"
BLOCKED_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });
}"""
FILL_STORAGE = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1; ) {
        try { localStorage.setItem(`filler ${count++}`, "x".repeat(size)); } catch { size = Math.floor(size / 2); }
    }
}"""


def visit(page, address):
    """Load a page afresh, even if only its fragment is new."""
    page.goto("about:blank")
    page.goto(address)


def store(page, site_url, entries, prefix=PREFIX):
    texts = {prefix + name: json.dumps(entry) for name, entry in entries.items()}
    page.goto(f"{site_url}offline/")
    page.evaluate("(texts) => Object.assign(localStorage, texts) && null", texts)
    return texts


def linked(site_url, folder, state):
    return f"{site_url}{folder}/index.html#{to_link(state)}"


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


def answer(page, *keys):
    """Tap a form's buttons, each named as "led = 9B", and wait for the verdict after each."""
    for key in keys:
        if key.startswith("answer"):
            page.wait_for_timeout(500)  # That card may be where the led one was, and a double tap counts once.
        page.tap(f'[data-key="{key}"]')
        expect(page.locator("#verdict[aria-busy=true]")).to_have_count(0)


def table_of(page):
    table = page.locator("#table .ff-table")
    expect(table).to_be_visible()
    settle(table)
    return table


def play_moves(page, *moves):
    """Make moves by touch at the page's one table."""
    tap(table_of(page), *moves)


def tap_any_move(page):
    play_moves(page, table_of(page).locator("button[data-move][data-legal]").first.get_attribute("data-move"))


def shared(page):
    """The game that the page's links lead to now."""
    link = page.locator(".share[aria-busy=false] [data-open=notebook]")
    return from_link(link.get_attribute("href"))


def copied(page, button="Copy link"):
    expect(page.locator(".share")).to_have_attribute("aria-busy", "false")
    press(page, "Share")
    press(page, button)
    expect(page.locator(".share [role=status]")).to_contain_text("is copied")
    press(page, "Close")
    return page.evaluate("navigator.clipboard.readText()")


def share_to(page, link):
    """Follow one of the links that the page's first Share button offers."""
    page.locator(".share[aria-busy=false]").first.get_by_role("button", name="Share").tap()
    page.get_by_role("link", name=link).tap()


def unfolded(page, selector):
    """One of the play page's controls for the players and the download, once it is in sight."""
    expect(page.locator("#players")).to_be_visible()
    if not page.locator("#players[open]").count():
        page.locator("#players summary").click()
    return page.locator(selector)


def wait_until_drawn(page):
    """Wait for the tables and pictures that are in the open part of a lesson's page."""
    page.wait_for_load_state()
    expect(page.locator(".exhibit:visible:not(:has(.ff-root *))")).to_have_count(0)


def is_too_wide(page):
    return page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]


def start(page, site_url, game, opponent):
    page.goto(f"{site_url}play/")
    page.tap(f"#games [value={game}]")
    page.tap(f'[data-key="opponent = {opponent}"]')
    press(page, "Start the game")
    return table_of(page)


def with_open_hands(page, site_url, state):
    page.goto(linked(site_url, "play", state))
    table_of(page)
    unfolded(page, "#opponent").select_option("both-sides")
    expect(page.locator("#seat")).to_be_hidden()
    table_of(page)


def saved_games(page):
    return page.locator(".saved-games li")


def open_as(page, site_url, state, seat, opponent):
    """Open a game on the play page, from a link that says who is playing."""
    text = f"{state.record()}# played as {seat} against {opponent}\n"
    page.goto(f"{site_url}play/#{pack('game', 1, text)}")
    return table_of(page)


def save_data(page):
    """As a browser that asks to save data, in which Python starts only when nothing else can answer."""
    page.add_init_script("Object.defineProperty(navigator, 'connection', { value: { saveData: true } })")
