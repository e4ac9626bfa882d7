"""A move is called bad only beyond the estimate's noise, and whatever came after its round."""

from pathlib import Path

import pytest

import foxfire
from foxfire import coach, duet, fox
from foxfire.core.replay import states_of

MATCH = Path(__file__).with_name("hinted-first-round.txt")
"""South followed the hint through round 1, and then played carelessly."""


def first_round(state):
    return next(past for past in states_of(state) if past.asks == "deal")


def verdicts_on_first_round(review):
    decisions = [decision for decision in review.decisions if decision.round == 1]
    return [(decision.played, decision.cost, decision.luck, review.verdict(decision)) for decision in decisions]


def test_a_hinted_round_has_no_bad_move_alone_or_within_its_match():
    match = foxfire.load(MATCH.read_text(encoding="utf-8"))
    alone, whole = coach.review(first_round(match)), coach.review(match)
    assert verdicts_on_first_round(alone) == verdicts_on_first_round(whole) != []
    assert {decision.round for decision in whole.bad_decisions} == {2, 3}


def test_a_round_of_duet_is_judged_alike_whatever_the_next_deal():
    state, bot = duet.position(("4D 10D", "8D 6R"), "2S", gems={3: 2, -2: 2, 5: 2}), duet.bot("casual", 1)
    while state.round == 1 or len(state.hands[0]) > 9:
        state = state.play(bot.choose(state.view(state.to_act)))
    alone, whole = coach.review(first_round(state)), coach.review(state)
    assert len(whole.decisions) > len(alone.decisions)
    assert verdicts_on_first_round(alone) == verdicts_on_first_round(whole) != []


def review_of_the_10(gaps=None, advice="2B", **judged):
    """South has nine tricks, and takes a tenth. On one guess after another, the 2 does better by each of `gaps`."""
    if gaps:
        judged["trials"] = lambda view, seed, moves: {"2B": gaps, "10B": [0] * len(gaps)}
    judge, hint = fox.GAME.judge._replace(**judged), lambda view, seed: coach.Hint(advice, "")
    game = fox.GAME.revised("Judged", judge=judge, hint=hint)
    review = coach.review(game.position(("2B 10B", "6B 4K"), "2M", tricks=(9, 2), leader=1).play("6B", "10B"))
    (decision,) = review.decisions
    return review, decision


@pytest.mark.parametrize(
    ("gaps", "verdict"),
    [
        ([1, 3] * 10, "bad decision"),
        ([-10, 14] * 10, "close call"),
        ([-10, 14] * 1000, "bad decision"),
        ([0.5] * 20, "close call"),
        ([-1] * 20, "sound"),
    ],
    ids=["steady", "noisy", "noisy but long", "sure but small", "no loss"],
)
def test_a_loss_must_be_large_enough_to_matter_and_beyond_its_noise(gaps, verdict):
    review, decision = review_of_the_10(gaps)
    assert (review.verdict(decision), bool(review.cost)) == (verdict, verdict == "bad decision")


def test_a_loss_that_only_the_first_look_saw_is_no_loss():
    review, decision = review_of_the_10(trials=lambda view, seed, moves: {"2B": [0 if seed else 5] * 9, "10B": [0] * 9})
    assert (review.verdict(decision), decision.best) == ("sound", "10B")


def test_the_move_that_the_hint_advises_is_never_bad():
    review, decision = review_of_the_10([2] * 20, advice="10B")
    assert (review.verdict(decision), review.bad_decisions) == ("close call", [])
    assert "the move that the hint advises" in review.comment(decision)


def test_a_judge_that_gives_only_its_averages_still_finds_a_blunder():
    review, decision = review_of_the_10(trials=None)
    assert (review.verdict(decision), decision.best) == ("bad decision", "2B")
