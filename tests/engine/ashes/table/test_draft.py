"""Taps in the deck builder, on a list with a slip in it and on its First Five."""

import pytest

from foxfire import ashes
from foxfire.teaching.api.decks import edit

COAL = ashes.GAME.draft("coal").text
MORE_DICE = ({"do": "add", "name": "charm", "by": 1}, {"do": "add", "name": "charm", "by": -1})


def tapped(text, *intents):
    draft = ashes.GAME.draft(text)
    for intent in intents:
        draft = draft.changed(intent)
    return draft


@pytest.mark.parametrize("line", ["Phoenixborn: Coal Roarkin", "Coal Roarkin", "Phoenixborn: Brennen Blackcloud"])
def test_choosing_a_phoenixborn_takes_the_place_of_a_misspelt_one(line):
    text = COAL.replace("Phoenixborn: Coal Roarkwin", line)
    for before in ((), MORE_DICE):
        assert tapped(text, *before, {"do": "choose", "name": "Coal"}).text == COAL


@pytest.mark.parametrize(
    ("right", "wrong"),
    [("Coal Roarkwin", "Coal Roarkin"), ("5 natural", "5 naturel"), ("Five: Anchornaut", "Five: Anchornot")],
)
def test_a_tap_elsewhere_leaves_a_slip_as_the_one_problem_that_it_was(right, wrong):
    before = tapped(COAL.replace(right, wrong))
    after = tapped(before.text, *MORE_DICE)
    assert len(before.problems) == 1
    assert [problem.values[1:] for problem in after.problems] == [before.problems[0].values[1:]]


def test_a_tap_keeps_the_title_and_the_lines_under_it():
    text = tapped(COAL.replace("Name: The Iron Men", "Jessa 3.0\nfor Friday\nby Ada"), *MORE_DICE).text
    assert all(line in text.splitlines() for line in ("Name: Jessa 3.0", "Note: for Friday", "Note: by Ada"))


def test_the_first_five_is_changed_by_taps():
    four = tapped(COAL, {"do": "pick", "name": "Anchornaut"})
    assert [problem.rule for problem in four.problems] == ["ASH-FIRSTFIVE"]
    five = four.changed({"do": "pick", "name": "Protect"}).deck.first_five
    assert five == ("Expand Energy", "Hammer Knight", "Iron Worker", "Protect", "Summon Iron Rhino")
    assert "is full" in edit("ashes", COAL, {"do": "pick", "name": "Protect"})["error"]


def test_a_card_that_leaves_the_deck_leaves_the_other_four_of_the_first_five():
    draft = tapped(COAL, *[{"do": "add", "name": "Anchornaut", "by": -1}] * 3)
    assert "First Five: Expand Energy, Hammer Knight, Iron Worker, Summon Iron Rhino\n" in draft.text
