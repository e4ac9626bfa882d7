"""Every rule can be asked, and has an answer and a table of its own."""

import json
import re

import pytest

from foxfire import ashes, reborn
from foxfire_lite.pages.rules.across import across
from foxfire_lite.pages.search.wordings import phrasings, wordings
from foxfire_lite.rendering.addresses import rule_page_url
from tests.pages import GAMES, parsed, words_in

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


@each_game
def test_every_rule_has_phrasings_and_no_phrasings_are_for_a_rule_that_is_not_there(game):
    assert {id for id in phrasings(game.name) if id.isupper()} <= set(game.rules)
    assert [id for id, wording in wordings(game).items() if len(wording.asked) < 5] == []


@each_game
def test_an_answer_has_its_own_heading_and_does_not_open_with_yes_or_no(game):
    found = wordings(game).values()
    assert len({wording.title for wording in found}) == len(found)
    assert [wording.answer for wording in found if re.match(r"(Yes|No)[,:.]", wording.answer)] == []


@each_game
def test_every_rule_has_a_page_with_its_answer_its_caveat_and_a_table(site, game):
    for id, wording in wordings(game).items():
        page = parsed(site / rule_page_url(game.name, id))
        assert words_in(page.select_one("#answer")) == " ".join(wording.answer.split())
        assert game.rules[id].caveat in words_in(page.select_one(".verdict"))
        (table,) = json.loads(page.select_one("#exhibits").string)
        assert table["kind"] == "table" and table["value"]["frames"], id


def test_a_rule_that_an_edition_changes_has_its_own_answer_and_one_that_it_keeps_is_written_once():
    first, later = ashes.GAME, reborn.GAME
    for id, wording in wordings(later).items():
        is_same = across(later)[id].is_same
        assert (id in phrasings("reborn")) != is_same, id
        assert is_same or wording.is_card or wording.answer == phrasings("reborn")[id]["answer"]
    assert wordings(later)["ASH-PASS"] == wordings(first)["ASH-PASS"]
    assert set(wordings(later)["ASHR-GUARD"].asked) > set(wordings(first)["ASH-UNITGUARD"].asked)
    assert "blood oath" not in wordings(later)["ASHR-CARD-BLOOD-ARCHER"].asked
