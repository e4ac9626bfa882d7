"""`imagine` and the deck grid, against counts made by playing every deal through the rules."""

import json
from itertools import combinations
from math import comb

import pytest

from foxfire import FoxfireError, duet, fox
from tests.engine.tricks.guesses import check_even, check_round, endings, fox_truths, grid, states_of, suits


def test_a_woodcutters_draw_after_a_void_may_be_of_that_suit():
    truths = fox_truths("2B 4K", "5K", ["2B", "5K", "discard"])
    check_even(truths[0].view(0), truths, lambda state: (state.hands[1][0].suit == "B", state.pile[-1].suit == "B"))
    entry = grid(truths[0].view(0))["9B"]
    assert (entry["place"], entry["rule"]) == ("unknown", "FOX-FOLLOW")
    assert "North then had no Bells. But a card that you did not see has gone into that hand since." in entry["reason"]


def test_in_the_middle_of_the_others_discard():
    truths = fox_truths("2B 4K", "5K", ["2B", "5K"])
    check_even(truths[0].view(0), truths, lambda state: (suits(state.hands[1]), state.view(1).drawn.suit))


@pytest.mark.slow
def test_a_card_of_the_void_suit_shows_what_the_woodcutter_drew():
    line = ["2B", "5K", "discard", "4B", "8B"]
    rest = [card for card in fox.DECK if card not in ["2B", "4B", "4K", "5K", "6M"]]
    starts = (
        fox.position(("2B 4B 4K", ["5K", *more]), "6M", pile=[top])
        for more in combinations(rest, 2)
        for top in rest
        if top not in more and "8B" in (top, *more)
    )
    truths = [state for start in starts for state in endings(start, line)]
    check_even(truths[0].view(0), truths, lambda state: (suits(state.hands[1]), state.pile[-1].suit))
    assert grid(truths[0].view(0))["9B"]["place"] == "not theirs"


def test_a_monarchs_answer_rules_out_the_higher_cards_unless_it_is_the_swan():
    truths = fox_truths("11B 4K 2K", "6B", ["11B", "6B"], unknown=2, drawn=0)
    check_even(truths[0].view(0), truths, lambda state: suits(state.hands[1]))
    entry = grid(truths[0].view(0))["8B"]
    assert (entry["place"], entry["rule"]) == ("not theirs", "FOX-MONARCH")
    assert "then had no 7, 8, 9 or 10 of Bells" in entry["reason"]
    swan = fox.position(("11B 4K", "1B 2K"), "6M").play("11B", "1B")
    assert grid(swan.view(0))["8B"]["place"] == "unknown"


def test_a_card_taken_with_a_fox_is_held_until_a_woodcutter_may_have_buried_it():
    swapped = fox.position(("2K 4K 8M", "3K 8B 5K"), "6M").play("2K", "3K", "swap 8B")
    entry = grid(swapped.view(0))["6M"]
    assert (entry["place"], entry["rule"], entry["chance"]) == ("theirs", "FOX-FOX", 1)
    line = ["2K", "3K", "swap 8B", "5K", "discard"]
    truths = fox_truths("2K 4K 8M", "3K 8B 5K", line, unknown=0)
    check_even(truths[0].view(0), truths, lambda state: (state.hands[1] == ("6M",), state.pile[-1] == "6M"))


def test_treasures_won_before_a_set_position_are_out_of_the_round():
    options = {"tricks": (6, 5), "treasures": (1, 1), "scores": (1, 1)}
    view = fox.position(("2B 7K", "4B 4K"), "6M", **options).view(0)
    for seed in range(50):
        state = fox.imagine(view, seed)
        assert not {"7B", "7M"} & {*state.hands[1], *state.pile}
    assert "won before" in grid(view)["7B"]["reason"]


def test_ones_own_discard_is_not_among_the_unseen_cards():
    """Ten cards are unseen, North holds five, and four are of one suit: 5 of the 210 ways leave North without it."""
    state = list(states_of(fox, 447))[18]
    view = state.view(0)
    unseen = [card for card in (*state.hands[1], *state.pile) if card not in view.discards]
    assert (len(unseen), view.hand_sizes[1], suits(unseen).count("B"), len(view.discards)) == (10, 5, 4, 1)
    assert comb(5, 4) / comb(10, 4) == pytest.approx(1 / 42)
    guesses = [fox.imagine(view, seed) for seed in range(2100)]
    assert 30 < sum("B" not in suits(guess.hands[1]) for guess in guesses) < 72  # 50, give or take 3 deviations
    assert {guess.pile[-1] for guess in guesses} == set(view.discards)
    assert {grid(view)[card]["chance"] for card in unseen} == {0.5}
    assert grid(view)[view.discards[0]]["place"] == "pile"


def duet_truths(south, north, line, unknown=2):
    rest = [card for card in duet.DECK if card not in f"{south} {north} 6S".split()]
    starts = (duet.position((south, [*north.split(), *more]), "6S") for more in combinations(rest, unknown))
    return [state for start in starts for state in endings(start, line)]


def test_a_gift_may_be_of_a_suit_that_the_partner_lacked():
    truths = duet_truths("4D 7R 8D 2R", "4R 6R", ["4D", "4R", "7R", "give 8D", "give 6R"])
    check_even(truths[0].view(0), truths, lambda state: suits(state.hands[1]))
    cards = grid(truths[0].view(0))
    assert [cards[card]["place"] for card in ("8D", "2D", "6R", "3R")] == ["theirs", "not theirs", "mine", "unknown"]
    assert cards["8D"]["reason"] == "In trick 2 you gave North the 8 of Doves."


def test_an_answer_to_the_royal_heir_shows_no_void():
    truths = duet_truths("9D 8D 2R", "4R", ["9D", "4R"])
    check_even(truths[0].view(0), truths, lambda state: suits(state.hands[1]), draws=400)


@pytest.mark.parametrize("game", [fox, duet])
@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 20))])
def test_a_guess_gives_the_same_view_and_no_deduction_is_wrong(game, seed):
    check_round(game, seed)


@pytest.mark.parametrize("game", [fox, duet])
def test_the_grid_is_json_and_lists_the_tricks(game):
    state = list(states_of(game, 3))[12]
    shown = game.deck_grid(state.view(1))
    assert json.loads(json.dumps(shown)) == shown
    assert [(trick["cards"], trick["leader"], trick["winner"]) for trick in shown["tricks"]] == [
        (list(trick.cards), trick.leader, trick.winner) for trick in state.taken
    ]
    assert f"In your hand: {' '.join(state.hands[1])}" in repr(shown)
    assert shown._repr_html_().count("<td") == len(game.DECK)


@pytest.mark.parametrize("game", [fox, duet])
def test_a_guess_needs_a_view_and_has_no_record(game):
    state = game.new_game(1)
    assert game.imagine(state.view(0), 4).hands == game.imagine(state.view(0), 4).hands
    with pytest.raises(FoxfireError, match="not a state, which shows every card"):
        game.imagine(state, 1)
    with pytest.raises(FoxfireError, match="no record"):
        game.imagine(state.view(0)).record()
