"""The Python half of the deck builder."""

import pytest

import foxfire
from foxfire import ashes
from foxfire_widgets import DeckBuilder


def test_an_observers_fault_is_shown_on_the_deck_builder():
    builder = DeckBuilder("coal")
    builder.observe(lambda change: {}["oops"], "text")
    builder._handle_custom_msg({"do": "start", "name": "Noah"}, [])
    assert (builder.scene["error"], builder.deck) == ("KeyError: 'oops'", ashes.DECKS["noah"])


def test_a_deck_builder_is_observed_and_keeps_its_list_through_a_bad_value():
    builder, seen = DeckBuilder("coal"), []
    builder.observe(lambda change: seen.append(builder.deck), "text")
    builder._handle_custom_msg({"do": "start", "name": "Noah"}, [])
    with pytest.raises(foxfire.FoxfireError, match="text"):
        builder.text = None
    assert seen == [builder.deck] == [ashes.DECKS["noah"]]
    with pytest.raises(foxfire.FoxfireError, match="no decks"):
        DeckBuilder(game="fox")


def test_a_tap_changes_the_list_and_a_bad_one_is_shown_and_changes_nothing():
    builder = DeckBuilder("coal")
    builder._handle_custom_msg({"do": "add", "name": "Iron Worker", "by": -1}, [])
    assert "2x Iron Worker" in builder.text
    assert (builder.scene["error"], builder.deck) == (None, None)
    assert any("29" in problem.text for problem in builder.problems)
    before = builder.text
    builder._handle_custom_msg({"do": "add", "name": "Iron Wrker", "by": 1}, [])
    assert "Iron Wrker" in builder.scene["error"]
    assert builder.text == before
