"""The verdict on one trick says only what follows from what was entered."""

from functools import partial
from random import Random

import pytest

from foxfire import duet, fox
from foxfire.duet.table import one_trick
from foxfire.teaching.api.referee import judge
from foxfire.tricks import referee
from tests.engine.teaching.api.test_referee import fields, rules, trick


def said(sheet):
    return " ".join([*sheet["verdict"], *sheet["notes"], *(ruling["text"] for ruling in sheet["rulings"])])


def any_trick(game, random):
    """Answers to every question that the form asks, with the cards that have powers favoured."""
    cards = [card for card in game.DECK for _ in range(6 if card.rank in (3, 7) else 2 if card.character else 1)]
    answers = {
        "led": random.choice(cards),
        "answer": random.choice(cards) if random.random() < 0.9 else None,
        "hand": random.sample(game.DECK, random.choice([0, 0, 1, 2, 4])),
        "last": random.random() < 0.3,
        "forest 1": random.randint(0, 4),
    }
    for _ in range(2):  # the second time for the winner's move
        for name, field in fields(judge(game.GAME.name, "trick", answers)).items():
            if "options" in field and name not in answers:
                answers[name] = random.choice(field["options"])["value"]
    return answers


def with_any_gems(random, *cards, level, forest, **more):
    spaces = duet.position(*cards, level=level, forest=forest)._path.open
    gems = {space: random.randint(1, 3) for space in random.sample(spaces, random.choice([1, 1, 2, len(spaces)]))}
    return duet.position(*cards, level=level, forest=forest, gems=gems, **more)


@pytest.mark.parametrize("game", [fox, duet], ids=["fox", "duet"])
def test_nothing_that_is_said_depends_on_what_was_filled_in(game, monkeypatch):
    random, other_games = Random(12), 0
    for _ in range(600):
        answers = any_trick(game, random)
        usual = judge(game.GAME.name, "trick", answers)
        with monkeypatch.context() as filled_in_otherwise:
            filled_in_otherwise.setattr(referee, "plainest", random.choice)
            filled_in_otherwise.setattr(referee, "SMALLEST_HAND", random.randint(2, 6))
            filled_in_otherwise.setattr(one_trick, "position", partial(with_any_gems, random))
            other = judge(game.GAME.name, "trick", answers)
        assert other | {"record": None} == usual | {"record": None}, answers
        other_games += other["record"] != usual["record"]
    assert other_games > 400


def test_the_last_trick_of_duet_is_not_lost_to_gems_that_nobody_entered():
    sheet = trick("duet", "S", "4D", "6D", tracker=0, last=True, round=3)
    assert sheet["verdict"][-1] == "That was the last trick: any gem left loses the game."
    assert "gems" not in said(sheet)
    assert "lose together" not in said(sheet)


def test_a_gift_in_mid_round_is_not_between_two_last_cards():
    sheet = trick("duet", "S", "4D", "7D", tracker=0)
    assert "DUET-GIFT" in rules(sheet)
    assert "just one card" not in said(sheet)
    assert "DUET-GIFT-LAST" in rules(trick("duet", "S", "4D", "7D", tracker=0, last=True))


@pytest.mark.parametrize(("led", "when"), [("7D", "after the Gift's exchange"), ("3D", "after any swap")])
def test_a_hand_that_the_led_card_may_change_is_asked_for_as_it_is_afterwards(led, when):
    sheet = trick("duet", "S", led, hand=["2D", "4R"], swap_3D="keep")
    assert when in fields(sheet)["hand"]["label"]
    assert when in sheet["notes"][0]


@pytest.mark.parametrize("tracker", [None, 0])
def test_the_foxes_are_named_when_they_decide_the_trick(tracker):
    sheet = trick("duet", "S", "10D", "3R", swap_3R="R", tracker=tracker)
    assert sheet["verdict"][:2] == [
        "The 3 of Roses wins: North, who answered.",
        "The Foxes decide it: Roses are trump now.",
    ]
    assert rules(sheet).index("DUET-FOXES") < rules(sheet).index("DUET-WINNER")
    assert "decide" not in said(trick("duet", "S", "10D", "3D", swap_3D="R", tracker=tracker))


@pytest.mark.parametrize(("game", "cards"), [("fox", ("M", "4B", "6K")), ("duet", ("S", "4D", "6R"))])
def test_north_is_said_to_lack_a_suit_only_if_the_hand_was_entered(game, cards):
    assert "North has no" not in said(trick(game, *cards))
    assert "allowed only if North holds no" in said(trick(game, *cards))
    assert "North has no" in said(trick(game, *cards, hand=[cards[2]]))


def test_a_fox_may_answer_a_monarch_and_lay_a_lower_card_of_that_suit():
    assert trick("fox", "B", "11B", "3B", swap_3B="B")["verdict"][0].startswith("The 11 of Bells wins")


@pytest.mark.parametrize("level", [1, 2, 3])
def test_duet_cannot_be_won_in_round_1(level):
    sheet = judge("duet", "score", {"level": level, "round": 1})
    assert (sheet["verdict"], sheet["error"][:26]) == ([], "Nobody can win in round 1.")


def test_a_win_that_comes_too_soon_for_its_gems_is_doubted():
    # On level 1, a win in round 2 takes 17 gems, so at most 5 of the 22 tricks are left.
    assert judge("duet", "score", {"round": 2, "cards": 5})["notes"] == []
    assert "only 16 tricks" in judge("duet", "score", {"round": 2, "cards": 6})["notes"][0]
