"""A hint's reason is computed from the position, so each thing that it says is held to the rules."""

import re

import pytest

from foxfire import coach, fox
from foxfire.fox.practice import hints, plan_reasons
from tests.engine.kits import sampled


def answering(led, hand, hidden, tricks, decree="2M"):
    return fox.position((hand, f"{led} {hidden}"), decree, tricks=tricks, leader=1).play(led)


@pytest.mark.parametrize(
    ("state", "move", "said", "rule"),
    [
        (answering("6B", "2B 10B", "4K", (9, 2)), "2B", "This would be your tenth trick: 6 points become 0.", "SCORE"),
        (answering("6B", "2B 10B", "4K", (6, 5)), "10B", "It is your seventh trick: 3 points become 6.", "SCORE"),
        (answering("6B", "2B 8B", "4K", (3, 8)), "2B", "This would be your fourth trick: 6 points become 1.", "SCORE"),
        (answering("8K", "9B 2B", "4K", (6, 5)), "9B", "A lone Witch counts as a trump, so she takes the", "WITCH"),
        (answering("7B", "2B 10B", "4K", (7, 4)), "10B", "That scores 1 point for Treasure.", "TREASURE"),
        (answering("6B", "2B 10K", "4K", (6, 5)), "2B", "it is the only one of the Bells in your hand", "FOLLOW"),
        (answering("11B", "2B 10B", "4K", (6, 5)), "10B", "and you have no 1", "MONARCH"),
        (answering("10B", "3K 6K", "4B", (6, 5)).play("3K"), "swap 6K", "That turns it round: you take the", "FOX"),
    ],
)
def test_the_reason_is_in_the_games_own_terms(state, move, said, rule):
    hint = coach.hint(state)
    assert (hint.move, hint.rule) == (move, f"FOX-{rule}")
    assert said in hint.reason


def test_north_is_told_the_same_about_south():
    state = fox.position(("6B 4K", "2B 10B"), "2M", tricks=(2, 9)).play("6B")
    assert "It leaves the trick to South. This would be your tenth trick" in coach.hint(state).reason


@pytest.mark.parametrize(
    ("tricks", "plan"),
    [
        ((7, 4), "Your 6 points are safe, and the fewer tricks North takes the better."),
        ((10, 1), "Tricks cannot change either score now"),
        ((9, 2), "With 9 tricks you score 6 points: take no more"),
        ((5, 6), "you need 2 of the 2 left."),
        ((4, 7), "7 tricks are out of reach"),
        (None, "only Treasures score"),
    ],
)
def test_the_plan_fits_the_score_table(tricks, plan):
    assert plan in coach.hint(fox.position(("2B 10B", "6K 4K"), "2M", tricks=tricks)).reason


def test_a_hint_says_how_much_the_choice_matters():
    assert re.search(
        r"about \d+ points better than the 10 of Bells", coach.hint(answering("6B", "2B 10B", "4K", (9, 2))).reason
    )
    assert re.search(r"close choice: the [24] of Bells", coach.hint(answering("6B", "2B 4B", "4K", (6, 5))).reason)


def test_what_it_says_of_any_move_is_what_the_engine_does(monkeypatch):
    monkeypatch.setattr(plan_reasons, "STAKES_WORK", 1)
    told = {True: 0, False: 0}
    for state in (each for each in sampled("fox", 6) if not each.is_over):
        me = state.to_act
        for move in state.legal_moves()[-2:]:
            reason, after = hints.explained(state.view(me), move, 0).reason, state.play(move)
            if after.asks == "discard":
                after = after.play(after.legal_moves()[0])
            wins = re.search(r"(It|she|you|may play) takes? the trick", reason)
            if wins or re.search(r"leaves the trick|loses the trick|th takes the trick", reason):
                assert after.tricks[me] - state.tricks[me] == bool(wins), reason
                told[bool(wins)] += 1
            if need := re.search(r"need (\d) of the (\d+) left( after)?", reason):
                mine = (after if need[3] else state).tricks[me]
                assert (int(need[1]), int(need[2])) == (7 - mine, 13 - sum(state.tricks) - bool(need[3])), reason
    assert min(told.values()) >= 10
