"""The bots go by a card's effects, so they play a changed or an invented card by what it does."""

from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.duel import bots
from foxfire.duel.bots.effect_advice import advise
from foxfire.duel.effects.base import Effect
from foxfire.duel.effects.parts import every_part
from foxfire.duel.model.card_set import CardSet
from tests.engine.ashes.story import RICH

EDITIONS = [game.cards for game in foxfire.games() if isinstance(game.cards, CardSet)]


def choice(state, level="casual"):
    return state.rule_set.bot(level, 1, work=100).choose(state.view(state.to_act))


def test_no_card_is_named_in_the_bots():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(bots.__file__).parent.glob("*.py"))
    assert [card for cards in EDITIONS for card in cards if f'"{card}"' in source] == []


def test_every_kind_of_effect_in_every_edition_has_advice_of_its_own():
    abilities = [
        text for cards in EDITIONS for text in (*cards.powers.values(), *(a for c in cards for a in c.abilities))
    ]
    kinds = {type(part) for ability in abilities for part in every_part(ability.effects)}
    assert {kind for kind in kinds if advise.dispatch(kind) is advise.dispatch(Effect)} == set()


@pytest.mark.parametrize(("damage", "target"), [(1, "Mist Spirit"), (4, "Iron Rhino")])
def test_damage_is_aimed_at_the_best_unit_that_it_destroys(damage, target):
    game = ashes.variant("Blast", cards={"Aradel": {"damage": damage}})
    state = game.position(units=("", "Mist Spirit, Iron Rhino"), dice=("leaf", "")).play("use Aradel", "pay")
    assert choice(state) == f"target {target}"


def test_an_invented_card_is_played_and_a_better_one_first():
    game = ashes.variant("Pets", cards={"Cat": {"like": "Iron Worker"}, "Dog": {"like": "Iron Worker", "attack": 5}})
    assert choice(game.position(hands=("Cat, Dog", ""), dice=("2 leaf", ""))) == "play Dog"


def test_a_borrowed_ability_is_used_beside_the_cards_own():
    game = ashes.variant("Guns", cards={"Hammer Knight": {"abilities": ["Throw"], "attack": 1}})
    state = game.position(units=("Hammer Knight", "Masked Wolf"), main_left=False)
    assert choice(state) == "use Hammer Knight"


def test_the_expert_and_the_hint_see_a_win_by_an_invented_card():
    game = ashes.variant("Meteors", cards={"Meteor": {"like": "Molten Gold", "wounds": 9}})
    state = game.position(
        phoenixborn=("Aradel", "Coal (6 wounds)"), hands=("Meteor, Hammer Knight", ""), dice=(RICH, "")
    )
    hint = game.hint(state.view(0), 1)
    assert (choice(state, "expert"), hint.move) == ("play Meteor", "play Meteor")
    assert "you win the game" in hint.reason
