"""One Ashes, two boxes: the question, and the pages and the search that follow its answer."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.asking import ask
from tests.browser.courses import finish_course
from tests.browser.harness import PHONE
from tests.browser.on_screen import SMALL_PHONE
from tests.browser.plain_pages import is_too_wide, wait_until_drawn
from tests.browser.reborn_game import play_reborn_to_its_end
from tests.browser.stored import put, sample

pytestmark = pytest.mark.slow


@pytest.fixture
def owner(new_page, site_url):
    """A phone whose owner has said that their box is Reborn."""
    page = new_page(**PHONE)
    put(page, site_url, sample("box-storage-1.json"))
    return page


def question(page):
    return page.get_by_role("group", name="Which box do you have?")


def test_the_front_door_asks_once_and_the_answer_can_be_changed(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url)
    expect(page.get_by_role("heading", level=2, name="Ashes")).to_have_count(1)
    expect(page.locator(".edition:visible")).to_have_count(0)
    page.get_by_text("Not sure, or another box?").tap()
    expect(question(page)).to_contain_text(re.compile("Ascendancy.*not covered"))
    assert not is_too_wide(page)
    page.get_by_role("link", name="I have no box yet").tap()
    page.reload()
    expect(page.locator("#reborn")).to_be_visible()
    expect(question(page)).to_be_hidden()
    expect(page.locator("#ashes")).to_be_hidden()

    page.locator("#reborn").get_by_role("link", name="Rules", exact=True).tap()
    expect(page.get_by_role("complementary", name="Edition")).to_contain_text("your box")
    page.get_by_role("link", name="Change box").tap()
    question(page).get_by_role("link", name="First edition 2015").tap()
    expect(page.locator("#ashes")).to_be_in_viewport()
    expect(page.locator("#reborn")).to_be_hidden()


def test_with_no_script_the_front_door_has_both_editions(new_page, site_url):
    page = new_page(java_script_enabled=False, **PHONE)
    page.goto(site_url)
    question(page).get_by_role("link", name="First edition 2015").tap()
    expect(page.locator("#ashes")).to_be_in_viewport()
    page.locator("#ashes").get_by_role("link", name="Rules", exact=True).tap()
    page.get_by_role("link", name="For Reborn").tap()
    page.wait_for_url("**/rules/reborn/index.html")


def test_with_no_storage_the_answer_still_shows_its_edition(new_page, site_url):
    page = new_page(**PHONE)
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })")
    page.goto(site_url)
    question(page).get_by_role("link", name="Reborn 2021").tap()
    expect(page.locator("#reborn")).to_be_in_viewport()


def test_a_released_address_stays_the_first_editions_and_leads_to_the_same_page(owner, site_url):
    owner.goto(site_url + "rules/ashes/ash-unitguard/index.html")
    bar = owner.get_by_role("complementary", name="Edition")
    expect(bar).to_contain_text("First edition Your box is Reborn")
    assert not is_too_wide(owner)
    bar.get_by_role("link", name="For Reborn").tap()
    expect(owner.locator("#answer")).to_contain_text("once in a round")
    expect(owner.locator(".across .rule-id")).to_have_text(["ASH-GUARD", "ASH-UNITGUARD"])
    owner.goto(site_url + "questions/ashes/sympathy-pain-race/index.html")
    bar.get_by_role("link", name="For Reborn").tap()
    owner.wait_for_url("**/questions/reborn/sympathy-pain/index.html")


@pytest.mark.parametrize("folder", ["learn", "questions", "rules"])
def test_a_list_shows_the_chosen_edition_unless_its_address_names_the_other(owner, site_url, folder):
    owner.goto(f"{site_url}{folder}/index.html")
    expect(owner.locator("#ashes")).to_be_hidden()
    owner.locator("#reborn").get_by_role("link", name="For the first edition").tap()
    expect(owner.locator("#ashes").get_by_text("Your box is Reborn")).to_be_in_viewport()
    expect(owner.locator("#reborn")).to_be_hidden()


@pytest.mark.parametrize("folder", ["play", "referee", "lab", "teach"])
def test_a_row_of_games_has_one_ashes_and_a_way_to_the_other(owner, site_url, folder):
    owner.goto(f"{site_url}{folder}/index.html")
    ashes = owner.get_by_role("group", name="Game", exact=True).get_by_role("button", name="Ashes")
    expect(ashes).to_have_text(re.compile("Reborn"))
    ashes.tap()
    owner.get_by_role("button", name="For the first edition").tap()
    expect(ashes).not_to_have_text(re.compile("Reborn"))
    expect(ashes).to_have_attribute("aria-pressed", "true")
    expect(owner.get_by_text("Your box is Reborn")).to_be_visible()


def test_a_changed_card_shows_both_versions_and_an_unchanged_one_says_so(page, site_url):
    for start in ("rules/ashes/ash-card-", "rules/reborn/ashr-card-"):
        page.goto(f"{site_url}{start}iron-rhino/index.html")
        attack = page.locator(".versions tr", has=page.get_by_role("rowheader", name="Attack"))
        expect(attack.locator("del, ins")).to_have_text(["5", "7"])
        page.goto(f"{site_url}{start}mist-spirit/index.html")
        expect(page.locator(".across")).to_contain_text("Mist Spirit is the same in both editions.")


def test_a_query_chooses_its_edition_by_name_by_card_and_otherwise_by_the_box(page, owner, site_url):
    wanted = {
        "how often can my phoenixborn guard": ("ashes", "reborn"),
        "how often can my phoenixborn guard in reborn": ("reborn", "reborn"),
        "ashes 1.5 how often can my phoenixborn guard": ("reborn", "reborn"),
        "first edition: how often can my phoenixborn guard": ("ashes", "ashes"),
        "what does close combat do": ("reborn", "reborn"),
        "Cover": ("reborn", "reborn"),
        "what does leech warrior do": ("ashes", "ashes"),
    }
    replies = zip(ask(page, site_url, wanted), ask(owner, site_url, wanted), strict=True)
    assert {words: (one.game, other.game) for words, (one, other) in zip(wanted, replies, strict=True)} == wanted
    (reply,) = ask(page, site_url, ["does a blocker have to counter"], "reborn")
    assert reply.is_sure and reply.finds("ASHR-COUNTER")


def test_with_no_box_an_answer_that_differs_says_so_and_one_that_does_not_is_left_alone(page, site_url):
    page.goto(site_url + "index.html?q=what+does+the+charm+dice+power+do")
    page.get_by_role("link", name="If your box is Reborn, this may differ").click()
    page.wait_for_url("**/reborn/**")
    page.goto(site_url + "index.html?q=can+golden+veil+stop+fade+away+in+ashes&game=ashes")
    expect(page.get_by_role("link", name="If your box is Reborn, this may differ")).to_be_visible()
    page.get_by_role("button", name="Ask this of Reborn").click()
    expect(page.locator("[data-sure]")).to_contain_text(re.compile("Ashes Reborn.*Yes"))
    page.goto(site_url + "index.html?q=ASH-MEDITATE")
    expect(page.locator("[data-sure]")).to_be_visible()
    expect(page.locator(".hit-elsewhere")).to_have_count(0)


def test_an_owner_who_asks_about_the_other_boxs_card_is_told_that_theirs_has_none(owner, site_url):
    owner.goto(site_url + "index.html?q=what+does+spiked+armor+do")
    owner.get_by_role("link", name="Your box is Reborn, which has no Spiked Armor: see what changed").click()
    expect(owner.locator("h1")).to_have_text("First edition or Reborn: what differs")


def test_the_deck_builder_names_its_edition_at_the_top(owner, site_url):
    owner.goto(site_url + "play/index.html")
    owner.get_by_role("button", name="Build a deck: Ashes, first edition").click()
    expect(owner.locator(".deck-edition")).to_have_text("A deck for the first edition. Your box is Reborn.")
    owner.get_by_label("Deck list").fill("Phoenixborn: Coal\n3 Cover\n3 Close Combat")
    owner.get_by_role("button", name="Open it in Reborn").click()
    expect(owner.locator(".deck-edition")).to_have_text("A deck for Reborn.")


def test_an_edition_that_cannot_be_downloaded_is_reported_and_tried_again(page, site_url):
    page.route("**/search-reborn.json", lambda route: route.abort())
    page.goto(site_url + "index.html?q=blocking+in+reborn")
    expect(page.get_by_text("The search could not be downloaded")).to_be_visible()
    page.unroute("**/search-reborn.json")
    page.get_by_role("button", name="Search").click()
    expect(page.locator("[data-hit]").first).to_have_attribute("data-rules", re.compile("ASHR-BLOCK"))
    page.problems.clear()


def test_an_owner_of_reborn_learns_it_plays_it_and_sees_both_editions_answer_a_question(new_page, site_url):
    page = new_page(**SMALL_PHONE, reduced_motion="reduce")
    page.goto(site_url)
    question(page).get_by_role("link", name="Reborn 2021").tap()
    page.locator("#reborn").get_by_role("link", name="Start the course").tap()
    expect(page.locator("#step-1")).to_have_attribute("data-open", "")
    finish_course(page, "reborn")
    assert play_reborn_to_its_end(page, site_url).is_over

    page.get_by_role("link", name="Foxfire home").tap()
    expect(page.locator("#reborn").get_by_role("link", name="Revisit the course")).to_be_visible()
    page.get_by_role("searchbox").fill("Can I answer a lethal hit with Sympathy Pain?")
    page.locator("[data-sure] a").first.tap()
    expect(page.locator("#answer")).to_contain_text("you have already lost")
    expect(page.locator(".other-answer")).to_contain_text("You do")
    wait_until_drawn(page)
    for words in ("First edition", "Reborn", "South wins", "North wins"):
        expect(page.locator(".ff-compare")).to_contain_text(words)
