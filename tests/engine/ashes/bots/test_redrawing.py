"""The expert, and so the hint, does not let reactions clog its hand while there are cards to draw."""

from pathlib import Path

import pytest

import foxfire
from foxfire import ashes, coach

DICE = "3 charm class, 3 ceremonial class, 2 illusion class, 2 natural class"


def discards(state, level="expert"):
    """What South discards when it next prepares, with the hint's reason for each. Until then, both pass."""
    while not (state.to_act == 0 and state.question.kind == "prepare"):
        state = state.play(next(move for move in ("pass", "end turn", "done") if move in state.legal_moves()))
    found = []
    while (move := ashes.bot(level, 0).choose(state.view(0))) != "done":
        found.append((move.removeprefix("discard "), coach.hint(state).reason))
        state = state.play(move)
    return found


def holding(hand, units="", pile="3 Refresh, 3 Empower, 3 Transfer"):
    return ashes.position(
        phoenixborn=("Maeoni", "Noah"), hands=(hand, ""), units=(units, ""), dice=(DICE, ""), piles=(pile, pile)
    )


def test_reactions_that_wait_for_a_unit_go_when_there_is_none():
    state = foxfire.load((Path(__file__).parent / "five-reactions.txt").read_text(encoding="utf-8"))
    found = discards(state)
    assert sorted(card for card, _ in found) == ["Final Cry", "Golden Veil", "Redirect", "Redirect"]
    assert all(reason == f"{card} needs a unit of yours, and you draw a new card for it." for card, reason in found)
    assert discards(state, "casual") == []


@pytest.mark.parametrize(
    ("hand", "count"), [("Final Cry, Golden Veil, 2 Redirect, Sympathy Pain", 3), ("Final Cry, Redirect", 0)]
)
def test_two_live_reactions_are_kept(hand, count):
    assert len(discards(holding(hand, "Gilder"))) == count


def test_no_discard_brings_on_fatigue():
    assert len(discards(holding("Final Cry, Golden Veil, 2 Redirect, Sympathy Pain", pile="2 Refresh"))) == 2


def test_a_hand_that_is_kept_against_fatigue_is_not_called_useful():
    state = foxfire.load((Path(__file__).parent / "five-reactions.txt").read_text(encoding="utf-8"))
    assert coach.hint(state).reason.startswith("Your draw pile is down to 0")
