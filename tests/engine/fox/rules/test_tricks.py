"""Who may play what, who takes the trick, and who leads next."""

from itertools import permutations

import pytest

from foxfire import fox


def rules(state):
    return [ruling.rule for ruling in state.log]


def one_trick(trump, led, followed):
    """A trick in mid-round, in which the follower's spare card does not restrict the answer."""
    spare = [card for card in fox.DECK if card.rank % 2 == 0 and card not in (led, followed)]
    decree = next(card for card in spare if card.suit == trump)
    other = [card for card in spare if card != decree and card.suit != led[-1]]
    state = fox.position(([led, other[0]], [followed, other[1]]), decree)
    for card in (led, followed):
        state = state.play(card)
        if state.asks != "card":
            state = state.play("keep" if state.asks == "swap" else f"discard {state.view(state.to_act).drawn}")
    return state


@pytest.mark.parametrize(
    ("led", "followed", "winner", "leads", "shows"),
    [
        ("4B", "10B", 1, 1, "FOX-WINNER"),
        ("2B", "11K", 0, 0, "FOX-WINNER"),
        ("11B", "2M", 1, 1, "FOX-MONARCH-VOID"),
        ("1B", "6B", 1, 0, "FOX-SWAN"),
        ("11B", "1B", 0, 1, "FOX-MONARCH-POWERS"),
        ("10B", "1M", 1, 1, "FOX-SWAN-WINS"),
        ("1B", "1K", 0, 1, "FOX-SWAN-TWO"),
        ("1B", "1M", 1, 0, "FOX-SWAN-TWO"),
        ("9B", "10B", 0, 0, "FOX-WITCH-RANK"),
        ("11B", "9B", 1, 1, "FOX-MONARCH-POWERS"),
        ("11M", "9M", 0, 0, "FOX-WITCH-RANK"),
        ("8M", "9K", 1, 1, "FOX-WITCH-RANK"),
        ("9K", "8M", 0, 0, "FOX-WITCH-RANK"),
        ("9K", "10M", 1, 1, "FOX-WITCH-RANK"),
        ("9B", "9K", 0, 0, "FOX-WITCH-TWO"),
        ("9B", "9M", 1, 1, "FOX-WITCH-TWO"),
        ("9M", "9B", 0, 0, "FOX-WITCH-TWO"),
    ],
)
def test_vectors_with_moons_as_trump(led, followed, winner, leads, shows):
    after = one_trick("M", led, followed)
    assert (after.tricks[winner], after.tricks[1 - winner], after.leader, after.to_act) == (1, 0, leads, leads)
    assert shows in rules(after)


@pytest.mark.parametrize(("led", "winner", "shows"), [("10B", 1, "FOX-FOX-NOW"), ("9B", 0, "FOX-WITCH-DECREE")])
def test_vectors_in_which_a_fox_makes_keys_trump(led, winner, shows):
    after = fox.position((f"{led} 2M", "3K 6K"), "8M").play(led, "3K", "swap 6K")
    assert (after.tricks[winner], after.leader) == (1, winner)
    assert shows in rules(after)


def test_every_pair_of_cards_against_a_plain_ranking():
    for led, followed in permutations(fox.DECK, 2):
        lone_witch = (led.rank == 9) != (followed.rank == 9)
        led_strength, followed_strength = (
            (card.suit == "K" or (lone_witch and card.rank == 9), card.suit == led.suit, card.rank)
            for card in (led, followed)
        )
        if led_strength[0] and followed_strength[0]:
            winner = int(followed.rank > led.rank)
        else:
            winner = int(followed_strength > led_strength)
        after = one_trick("K", led, followed)
        assert after.last_trick.winner == winner, (led, followed)
        assert after.leader == (1 - winner if (led, followed)[1 - winner].rank == 1 else winner)
        assert after.scores[winner] == sum(after.scores) == [led.rank, followed.rank].count(7)


@pytest.mark.parametrize(
    ("hand", "legal"),
    [("1B 4B 8B 9M", "1B 8B"), ("4B 8B 1K", "8B"), ("1B 6K", "1B"), ("1K 6K 2M", "1K 6K 2M")],
)
def test_answers_to_a_monarch(hand, legal):
    leader = ["11B", "2K", "4K", "8K"][: len(hand.split())]
    assert fox.position((leader, hand), "6M").play("11B").legal_moves() == tuple(legal.split())


@pytest.mark.parametrize(
    ("led", "hand", "tried", "rule"),
    [
        ("10B", "4B 2M", "2M", "FOX-FOLLOW"),
        ("10B", "4B 9K", "9K", "FOX-FOLLOW"),
        ("9K", "4K 2M", "2M", "FOX-WITCH-SUIT"),
        ("9K", "4K 2B", "2B", "FOX-FOLLOW"),
        ("8M", "2M 9K", "9K", "FOX-WITCH-SUIT"),
        ("8M", "2M 8K", "8K", "FOX-FOLLOW"),
        ("11B", "4B 8B", "4B", "FOX-MONARCH"),
        ("11B", "4B 1K", "1K", "FOX-FOLLOW"),
        ("11M", "4M 9K", "9K", "FOX-WITCH-SUIT"),
        ("10B", "4B 2M", "6B", "GAME-NOT-HELD"),
        ("10B", "4B 2M", "swap 6B", "GAME-STEP"),
        ("10B", "4B 2M", "deal", "GAME-STEP"),
        ("3B", "4B 2M", "4B", "GAME-STEP"),
        ("3B", "4B 2M", "swap 3B", "GAME-NOT-HELD"),
        ("3B", "4B 2M", "discard 10K", "GAME-STEP"),
        ("5B", "4B 2M", "keep", "GAME-STEP"),
        ("5B", "4B 2M", "discard 5B", "GAME-NOT-HELD"),
    ],
)
def test_a_refusal_names_the_most_specific_rule(led, hand, tried, rule):
    assert fox.position((f"{led} 10K", hand), "6M").play(led).why_not(tried).rule == rule


def test_a_card_not_held_is_refused_alike_wherever_it_is():
    in_hand = fox.position(("2B 4B", "6K 8K"), "2M").why_not("6K")
    assert in_hand == fox.position(("2B 4B", "4K 8K"), "2M", pile="6K").why_not("6K")
    assert in_hand == fox.position(("2B 4B", "4K 8K"), "2M").why_not("6K")


def test_the_leader_is_not_told_whether_a_monarch_left_a_choice():
    choice, forced = (fox.position(("11B 2K", hand), "6M").play("11B", "8B") for hand in ("1B 8B", "4B 8B"))
    assert choice.view(0) == forced.view(0)
    assert "FOX-MONARCH-CHOICE" in rules(choice.view(1))


def test_an_11_played_second_demands_nothing():
    after = fox.position(("4B 6B", "2B 11B"), "6M").play("4B", "11B")
    assert after.tricks == (0, 1)
    assert "FOX-MONARCH" not in rules(after)
