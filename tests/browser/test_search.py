"""The search box: ranking rules, knowing the game, and saying what is not covered."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from foxfire_lite.pages.search.wordings import wordings
from foxfire_lite.rendering.addresses import rule_page_url
from foxfire_lite.rendering.games import card_names
from foxfire_lite.rendering.prose import plain_text
from tests.browser.asking import ask, first_hits, missed_targets, read_set, replies_to, rule_scores
from tests.browser.harness import PHONE
from tests.browser.stored import put, sample
from tests.pages import GAMES, QUESTIONS, answer_path

OPENS_WITH_A_VERDICT = re.compile(r"(Yes|No|Not \w+)[,:.]")


def game_button(page, name):
    return page.get_by_role("group", name="Game").get_by_role("button", name=name)


@pytest.mark.parametrize("with_game", [True, pytest.param(False, marks=pytest.mark.slow)])
def test_players_words_find_their_rule_and_never_another_questions_yes_or_no(page, site_url, with_game):
    pairs = replies_to(page, site_url, read_set("tuning"), with_game=with_game)
    assert missed_targets(rule_scores(pairs), with_game=with_game) == []
    titles = {plain_text(question.title).lower() for question in QUESTIONS.values()}
    own_words = [reply for asked, reply in pairs if asked.words.lower().rstrip("?") + "?" not in titles]
    assert [hit.text for reply in own_words for hit in reply.hits if OPENS_WITH_A_VERDICT.match(hit.text)] == []


def test_a_basic_question_gets_the_rule_that_answers_it(page, site_url):
    wanted = {
        "can I attack an exhausted unit": "ASH-ATTACK-UNIT",
        "does a witch beat a trump": "FOX-WITCH-RANK",
        "can a trump ten beat the wich": "FOX-WITCH-RANK",
        "can the swan win a trick": "FOX-SWAN-WINS",
        "do I have to follow suit in fox": "FOX-FOLLOW",
        "duet how do we score": "DUET-SCORE",
        "how many rounds in fox duet": "DUET-ROUNDS",
        "can a tapped creature block": "ASH-BLOCK ASH-EXHAUST",
    }
    replies = ask(page, site_url, wanted)
    assert [words for words, reply in zip(wanted, replies, strict=True) if not reply.finds(wanted[words])] == []


def test_a_question_that_two_games_share_is_not_answered_for_one_of_them(page, site_url):
    (reply,) = ask(page, site_url, ["do I have to follow suit"])
    assert not reply.is_sure and "Did you mean" in reply.said
    assert reply.finds("FOX-FOLLOW", among=2) and reply.finds("DUET-FOLLOW", among=2)
    (reply,) = ask(page, site_url, ["do I have to follow suit"], "duet")
    assert reply.is_sure and reply.finds("DUET-FOLLOW")


def test_what_is_not_covered_is_said_to_be(page, site_url):
    outside = [
        "how do you shoot the moon in hearts",
        "wer gewinnt den Stich?",
        "кто берёт взятку",
        "where can i buy it",
    ]
    outside += ["how does the Chimera attack", "what do astral dice do in ashes ascendancy"]
    for words, reply in zip(outside, ask(page, site_url, outside), strict=True):
        assert "covered" in reply.said and not reply.is_sure, words


def test_a_title_a_rule_id_and_a_card_name_each_find_that_very_thing(page, site_url):
    for chosen, games in [("", ["fox", "duet", "ashes"]), ("reborn", ["reborn"])]:
        asked = {key: question for key, question in QUESTIONS.items() if key.startswith("reborn/") == bool(chosen)}
        wanted = {plain_text(question.title): answer_path(key) for key, question in asked.items()}
        for game in (game for game in GAMES if game.name in games):
            wanted |= {id.lower(): rule_page_url(game.name, id) for id in list(game.rules)[::10]}
            wanted |= {name: rule_page_url(game.name, id) for id, name in card_names(game).items()}
        found = [reply.hits[0].url if reply.hits else "" for reply in ask(page, site_url, wanted, chosen)]
        assert dict(zip(wanted, found, strict=True)) == wanted


def test_a_lesson_leads_when_it_is_the_question_and_back_finds_the_hits_again(new_page, site_url):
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


def test_one_tap_leads_to_the_rules_table_and_the_box_then_knows_the_game(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url)
    page.get_by_role("searchbox").fill("do we add the footprints of both cards together")
    expect(page.locator("[data-sure] a").first).to_be_in_viewport(ratio=1)
    page.locator("[data-sure] a").first.tap()
    duet = next(game for game in GAMES if game.name == "duet")
    expect(page.locator("#answer")).to_have_text(wordings(duet)["DUET-MOVE"].answer)
    expect(page.locator(".ff-table")).to_be_visible()

    page.goto(site_url + "index.html?q=do+I+have+to+follow+suit")
    expect(page.locator("[data-sure]")).to_have_attribute("data-rules", "DUET-FOLLOW")
    expect(game_button(page, "Duet")).to_have_attribute("aria-pressed", "true")
    page.get_by_role("searchbox").fill("how many dice do I roll")
    expect(game_button(page, "Ashes")).to_have_attribute("aria-pressed", "true")


def test_a_name_overrules_the_page_and_a_tap_overrules_the_name(page, site_url):
    put(page, site_url, sample("search-storage-1.json"))
    page.goto(site_url + "questions/index.html?q=who+leads+first")
    expect(game_button(page, "Fox")).to_have_attribute("aria-pressed", "true")
    page.goto(site_url + "questions/index.html?q=duet+how+do+we+score&game=fox")
    expect(page.locator("[data-hit]").first).to_have_attribute("data-rules", "DUET-SCORE")
    game_button(page, "Fox").click()
    expect(page.locator("[data-hit]").first).to_have_attribute("data-rules", re.compile("FOX-SCORE"))
    expect(page.locator(".hit-game", has_text="Duet")).to_have_count(0)
    page.get_by_role("link", name="Open the rule book").click()
    page.wait_for_url("**/rules/fox/index.html")


def test_a_general_question_gets_the_rule_and_not_a_lesson_on_one_corner_of_it(page, site_url):
    replies = ask(page, site_url, ["what does the fox do", "what does the 5 do", "what does the 1 do"], "fox")
    assert [reply.hits[0].url for reply in replies] == [
        rule_page_url("fox", id) for id in ("FOX-FOX", "FOX-WOOD", "FOX-SWAN")
    ]


def test_another_games_cards_are_answered_when_the_chosen_game_has_no_answer(page, site_url):
    (reply,) = ask(page, site_url, ["Hammer Knight vs Living Doll"], "fox")
    assert reply.game == "ashes" and reply.finds("ASH-CARD-LIVING-DOLL")


def test_a_corrected_reading_is_there_after_back(page, site_url):
    page.goto(site_url + "index.html?q=I+led+9+of+bells+she+played+9+of+keys")
    page.locator("[data-hit=situation]").get_by_role("button", name="Keys", exact=True).click()
    expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "follower")
    page.get_by_role("link", name="Open the rule book").click()
    page.wait_for_url("**/rules/fox/index.html")
    page.go_back()
    expect(page.locator("[data-winner]")).to_have_attribute("data-winner", "follower")


def test_no_match_offers_the_referee_and_the_rule_book(page, site_url):
    assert first_hits(page, site_url, ["zxqvk", "<zxq>", "the", "?!"]) == [""] * 4
    expect(page.get_by_text("Try a card's name")).to_be_visible()
    expect(page.get_by_role("link", name="Open the rule book")).to_be_visible()
    page.get_by_role("link", name="Set it up in the referee").click()
    page.wait_for_url("**/referee/index.html*")


@pytest.mark.parametrize("stored", ["search-storage-1.json", "box-storage-1.json"])
def test_all_that_the_box_loads_is_small(page, site_url, stored):
    put(page, site_url, sample(stored))
    page.goto(site_url + "questions/index.html")
    page.wait_for_load_state("networkidle")
    responses = []
    page.on("response", lambda response: responses.append(response))
    for words in [
        "trump is moons, I led the 9 of bells and she played the 10 of moons",
        "Hammer Knight vs Living Doll",
    ]:
        page.get_by_role("searchbox").fill(words)
        expect(page.locator("#hits")).to_have_attribute("data-query", words)
    page.wait_for_load_state("networkidle")
    assert 50_000 < sum(len(gzip.compress(response.body())) for response in responses) <= 200_000


def test_an_index_that_cannot_be_downloaded_is_reported_and_tried_again(page, site_url):
    page.route("**/search.json", lambda route: route.abort())
    page.goto(site_url + "index.html?q=swans")
    expect(page.get_by_text("The search could not be downloaded")).to_be_visible()
    page.unroute("**/search.json")
    page.get_by_role("button", name="Search").click()
    expect(page.locator(".hits a").first).to_be_focused()
    page.problems.clear()
