"""Duet's hints say what the rules would do, and its judge and analyst measure the team's result."""

from random import Random

import pytest

from foxfire import coach, duet
from foxfire.duet.practice.coaching import ANALYST, JUDGE
from foxfire.duet.practice.hints import explained
from tests.engine.duet.kit import new_game


def reason(state, move):
    return explained(state.view(state.to_act), state.read_move(move), 0)


def test_the_hint_finds_the_last_gem_and_says_that_the_other_card_falls_off():
    state = duet.position(("8D 2D", "4D 4R"), "6S", leader=1, round=3, tracker=3, gems={0: 1}, forest=(2, 2))
    assert coach.hint(state.play("4D")) == (
        "8D",
        "You take the trick. The tracker moves 3 to the start and collects the last gem, which wins the game. "
        "Every other card that you may play leaves the path.",
        "DUET-WIN",
    )


@pytest.mark.parametrize(
    ("hands", "line", "rule", "words"),
    [
        (("1D 4R", "8D 4S"), ("1D", "8D", "move -2"), "DUET-MUSICIAN", "toward South. The tracker moves 2 to -2"),
        (("5R 4D", "10R 4S"), ("5R", "10R", "move +1"), "DUET-GAZELLE", "ignore 3 paws"),
        (("10D 4R", "2D 4S"), ("10D", "2D"), "DUET-FOLLOW", "leaves the path and goes back to the start"),
        (("9D 4R", "2D 4S"), ("9D",), "DUET-HEIR", "frees North"),
        (("7D 8D 4R", "2D 4S 8S"), ("7D", "give 8D"), "DUET-GIFT", "North can answer your lead with it"),
        (("7D 8D 4R", "2D 4S 8S"), ("7D", "give 4R"), "DUET-GIFT", "last of your Roses"),
        (("3D 4R", "2D 4S"), ("3D", "ask 1", "swap 2D"), "DUET-FOXES", "Doves become trump. The 6 of Stars joins"),
        (("4D", "8D"), ("4D", "8D", "cover +"), "DUET-FOREST", "Forest on +5 pushes 1 gem in to +4"),
    ],
)
def test_a_reason_names_the_rule_at_work(hands, line, rule, words):
    hint = reason(duet.position(hands, "6S").play(*line[:-1]), line[-1])
    assert hint.rule == rule
    assert words in hint.reason


def test_a_lead_is_judged_on_the_hands_that_the_partner_could_hold():
    # North has shown a void in Doves, the trump. So South's 2 wins and moves at least 3, with one space of room.
    state = duet.position(("9R 2D 4D", "4S 6S 8R"), "6D", tracker=-2, gems={5: 1}).play("4D", "4S")
    assert state.tracker == -4
    assert "Leading the 2 of Doves would leave the path" in reason(state, "9R").reason


@pytest.mark.parametrize("seed", range(4))
def test_every_move_has_a_reason_and_a_promised_gem_is_collected(seed):
    state, rng, promises = new_game(seed), Random(seed), 0
    while not state.is_over:
        move = rng.choice([move for move in state.legal_moves() if move != "resign"])
        hint, after = reason(state, move), state.play(move)
        assert hint.reason.endswith(".")
        assert not hint.rule or duet.RULES[hint.rule]
        if state.trick and not after.trick and after.asks == "card" and "The tracker" in hint.reason:
            assert ("and collects" in hint.reason) == (after.gems_left < state.gems_left), hint
            promises += 1
        state = after
    assert promises


def test_the_judge_counts_in_percent_and_names_the_moment():
    state = duet.position(("8D 2D", "4D 4R"), "6S", leader=1, round=3, tracker=3, gems={0: 1}, forest=(2, 2))
    view = state.play("4D").view(0)
    assert JUDGE.estimate(view, 0) == {"2D": 0, "8D": 100}
    assert JUDGE.moment(view) == "trick 10, answering the 4 of Doves"
    assert JUDGE.moment(duet.new_game(1, dealer=1).view(0)) == "trick 1, leading"
    ends = [state.play("4D", card).view(None) for card in ("8D", "2D")]
    assert [JUDGE.result(each, 0) for each in (view, *ends)] == [None, 100, 0]
    assert "team wins" in ANALYST.summary(ends[0])
    assert "no forest token" in ANALYST.summary(ends[1])


def test_the_summary_says_where_the_gems_stay():
    state = duet.position(("4D", "8D"), "6S", round=3, gems={0: 1, -2: 1}).play("4D", "8D")
    assert ANALYST.summary(state.view(None)) == "2 gems stay on the board, at -2 and the start, and the game is lost."
