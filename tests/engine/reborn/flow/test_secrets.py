"""Whether a seat is asked, and what the other seat sees of it, never depends on a hidden card."""

import pytest

from foxfire import reborn
from tests.engine.reborn.story import asked, charge, play, story, strike

BOARD = ("Iron Worker, Silver Snake", "Anchornaut, Gilder (exhausted)")
ZAP = "use natural power, target Anchornaut"
CHANCES = {
    "Cover": (f"{strike('Iron Worker', 'Anchornaut')}, guard with Coal", "natural power"),
    "Final Cry": (ZAP, "ceremonial power"),
    "Golden Veil": (ZAP, "charm power"),
    "Redirect": (f"{charge('Iron Worker')}, done", "charm power"),
    "Shadow Strike": (charge("Iron Worker"), "illusion power"),
    "Strange Copy": (charge("Iron Worker"), "illusion power"),
    "Summon Sleeping Widows": (ZAP, "2 ceremonial class"),
    "Sympathy Pain": (f"{charge('Iron Worker')}, done, decline", "charm power"),
}


@pytest.mark.parametrize("reaction", [card.name for card in reborn.CARDS.values() if card.kind == "reaction spell"])
def test_the_opponent_cannot_tell_whether_a_reaction_is_held(reaction):
    line, dice = CHANCES[reaction]
    facts = {"units": BOARD, "dice": ("frog", dice), "conjurations": (None, "6 Sleeping Widow")}
    held, not_held = (story(line, hands=("", hand), **facts) for hand in (reaction, "Seal"))
    assert asked(held) == asked(not_held) == (1, "respond")
    assert (f"play {reaction}" in held.legal_moves(), not_held.legal_moves()) == (True, ("decline",))
    assert held.view(0) == not_held.view(0)
    assert play(held, "decline").view(0) == play(not_held, "decline").view(0)


def test_overtime_and_a_search_show_the_opponent_no_card():
    def seen(pile):
        facts = {"phase": "prepare", "round": 2, "units": ("Iron Worker", ""), "hands": ("Open Memories", "")}
        line = "done, use Iron Worker, choose 2, play Open Memories, take " + pile.split()[-1]
        return story(line, piles=(pile, None), dice=("2 heart", ""), **facts).view(1)

    assert seen("3 Cover, 3 Fear, 2 Seal") == seen("3 Purge, 3 Seal, 2 Refresh")
