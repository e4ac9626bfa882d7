"""A variant of Fox plays by its own rules, and says nothing that is true only of the box."""

import pickle
import re

import pytest

import foxfire
from foxfire import fox
from foxfire.core.hooks.forms import Sheet
from tests.engine.fox.kit import random_variant
from tests.engine.kits import random_game
from tests.engine.variants import everything_said, filled_at_random

GENTLE = fox.variant("Gentle", points={10: 2}, powers={2: "swan", 7: None}, two_witches="second")
BOX_POINTS = [6, 6, 6, 6, 1, 2, 3, 6, 6, 6, 0, 0, 0, 0]


def test_the_second_witch_wins_and_the_game_travels():
    state = GENTLE.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B", "9K")
    assert state.tricks == (0, 1)
    assert "neither power works" not in " ".join(ruling.text for ruling in state.log)
    assert foxfire.load(state.record()) == pickle.loads(pickle.dumps(state)) == state
    assert fox.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B", "9K").tricks == (1, 0)


def test_each_change_is_a_house_rule():
    assert [rule.statement for rule in GENTLE.changes] == [
        "A round with 10 tricks scores 2 points, not 0.",
        "The 2s are Swans.",
        "The 7s are plain cards, not Treasures.",
        "Two Witches in a trick are both trumps, and the one played second wins.",
    ]
    assert {rule.authority for rule in (*GENTLE.changes, GENTLE.rules["FOX-SCORE"])} == {"house"}
    assert GENTLE.rules["FOX-DEAL"] == fox.RULES["FOX-DEAL"]
    assert GENTLE.words["Greedy"] == "Ending a round with 10 to 13 tricks, which scores 2, 0, 0 or 0 points."


def test_of_two_swans_of_different_ranks_the_loser_leads():
    state = GENTLE.position(("2B 4K", "1B 6M"), "5M").play("2B", "1B")
    assert (state.tricks, state.leader) == ((1, 0), 1)
    assert GENTLE.rules["FOX-SWAN-TWO"].statement.startswith("With two Swans in a trick")
    assert GENTLE.cards_by_rule()["FOX-SWAN"] == ["1B", "2B", "1K", "2K", "1M", "2M"]


def test_a_void_hand_that_must_trump_is_told_why():
    state = fox.variant("Strict", follow="suit or trump").position(("11B 4K", "2K 6M"), "5M").play("11B")
    assert state.legal_moves() == ("6M",)
    assert state.why_not("2K").rule == "FOX-VOID"


def test_a_monarch_still_calls_for_its_suit_when_nobody_need_follow():
    state = fox.variant("Free", follow="free").position(("11B 4B", "2B 6M"), "5M")
    assert state.play("4B").legal_moves() == ("2B", "6M")
    assert state.play("11B").why_not("6M").rule == "FOX-MONARCH"


def test_two_variants_of_one_name_do_not_mix():
    swans, treasures = (fox.variant("Mine", powers={2: power}) for power in ("swan", "treasure"))
    played = [game.position(("2B 4K", "8B 6M"), "5M").play("2B", "8B") for game in (swans, treasures)]
    assert [(state.leader, state.scores) for state in map(foxfire.load, (s.record() for s in played))] == [
        (0, (0, 0)),
        (1, (0, 1)),
    ]
    assert swans != treasures


def test_a_variant_of_a_variant_keeps_what_it_does_not_change():
    game = GENTLE.variant("Gentler", points={11: 1}, powers={7: "treasure"})
    assert game.house_rules.changes == {"points": {"10": 2, "11": 1}, "powers": {"2": "swan"}, "two_witches": "second"}
    assert game.base is fox.GAME


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"power": {}}, "Did you mean powers"),
        ({"powers": {12: "swan"}}, "from 1 to 11, not 12"),
        ({"powers": {True: "swan"}}, "not True"),
        ({"powers": {2: "swann"}}, "Did you mean swan"),
        ({"powers": {2: foxfire.game("duet").cards[0].power}}, "for another game"),
        ({"powers": ["swan"]}, "must be a dictionary"),
        ({"powers": {2: "woodcutter", 4: "woodcutter"}}, "9 Woodcutters"),
        ({"points": {14: 1}}, "from 0 to 13"),
        ({"points": {3: 10**5000}}, "from 0 to 30"),
        ({"points": {3: True}}, "not True"),
        ({"points": dict.fromkeys(range(14), 0), "powers": {7: None}}, "never end"),
        ({"follow": "trump" * 10**5}, "'suit or trump'"),
        ({"two_witches": None}, "'cancel'"),
    ],
)
def test_a_variant_that_cannot_be_is_refused_with_its_cause(changes, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        fox.variant("Broken", **changes)


def test_the_form_changes_nothing_by_default_and_each_what_if_changes_its_rule():
    assert fox.GAME.switches(Sheet({})) == {}
    for id, answers in fox.GAME.what_ifs.items():
        assert fox.variant("What if", **fox.GAME.switches(Sheet(answers))).rules.get(id) != fox.RULES[id], id


@pytest.mark.parametrize("seed", [*range(15), *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(15, 150))])
def test_a_random_variant_plays_by_its_changes_and_says_nothing_untrue(seed):
    game = random_variant(seed)
    changes = game.house_rules.changes
    box = dict(
        zip(["1", "3", "5", "7", "9", "11"], ["swan", "fox", "woodcutter", "treasure", "witch", "monarch"], strict=True)
    )
    powers = {int(rank): name for rank, name in (box | changes.get("powers", {})).items() if name}
    follow, two_witches = changes.get("follow", "suit"), changes.get("two_witches", "cancel")
    points = [changes.get("points", {}).get(str(tricks), usual) for tricks, usual in enumerate(BOX_POINTS)]
    states = random_game(game.new_game(seed, target=1), seed)

    for state in states:
        if state.asks == "card" and state.trick:
            hand, led = state.hands[state.to_act], state.trick[0]
            owed = [card for card in hand if card.suit == led.suit]
            if owed and powers.get(led.rank) == "monarch":
                owed = [card for card in owed if card.rank in (1, owed[-1].rank)]
            elif follow == "free":
                owed = []
            elif follow == "suit or trump":
                owed = owed or [card for card in hand if card.suit == state.trump]
            assert list(state.legal_moves()) == (owed or list(hand))
    end, treasures = states[-1], [0, 0]
    for trick in end.taken:
        led, answer = trick.cards
        witches = [powers.get(card.rank) == "witch" for card in trick.cards]
        suits = [
            trick.trump if is_witch and not all(witches) else card.suit
            for card, is_witch in zip(trick.cards, witches, strict=True)
        ]
        answer_wins = answer.rank > led.rank if suits[0] == suits[1] else suits[1] == trick.trump
        if all(witches) and two_witches != "cancel":
            answer_wins = two_witches == "second"
        assert trick.winner == trick.leader ^ answer_wins
        treasures[trick.winner] += sum(powers.get(card.rank) == "treasure" for card in trick.cards)
    assert end.scores == tuple(points[end.tricks[seat]] + treasures[seat] for seat in (0, 1))
    track = game.board(end.view(0))["bands"]
    assert [band["points"] for band in track for _ in band["tricks"]] == points

    said = everything_said(game, states) + filled_at_random(game, seed)
    untrue = [r"\$", 'random [0-9]+"', *(rf"\b{name.title()}" for name in box.values() if name not in powers.values())]
    untrue += ["cancel each other", "neither power works"] * (two_witches != "cancel")
    untrue += ["must play one. The", "asks for"] * (follow == "free")
    untrue += ["free to play any", "any card will do", "need not be"] * (follow == "suit or trump")
    untrue += [r"10 or more \(Greedy\): nothing", "or more, which scores nothing"] * any(points[10:])
    untrue += ["[Oo]dd"] * (sorted(powers) != [1, 3, 5, 7, 9, 11])
    assert [line for line in said if re.search("|".join(untrue), line)] == []
    for rank, name in powers.items():
        assert game.face(game.read_card(f"{rank}K"))["character"] == name.title()
