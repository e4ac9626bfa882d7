"""Teach it tonight: the page, its guided round, its kept work and its print."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import ashes, duet, fox
from tests.browser.asking import first_hits
from tests.browser.plain_pages import BLOCKED_STORAGE, is_too_wide, press, store
from tests.browser.wandering import PageOfWork, discard_tab, reload, wander
from tests.pages import GAMES

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
SMALL_PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
TABLET = {"viewport": {"width": 1024, "height": 700}, "has_touch": True}
SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "tonight-storage-1.json").read_bytes())

OUT_OF_SIGHT = """() => ["#board .ff-root", "#call", "#next"].filter((selector) => {
    const part = document.querySelector(selector);
    const { left, right, top, bottom } = part.getBoundingClientRect();
    const isOnScreen = left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const heights = [top + 3, (top + bottom) / 2, bottom - 3];
    const isUncovered = heights.every((y) => part.contains(document.elementFromPoint((left + right) / 2, y)));
    return !isOnScreen || !isUncovered || (selector === "#call" && part.scrollHeight > part.clientHeight + 1);
})"""


def settle(page):
    page.wait_for_selector("main[data-drawn]")


def open_page(page, site_url, game):
    page.goto(f"{site_url}tonight/{game.name}/")
    settle(page)


def tap_where_it_is(page, box):
    """Unlike a locator's tap, this scrolls nothing into view."""
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@each_game
@pytest.mark.parametrize("screen", [SMALL_PHONE, pytest.param(TABLET, marks=pytest.mark.slow)], ids=["phone", "tablet"])
def test_each_call_is_on_one_screen_with_its_board_and_next(new_page, site_url, game, screen):
    page = new_page(**screen)
    open_page(page, site_url, game)
    page.get_by_role("link", name="Call the moves").tap()
    first_round = game.tonight().first_round
    next_button, boards = page.locator("#next").bounding_box(), set()
    for call in first_round.played():
        tap_where_it_is(page, next_button)
        expect(page.locator("#call .deed")).to_have_text(call.deed)
        said = page.inner_text("#call")
        assert call.reason in said and call.upshot in said
        assert page.evaluate(OUT_OF_SIGHT) == [], call.deed
        boards.add(page.inner_html("#board .ff-root"))
    assert len(boards) == len(first_round.calls)
    page.reload()
    settle(page)
    assert page.inner_text("#call") == said and page.evaluate(OUT_OF_SIGHT) == []
    page.dblclick("#next")
    expect(page.locator("#call")).to_contain_text(first_round.afterwards)
    press(page, "Start again")
    expect(page.locator("#call")).to_contain_text("Ready?")
    assert not page.workers and not is_too_wide(page)


@pytest.mark.slow
@each_game
@pytest.mark.parametrize("path", ["tonight/{}/", "rules/{}/aid.html"])
def test_each_label_has_its_own_pin_on_the_card_and_each_piece_is_drawn(phone, site_url, game, path):
    tonight = game.tonight()
    phone.goto(site_url + path.format(game.name))
    phone.wait_for_selector("[data-figure][data-drawn]")
    pins = [pin.bounding_box() for pin in phone.locator(".labelled-card .pin").all()]
    assert len(pins) == len(tonight.card.labels)
    for index, pin in enumerate(pins):
        assert all(max(abs(pin[axis] - other[axis]) for axis in "xy") >= pin["width"] for other in pins[:index])
    pieces = sum(len(row) for _, row in tonight.pieces.rows) if tonight.pieces else 0
    expect(phone.locator(".piece:has(svg)")).to_have_count(pieces)
    assert not is_too_wide(phone)


@each_game
def test_it_prints_on_two_pages_with_every_fold_open(page, site_url, game):
    open_page(page, site_url, game)
    page.evaluate("""addEventListener("beforeprint", () => {
        window.closedOnPaper = document.querySelectorAll("main details:not([open])").length;
    })""")
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2, paper
    assert page.evaluate("closedOnPaper") == 0
    expect(page.locator(".calls")).to_be_hidden()


@each_game
def test_it_reads_without_javascript(new_page, site_url, game):
    page = new_page(**SMALL_PHONE, java_script_enabled=False)
    page.goto(f"{site_url}tonight/{game.name}/")
    tonight, shown = game.tonight(), page.inner_text("main")
    texts = [tonight.box, tonight.first_round.afterwards, *dict(tonight.first_round.stacking).values()]
    texts += [passage.text for passage in (*tonight.set_up, *tonight.script, *tonight.mistakes)]
    texts += [item for checklist in tonight.checklists for item in checklist.items]
    texts += [f"{call.deed} {call.reason}" for call in tonight.first_round.played()]
    assert [text for text in texts if text not in shown] == []
    expect(page.get_by_role("button")).to_have_count(0)


def test_ashes_table_has_every_place_and_its_cards_have_no_notes(phone, site_url):
    open_page(phone, site_url, ashes.GAME)
    names = ["Battlefield", "Active dice", "Phoenixborn", "Exhausted dice", "Spellboard"]
    expect(phone.locator(".layout-place > strong")).to_have_text(
        [*names, "Draw pile", "Discard pile", "Conjuration pile"]
    )
    expect(phone.locator(".layout-piece:has(svg)")).to_have_count(10)
    expect(phone.locator(".layout-pile")).to_have_text(["25", "20"])
    expect(phone.locator(".layout [data-value=life]")).to_contain_text("16")
    assert phone.locator(".layout, .layout-place").evaluate_all(
        "(all) => all.every((p) => p.scrollWidth <= p.clientWidth)"
    )
    expect(phone.locator(".labelled-card")).not_to_contain_text(re.compile("House rule|Reborn"))


def test_caveats_stand_apart_from_the_words_that_are_read_aloud(page, site_url):
    open_page(page, site_url, duet.GAME)
    for words in (".script", ".calls"):
        expect(page.locator(words)).not_to_contain_text(re.compile("one source|house rule"))
    expect(page.locator("#script .doubts")).to_contain_text("“Between rounds” (partly house rule)")
    expect(page.locator("#first-round .doubts")).to_contain_text("moves 6, 11, 13, 15 (one source)")


class TicksAndPlace(PageOfWork):
    def __init__(self, site_url):
        self.site_url = site_url

    def open(self, page):
        open_page(page, self.site_url, ashes.GAME)

    def act(self, page, random):
        random.choice(page.locator(".checklist label:visible").all()).tap()
        random.choice(page.locator("#next, #back:enabled, #clear:visible").all()).tap()

    def settle(self, page):
        settle(page)

    def work(self, page):
        ticked = page.locator(":checked").evaluate_all("(boxes) => boxes.map((box) => box.value)")
        return ticked, page.inner_text("#call")


def test_the_ticks_and_the_place_are_kept(phone, site_url):
    wander(phone, TicksAndPlace(site_url), seed=1, interruptions=[reload, discard_tab])


def test_the_stored_sample_opens_and_cleared_ticks_come_back_after_a_reload(phone, site_url):
    store(phone, site_url, SAMPLE)
    open_page(phone, site_url, ashes.GAME)
    expect(phone.locator(":checked:visible")).to_have_count(2)
    press(phone, "Clear the ticks")
    phone.reload()
    expect(phone.locator(":checked")).to_have_count(0)
    press(phone, "Bring back the ticks")
    expect(phone.get_by_label("3 Mist Typhoon")).to_be_checked()
    phone.get_by_role("link", name="Go on from move 6").tap()
    expect(phone.get_by_text("North plays Hammer Knight.").first).to_be_in_viewport()


def test_damaged_entries_are_set_aside_and_the_page_works(phone, site_url):
    store(phone, site_url, {name: {"version": 1, "value": "length"} for name in ("checklists:fox", "first round:fox")})
    open_page(phone, site_url, fox.GAME)
    expect(phone.locator(".damaged")).to_have_count(2)
    expect(phone.locator("#call")).to_contain_text("Ready?")


@pytest.mark.slow
def test_with_storage_blocked_the_tab_keeps_the_work_and_says_so(phone, site_url):
    phone.add_init_script(BLOCKED_STORAGE)
    open_page(phone, site_url, fox.GAME)
    phone.get_by_label("Keys, 1 to 11").tap()
    press(phone, "Next")
    expect(phone.locator("#not-saved")).to_contain_text("not saving")
    phone.reload()
    expect(phone.get_by_label("Keys, 1 to 11")).to_be_checked()
    expect(phone.locator("#place")).to_contain_text("1 of")


def test_the_home_page_the_course_and_the_aid_lead_to_it(phone, site_url):
    for path in ("index.html", "learn/index.html", "learn/fox/index.html", "rules/fox/aid.html"):
        phone.goto(site_url + path)
        phone.get_by_role("link", name="Teach it tonight").first.tap()
        phone.wait_for_url("**/tonight/fox/index.html")


def test_the_search_finds_it(page, site_url):
    wanted = {
        "How do I set up Ashes": "tonight/ashes/index.html",
        "ashes setup": "tonight/ashes/index.html",
        "setting up duet": "tonight/duet/index.html",
        "how to teach the fox in the forest": "tonight/fox/index.html",
        "what is in the ashes box": "tonight/ashes/index.html#box",
        "duet components": "tonight/duet/index.html#box",
    }
    assert dict(zip(wanted, first_hits(page, site_url, wanted), strict=True)) == wanted
    first_hits(page, site_url, ["what is in the box"])
    hits = page.locator(".hits a").evaluate_all("(links) => links.slice(0, 3).map((link) => link.href)")
    assert set(hits) == {f"{site_url}tonight/{game.name}/index.html#box" for game in GAMES if game.name != "reborn"}


@pytest.mark.slow
def test_it_works_offline(phone, server):
    phone.goto(f"{server.url}offline/")
    press(phone, "Keep offline")
    phone.wait_for_selector("#status[data-state=kept]")
    phone.context.new_cdp_session(phone).send("Network.clearBrowserCache")
    server.is_down = True
    open_page(phone, server.url, ashes.GAME)
    press(phone, "Next")
    expect(phone.locator("#place")).to_contain_text("1 of")
    expect(phone.locator("#board")).to_contain_text("Aradel")
