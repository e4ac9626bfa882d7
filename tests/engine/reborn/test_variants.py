"""Reborn's variants are whole games, and the lab can measure them."""

import json

import pytest

import foxfire
from foxfire import ashes, reborn
from foxfire.core.hooks.forms import Sheet
from tests.engine.ashes.variants import test_random_variants as shared
from tests.engine.ashes.variants.random_variants import random_variant
from tests.engine.reborn import kit
from tests.engine.reborn.story import play


def test_chant_of_revenge_with_more_status_says_what_it_does():
    game = reborn.variant("Long Chant", cards={"Chant of Revenge": {"status": 3}})
    text = game.read_card("Chant of Revenge").text
    assert "gets 3 status tokens if it has none" in text and "Spend a status token" in text
    state = game.position(
        spells=("Chant of Revenge", ""), units=("Anchornaut", ""), dice=("natural power", ""), sides_left=2
    )
    state = play(state, "use natural power, target Anchornaut, use Chant of Revenge, target Coal")
    assert (state.piece("Chant of Revenge").status, state.players[1].phoenixborn.wounds) == (2, 1)


def test_the_casual_player_counts_a_borrowed_armored():
    game = reborn.variant("Shell", cards={"Masked Wolf": {"abilities": ["Armored"]}})
    state = game.position(units=("", "Masked Wolf, Mist Spirit"), dice=("natural power", ""))
    state = play(state, "use natural power")
    assert game.bot("casual", 0).choose(state.view(0)) == "target Mist Spirit"


def test_every_what_if_fills_in_the_labs_form_to_make_a_variant():
    for rule, answers in reborn.GAME.what_ifs.items():
        variant = reborn.GAME.variant("What if", **reborn.GAME.switches(Sheet(answers)))
        assert [change.id for change in variant.changes] == [rule.replace("-CARD-", "-HOUSE-")]


@pytest.mark.parametrize("edition", [ashes, reborn])
def test_the_experiments_play_a_deck_that_has_the_changed_card(edition):
    frail = edition.variant("Frail", cards={"Saria": {"life": 1}})
    found = foxfire.compare_rules(frail, "random", games=2)
    assert found.parted == 2
    assert [state.players[0].phoenixborn.life for state in found.parting.before] == [20, 1]
    assert foxfire.simulate(frail, "random", games=1).state(0).players[0].phoenixborn.card == "Saria Guideman"
    elsewhere = foxfire.compare_rules(frail, "random", games=1, decks=("aradel", "coal"))
    assert (elsewhere.parted, "only if it is in one of the two decks" in elsewhere.summary[1]) == (0, True)


@pytest.mark.slow
@pytest.mark.parametrize("name", shared.CONTRACT)
@pytest.mark.parametrize("seed", range(2))
def test_a_random_variant_keeps_the_contract(seed, name, monkeypatch):
    shared.check_contract(reborn.GAME, kit, seed, name, monkeypatch)


@pytest.mark.parametrize("seed", range(10))
def test_the_standard_form_makes_the_same_variant_again(seed):
    variant = random_variant(reborn.GAME, seed)
    assert reborn.variant(variant.version, **json.loads(variant.house_rules.text)) == variant


@pytest.mark.slow
def test_the_casual_player_beats_the_random_one_on_many_variants():
    assert sum(shared.casual_wins(seed, reborn.GAME) for seed in range(40)) >= 32
