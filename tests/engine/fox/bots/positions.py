"""Positions to search, and plain minimax over the engine to check a search by."""

from functools import cache
from random import Random

from foxfire import fox


def lead(state):
    return state.scores[0] - state.scores[1]


def round_is_over(state):
    return state.asks in ("deal", "nothing")


def minimax(state):
    """Seat 0's lead at the end of the round after each move, with no shortcut at all."""
    values = {}
    for move in state.legal_moves():
        after = state.play(move)
        if round_is_over(after):
            values[move] = lead(after)
        else:
            values[move] = (min if after.to_act else max)(minimax(after).values())
    return values


def small_ending(seed, size):
    """A real ending or a fragment, often crowded with powers or with one suit, some moves into its first trick."""
    rng = Random(seed)
    odd, two_suits = [card for card in fox.DECK if card.rank % 2], fox.DECK[:22]
    deck = rng.sample(rng.choice([fox.DECK, odd, two_suits]), 2 * size + 4)
    south = rng.randint(0, 13 - size)
    state = fox.position(
        (deck[:size], deck[size : 2 * size]),
        deck[-1],
        pile=deck[-4:-1],
        leader=rng.randrange(2),
        tricks=None if seed % 4 == 0 else (south, 13 - size - south),
    )
    for _ in range(rng.randrange(4)):
        after = state.play(rng.choice(state.legal_moves()))
        state = after if after.trick else state
    return state


@cache
def moments(seed):
    """Every decision in a round played at random."""
    states, rng = [fox.new_game(seed)], Random(seed)
    while states[-1].asks != "deal":
        states.append(states[-1].play(rng.choice(states[-1].legal_moves())))
    return states[:-1]
