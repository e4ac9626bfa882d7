"""What the conformance suite needs to know of a game. Each game has a `tests/engine/<game>/kit.py` with:

- `new_game(seed)`: a game to test; its options may vary with the seed.
- `GAMES`: how many random games to play.
- `pieces(state)`: every card (and die) wherever it is, as a sorted list that never changes.
- `candidates(state)`: readable moves, legal or not.
- `twin(state, seat, rng)`: a game that differs from `state` only in what `seat` has not seen, or None.

A kit may also have `random_variant(seed)`, a rule set, which its `new_game` then takes as `rule_set`. The name
"fox 3" stands for Fox's variant number 3.
"""

from functools import cache, partial
from importlib import import_module
from random import Random
from types import SimpleNamespace


@cache
def kit(name):
    game, _, number = name.partition(" ")
    found = import_module(f"tests.engine.{game}.kit")
    if not number:
        return found
    new_game = partial(found.new_game, rule_set=found.random_variant(int(number)))
    return SimpleNamespace(**vars(found) | {"new_game": new_game, "GAMES": 10})


def random_game(state, seed, most=20_000):
    """Every state of a game played at random from `state`."""
    rng = Random(seed)
    states = [state]
    while not state.is_over:
        assert len(states) < most, "the game does not end"
        state = state.play(rng.choice(state.legal_moves()))
        states.append(state)
    return states


@cache
def played(name):
    """The seeded random games of one game, each as its list of states."""
    return [random_game(kit(name).new_game(seed), seed) for seed in range(kit(name).GAMES)]


def sampled(name, each):
    """The first and last state of each random game, and `each` more from in between."""
    rng = Random(name)
    return [state for states in played(name) for state in (states[0], *rng.choices(states, k=each), states[-1])]
