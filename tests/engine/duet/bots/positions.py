"""Positions to search, and a plain search over the engine to check the solver by."""

from random import Random

from tests.engine.duet.kit import new_game


def in_play(state):
    return state.asks not in ("cover", "deal", "nothing")


def moves_of(state):
    return [move for move in state.legal_moves() if move != "resign"]


def collected(state, move):
    """The gems that best play collects this round after `move`, by trying every line in the engine."""
    after = state.play(move)
    if after.is_over and after.outcome.rule == "DUET-LOST":
        return -1
    now = sum(ruling.rule == "DUET-GEM" and "collects" in ruling.text for ruling in after.log[len(state.log) :])
    later = max(collected(after, reply) for reply in moves_of(after)) if in_play(after) else 0
    return -1 if later < 0 else now + later


def wander(seed):
    state, rng = new_game(seed), Random(seed)
    while not state.is_over:
        yield state
        state = state.play(rng.choice(moves_of(state)))
