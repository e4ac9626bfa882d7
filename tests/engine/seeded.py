"""Seeded games between bots, and the fingerprints of them that tests/samples/seeded-games-1.json holds."""

from hashlib import sha256
from itertools import product

from foxfire import ashes

PAIRINGS = list(product(ashes.DECKS, repeat=2))
OPTIONS = {
    "fox": lambda seed: {"target": (1, 16)[seed % 2]},
    "duet": lambda seed: {"level": seed % 3 + 1},
    "ashes": lambda seed: {"decks": PAIRINGS[seed * 7 % len(PAIRINGS)]},
}
SEEDS = {"random": range(6), "casual": range(6), "expert": range(1)}


def play(game, level, seed):
    """The end of a game between two bots of one level."""
    return played_out(game.new_game(seed, **OPTIONS[game.name](seed)), level)


def played_out(state, level):
    bot = state.rule_set.bot(level, state.seed, work=50)
    while not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
    return state


def digest(text):
    return sha256(text.encode()).hexdigest()[:16]


def fingerprint(state):
    log = [(ruling.rule, ruling.template, str(ruling.values), ruling.seen_by) for ruling in state.log]
    return {"record": digest(state.record()), "log": digest(str(log))}
