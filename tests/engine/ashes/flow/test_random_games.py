"""Seeded games over all 36 pairings."""

from dataclasses import fields
from random import Random

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.decks.powers import POWERS
from foxfire.duel.effects.base import Effect, EffectTask
from foxfire.duel.flow.leaving import Respark
from tests.engine.ashes.kit import PAIRINGS, pieces
from tests.engine.kits import sampled

SELDOM = ("pass", "meditate", "discard", "decline", "end turn", "use charm power", "use natural power")
OFTEN = ("pick Summon", "use Summon", "play S", "play Empower", "play Bring Forth", "use Bring Forth")


def weight(move):
    return 0.1 if move.startswith(SELDOM) else 8 if move.startswith(OFTEN) else 1


def eager_game(seed):
    """A random game that would rather play a card than throw it away."""
    rng, state = Random(seed), ashes.new_game(seed, decks=PAIRINGS[seed % 36])
    start = pieces(state)
    for _ in range(5000):
        if state.is_over:
            return state
        moves = state.legal_moves()
        state = state.play(*rng.choices(moves, [weight(move) for move in moves]))
        assert pieces(state) == start
    raise AssertionError(f"Game {seed} does not end.")


def nested(effect):
    parts = [getattr(effect, field.name) for field in fields(effect)]
    return [effect, *(inner for part in parts if isinstance(part, Effect) for inner in nested(part))]


def test_games_end_conserve_everything_and_use_every_effect_of_every_card(monkeypatch):
    used = set()

    def spy(task, note):
        run = task.run
        monkeypatch.setattr(task, "run", lambda self, at, answer: (used.add(note(self)), run(self, at, answer)))

    spy(EffectTask, lambda task: (task.act.card, task.effect))
    spy(Respark, lambda task: (task.act.card, task.paid))

    abilities = [(card, ability) for card in ashes.CARDS.values() for ability in card.abilities]
    abilities += [(None, power) for power in POWERS.values()]
    wanted = {(card, inner) for card, ability in abilities for effect in ability.effects for inner in nested(effect)}
    wanted |= {(card, True) for card, ability in abilities if ability.timing == "respark"}
    uncited = {card.rule for card in ashes.CARDS.values()}
    for seed in range(360):
        uncited -= {ruling.rule for ruling in eager_game(seed).log}
        if seed >= 35 and wanted <= used and not uncited:
            break
    assert (wanted - used, uncited) == (set(), set())


@pytest.mark.parametrize("seat", [0, 1])
def test_an_imagined_state_agrees_with_its_view_and_plays_on(seat):
    for state in sampled("ashes", 4):
        view, rng = state.view(seat), Random(seat)
        guess = ashes.imagine(view, 5)
        seen = guess.view(seat)
        assert (seen.players, seen.question, seen.waiting, seen.legal_moves()) == (
            view.players,
            view.question,
            view.waiting,
            view.legal_moves(),
        )
        for _ in range(60):
            guess = guess if guess.is_over else guess.play(rng.choice(guess.legal_moves()))
    with pytest.raises(foxfire.FoxfireError, match="no record"):
        guess.record()
