"""The rule lab's form for Ashes."""

from random import Random

import pytest

from foxfire import ashes
from foxfire.core.hooks.forms import Sheet


def filled(answers):
    sheet = Sheet(answers)
    keywords = ashes.GAME.switches(sheet)
    return keywords, [field for section in sheet.sections for field in section["fields"]]


def test_an_untouched_form_asks_for_a_card_and_changes_nothing():
    keywords, fields = filled({})
    assert (keywords, [field["name"] for field in fields]) == ({}, ["card 1", "card name", "like"])


def test_two_cards_are_stepped_and_one_is_invented():
    answers = {"card 1": "Iron Rhino", "Iron Rhino attack": 3, "card 2": "Fear", "Fear cost": 1}
    answers |= {"like": "Iron Worker", "card name": " Cat ", "new Iron Worker borrows": "Ambush 2"}
    answers |= {"new Iron Worker damage": 1, "new Iron Worker cost action": "side", "Gilder life": 9}
    assert filled(answers)[0]["cards"] == {
        "Iron Rhino": {"attack": 3},
        "Fear": {"cost": "main, 1 basic"},
        "Cat": {"like": "Iron Worker", "abilities": ["Ambush 2"], "damage": 1, "cost": "side, 2 basic"},
    }


def test_each_cards_rule_has_a_what_if_that_changes_that_card():
    assert set(ashes.GAME.what_ifs) == {card.rule for card in ashes.CARDS.values()}
    for id, answers in ashes.GAME.what_ifs.items():
        variant = ashes.variant("What if", **filled(answers)[0])
        assert variant.rule(id).statement != ashes.RULES[id].statement
        assert len(variant.changes) == 1


@pytest.mark.parametrize("seed", range(10))
def test_any_taps_make_a_variant(seed):
    rng, answers = Random(seed), {}
    for _ in range(25):
        keywords, fields = filled(answers)
        assert len(ashes.variant("Taps", **keywords).changes) >= len(keywords.get("cards", ()))
        field = rng.choice([field for field in fields if field["kind"] not in ("remark", "text")])
        if field["kind"] == "number":
            answers[field["name"]] = rng.randint(field["least"], field["most"])
        else:
            answers[field["name"]] = rng.choice(field.get("options") or [{"value": not field["value"]}])["value"]
