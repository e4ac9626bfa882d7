"""Many random games, looking for any fault: `make soak`, or `make soak ARGS="fox 1000"`.

Every game must end with an outcome and all its pieces. One in a hundred is also checked at every move, has all its
rulings worded, and is loaded back from its record.
"""

import sys

import foxfire
from tests.engine.kits import kit, random_game

GAMES = {"fox": 100_000, "duet": 100_000, "ashes": 10_000, "reborn": 10_000}


def check(name, seed):
    """Play one game, and return the number of its moves."""
    states = random_game(kit(name).new_game(seed), seed)
    last, thorough = states[-1], seed % 101 == 0
    pieces = kit(name).pieces(states[0])
    assert all(kit(name).pieces(state) == pieces for state in (states if thorough else [last]))
    assert last.outcome.rule in foxfire.game(name).rules
    if thorough:
        assert all(ruling.text for ruling in last.log)
        assert foxfire.load(last.record()) == last
    return len(states) - 1


def soak(name, games):
    moves = 0
    for seed in range(games):
        try:
            moves += check(name, seed)
        except Exception as error:
            error.add_note(f"In {name}, seed {seed}.")
            raise
    print(f"{name}: {games:,} games and {moves:,} moves, with no fault.", flush=True)


if __name__ == "__main__":
    for name, games in ({sys.argv[1]: int(sys.argv[2])} if sys.argv[1:] else GAMES).items():
        soak(name, games)
