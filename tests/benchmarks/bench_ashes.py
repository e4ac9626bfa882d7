"""What a move of Ashes costs through the public, checked interface: against Fox, and late against early."""

from collections import defaultdict
from random import Random
from time import perf_counter

from foxfire import ashes, fox
from tests.engine.ashes.kit import PAIRINGS


def timed(states, by):
    """Seconds a move in random games, for each value of `by(state)`."""
    rng, seconds = Random(0), defaultdict(list)
    for state in states:
        while not state.is_over:
            key, pick, start = by(state), rng.random(), perf_counter()
            moves = state.legal_moves()
            state = state.play(moves[int(pick * len(moves))])
            seconds[key].append(perf_counter() - start)
    return {key: sum(times) / len(times) for key, times in seconds.items()}


def in_round(number):
    """One board, met in round 1 or after ten rounds of play, so that only the length of the past differs."""
    deck = ", ".join(ashes.DECKS["aradel"].cards[::3])
    state = ashes.position(
        hands=(deck, deck), units=("3 Mist Spirit", "Hammer Knight, Gilder"), phase="prepare", first_player=0
    )
    while state.round < number or state.phase != "turns":
        state = state.play(next(move for move in ("pass", "end turn", "done") if move in state.legal_moves()))
    return state


def main():
    games = [ashes.new_game(seed, decks=decks) for seed, decks in enumerate(PAIRINGS * 5)]
    ours, foxes = timed(games, lambda state: 0)[0], timed(map(fox.new_game, range(300)), lambda state: 0)[0]
    print(f"A move of Ashes takes {ours * 1e6:.0f} µs, {ours / foxes:.1f} times one of Fox (target: under 20).")
    early, late = (timed([in_round(n)] * 100, lambda state, n=n: state.round == n)[True] for n in (1, 11))
    print(f"From one board, a move in round 11 takes {late / early:.2f} times one in round 1.")
    by_round = timed(games, lambda state: state.round if state.phase != "setup" else 0)
    print(
        "In random games, µs a move by round: "
        + ", ".join(f"{n}: {by_round[n] * 1e6:.0f}" for n in sorted(by_round) if n)
    )
