"""A review judges each decision on what the seat could see, and so tells a bad decision from bad luck."""

from functools import cache

import pytest

import foxfire
from foxfire import coach, duet, fox
from foxfire.coach import reviews as reviewing


def nine_tricks(answer, hidden, seat=0):
    """With nine tricks, `seat` answers the 6 of Bells from the 2 and the 10. The other seat's last card is hidden."""
    order = -1 if seat else 1
    state = fox.position(("2B 10B", f"6B {hidden}")[::order], "2M", tricks=(9, 2)[::order], leader=1 - seat)
    state = state.play("6B", answer)
    for _ in range(2):
        state = state.play(state.legal_moves()[0])
    return state


@cache
def a_round(level, seed=1):
    state, bots = fox.new_game(seed), (fox.bot(level, 1), fox.bot("casual", 2))
    while state.asks != "deal":
        state = state.play(bots[state.to_act].choose(state.view(state.to_act)))
    return state


@cache
def careless():
    return coach.review(a_round("random"))


@pytest.mark.parametrize("seat", [0, 1])
def test_the_same_greedy_ending_is_a_bad_decision_one_way_and_bad_luck_the_other(seat):
    grabbed, ducked = nine_tricks("10B", "4K", seat), nine_tricks("2B", "4B", seat)
    assert grabbed.scores[seat] == ducked.scores[seat] == 0

    blunder = coach.review(grabbed, seat)
    (decision,) = blunder.costliest
    assert (blunder.verdict(decision), decision.played, decision.best) == ("bad decision", "10B", "2B")
    assert decision.hindsight == (6 - 1) - (0 - 6)
    assert blunder.unluckiest is None and abs(blunder.luck) < 1 < blunder.cost

    unlucky = coach.review(ducked, seat)
    assert (unlucky.costliest, unlucky.cost) == ([], 0)
    assert unlucky.verdict(unlucky.unluckiest) == "bad luck"
    assert unlucky.luck < -5


def test_a_decision_costs_the_same_however_the_hidden_cards_lay():
    mattered, did_not = (coach.review(nine_tricks("10B", hidden)) for hidden in ("4K", "4B"))
    assert mattered.cost == did_not.cost > 0
    assert "With every card face up, it is wrong too" in mattered.comment(mattered.costliest[0])
    assert "no other move would have done better" in did_not.comment(did_not.costliest[0])


def test_a_sound_decision_that_worked_is_not_remarked_on():
    review = coach.review(nine_tricks("2B", "4K"))
    assert ([review.verdict(decision) for decision in review.decisions], review.unluckiest) == (["sound"], None)
    assert "made no bad decision out of 1." in review.summary


def test_in_duet_passing_up_the_last_gem_is_a_bad_decision():
    """Under North's 8, the 4 moves the tracker 3 toward North and onto the gem. The 10 takes it the other way."""
    start = duet.position(("4D 10D", "8D 6R"), "2S", round=3, leader=1, gems={3: 1}).play("8D")
    assert start.play("4D").outcome.winners == (0, 1)
    review = coach.review(start.play("10D", "4D", "6R"))
    (decision,) = review.costliest
    assert (review.verdict(decision), decision.best, decision.expected) == ("bad decision", "4D", 100)
    assert decision.hindsight > 0 and review.results == {1: 0}


def test_the_three_costliest_come_worst_first_and_the_account_adds_up():
    review, state = careless(), a_round("random")
    costs = sorted((decision.cost for decision in review.decisions), reverse=True)
    assert [decision.cost for decision in review.costliest] == costs[:3]
    assert review.decisions[0].expected - review.cost + review.luck == pytest.approx(state.scores[0] - state.scores[1])
    for decision in review.decisions:
        assert state.moves[: len(decision.state.moves) + 1] == (*decision.state.moves, decision.played)


def test_a_record_is_reviewed_like_its_game():
    state = nine_tricks("10B", "4K")
    assert repr(coach.review(state.record())) == repr(coach.review(state))
    assert "the 6 of Bells: Play the 10 of Bells. Bad decision. Better: Play the 2 of Bells." in repr(
        coach.review(state)
    )


@pytest.mark.slow
def test_careless_play_is_blamed_and_the_experts_is_not():
    def share_bad(level):
        reviews = [coach.review(a_round(level, seed)) for seed in range(6)]
        return sum(len(review.bad_decisions) for review in reviews) / sum(len(review.decisions) for review in reviews)

    assert share_bad("expert") < 0.05 < 0.3 < share_bad("random")


def test_only_the_end_of_a_very_long_game_is_reviewed(monkeypatch):
    monkeypatch.setattr(reviewing, "MOST_DECISIONS", 2)
    review = coach.review(a_round("random"))
    assert [decision.state for decision in review.decisions] == [
        decision.state for decision in careless().decisions[-2:]
    ]
    assert "out of the last 2" in review.summary


def test_a_game_with_no_decision_has_an_empty_review():
    assert repr(coach.review(fox.new_game(1))) == "South had no decision to make."


@pytest.mark.parametrize(
    ("game", "seat", "cause"),
    [(7, 0, "needs a state or the text"), ("hello", 0, "record"), (fox.new_game(1), 2, "seat")],
)
def test_what_cannot_be_reviewed_is_refused(game, seat, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        coach.review(game, seat)
