"""Each game's rule book and player aid."""

import re

import pytest
from playwright.sync_api import expect

from foxfire import ashes
from tests.browser.harness import PHONE
from tests.browser.plain_pages import is_too_wide
from tests.browser.tables import follow_line
from tests.pages import GAMES

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def test_a_rule_is_played_out_in_its_live_example(new_page, site_url):
    page = new_page(**PHONE)
    page.goto(site_url + "rules/fox/#FOX-WITCH-TWO")
    rule = page.locator("#FOX-WITCH-TWO")
    expect(rule.locator(".statement")).to_be_in_viewport()
    rule.get_by_text("Live example").tap()
    follow_line(rule)
    expect(rule.locator(".ff-ruling[data-rule=FOX-WITCH-TWO]")).to_be_attached()
    assert not is_too_wide(page)


def test_a_book_searches_its_own_game_and_leads_to_a_rule(page, site_url):
    page.goto(site_url + "rules/duet/index.html")
    page.get_by_role("searchbox").fill("follow suit")
    expect(page.locator(".hit-game").first).to_contain_text("Duet")
    expect(page.locator(".hit-game", has_not_text="Duet")).to_have_count(0)
    page.get_by_role("searchbox").fill("duet-talk")
    page.locator(".hits a").first.click()
    page.get_by_role("link", name="DUET-TALK").click()
    expect(page.locator("#DUET-TALK")).to_be_in_viewport()


@each_game
def test_a_card_is_drawn_beside_its_rule(new_page, site_url, game):
    id, cards = list(game.cards_by_rule().items())[-1]
    page = new_page(**PHONE)
    page.goto(f"{site_url}rules/{game.name}/index.html#{id}")
    expect(page.locator(f"#{id} .pictured .ff-cards > *")).to_have_count(len(cards))
    expect(page.locator(f"#{id} h3")).to_be_in_viewport()
    assert not page.workers and not is_too_wide(page)


def test_the_ashes_book_shows_all_78_cards_with_their_rulings_and_what_reborn_changed(page, site_url):
    page.goto(site_url + "rules/ashes/index.html")
    expect(page.locator(".card-index a")).to_have_count(78)
    expect(page.locator(".pictured .ff-cards")).to_have_count(78)
    shown = dict(page.locator(".rule").evaluate_all("(rules) => rules.map((rule) => [rule.id, rule.innerText])"))
    for card in ashes.CARDS.values():
        notes = {"same": "the same in both editions", "changed": f"Reborn changed {card}: its", "absent": "dropped"}
        assert all(part in shown[card.rule] for part in (card.name, card.rulings, notes[card.reborn])), card
    assert sum("the same in both editions" in shown[card.rule] for card in ashes.CARDS.values()) == 38


@each_game
def test_the_player_aid_prints_on_one_sheet(page, site_url, game):
    page.goto(f"{site_url}rules/{game.name}/index.html")
    page.get_by_role("link", name="Player aid").click()
    expect(page.locator(".aid li")).to_have_count(sum(map(len, game.aid.values())))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 1, paper
