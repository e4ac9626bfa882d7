"""The expert, and the guesses, rollouts and estimates behind it."""

from functools import cache
from random import Random
from statistics import mean

import pytest

import foxfire
from foxfire import fox
from foxfire.fox.bots.search.determinization import Determinizer
from foxfire.fox.bots.search.match_chances import worth_of_margins
from foxfire.fox.bots.search.position import compact
from foxfire.fox.bots.search.rollouts import greedy_rollout
from foxfire.fox.bots.search.solver import Solver
from foxfire.fox.bots.search.tables import cards_in
from tests.benchmarks.fox_baselines import ending
from tests.benchmarks.fox_random_rollout import random_rollout
from tests.engine.fox.bots.test_solver import small_ending


@cache
def moments(seed):
    """Every decision in a round played at random."""
    states, rng = [fox.new_game(seed)], Random(seed)
    while states[-1].asks != "deal":
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    return states[:-1]


def guesses(state, count=300):
    """The opponent's hand and the top of the pile in each of many guesses by the seat to act."""
    determinizer, random = Determinizer(state.view(state.to_act)), Random(0).random
    for _ in range(count):
        position = determinizer.sample(random)
        theirs = position.follower_hand if position.leader == state.to_act else position.leader_hand
        yield frozenset(fox.DECK[card] for card in cards_in(theirs)), {fox.DECK[card] for card in position.pile}


def maybe_held(state):
    return set().union(*(hand for hand, _ in guesses(state)))


def surely_held(state):
    return frozenset.intersection(*(hand for hand, _ in guesses(state)))


def bells(cards):
    return {card for card in cards if card.suit == "B"}


def test_a_guess_keeps_all_that_is_seen_and_uses_no_card_twice():
    for seed in range(40):
        for state in moments(seed):
            seat, truth = state.to_act, compact(state)
            view = state.view(seat)
            seen = {*view.hand, *view.trick, *view.discards, view.decree, *(c for t in view.taken for c in t.cards)}
            assert Determinizer(view).sample(Random(0).random)[4:] == truth[4:]
            for hand, pile in guesses(state, 3):
                assert len(hand) == len(state.hands[1 - seat])
                assert not (hand & pile or (hand | pile) & seen)


def test_the_true_hand_is_always_among_the_guesses():
    for seed in range(60):
        for state in moments(seed):
            if 0 < len(state.hands[1 - state.to_act]) <= 2:
                assert set(state.hands[1 - state.to_act]) in (hand for hand, _ in guesses(state, 20_000))


def test_a_void_is_remembered():
    state = fox.position(("10B 2B 4K", "2K 6K 8K"), "2M").play("10B", "2K")
    assert not bells(maybe_held(state))
    assert any(bells(pile) for _, pile in guesses(state))


def test_a_woodcutter_can_bring_one_card_of_a_void_suit():
    state = fox.position(("10B 2B 4K", "5K 6K 8K"), "2M").play("10B", "5K", "discard 6K")
    assert {len(bells(hand)) for hand, _ in guesses(state)} == {0, 1}


def test_a_fox_fills_a_void_with_the_decree_and_nothing_else():
    state = fox.position(("10B 2B 4K", "3K 6M 8K"), "4B").play("10B", "3K", "swap 6M")
    assert bells(maybe_held(state)) == surely_held(state) == {"4B"}


def test_a_card_taken_from_the_decree_may_have_gone_under_the_pile():
    state = fox.position(("10K 11K 2B 4B", "3K 6M 5K 8M"), "4M").play("10K", "3K", "swap 6M")
    assert surely_held(state) == {"4M"}
    state = state.play("11K", "5K", "discard 8M")
    assert "4M" in maybe_held(state) - surely_held(state)
    assert not any("4M" in pile for _, pile in guesses(state))


def test_the_answer_to_a_monarch_tells_of_higher_cards_unless_it_is_the_swan():
    start = fox.position(("11B 2K 4K", "1B 4B 6K"), "2M")
    assert bells(maybe_held(start.play("11B", "4B"))) == {"1B", "2B", "3B"}
    assert bells(maybe_held(start.play("11B", "1B", "6K"))) == {f"{rank}B" for rank in range(2, 11)}


def test_treasures_that_have_been_won_are_not_guessed():
    state = fox.position(("2B 4B", "6B 8B"), "2M", tricks=(5, 6), treasures=(2, 1), scores=(2, 1))
    assert not maybe_held(state) & {"7B", "7K", "7M"}


def test_a_treasure_that_turns_up_after_all_does_no_harm():
    state = fox.position(("5B 1B 2B", "3B 4B 6B"), "2M", tricks=(5, 5), treasures=(2, 1), scores=(2, 1)).play("5B")
    assert "7B" in state.hands[0]
    assert fox.bot("expert", 1, work=100).choose(state.view(0)) in state.legal_moves()


def margins_in_reach(position):
    return (
        {position.margin()}
        if position.is_over
        else set().union(*(margins_in_reach(position.play(move)) for move in position.moves()))
    )


def test_rollouts_end_only_as_the_round_can():
    random = Random(0).random
    for seed in range(150):
        position = compact(small_ending(seed, 2 + seed % 2))
        possible = margins_in_reach(position)
        assert greedy_rollout(position) in possible
        assert {random_rollout(position, random) for _ in range(20)} <= possible


def test_a_random_rollout_is_a_round_of_legal_moves_drawn_by_lot():
    for seed in range(200):
        position = start = compact(fox.new_game(seed))
        random = Random(seed).random
        while not position.is_over:
            moves = position.moves()
            if moves[-1] == 99:  # a rollout ranks `keep` as the decree itself, among the cards of the hand
                moves = sorted(moves, key=lambda move, position=position: position.decree if move == 99 else move - 33)
            position = position.play(moves[int(random() * len(moves))])
        assert random_rollout(start, Random(seed).random) == position.margin()


def test_sensible_rollouts_come_nearer_to_best_play_than_random_ones():
    random, endings = Random(0).random, [compact(ending(seed, 5)) for seed in range(80)]
    values = [Solver(10**6).value(position) for position in endings]
    greedy = mean(abs(greedy_rollout(position) - value) for position, value in zip(endings, values, strict=True))
    at_random = mean(
        abs(random_rollout(position, random) - value) for position, value in zip(endings, values, strict=True)
    )
    assert greedy < at_random


def test_estimates_are_exact_when_nothing_that_matters_is_hidden():
    state = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2), treasures=(0, 1), scores=(0, 1))
    assert fox.estimate(state.view(None)) == {"2B": 4, "10B": -7}
    mirrored = fox.position(("4B 6K", "2B 10B"), "2M", tricks=(2, 9), leader=1)
    assert fox.estimate(mirrored.view(None)) == {"2B": 5, "10B": -6}


def test_estimates_cover_the_legal_moves_and_repeat():
    for state in moments(3):
        view = state.view(state.to_act)
        estimates = fox.estimate(view, 5, work=300)
        assert tuple(estimates) == state.legal_moves()
        assert estimates == fox.estimate(view, 5, work=300)
        assert all(-9 <= value <= 9 for value in estimates.values())
        assert fox.estimate(state.view(1 - state.to_act)) == {}
    with pytest.raises(foxfire.FoxfireError, match="needs a Fox view"):
        fox.estimate(fox.new_game(1))


def test_a_round_is_worth_what_it_does_to_the_match():
    worth = worth_of_margins(fox.position(("2B 4B", "6B 8B"), "2M", tricks=(6, 5), scores=(16, 20)).view(0), 0)
    # Seven tricks make it 22 to 23 and lose. Eight make it 22 all, won on the better last round.
    assert worth[-3] == pytest.approx(0, abs=0.02)
    assert worth[3] < 0.5 < worth[4]


def test_the_expert_does_not_take_a_tenth_trick():
    state = fox.position(("2B 10B 2K", "6B 4M 6M"), "2M", tricks=(9, 1), leader=1).play("6B")
    assert fox.bot("expert", 1).choose(state.view(0)) == "2B"


def test_the_expert_beats_the_casual_bot():
    expert, casual, margin = fox.bot("expert", 1, work=400), fox.bot("casual", 1), 0
    for seed in range(8):
        for seat in (0, 1):
            state = fox.new_game(seed, target=1)
            while not state.is_over:
                state = state.play((expert if state.to_act == seat else casual).choose(state.view(state.to_act)))
            margin += state.scores[seat] - state.scores[1 - seat]
    assert margin > 0
