"""A power works, and is explained truly, on whichever rank it is put."""

import re
from random import Random

import pytest

import foxfire
from foxfire import fox
from foxfire.fox.rules.fox import Fox
from foxfire.fox.rules.monarch import Monarch
from foxfire.fox.rules.power import Power
from foxfire.fox.rules.swan import Swan
from foxfire.fox.rules.treasure import Treasure
from foxfire.fox.rules.witch import Witch
from foxfire.fox.rules.woodcutter import Woodcutter
from tests.engine.fox.kit import with_powers
from tests.engine.kits import random_game

MOVED = with_powers("Even Swans", [Swan(2), Fox(3), Woodcutter(4), Treasure(7), Witch(9), Monarch(11)])
POWERS = (Swan, Fox, Woodcutter, Treasure, Witch, Monarch)


def said(state):
    return {ruling.rule: ruling.text for ruling in state.log}


def test_a_2_that_loses_leads_next():
    state = MOVED.position(("2B 6K", "8B 10M"), "6M").play("2B", "8B")
    assert (state.tricks, state.leader) == ((0, 1), 0)
    assert said(state)["FOX-SWAN"] == "South lost with a Swan, the 2 of Bells, and so leads next."


def test_a_1_that_loses_does_not():
    state = MOVED.position(("1B 6K", "8B 10M"), "6M").play("1B", "8B")
    assert state.leader == 1
    assert "Swan" not in " ".join(said(state).values())


def test_a_4_draws_and_discards():
    state = MOVED.position(("4B 6K", "8B 10M"), "6M", pile="10K").play("4B")
    assert state.legal_moves() == ("discard 6K", "discard 10K")
    assert said(state)["FOX-ORDER"] == "The 4 of Bells is a Woodcutter, which acts now, before the trick goes on."
    state = state.play("discard 6K")
    assert (state.hands[0], state.pile[-1], state.to_act) == (("10K",), "6K", 1)


def test_a_5_is_a_plain_card():
    state = MOVED.position(("5B 6K", "8B 10M"), "6M").play("5B")
    assert (state.asks, state.to_act, list(said(state))) == ("card", 1, ["FOX-LEAD"])


def test_a_monarch_still_calls_for_the_1_and_not_for_the_swan():
    state = MOVED.position(("11B 6K 8K", "1B 2B 8B"), "6M").play("11B")
    assert state.legal_moves() == ("1B", "8B")
    assert "FOX-MONARCH-POWERS" not in said(state.play("1B"))


def test_the_rule_book_the_aid_and_the_faces_give_the_new_ranks():
    assert MOVED.rules["FOX-SWAN"].topic == "Swan (2)"
    assert MOVED.rules["FOX-SWAN"].statement.startswith("If you lose a trick with a 2,")
    assert MOVED.rules["FOX-WOOD-TWO"].statement.startswith("With two 4s in a trick")
    assert "Swan 2, Fox 3, Woodcutter 4, Treasure 7" in MOVED.rules["FOX-DECK"].statement
    assert "odd" not in MOVED.rules["FOX-DECK"].statement
    assert said(MOVED.new_game(1))["FOX-DECK"].endswith("The 2s, 3s, 4s, 7s, 9s and 11s have powers.")
    assert MOVED.aid["4 · Woodcutter"][0] == "FOX-WOOD"
    assert MOVED.cards_by_rule()["FOX-SWAN"] == ["2B", "2K", "2M"]
    assert [MOVED.face(MOVED.read_card(text))["character"] for text in ("1B", "2B")] == ["", "Swan"]
    assert MOVED.read_card("Woodcutter of Keys") == "4K"


def test_a_moved_power_is_a_house_rule_and_an_unmoved_one_is_not():
    assert MOVED.rules["FOX-SWAN"].basis == "Our house rule"
    assert MOVED.rules["FOX-TREASURE"].basis == fox.RULES["FOX-SWAN"].basis == "From the rulebook"


def test_the_game_in_the_box_is_untouched():
    assert fox.position(("2B 6K", "8B 10M"), "6M").play("2B", "8B").leader == 1
    assert fox.RULES["FOX-SWAN"].topic == "Swan (1)"
    assert MOVED.read_card("2B") != fox.card("2B")


def test_a_witch_on_the_10s_is_beaten_only_by_the_11_of_trump():
    game = with_powers("High Witch", [Witch(10), Monarch(8)])
    state = game.position(("10B 2K", "11M 4M"), "6M").play("10B", "11M")
    assert said(state)["FOX-WITCH-RANK"] == "As a trump she is still a 10, and the 11 of Moons is a higher trump."
    assert game.position(("10B 2K", "11B 4M"), "6M").play("10B", "11B").tricks == (1, 0)
    assert game.face(game.read_card("10B"))["power"] == "A lone 10 counts as trump."
    assert game.rules["FOX-MONARCH-FOLLOWED"].statement == "An 8 that answers a lead has no power."
    assert "Fox" not in game.rules["FOX-WITCH-DECREE"].statement


@pytest.mark.parametrize(
    ("powers", "rule", "words"),
    [
        ([Witch(9)], "FOX-WITCH-RANK", "Only the 10 and the 11 of trump beat her; the 10 and 11 of her own suit"),
        ([Witch(4)], "FOX-WITCH-RANK", "Only a higher trump beats her."),
        ([Witch(9), Fox(2)], "FOX-WITCH-DECREE", "so a Fox cannot escape"),
        ([Witch(9)], "FOX-WITCH-DECREE", "so a player cannot escape"),
        ([Monarch(11)], "FOX-MONARCH-FOLLOWED", "the top of its suit"),
        ([Monarch(11), Witch(4)], "FOX-MONARCH-POWERS", "a forced 4 beats the Monarch"),
    ],
)
def test_a_rule_is_worded_for_the_other_cards_in_the_deck(powers, rule, words):
    assert words in with_powers("Some powers", powers).rules[rule].statement


def test_only_a_deal_will_do_between_rounds():
    state = MOVED.position(("6B", "8B"), "6M", tricks=(6, 6)).play("6B", "8B")
    refusal = state.why_not("6B")
    assert refusal.rule == "GAME-STEP"
    assert refusal.text == f"The round is over, and {('South', 'North')[state.to_act]} has to deal the next one."


def shuffled_powers(seed):
    ranks = Random(seed).sample(range(1, 12), len(POWERS))
    game = with_powers(f"Shuffle {seed}", [power(rank) for power, rank in zip(POWERS, ranks, strict=True)])
    return game, dict(zip(POWERS, ranks, strict=True))


@pytest.mark.parametrize("seed", range(20))
def test_on_any_ranks_a_round_follows_the_rules(seed):
    game, rank = shuffled_powers(seed)
    states = random_game(game.new_game(seed, target=1), seed)
    end = states[-1]
    treasures = [0, 0]
    for trick, following in zip(end.taken, [*end.taken[1:], None], strict=True):
        led, answer = trick.cards
        is_lone_witch = [card.rank == rank[Witch] and led.rank != answer.rank for card in trick.cards]
        suits = [trick.trump if lone else card.suit for card, lone in zip(trick.cards, is_lone_witch, strict=True)]
        answer_wins = answer.rank > led.rank if suits[0] == suits[1] else suits[1] == trick.trump
        assert trick.winner == trick.leader ^ answer_wins
        treasures[trick.winner] += [led.rank, answer.rank].count(rank[Treasure])
        if following:
            lost = trick.card_of(1 - trick.winner)
            assert following.leader == trick.winner ^ (lost.rank == rank[Swan])
    assert end.treasures == tuple(treasures)
    for state in states:
        if state.asks in ("swap", "discard"):
            assert state.trick[-1].rank == rank[Fox if state.asks == "swap" else Woodcutter]
        elif state.trick:
            hand, led = state.hands[state.to_act], state.trick[0]
            allowed = [card for card in hand if card.suit == led.suit]
            if led.rank == rank[Monarch]:
                allowed = [card for card in allowed if card.rank in (1, allowed[-1].rank)]
            assert list(state.legal_moves()) == (allowed or list(hand))
    assert {ruling.rule for ruling in end.log} <= set(game.rules)
    assert foxfire.load(end.record(), game=game) == end


@pytest.mark.parametrize("seed", range(20))
def test_a_rule_gives_no_rank_but_its_own(seed):
    game, rank = shuffled_powers(seed)
    also_true = {
        Swan: {13},  # the last trick
        Treasure: {1},  # its point
        Witch: {10, 11} if rank[Witch] == 9 else set(),  # the trumps above her
        Monarch: {1, rank[Witch]},  # the card that it calls for, and the one that may beat it
    }
    for power in POWERS:
        statements = " ".join(game.rules[id].statement for id in power.rules)
        assert set(map(int, re.findall(r"\d+", statements))) - also_true.get(power, set()) <= {rank[power]}
        assert str(rank[power]) in game.rules[power.main_rule].statement


def test_a_new_power_needs_only_its_hook():
    class Owl(Power):
        name = "Owl"
        statement = "$A_rank is always a trump."

        def counts_as_trump(self, rival):
            return True

    game = with_powers("Owls", [Owl(2)])
    assert game.position(("2B 4K", "10B 4M"), "6M").play("2B", "10B").tricks == (1, 0)


def test_the_casual_bot_plays_it_and_the_search_refuses_it_by_name():
    state, bot = MOVED.new_game(1, target=1), MOVED.bot("casual", 1)
    view = state.view(state.to_act)
    for search in (lambda: fox.solve(state), lambda: fox.estimate(view)):
        with pytest.raises(foxfire.FoxfireError, match="cannot play 'Even Swans'"):
            search()
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    assert sum(state.tricks) == 13
