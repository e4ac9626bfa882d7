"""Dealing, scoring and the end of a match."""

import pytest

from foxfire import fox


def last_trick(tricks=(6, 6), cards=("10B", "4B"), **more):
    return fox.position(cards, "8M", tricks=tricks, **more).play(*cards)


def test_there_are_45_rules_and_only_one_is_ours():
    assert len(fox.RULES) == 45
    assert [rule.id for rule in fox.RULES.values() if rule.authority == "house"] == ["FOX-TIE-AGAIN"]


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_deal(dealer):
    state = fox.new_game(5, dealer=dealer)
    assert ([len(hand) for hand in state.hands], len(state.pile), state.to_act) == ([13, 13], 6, 1 - dealer)
    assert sorted([*state.hands[0], *state.hands[1], *state.pile, state.decree]) == list(fox.DECK)


def test_the_first_dealer_is_drawn_by_lot():
    assert 70 < sum(fox.new_game(seed).dealer for seed in range(200)) < 130


@pytest.mark.parametrize(
    ("south", "scores"),
    [(1, (6, 0)), (3, (6, 0)), (4, (1, 6)), (5, (2, 6)), (6, (3, 6)), (7, (6, 3)), (8, (6, 2)), (9, (6, 1))],
)
def test_a_round_is_scored_by_own_tricks(south, scores):
    after = last_trick((south - 1, 13 - south))
    assert (after.tricks, after.scores) == ((south, 13 - south), scores)


def test_a_greedy_player_keeps_treasures():
    assert last_trick((12, 0), ("7M", "7B"), treasures=(1, 0), scores=(1, 0)).scores == (3, 6)


@pytest.mark.parametrize("dealer", [0, 1])
def test_the_other_player_deals_next_whatever_a_swan_did(dealer):
    between = last_trick(cards=("1B", "4B"), dealer=dealer)
    assert (between.to_act, between.legal_moves(), between.tricks) == (1 - dealer, ("deal",), (6, 7))
    after = between.play("deal")
    assert (after.dealer, after.leader, after.tricks, after.scores) == (1 - dealer, dealer, (0, 0), (3, 6))
    assert (after.treasures, after.last_trick) == ((0, 0), None)


@pytest.mark.parametrize(
    ("options", "winners", "rule"),
    [
        ({"scores": (15, 0)}, (0,), "FOX-END"),
        ({"scores": (15, 19)}, (1,), "FOX-END"),
        ({"scores": (10, 0), "target": 16}, (0,), "FOX-END"),
        ({"scores": (15, 18)}, (0,), "FOX-TIE"),
        ({"scores": (18, 15), "cards": ("4B", "10B")}, (1,), "FOX-TIE"),
        ({"scores": (15, 18), "treasures": (0, 3)}, (), "FOX-TIE-AGAIN"),
    ],
)
def test_the_end(options, winners, rule):
    after = last_trick(**options)
    assert (after.outcome.winners, after.outcome.rule, after.why_not("deal").rule) == (winners, rule, "GAME-OVER")


def test_one_point_short_plays_on():
    assert not last_trick(scores=(14, 17)).is_over
    assert not last_trick(scores=(28, 0), target=35).is_over


def test_a_treasure_that_reaches_the_target_stops_nothing():
    state = fox.position(("7B 2K", "4B 6K"), "8M", tricks=(4, 7), scores=(20, 18)).play("7B", "4B")
    assert (state.scores, state.is_over) == ((21, 18), False)
    assert state.play("2K", "6K").outcome.winners == (1,)


def test_a_fragment_scores_only_treasures_and_has_no_winner():
    after = fox.position(("1B", "7B"), "8M", scores=(0, 20)).play("1B", "7B")
    assert (after.is_over, after.outcome.winners, after.scores, after.leader) == (True, (), (0, 21), 0)


def test_a_finished_round_can_be_scored_from_its_tricks():
    assert fox.position(("", ""), "8M", tricks=(9, 4)).scores == (6, 1)
