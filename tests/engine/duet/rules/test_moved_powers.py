"""A power works, and is explained truly, on whichever rank it is put. The paws stay with the rank."""

from random import Random

import pytest

import foxfire
from foxfire import duet
from foxfire.duet.rules.foxes import Foxes
from foxfire.duet.rules.gazelle import Gazelle
from foxfire.duet.rules.gift import Gift
from foxfire.duet.rules.heir import RoyalHeir
from foxfire.duet.rules.musician import Musician
from tests.engine.duet.kit import with_powers
from tests.engine.kits import random_game

# A 4 has one paw, a 6 or 8 two, and a 2 or 10 three.
EVEN = with_powers("Even powers", [Gift(2), Musician(4), Gazelle(6), Foxes(8), RoyalHeir(10)])
POWERS = (Musician, Foxes, Gazelle, Gift, RoyalHeir)


def said(state):
    return {ruling.rule: ruling.text for ruling in state.log}


def test_two_musicians_with_paws_leave_a_direction_to_choose():
    state = EVEN.position(("4D 1S", "4R 3S"), "5S").play("4D", "4R")
    assert state.legal_moves() == ("move -2", "move +2")
    assert "DUET-MUSICIAN-TWO" not in said(state)
    assert "no paws" not in EVEN.rules["DUET-MUSICIAN-TWO"].statement


def test_two_gazelles_move_by_their_own_paws():
    assert EVEN.position(("6D 1S", "6R 3S"), "5S").play("6D", "6R").legal_moves() == ("move -4", "move -2", "move 0")
    assert EVEN.rules["DUET-GAZELLE-TWO"].statement.endswith("moves four spaces, two or none.")


def test_a_musician_and_a_gazelle_say_what_they_allow():
    state = EVEN.position(("4D 1S", "6D 3S"), "5S").play("4D", "6D")
    assert state.legal_moves() == ("move -3", "move -2", "move -1", "move +1", "move +2", "move +3")
    choice = "one, two or three spaces"
    assert said(state)["DUET-COMBINE"] == f"With a Musician and a Gazelle, North may move {choice} either way."
    assert state.why_not("move 0").rule == "DUET-GAZELLE"
    rule = EVEN.rules["DUET-COMBINE"]
    assert rule.statement == f"A 4 and a 6 in one trick both work: the tracker moves {choice} in either direction."
    assert rule.topic == "Gazelle (6)"


def test_the_rule_book_counts_the_paws_of_the_ranks_that_steer():
    rules = with_powers("Steering", [Musician(1), Gazelle(6)]).rules
    assert rules["DUET-GAZELLE-TWO"].statement.endswith("moves four spaces, two or none.")
    combined = rules["DUET-COMBINE"]
    assert combined.statement.startswith("A 1 and a 6 in one trick")
    assert combined.statement.endswith("moves two spaces in either direction, or stays.")
    assert combined.topic == "Gazelle (6)"
    assert "no paws" in with_powers("Still", [Gazelle(1)]).rules["DUET-GAZELLE-TWO"].statement


def test_the_second_foxes_and_the_second_gift_are_called_by_their_rank():
    state = EVEN.position(("8D 1S", "8R 3S"), "5S").play("8D", "ask 0", "keep", "8R")
    assert "second 8" in said(state)["DUET-FOXES-TWO"]
    state = EVEN.position(("2D 1S", "2R 3S"), "5S").play("2D", "give 1S", "give 3S", "2R")
    assert "second 2" in said(state)["DUET-GIFT-TWO"]


def test_a_led_10_frees_the_partner_and_a_led_9_does_not():
    state = EVEN.position(("9D 10D", "1D 3S"), "5S")
    assert state.play("10D").legal_moves() == ("1D", "3S")
    assert state.play("9D").legal_moves() == ("1D",)


def test_a_deck_without_a_gazelle_has_no_rule_about_one():
    game = with_powers("Only music", [Musician(1)])
    assert [id for id in game.rules if "GAZELLE" in id or id == "DUET-COMBINE"] == []
    assert game.rules["DUET-DECK"].statement.endswith("The 1s have powers: Musician 1.")


@pytest.mark.parametrize("seed", range(20))
def test_on_any_ranks_a_game_follows_the_rules(seed):
    rank = dict(zip(POWERS, Random(seed).sample(range(1, 11), len(POWERS)), strict=True))
    game = with_powers(f"Shuffle {seed}", [power(rank[power]) for power in POWERS])
    states = random_game(game.new_game(seed), seed)
    for state in states:
        ranks = [card.rank for card in state.trick]
        if state.asks in ("ask", "swap", "give"):
            assert ranks[-1] == rank[Gift if state.asks == "give" else Foxes]
        elif state.asks == "move":
            first, second = (card.paws for card in state.trick)
            lengths = [{first + second}, {first + second, first, second}, {first + second, first, second, 0}]
            ways = (-1, 1) if rank[Musician] in ranks else ((-1, 1)[state.to_act],)
            allowed = {length * way for length in lengths[ranks.count(rank[Gazelle])] for way in ways}
            assert [int(move.split()[1]) for move in state.legal_moves()] == sorted(allowed)
        elif state.asks == "card" and ranks:
            hand = state.hands[state.to_act]
            same_suit = tuple(card for card in hand if card.suit == state.trick[0].suit)
            assert state.legal_moves() == (hand if ranks == [rank[RoyalHeir]] else same_suit or hand)
    assert {ruling.rule for ruling in states[-1].log} <= set(game.rules)
    assert foxfire.load(states[-1].record(), game=game) == states[-1]


def test_the_casual_partner_plays_it_and_the_search_refuses_it_by_name():
    state, bot = EVEN.new_game(1), EVEN.bot("casual", 1)
    view = state.view(state.to_act)
    for search in (lambda: duet.solve(state), lambda: duet.estimate(view)):
        with pytest.raises(foxfire.FoxfireError, match="cannot play 'Even powers'"):
            search()
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    assert state.outcome.rule in ("DUET-WIN", "DUET-LOST", "DUET-TIME")
