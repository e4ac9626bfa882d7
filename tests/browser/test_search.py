"""The search box."""

import pytest
from playwright.sync_api import expect

from foxfire_lite.pages.rules.rules import card_names
from foxfire_lite.rendering.prose import plain_text
from tests.browser.harness import PHONE
from tests.browser.phrasings import PHRASINGS, TARGET, first_hits, score
from tests.pages import GAMES, QUESTIONS, answer_path


def test_the_phrasings_are_many_and_half_are_held_out():
    assert len({phrasing.words for phrasing in PHRASINGS}) == len(PHRASINGS) >= 100
    assert sum(phrasing.half == "held-out" for phrasing in PHRASINGS) >= len(PHRASINGS) // 2
    assert {phrasing.question for phrasing in PHRASINGS} <= set(QUESTIONS)


@pytest.mark.parametrize("half", ["tuning", "held-out"])
def test_players_words_find_the_right_answer_first(page, site_url, half):
    right, asked = score(page, site_url, half)
    assert right >= TARGET * asked


def test_a_title_a_rule_id_and_a_card_name_each_find_that_very_thing(page, site_url):
    wanted = {plain_text(question.title): answer_path(key) for key, question in QUESTIONS.items()}
    wanted["reborn"] = "guides/ashes/first-edition-and-reborn/index.html"
    for game in GAMES:
        book = f"rules/{game.name}/index.html#"
        wanted |= {id.lower(): book + id for id in list(game.rules)[::10]}
        wanted |= {name: book + id for id, name in card_names(game).items()}
    assert dict(zip(wanted, first_hits(page, site_url, wanted), strict=True)) == wanted


def test_a_hit_shows_its_game_and_its_answer_and_back_finds_the_hits_again(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url)
    page.get_by_role("searchbox").press_sequentially("two nines")
    hit = page.locator(".hits a").first
    expect(hit.locator(".hit-game")).to_have_text("The Fox in the Forest")
    expect(hit).to_contain_text(plain_text(QUESTIONS["fox/two-witches"].answer))
    expect(hit).to_be_in_viewport(ratio=1)
    hit.tap()
    page.wait_for_url("**/two-witches/*")
    page.go_back()
    expect(hit).to_contain_text("Two Witches")


def test_a_misspelling_is_forgiven_and_a_game_can_be_chosen(page, site_url):
    page.goto(site_url + "questions/index.html?q=wich+trump")
    expect(page.locator(".hits strong").first).to_contain_text("Witch")
    page.get_by_role("group", name="Game").get_by_role("button", name="Duet").click()
    expect(page.locator(".hit-game").first).to_contain_text("Duet")
    expect(page.locator(".hit-game", has_not_text="Duet")).to_have_count(0)
    page.get_by_role("link", name="Open the rule book").click()
    page.wait_for_url("**/rules/duet/index.html")


def test_no_match_offers_the_referee_and_the_rule_book(page, site_url):
    assert first_hits(page, site_url, ["zxqvk", "<zxq>", "the", "?!"]) == [""] * 4
    expect(page.get_by_text("Nothing matches that")).to_be_visible()
    expect(page.get_by_role("link", name="Open the rule book")).to_be_visible()
    page.get_by_role("link", name="Set it up in the referee").click()
    page.wait_for_url("**/referee/index.html*")


def test_an_index_that_cannot_be_downloaded_is_reported_and_tried_again(page, site_url):
    page.route("**/search.json", lambda route: route.abort())
    page.goto(site_url + "index.html?q=swans")
    expect(page.get_by_text("The search could not be downloaded")).to_be_visible()
    page.unroute("**/search.json")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".hits a").first).to_be_focused()
    page.problems.clear()
