"""Cards, moves and positions as people type them."""

import copy
import pickle

import pytest

import foxfire
from foxfire import fox


@pytest.mark.parametrize(
    "text", ["9B", "9b", "B9", "b 9", " 9 Bells ", "9 of bells", "Witch of Bells", "the nine of BELLS", "9\u00a0bell"]
)
def test_spellings_of_one_card(text):
    assert fox.card(text) is fox.DECK[8]
    assert fox.position(([text], "2K"), "4M").play(text).trick == ("9B",)


@pytest.mark.parametrize("text", ["", "9", "Witch", "12B", "0B", "9X", "9B 4K", "9D", "9 Witch", "9B!", "-9B", 9, None])
def test_what_is_not_a_card(text):
    with pytest.raises(foxfire.NotationError, match="not a card"):
        fox.card(text)


@pytest.mark.parametrize(
    "text",
    ["9B 4K", "9b,4k", "B9  K4", "9B, 4K,", "Witch of Bells, 4 of Keys", "9 Bells; 4K", "9B\r\n4K", ["9B", "4 keys"]],
)
def test_spellings_of_several_cards(text):
    assert fox.cards(text) == ("9B", "4K")


def test_long_names_need_commas():
    with pytest.raises(foxfire.NotationError, match="commas"):
        fox.cards("Witch of Bells 4 of Keys")


def test_a_card_is_its_notation_and_stays_one_object():
    card = fox.card("10B")
    assert (str(card), f"{card}", card.name, {"10B": 1}[card]) == ("10B", "10B", "10 of Bells", 1)
    assert pickle.loads(pickle.dumps(card)) is copy.deepcopy(card) is copy.copy(card) is card
    assert sorted(fox.cards("10B 1K 2B")) == ["2B", "10B", "1K"]


def test_moves_with_a_card_take_any_spelling():
    assert fox.position(("3B 4K", "6B 2M"), "8M").play("Fox of Bells", "SWAP the 4 of keys").moves == ("3B", "swap 4K")


def test_one_position_has_one_spelling():
    plain = fox.position(("9B 4K", "9K 2M"), "5M")
    assert plain == fox.position((["4k", "Witch of Bells"], "m2, k9"), "5 moons", pile="1B 2B", dealer=1)
    assert plain != fox.position(("9B 4K", "9K 2M"), "5M", pile="2B")


FULL = (fox.DECK[:13], fox.DECK[13:26])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hands": ("9B", "9K 2M")}, "equal hands"),
        ({"hands": "9B 9K"}, "pair"),
        ({"hands": ("", "")}, "empty"),
        ({"hands": ("9B 4K", "9B 2M")}, "9 of Bells"),
        ({"hands": (fox.DECK[:14], fox.DECK[14:28]), "decree": "11M"}, "at most 13"),
        ({"hands": FULL, "decree": "11M", "dealer": 0}, "dealer does not lead"),
        ({"decree": "4K"}, "4 of Keys"),
        ({"pile": "2M"}, "2 of Moons"),
        ({"pile": "1B 2B 3B 4B 5B 6B 7B"}, "pile has 6"),
        ({"leader": 2}, "leader"),
        ({"leader": True}, "leader"),
        ({"tricks": (5, 5)}, "add up to 11"),
        ({"tricks": (-1, 12)}, "tricks"),
        ({"treasures": (1, 0)}, "part of scores"),
        ({"treasures": (2, 2), "scores": (5, 5)}, "only 3"),
        ({"treasures": (3, 0), "scores": (5, 5), "decree": "7M"}, "only 2"),
        ({"treasures": (1, 0), "scores": (5, 5), "tricks": (0, 11)}, "0 tricks"),
        ({"scores": (1.5, 0)}, "scores"),
        ({"target": 0}, "target"),
        ({"seed": -1}, "seed"),
        ({"seed": "7"}, "seed"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(change, cause):
    with pytest.raises(foxfire.PositionError, match=cause):
        fox.position(**{"hands": ("9B 4K", "9K 2M"), "decree": "5M"} | change)


def test_13_cards_each_make_a_real_round():
    assert not fox.position(FULL, "11M").is_fragment
