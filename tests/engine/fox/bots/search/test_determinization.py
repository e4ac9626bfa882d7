"""Guesses at the hidden cards fit all that a seat has seen."""

from random import Random

from foxfire import fox
from foxfire.fox.bots.search.determinization import Determinizer
from foxfire.fox.bots.search.position import compact
from foxfire.fox.bots.search.tables import cards_in
from tests.engine.fox.bots.positions import moments


def test_the_tenth_trick_is_avoided():
    # South has nine. Leading the 2 loses it to the 4, and the 6 of Keys then wins for North: 6 points to 1.
    state = fox.position(("2B 10B", "4B 6K"), "2M", tricks=(9, 2))
    assert fox.solve(state) == (5, ("2B",))
    assert fox.move_values(state) == {"2B": 5, "10B": -6}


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
            played = [card for trick in view.taken for card in trick.cards]
            seen = {*view.hand, *view.trick, *view.discards, view.decree, *played}
            hidden = {"leader_hand": 0, "follower_hand": 0, "pile": ()}
            assert Determinizer(view).sample(Random(0).random)._replace(**hidden) == truth._replace(**hidden)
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
