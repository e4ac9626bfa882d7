"""My decks, the deck builder and the lobby's set-up: what was made in them is kept, and can be played and shared."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from tests.browser.axe import check_access
from tests.browser.harness import PHONE
from tests.browser.held_download import HeldDownload
from tests.browser.plain_pages import BLOCKED_STORAGE, is_too_wide, play_moves, press, shared, visit
from tests.browser.test_host import fail_to_start
from tests.browser.test_storage import store
from tests.browser.wandering import ENGINES_WORKER, PageOfWork, wander
from tests.marks import slow_but_the_first

SAMPLES = Path(__file__).parents[1] / "samples"
STORED = json.loads((SAMPLES / "deck-storage-1.json").read_bytes())
LINK = (SAMPLES / "deck-link-1.txt").read_text(encoding="utf-8").strip()
NOAHS = str(ashes.DECKS["noah"])
LESSON = "learn/ashes/index.html#step-9"


def deck_list(page):
    return page.get_by_role("group", name="Deck builder").get_by_label("Deck list")


def names_in_lobby(page):
    return page.locator("#deck-list h3")


def chosen(page, seat):
    return page.locator(f'select[data-key="{seat}"] option:checked')


def test_a_pasted_list_is_mended_kept_named_and_played_with_its_first_five(phone, site_url):
    five = ("Fade Away", "Shadow Counter", "Stormwind Sniper", "Summon False Demon", "Summon Sleeping Widows")
    phone.goto(f"{site_url}play/?game=ashes")
    phone.get_by_label("South's deck").select_option(label="A deck list of my own")
    phone.get_by_label("South's deck list").fill(NOAHS.replace("Fade Away", "Fade Awry"))
    press(phone, "Start the game")
    expect(phone.locator("#problem")).to_contain_text("Did you mean Fade Away?")
    phone.get_by_label("South's deck list").fill(f"{NOAHS}\nFirst Five: {', '.join(five)}")
    expect(phone.locator(".problem:not(:empty)")).to_have_count(0)

    press(phone, "Keep South's list in My decks")
    expect(deck_list(phone)).to_be_visible()
    phone.get_by_label("Deck name").fill("<b>Widows</b>")
    assert not is_too_wide(phone)
    check_access(phone, "main")
    press(phone, "Play")
    play_moves(phone, "suggested five")
    assert shared(phone).players[0].first_five == five

    press(phone, "All games")
    expect(names_in_lobby(phone)).to_have_text(["<b>Widows</b>"])
    phone.get_by_label("South's deck").select_option(label="Coal: The Iron Men")
    phone.get_by_label("North's deck").select_option(label="My deck: <b>Widows</b>")
    check_access(phone, "main")
    press(phone, "Start the game")
    play_moves(phone, "suggested five")
    assert shared(phone).players[1].first_five == five


def test_the_stored_sample_is_shown_without_python_and_a_deletion_is_undone_after_a_reload(phone, site_url):
    store(phone, site_url, STORED)
    HeldDownload(phone, ENGINES_WORKER)
    phone.goto(f"{site_url}play/")
    expect(chosen(phone, "south")).to_have_text("My deck: Zoë's rhinos")
    expect(phone.get_by_label("North's deck list")).to_have_value("Jessa\n3 Fe")
    expect(phone.locator('[data-key="opponent = expert"]')).to_have_attribute("aria-pressed", "true")
    press(phone, "Delete")
    expect(chosen(phone, "south")).to_contain_text("Aradel")
    phone.reload()
    press(phone, "Undo")
    expect(chosen(phone, "south")).to_have_text("My deck: Zoë's rhinos")
    phone.get_by_text("Deleted decks (1)").tap()
    press(phone, "Bring back")
    expect(names_in_lobby(phone)).to_have_text(["Zoë's rhinos", "Noah's deck"])


@pytest.mark.slow
def test_a_link_adds_its_deck_and_never_overwrites_one(phone, site_url):
    phone.goto(f"{site_url}play/#{LINK}")
    expect(phone.locator("#deck-news")).to_contain_text("added to My decks")
    press(phone, "Molten Gold: 3. One fewer")
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("this has 29")
    press(phone, "Play")
    expect(phone.locator(".deck-editor > [role=status]")).to_contain_text("cannot be played yet")
    press(phone, "Copy link")
    expect(phone.locator(".deck-editor > [role=status]")).to_contain_text("is copied")
    changed = phone.evaluate("navigator.clipboard.readText()")

    phone.goto(f"{site_url}play/#{LINK}")
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("ready to play")
    visit(phone, changed)
    expect(phone.locator("#deck-news")).to_contain_text("You have this deck already")
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("this has 29")
    phone.goto(f"{site_url}play/index.html#{LINK[:-20]}")
    expect(phone.locator("#problem")).to_contain_text("cut short")
    expect(names_in_lobby(phone)).to_have_text(["Zoë's rhinos (2)", "Zoë's rhinos"])


@pytest.mark.slow
def test_the_lessons_deck_is_undone_after_a_reload_and_played(phone, site_url):
    phone.goto(site_url + LESSON)
    press(phone, "Take out all cards")
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("this has 0")
    phone.reload()
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("this has 0")
    phone.locator(".ff-builder [data-do=undo]").tap()
    press(phone, "Play")
    phone.wait_for_url("**/play/**")
    play_moves(phone, "pick Iron Worker")
    press(phone, "All games")
    expect(names_in_lobby(phone)).to_have_text(["Aradel's deck"])


@pytest.mark.slow
def test_what_is_typed_in_the_lesson_before_python_starts_is_kept(page, site_url):
    worker = HeldDownload(page, ENGINES_WORKER)
    page.goto(site_url + LESSON)
    deck_list(page).fill("Jessa\n3 Fe")
    page.reload()
    worker.finish()
    expect(deck_list(page)).to_have_value("Jessa\n3 Fe")


@pytest.mark.slow
def test_the_builders_address_gives_the_deck_to_another_browser(phone, new_page, site_url):
    phone.goto(f"{site_url}play/")
    press(phone, "Build a deck: Ashes, first edition (2015)")
    deck_list(phone).fill(NOAHS)
    phone.wait_for_url("**#deck.1.*")
    other = new_page()
    other.goto(phone.url)
    expect(deck_list(other)).to_have_value(NOAHS)


@pytest.mark.slow
def test_a_builder_follows_another_tab(page, site_url):
    page.goto(f"{site_url}play/#{LINK}")
    expect(deck_list(page)).to_be_visible()
    other = page.context.new_page()
    other.goto(page.url)
    deck_list(other).fill(NOAHS)
    expect(deck_list(page)).to_have_value(NOAHS)


@pytest.mark.slow
def test_with_storage_blocked_a_deck_lasts_in_its_tab(new_page, site_url):
    page = new_page(**PHONE)
    page.add_init_script(BLOCKED_STORAGE)
    page.goto(f"{site_url}play/")
    press(page, "Build a deck: Ashes, first edition (2015)")
    deck_list(page).fill(NOAHS)
    expect(page.locator("#not-saved")).to_contain_text("not saving your decks")
    expect(page.locator(".ff-builder-verdict")).to_contain_text("ready to play")
    press(page, "Back to My decks")
    page.reload()
    expect(names_in_lobby(page)).to_have_text(["The Shadows of Viros"])


@pytest.mark.slow
def test_a_list_that_is_too_long_is_refused_and_kept(page, site_url):
    page.goto(f"{site_url}play/#{LINK}")
    deck_list(page).fill("x" * 10_001)
    page.reload()
    expect(page.locator(".ff-error")).to_contain_text("at most 10,000")
    expect(deck_list(page)).to_have_value("x" * 10_001)
    page.locator(".ff-builder [data-do=undo]").click()
    expect(page.locator(".ff-builder-verdict")).to_contain_text("ready to play")


@pytest.mark.slow
def test_a_kept_deck_opens_after_python_has_failed_once_and_back_leaves_it(phone, site_url):
    store(phone, site_url, STORED)
    download = HeldDownload(phone, "**/*.wasm")
    phone.goto(f"{site_url}play/?game=fox")
    press(phone, "Edit")
    expect(phone.locator("#builder .engine-note")).to_contain_text("Starting")
    fail_to_start(phone, download)
    download.finish()
    press(phone, "Try again")
    expect(phone.locator(".ff-builder-verdict")).to_contain_text("ready to play")
    phone.go_back()
    expect(names_in_lobby(phone)).to_be_visible()


def test_answers_in_the_address_are_taken_once_and_displace_no_typed_list(page, site_url):
    store(page, site_url, STORED)
    page.goto(f"{site_url}play/?game=ashes&answers=" + json.dumps({"south": "saria", "north list": "Noah"}))
    expect(page.get_by_label("North's deck list")).to_have_value("Noah")
    expect(names_in_lobby(page)).to_have_text(["Unnamed deck", "Zoë's rhinos"])
    page.get_by_label("South's deck").select_option(label="Coal: The Iron Men")
    page.reload()
    expect(chosen(page, "south")).to_have_text("Coal: The Iron Men")


class TheLobby(PageOfWork):
    area = "#lobby"
    is_shown_without_python = True

    def __init__(self, site_url):
        self.site_url = site_url

    def open(self, page):
        store(page, self.site_url, STORED)
        page.goto(f"{self.site_url}play/?game=ashes")

    def act(self, page, random):
        kinds = ["#games button", "#set-up button[data-key]", "#set-up select", "#set-up textarea"]
        kinds += ["#deck-list button:text-is('Delete'), #decks-status button"]
        control = random.choice(
            page.locator(random.choice([kind for kind in kinds if page.locator(kind).count()])).all()
        )
        tag = control.evaluate("(control) => control.localName")
        if tag == "select":
            control.select_option(index=random.choice([0, 1, control.locator("option").count() - 1]))
        elif tag == "textarea":
            control.press_sequentially(random.choice(["\n2 Iron W", "x", "\n\n"]))
        else:
            control.click()

    act_without_python = act

    def settle(self, page):
        self.settle_without_python(page)
        expect(page.locator("#set-up")).to_have_attribute("aria-busy", "false")

    def settle_without_python(self, page):
        expect(page.locator("#set-up:not([inert]) .form").first).to_be_visible()

    def work(self, page):
        return (
            page.locator("#lobby [aria-pressed=true], #set-up option:checked, #decks").all_text_contents(),
            [box.input_value() for box in page.locator("#set-up textarea").all()],
        )


class TheBuilder(PageOfWork):
    area = ".deck-editor"

    def __init__(self, address):
        self.address = address

    def open(self, page):
        page.goto(self.address)
        page.get_by_role("button", name="Iron Worker: 3. One fewer").click()
        expect(page.locator(".ff-builder-verdict")).to_contain_text("this has 29")

    def act(self, page, random):
        kind = random.choice(
            ["[data-step]:not([aria-disabled=true])", ".ff-ashes-press", "textarea:visible", "input", "[data-do]"]
        )
        control = random.choice(page.locator(self.area).locator(kind).all())
        if kind in ("textarea:visible", "input"):
            control.press_sequentially(random.choice(["2 Iron W", "é", "Fear "]))
        else:
            control.click(force=True)

    def settle(self, page):
        expect(page.locator(".deck-editor > [aria-busy=false] .ff-root:not([data-busy]) .ff-builder")).to_be_visible()
        expect(page.locator(".deck-head")).not_to_have_attribute("inert", "")

    def work(self, page):
        return page.get_by_label("Deck name").input_value(), deck_list(page).input_value()


SEEDS = slow_but_the_first([1, 2, 3])


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_wandering_in_the_lobby(page, site_url, seed):
    wander(page, TheLobby(site_url), seed)


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.slow
def test_wandering_in_the_lobbys_builder(page, site_url, seed):
    wander(page, TheBuilder(f"{site_url}play/#{LINK}"), seed)


@pytest.mark.slow
@pytest.mark.parametrize("seed", [4, 5])
def test_wandering_in_the_lessons_builder(page, site_url, seed):
    wander(page, TheBuilder(site_url + LESSON), seed)
