"""Guesses at the partner's hand fit all that a seat has seen."""

from itertools import islice

import pytest

from foxfire import duet
from foxfire.core.chance import Chance
from foxfire.duet.bots.search.determinization import partner_hands
from tests.engine.duet.bots.positions import in_play, wander


def guesses(state, count=200):
    return [set(hand) for hand in islice(partner_hands(state.view(state.to_act), Chance(0)), count)]


@pytest.mark.parametrize("seed", range(1, 8, 2))
def test_no_card_of_the_true_hand_is_ruled_out_and_no_seen_card_is_guessed(seed):
    for state in filter(in_play, wander(seed)):
        seat, hands = state.to_act, guesses(state, 150)
        played = [card for trick in state.taken for card in trick.cards]
        elsewhere = {*state.hands[seat], state.decree, *state.trick, *played}
        assert {len(hand) for hand in hands} == {len(state.hands[1 - seat])}
        assert set(state.hands[1 - seat]) <= set().union(*hands) <= set(duet.DECK) - elsewhere


def test_a_void_holds_for_all_but_the_card_that_was_given():
    state = duet.position(("8D 7D 4D 2D 6R", "2R 4R 8R 4S 6S"), "10R", gems={5: 9}).play("8D", "4S")
    state = state.play("7D", "give 4D", "give 2R")
    state = state.play("4D")
    assert not any(card.suit == "D" for hand in guesses(state) for card in hand)
    kept = duet.position(("8D 7S 4D 2D 6R", "2R 4R 8R 4S 6S"), "10R", gems={5: 9}).play("8D", "4S")
    kept = kept.play("7S", "give 4D", "give 2R", "6S")
    assert all({card for card in hand if card.suit == "D"} == {"4D"} for hand in guesses(kept))


def test_answering_a_royal_heir_shows_no_void():
    state = duet.position(("9D 4R 6R", "2D 4S 6S"), "10R").play("9D", "4S")
    assert any(card.suit == "D" for hand in guesses(state) for card in hand)


def test_a_decree_that_the_partner_took_is_in_every_guess():
    state = duet.position(("3D 4R 6R", "2D 4S 6S"), "10R").play("3D", "ask 1", "swap 4S", "2D")
    assert all("10R" in hand for hand in guesses(state))
