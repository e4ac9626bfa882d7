"""What was put into the referee outlasts a reload, a stray tap and a discarded tab, and travels in the address."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import answer, linked, play_moves, press, shared, table_of, visit
from tests.browser.test_storage import store
from tests.browser.wandering import ENGINES_WORKER, PageOfWork, wander
from tests.marks import slow_but_the_first

SAMPLE = json.loads((Path(__file__).parents[1] / "samples" / "referee-storage-1.json").read_bytes())
EARLIER = json.loads((Path(__file__).parents[1] / "samples" / "earlier-pads-storage-1.json").read_bytes())
PAD = "referee/?game=fox&form=score"
BLAST = ashes.position(units=("", "Iron Worker"), dice=("natural class", "")).play(
    "use Aradel Summergaard", "pay", "target Iron Worker"
)
FIELDS = """() => [...document.querySelectorAll("#form .form-field")].map((field) => [
    field.dataset.field,
    field.querySelector("select, textarea")?.value ?? field.querySelector("input")?.checked ?? field.textContent,
    field.querySelector("[aria-pressed=true]")?.textContent,
])"""


def settle(page):
    expect(page.locator("#verdict")).to_have_attribute("aria-busy", "false")


def says(page, text):
    expect(page.locator("#headline")).to_contain_text(text)
    settle(page)


@pytest.mark.slow
def test_the_pad_takes_no_entry_until_its_rounds_are_shown(phone, site_url):
    phone.goto(site_url + PAD)
    answer(phone, "round 1 tricks = 7", "round 2 tricks = 3")
    python = HeldDownload(phone, ENGINES_WORKER)
    phone.reload()
    expect(phone.locator("#headline")).to_have_text("Opening the form…")
    expect(phone.locator("#form button")).to_have_count(0)
    python.finish()
    says(phone, "South 12, North 3.")


@pytest.mark.slow
def test_a_cleared_pad_outlasts_the_next_match_and_its_corrections(phone, site_url):
    store(phone, site_url, EARLIER)
    python = HeldDownload(phone, ENGINES_WORKER)
    phone.goto(site_url + PAD)
    phone.tap('[data-key="round 1 tricks = 9"]')
    expect(phone.locator("#form")).to_have_attribute("inert", "")  # a second tap would overwrite round 1
    python.finish()
    says(phone, "South 6, North 1.")
    press(phone, "Clear")
    answer(phone, "round 1 tricks = 5", "round 1 tricks = 3")
    phone.reload()
    says(phone, "South 6, North 0.")
    phone.get_by_text("Earlier pads").tap()
    expect(phone.locator("#earlier b")).to_have_text(["South 6, North 1.", "South 6, North 3."])
    phone.locator("#earlier button").last.tap()
    says(phone, "South 6, North 3.")
    expect(phone.locator("#earlier b")).to_have_text(["South 6, North 0.", "South 6, North 1."])


@pytest.mark.slow
def test_slips_on_the_pad_are_harmless_or_can_be_undone(phone, site_url):
    phone.goto(site_url + PAD)
    for tricks in ("round 1 tricks = 7", "round 2 tricks = 4"):
        button = phone.locator(f'[data-key="{tricks}"]')
        button.scroll_into_view_if_needed()
        place = button.bounding_box()
        button.click()
        settle(phone)
        assert button.bounding_box() == place  # so the second half of a double tap lands on the same button
        button.click()
    says(phone, "South 7, North 9.")

    answer(phone, "round 2 treasures 0 more", "round 2 treasures 1 more", "round 2 treasures 1 more")
    says(phone, "South 8, North 11.")
    expect(phone.locator('[data-key="round 2 treasures 0 more"]')).to_be_disabled()
    answer(phone, "round 2 tricks = 10")
    press(phone, "Undo change")
    says(phone, "South 8, North 11.")

    answer(phone, "section Round 1", "remove 1")
    says(phone, "South 2, North 8.")
    phone.reload()
    says(phone, "South 2, North 8.")
    press(phone, "Undo remove")
    says(phone, "South 8, North 11.")


def test_the_sample_of_a_pad_and_its_undo_is_read(phone, site_url):
    store(phone, site_url, SAMPLE)
    phone.goto(site_url + PAD)
    says(phone, "South 6, North 0.")
    expect(phone.get_by_text("Safari may forget")).to_be_visible()
    press(phone, "Undo remove")
    says(phone, "South 14, North 2.")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("form", "taps", "verdict"),
    [
        ("game=fox&form=score", ["round 1 tricks = 7"], "South 6, North 3."),
        pytest.param("game=duet&form=score", ["level = 2"], "20 points", marks=pytest.mark.slow),
    ],
    ids=["kept in storage", "kept in the tab"],
)
def test_clear_is_undone_after_a_reload_a_tap_on_the_chosen_tab_and_a_stray_entry(phone, site_url, form, taps, verdict):
    phone.goto(f"{site_url}referee/?{form}")
    answer(phone, *taps)
    says(phone, verdict)
    press(phone, "Clear")
    settle(phone)
    phone.reload()
    settle(phone)
    phone.tap("#forms [aria-pressed=true]")
    press(phone, "Clear")
    settle(phone)
    phone.locator("#form .form-buttons button").last.tap()
    settle(phone)
    press(phone, "Undo clear")
    says(phone, verdict)


@pytest.mark.slow
def test_a_pad_from_an_address_leaves_the_readers_own_alone(phone, site_url):
    phone.goto(site_url + PAD)
    answer(phone, "round 1 tricks = 7")
    theirs = phone.url
    answer(phone, "round 1 tricks = 2")
    expect(phone.locator("#linked")).to_be_hidden()

    visit(phone, theirs)
    says(phone, "South 6, North 3.")
    answer(phone, "round 2 tricks = 7")
    phone.get_by_role("link", name="Open my own pad").tap()
    says(phone, "South 6, North 0.")
    phone.go_back()
    says(phone, "South 12, North 6.")
    press(phone, "Make this my pad")
    visit(phone, site_url + PAD)
    says(phone, "South 12, North 6.")
    press(phone, "Undo replace")
    says(phone, "South 6, North 0.")


@pytest.mark.slow
def test_the_address_holds_a_changed_position_and_back_returns_to_it(phone, site_url):
    phone.goto(linked(site_url, "referee", BLAST))
    expect(phone.locator("#form")).to_contain_text("before the last 3 moves")
    answer(phone, "section North's cards")
    phone.select_option('[data-key="North units 1"]', label="Iron Rhino")
    expect(phone.locator("#reasons")).to_contain_text("That is a guess")
    settle(phone)
    changed = shared(phone)
    assert changed.piece("Iron Rhino").wounds == 2

    visit(phone, phone.url)
    table_of(phone)
    assert shared(phone) == changed
    phone.evaluate("(link) => (location.hash = new URL(link).hash)", linked(site_url, "referee", BLAST))
    expect(phone.locator('[data-key="North units 1"]')).to_have_value("Iron Worker")
    phone.go_back()
    expect(phone.locator('[data-key="North units 1"]')).to_have_value("Iron Rhino")

    press(phone, "Change the present position instead")
    expect(phone.locator('[data-field="North units 1 wounds"] b')).to_have_text("2")
    expect(phone.locator("#form")).not_to_contain_text("before the last")
    expect(phone.get_by_role("button", name="Undo restart")).to_be_visible()


@pytest.mark.slow
def test_a_move_that_was_taken_back_can_be_made_again_after_a_reload(phone, site_url):
    phone.goto(f"{site_url}referee/?game=fox&form=position")
    card = table_of(phone).locator('[data-move="1B"]')
    card.scroll_into_view_if_needed()
    top = phone.locator("#table").bounding_box()["y"]
    play_moves(phone, "1B")
    expect(phone.locator("#form")).to_contain_text("before the last move.")
    assert phone.locator("#table").bounding_box()["y"] == pytest.approx(top, abs=1)
    play_moves(phone, "7B")
    press(phone, "Undo")
    expect(phone.locator("#form")).to_contain_text("before the last move.")
    settle(phone)
    phone.reload()
    table_of(phone)
    press(phone, "Redo")
    expect(phone.locator("#form")).to_contain_text("before the last 2 moves")


class AForm(PageOfWork):
    """Any of the referee's forms, used by whatever controls it shows."""

    area = "#actions, #form"

    def __init__(self, address):
        self.address = address

    def open(self, page):
        page.goto(self.address)

    def settle(self, page):
        settle(page)

    def work(self, page):
        record = shared(page).record() if page.locator(".share").is_visible() else None
        return page.evaluate(FIELDS), page.locator("#verdict").text_content(), record

    def act(self, page, random):
        if random.random() < 0.15:
            page.click("#clear")
            settle(page)
            if page.locator("#undo").is_visible():
                page.click("#undo")
                settle(page)
        for _ in range(3):
            if folded := page.locator("#form details:not([open]) summary").all():
                random.choice(folded).click()
            controls = page.locator(
                "#form :is(button, input, select, textarea):not([aria-disabled=true], .form-action *)"
            )
            control = random.choice(controls.filter(visible=True).all())
            if options := control.locator("option").count():
                control.select_option(index=random.randrange(options))
            elif control.and_(page.locator("textarea")).count():
                control.fill(random.choice(["Fear", "2 Seal, Purge", "Fe"]))
            else:
                control.click()
            settle(page)


class ATrick(AForm):
    def open(self, page):
        super().open(page)
        page.click('[data-key="trump = S"]')


class APosition(AForm):
    def act(self, page, random):
        moves = page.locator("#table button[data-move][data-legal]:visible")
        if random.random() < 0.5 or not moves.count():
            super().act(page, random)
        else:
            table_of(page)
            random.choice(moves.all()).click()
            table_of(page)


WALKS = {
    "pad": (AForm, PAD),
    "trick": (ATrick, "referee/?game=duet&form=trick"),
    "ashes": (APosition, "referee/?game=ashes"),
}


@pytest.mark.parametrize("seed", slow_but_the_first([1, 2, 3]))
@pytest.mark.parametrize("name", WALKS)
@pytest.mark.slow
def test_wandering(page, site_url, name, seed):
    subject, address = WALKS[name]
    wander(page, subject(site_url + address), seed, most_acts=2)
