"""Reborn in a browser: its questions on a phone, a card's two versions, the referee, deck lists and a whole game."""

import pytest
from playwright.sync_api import expect

from foxfire import ashes, reborn
from foxfire_widgets import DeckBuilder, Picture, Table
from tests.browser.bare_widget import show
from tests.browser.harness import TIMEOUT_MS
from tests.browser.on_screen import (
    SMALL_PHONE,
    answer_on_screen,
    assert_each_on_screen,
    assert_on_screen,
    bring_into_view,
    move_on_screen,
    tap_on_screen,
)
from tests.browser.plain_pages import is_too_wide, linked, press, table_of
from tests.browser.reborn_game import play_reborn_to_its_end

pytestmark = pytest.mark.slow

CROWD = "Hammer Knight, Iron Worker, Anchornaut"
EVERY_DIE = ", ".join(f"{kind} {face}" for kind in reborn.dice.KINDS for face in ("power", "class"))
LINES = {
    "illusion": (
        {"units": (CROWD, CROWD), "dice": ("illusion power", EVERY_DIE), "hands": ("Cover", "Resummon")},
        ("use illusion power", "choose natural power", "decline"),
    ),
    "charm": (
        {"units": (CROWD, CROWD), "dice": ("charm power", "")},
        ("use charm power", "target Hammer Knight #2"),
    ),
    "close combat": (
        {
            "units": ("Hammer Knight, Gilder", "Iron Rhino, Anchornaut"),
            "hands": ("Close Combat", ""),
            "dice": ("natural power", ""),
        },
        ("play Close Combat", "choose Hammer Knight", "target Iron Rhino", "choose exhaustion"),
    ),
    "set aside": (
        {
            "units": ("Gilder (Root Armor, 2 wounds), Anchornaut", CROWD),
            "hands": ("", "Molten Gold"),
            "dice": ("", "2 natural class"),
            "turn": 1,
        },
        ("play Molten Gold", "target Gilder", "use Gilder", "target Anchornaut"),
    ),
    "gaze and copy": (
        {
            "units": ("Blue Jaguar, Iron Rhino", "Gilder, Iron Worker"),
            "hands": ("", "Strange Copy"),
            "dice": ("", "illusion power"),
            "guarded": (False, True),
        },
        (
            "attack phoenixborn",
            "send Blue Jaguar",
            "done",
            "use Blue Jaguar",
            "target Iron Worker",
            "play Strange Copy",
            "choose Gilder",
            "target Iron Rhino",
            "block Blue Jaguar with Gilder",
        ),
    ),
}


@pytest.fixture
def phone(new_page):
    return new_page(**SMALL_PHONE, reduced_motion="reduce")


@pytest.mark.parametrize("name", LINES)
def test_a_new_question_is_on_a_phones_screen_with_all_its_answers(phone, name):
    position, line = LINES[name]
    widget = Table(reborn.position(**position), viewpoint=None)
    table = show(phone, widget)
    bring_into_view(table)
    for move in line:
        assert_each_on_screen(table.locator(".ff-felt button[data-legal]:visible"))
        answer_on_screen(table, move_on_screen(table, move))
    assert [move for move in widget.state.moves if move in line][: len(line)] == list(line)


def test_every_card_has_an_emblem(phone):
    emblems = show(phone, Picture(list(reborn.CARDS.values()))).locator("use[href*='ashes-emblem-']")
    expect(emblems).to_have_count(78)
    assert emblems.evaluate_all("uses => uses.every((use) => document.querySelector(use.getAttribute('href')))")


def test_a_cards_pop_up_unfolds_into_its_two_versions(phone):
    table = show(phone, Picture(ashes.position(units=("Hammer Knight, Mist Spirit", ""))))
    table.locator('[data-label="Mist Spirit"]').tap()
    expect(table.locator(".ff-ashes-popup")).to_contain_text("the same in both editions")
    table.locator(".ff-ashes-popup").tap()
    table.locator('[data-label="Hammer Knight"]').tap()
    tap_on_screen(table.get_by_text("Both versions"))
    attack = table.locator("tr", has_text="Attack").first
    assert_on_screen(attack)
    expect(attack.locator("del, ins")).to_have_text(["4", "3"])
    assert_on_screen(table.get_by_text("Alert: It gets no exhaustion token").last)


def test_a_picture_shows_both_editions_and_the_errata(phone):
    picture = show(phone, Picture(reborn.GAME.card_versions("Three-Eyed Owl")))
    headings = ["First edition", "Reborn, with errata", "Reborn, as printed", "Reborn, with errata"]
    expect(picture.locator("thead th")).to_have_text(headings)
    assert not is_too_wide(phone)


def test_a_notebooks_deck_builder_moves_a_list_to_its_edition(phone):
    builder = DeckBuilder(str(reborn.DECKS["noah"]))
    show(phone, builder).get_by_role("button", name="Open it in Reborn").tap()
    expect(phone.locator("[data-ready]")).to_be_visible()
    assert isinstance(builder.deck, reborn.Deck)


def test_a_game_is_played_against_the_computer_to_its_end(phone, site_url):
    assert play_reborn_to_its_end(phone, site_url).outcome.rule == "ASHR-WIN"


def test_the_referee_plays_a_position_in_the_other_edition_or_says_why_not(phone, site_url):
    phone.goto(linked(site_url, "referee", ashes.position(hands=("Protect", ""), units=("Hammer Knight", "3 Gilder"))))
    phone.get_by_role("button", name="Play this in Reborn").tap(timeout=TIMEOUT_MS)
    expect(phone.locator("#obstacles li")).to_have_count(2, timeout=TIMEOUT_MS)
    phone.get_by_text("South's cards").tap()
    phone.locator('[data-field="South hand 1"] select').select_option("Molten Gold")
    phone.get_by_text("North's cards").tap()
    phone.locator('[data-field="North units 3"] select').select_option("Iron Worker")
    expect(table_of(phone).locator('[data-label="Iron Worker"]')).to_be_visible()
    press(phone, "Play this in Reborn")
    expect(phone.locator("#carried")).to_contain_text("in Reborn")
    for _ in range(2):
        expect(table_of(phone).locator('[data-label="Hammer Knight"] [data-value="attack"]')).to_have_text("3")
        phone.reload()
    press(phone, "Play this in the first edition")
    expect(phone.locator('#table [data-label="Hammer Knight"] [data-value="attack"]')).to_have_text("4")


def test_the_lobby_takes_a_list_to_its_edition_and_asks_about_the_errata(phone, site_url):
    phone.goto(f"{site_url}play/index.html?game=ashes")
    phone.get_by_label("South's deck").select_option(label="A deck list of my own")
    phone.get_by_label("South's deck list").fill(str(reborn.DECKS["noah"]), timeout=TIMEOUT_MS)
    phone.get_by_role("button", name="Open it in Reborn").tap(timeout=TIMEOUT_MS)
    phone.get_by_text("Errata: does your box").tap()
    press(phone, "Has no Peer (2021)")
    press(phone, "Start the game")
    expect(phone.locator('[data-move="pick Resummon"]')).to_be_visible()
    expect(phone.locator("#table .ff-edition")).to_contain_text("with the Owl of 2021")


def test_one_of_my_decks_moves_to_its_edition_and_stays_there(phone, site_url):
    phone.goto(f"{site_url}play/index.html?game=reborn&deck=mine")
    phone.get_by_label("Deck list", exact=True).fill(str(ashes.DECKS["coal"]), timeout=TIMEOUT_MS)
    phone.get_by_role("button", name="Open it in the first edition").tap(timeout=TIMEOUT_MS)
    for _ in range(2):
        expect(phone.locator("#builder [data-ready]")).to_be_visible(timeout=TIMEOUT_MS)
        expect(phone.locator("#builder .ff-edition")).to_have_text("first edition (2015)")
        phone.reload()
    press(phone, "Play")
    expect(phone.locator('[data-move="pick Protect"]')).to_be_visible(timeout=TIMEOUT_MS)
