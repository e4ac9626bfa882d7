"""A deck in a link, and a game with a deck of one's own."""

import json
from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.teaching.api.decks import deck_questions, new_game, open_link
from foxfire.teaching.links import pack, to_link

SAMPLE = (Path(__file__).parents[3] / "samples" / "deck-link-1.txt").read_text(encoding="utf-8")


def link(**changes):
    return pack("deck", 1, json.dumps({"game": "ashes", "name": "", "text": "Coal"} | changes))


def test_the_sample_link_opens_and_its_deck_is_played():
    deck = open_link(f"https://example.org/play/index.html#{SAMPLE}")
    assert (deck["game"], deck["name"]) == ("ashes", "Zoë's rhinos")
    assert foxfire.load(new_game("ashes", deck["text"])).players[0].pile.count("Molten Gold") == 3


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (SAMPLE[:-20], "cut short"),
        (SAMPLE.replace("deck.1.", "deck.2."), "format 2"),
        (to_link(ashes.new_game(1)), "kind 'game'"),
        (pack("deck", 1, "3 Fear"), "does not hold a deck"),
        (link(text=["Coal"]), "does not hold a deck"),
        (link(game="fox"), "not played with decks"),
        (link(game="chess"), "chess"),
        (link(name="x" * 81), "at most 80"),
        (link(text="x" * 10_001), "at most 10,000"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_link_is_refused_with_its_cause(given, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        open_link(given)


def test_only_a_game_with_decks_asks_for_them():
    assert deck_questions("fox") == []
    assert [question["list"]["kind"] for question in deck_questions("ashes")] == ["text", "text"]
