"""Set-up, the steps between rounds, and the ways that a game ends."""

from itertools import pairwise

import pytest

import foxfire
from foxfire import duet
from tests.engine.kits import played


def between_rounds(**options):
    return duet.position(("", ""), "6S", **options)


@pytest.mark.parametrize(
    ("level", "first", "gems", "tokens", "totals"),
    [
        (1, -5, [1, 1, 2, 1, 1, 0, 1, 1, 2, 1, 1], 4, (17, 22)),
        (2, -4, [1, 2, 2, 0, 2, 2, 0, 2, 1, 1], 3, (19, 25)),
        (3, -4, [2, 2, 2, 0, 3, 2, 0, 2, 2, 1], 3, (22, 28)),
    ],
)
def test_each_level_is_set_up(level, first, gems, tokens, totals):
    state = duet.new_game(5, level=level)
    assert state.gems == {space: count for space, count in enumerate(gems, first) if count}
    assert (state.tracker, state.stock, state.round, state.tricks_left) == (0, tokens, 1, 33)
    assert (len(state.hands[0]), len(state.hands[1]), state.to_act) == (11, 11, 1 - state.dealer)
    refilled = between_rounds(level=level)
    assert (refilled.gems_left, between_rounds(level=level, round=2, gems=refilled.gems).gems_left) == totals


def test_either_seat_can_be_drawn_to_deal():
    assert {duet.new_game(seed).dealer for seed in range(20)} == {0, 1}


def test_refill_then_forest_then_the_other_player_deals():
    state = duet.position(("4D", "8D"), "6S", tracker=1, gems={2: 1, 4: 1, 5: 1}).play("4D", "8D")
    assert (state.gems, state.to_act) == ({-4: 1, -2: 1, 0: 1, 2: 2, 4: 1, 5: 1}, 0)
    assert (state.legal_moves(), state.why_not("deal").rule) == (("cover -", "cover +"), "GAME-STEP")
    covered = state.play("cover +")
    assert (covered.gems[4], covered.stock, covered.to_act, covered.legal_moves()) == (2, 3, 0, ("deal",))
    dealt = covered.play("deal")
    assert (dealt.round, dealt.dealer, dealt.to_act, dealt.tracker) == (2, 0, 1, 4)
    assert (dealt.gems, dealt.forest, len(dealt.hands[0])) == (covered.gems, (0, 1), 11)


def test_the_space_under_the_tracker_cannot_be_covered():
    state = between_rounds(tracker=-4, forest=(1, 0))
    assert (state.legal_moves(), state.why_not("cover -").rule) == (("cover +",), "DUET-ROUND-FOREST")


def test_a_covered_plus_mark_sends_its_gem_inward_unless_the_board_says_not():
    assert between_rounds(gems={1: 1}, forest=(0, 4)).gems == {-4: 1, -2: 1, 0: 1, 1: 3}
    assert between_rounds(gems={1: 1}, forest=(0, 4), board={"refill_covered": False}).gems == {
        -4: 1,
        -2: 1,
        0: 1,
        1: 1,
    }


def test_no_token_between_rounds_is_no_defeat_unless_the_board_says_so():
    assert between_rounds(forest=(2, 2)).legal_moves() == ("deal",)
    outcome = between_rounds(forest=(2, 2), board={"round_needs_token": True}).outcome
    assert (outcome.winners, outcome.rule) == ((), "DUET-ROUND-NO-TOKEN")


def test_the_last_token_is_no_defeat_but_the_next_fall_is():
    state = duet.position(("6D 6R", "8D 8R"), "6S", forest=(1, 2)).play("6D", "8D")
    assert (state.stock, state.is_over) == (0, False)
    outcome = state.play("8R", "6R").outcome
    assert (outcome.winners, outcome.rule, outcome.score) == ((), "DUET-LOST", None)


@pytest.mark.parametrize(
    ("hands", "options", "score"),
    [
        (("4D 2R 6R", "8D 4R 8R"), {"round": 2, "forest": (1, 0)}, 10 + 4 + 10 + 9),
        (("4D", "8D"), {"round": 2, "level": 2, "forest": (1, 0)}, 20 + 10 + 6),
        (("4D", "8D"), {"round": 3, "level": 3, "forest": (2, 1)}, 30),
    ],
)
def test_the_last_gem_wins_at_once_before_any_refill(hands, options, score):
    outcome = duet.position(hands, "6S", gems={3: 1}, **options).play("4D", "8D").outcome
    assert (outcome.winners, outcome.rule, outcome.score) == ((0, 1), "DUET-WIN", score)


def test_a_gem_left_after_round_three_loses():
    state = duet.position(("4D", "8D"), "6S", round=3, gems={3: 2}).play("4D", "8D")
    assert (state.outcome.winners, state.outcome.rule, state.gems) == ((), "DUET-TIME", {3: 1})


def test_a_leader_may_give_up_with_more_gems_than_tricks():
    def with_gems(count, round=3):
        return duet.position(("4D 6R", "8D 4R"), "6S", round=round, gems={1: count})

    assert with_gems(2).why_not("resign").rule == with_gems(13, round=2).why_not("resign").rule == "DUET-RESIGN"
    assert with_gems(3).play("4D").why_not("resign").rule == "DUET-RESIGN"
    for state in (with_gems(3), with_gems(14, round=2)):
        assert (state.play("resign").outcome.winners, state.play("resign").outcome.rule) == ((), "DUET-RESIGN")


def test_in_random_games_gems_come_only_by_refill_and_go_one_at_a_time():
    for states in played("duet"):
        for before, after in pairwise(states):
            refill = len(after.board.plus) if after.asks in ("cover", "deal") and before.trick else 0
            assert before.gems_left + refill - after.gems_left in (0, 1)
            south, north = after.board.ends
            assert all(
                south + after.forest[0] <= each <= north - after.forest[1] for each in (0, after.tracker, *after.gems)
            )
    assert any(states[-1].round == 3 for states in played("duet"))


def test_default_gems_are_pushed_inward_by_the_forest():
    assert duet.position(("4D", "8D"), "6S", forest=(2, 1)).gems == {-3: 4, -2: 1, -1: 1, 1: 1, 2: 1, 3: 2, 4: 2}


def test_your_own_board_is_written_in_full_and_loads_back():
    state = duet.new_game(3, level=2, board={"tokens": 4, "plus": [3, -1], "refill_covered": False})
    assert (state.stock, state.board.plus, state.board.gems) == (4, (-1, 3), duet.LEVELS[2].gems)
    assert '"ends": [-4, 5]' in state.record()
    assert foxfire.load(state.record().upper()) == state
    assert duet.new_game(3, level=2, board=state.board) == state
    assert duet.new_game(3, board={"tokens": 4}) == duet.new_game(3)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"level": 4}, "level must be"),
        ({"round": 0}, "round must be"),
        ({"tracker": 6}, "from -5 to \\+5"),
        ({"tracker": True}, "The tracker"),
        ({"tracker": -5, "level": 2}, "from -4 to \\+5"),
        ({"tracker": 5, "forest": (0, 1)}, "under forest"),
        ({"gems": {-5: 1}, "forest": (1, 0)}, "under forest"),
        ({"gems": {}}, "already won"),
        ({"gems": {1: -1}}, "count of gems"),
        ({"gems": {1: 1, "+1": 1}}, "twice"),
        ({"gems": 3}, "map spaces"),
        ({"forest": (3, 2)}, "only 4 tokens"),
        ({"decree": "4D"}, "appears 2 times"),
        ({"hands": ("4D 6D", "8D")}, "equal hands"),
        ({"board": "B"}, "dictionary"),
        ({"board": {"token": 3}}, "Did you mean tokens"),
        ({"board": {"tokens": 6}}, "cover the start"),
        ({"board": {"ends": (1, 5)}}, "South's end"),
        ({"board": {"ends": 5}}, "two outermost"),
        ({"board": {"ends": (-4, 4)}}, "A gem must be"),
        ({"board": {"plus": [1, 1]}}, "one plus mark"),
        ({"board": {"plus": 1}}, "list of spaces"),
        ({"board": {"refill_covered": "no"}}, "True or False"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(options, cause):
    with pytest.raises(foxfire.PositionError, match=cause):
        duet.position(**{"hands": ("4D", "8D"), "decree": "6S"} | options)
