"""Seeded games over every pairing of the six decks."""

from random import Random

import pytest

import foxfire
from foxfire import reborn
from foxfire.duel.effects.base import EffectTask
from foxfire.duel.effects.parts import every_part
from foxfire.teaching.table.session import Session
from tests.engine.reborn.kit import PAIRINGS, pieces

SELDOM = ("pass", "meditate", "discard", "decline", "end turn", "use charm power", "use illusion power")
OFTEN = ("pick Summon", "use Summon", "play S", "play Empower", "use Empower", "play Purge", "guard with", "play Cover")


def eager_game(seed, errata=True):
    """Every state of a random game that leans toward playing cards."""
    rng, state = Random(seed), reborn.new_game(seed, decks=PAIRINGS[seed % len(PAIRINGS)], errata=errata)
    yield state
    while not state.is_over:
        moves = state.legal_moves()
        weights = [0.1 if move.startswith(SELDOM) else 8 if move.startswith(OFTEN) else 1 for move in moves]
        state = state.play(rng.choices(moves, weights)[0])
        yield state


@pytest.mark.parametrize(
    "seed", [seed if seed % 7 == 0 else pytest.param(seed, marks=pytest.mark.slow) for seed in range(36)]
)
def test_a_game_of_each_pairing_ends_and_conserves_cards_and_dice(seed):
    first, *states = eager_game(seed)
    assert all(pieces(state) == pieces(first) for state in states)
    last = states[-1]
    assert last.outcome.rule == "ASHR-WIN"
    assert {ruling.rule for ruling in last.log} | {state.question.rule for state in states[:-1]} <= set(reborn.RULES)
    assert foxfire.load(last.record()) == last


@pytest.mark.slow
def test_seeded_games_use_every_effect(monkeypatch):
    used, run = set(), EffectTask.run
    monkeypatch.setattr(
        EffectTask, "run", lambda task, *rest: (used.add((task.act.card, task.effect)), run(task, *rest))
    )
    cards = {*reborn.GAME.cards, *reborn.printing(False).cards}
    abilities = [(card, ability) for card in cards for ability in card.abilities]
    abilities += [(None, power) for power in reborn.GAME.cards.powers.values()]
    wanted = {(card, effect) for card, ability in abilities for effect in every_part(ability.effects)}
    for seed in range(720):
        list(eager_game(seed, errata=seed % 5 != 4))
        if seed >= 35 and wanted <= used:
            break
    assert wanted - used == set()


@pytest.mark.parametrize(
    "seed", [seed if seed == 8 else pytest.param(seed, marks=pytest.mark.slow) for seed in range(36)]
)
def test_a_table_has_words_for_every_question_of_a_game_between_the_bots(seed):
    state = reborn.new_game(seed, decks=PAIRINGS[seed])
    bots = reborn.bot("casual", seed), reborn.bot("casual" if seed % 2 else "random", seed)
    seen = set()
    while not state.is_over:
        view = state.view(state.to_act)
        if (asked := (view.question.kind, view.question.source)) not in seen:
            seen.add(asked)
            assert Session(state).scene()
            assert reborn.GAME.prompt(view)
            assert all(control.label for control in reborn.GAME.controls(view))
        state = state.play(bots[state.to_act].choose(view))
    assert {"first player", "turn"} <= {kind for kind, _ in seen}
