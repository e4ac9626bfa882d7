"""Seeded random variants are whole games: they keep the contract, and every bot and the hint can play them."""

import json
from functools import cache
from inspect import signature
from random import Random
from types import SimpleNamespace

import pytest

import foxfire
from foxfire import ashes
from foxfire.core.hooks.forms import Sheet
from tests.engine import test_conformance as conformance
from tests.engine.ashes import kit
from tests.engine.ashes.variants.random_variants import random_variant
from tests.engine.kits import random_game

CONTRACT = [
    name
    for name, test in vars(conformance).items()
    if name.startswith("test_") and not hasattr(test, "pytestmark") and "example" not in name
]


def new_game(variant, seed):
    return variant.new_game(seed, **variant.options(Sheet({})))


@cache
def played(variant):
    return [random_game(new_game(variant, seed), seed) for seed in range(6)]


@pytest.mark.slow
@pytest.mark.parametrize("name", CONTRACT)
@pytest.mark.parametrize("seed", range(3))
def test_a_random_variant_keeps_the_contract(seed, name, monkeypatch):
    check_contract(ashes.GAME, kit, seed, name, monkeypatch)


def check_contract(box, kit, seed, name, monkeypatch):
    variant, rng = random_variant(box, seed), Random(seed)

    def sampled(_, each):
        each *= 10 if "hidden" in name else 1  # a variant's games may be short, with few cards that can be swapped
        return [state for states in played(variant) for state in (states[0], *rng.choices(states, k=each), states[-1])]

    def candidates(state):
        return [*kit.candidates(state), *(f"{verb} {card}" for verb in ("play", "use") for card in variant.cards[78:])]

    own_kit = SimpleNamespace(
        **vars(kit) | {"new_game": lambda seed: new_game(variant, seed), "candidates": candidates}
    )
    monkeypatch.setattr(conformance, "kit", lambda _: own_kit)
    monkeypatch.setattr(conformance, "played", lambda _: played(variant))
    monkeypatch.setattr(conformance, "sampled", sampled)
    test = getattr(conformance, name)
    test(**dict.fromkeys(signature(test).parameters, variant))  # it stands for both the name and the game


@pytest.mark.parametrize("seed", range(20))
def test_the_standard_form_makes_the_same_variant_again(seed):
    variant = random_variant(ashes.GAME, seed)
    again = ashes.variant(variant.version, **json.loads(variant.house_rules.text))
    assert again == variant
    assert dict(again.rules) == dict(variant.rules)
    assert len(variant.changes) == len(variant.house_rules.changes["cards"]) >= 2


def casual_wins(seed, box=ashes.GAME):
    """Whether the casual player beats the random one. A table is drawn, and a hint asked for, on the way."""
    variant, seat = random_variant(box, seed), seed % 2
    state, bots = new_game(variant, seed), {seat: variant.bot("casual", seed), 1 - seat: variant.bot("random", seed)}
    pieces = kit.pieces(state)
    while not state.is_over:
        view = state.view(state.to_act)
        if len(state.moves) % 25 == 0:
            assert json.dumps(variant.board(view))
            assert variant.imagine(view, seed).legal_moves() == view.legal_moves()
        state = state.play(bots[state.to_act].choose(view))
    assert kit.pieces(state) == pieces
    assert foxfire.load(state.record()) == state
    return seat in state.outcome.winners


def test_the_casual_player_beats_the_random_one():
    assert sum(map(casual_wins, range(6))) >= 5


@pytest.mark.slow
def test_the_casual_player_beats_the_random_one_on_many_variants():
    assert sum(map(casual_wins, range(100, 160))) >= 48


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200, 206))
def test_the_expert_and_the_hint_play_a_variant_to_its_end(seed):
    variant = random_variant(ashes.GAME, seed)
    state, bots = new_game(variant, seed), (variant.bot("expert", seed, work=20), variant.bot("casual", seed))
    while not state.is_over:
        assert len(state.moves) < 3000
        view = state.view(state.to_act)
        if len(state.moves) % 100 == 40:
            hint = variant.hint(view, seed)
            assert hint.move in view.legal_moves()
            assert hint.rule in variant.rules
        state = state.play(bots[state.to_act].choose(view))
