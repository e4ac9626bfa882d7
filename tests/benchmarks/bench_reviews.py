"""How often a review calls good advice bad, and how many real blunders it catches."""

import argparse
import sys

import foxfire
from foxfire import coach, duet, fox
from foxfire.core import Chance
from tests.benchmarks.intervals import share_of

GAMES = {"fox": (fox, 1, 100_000), "duet": (duet, 100, 30_000)}
"""Each with the review's units to one of `estimate`, and the work of the long estimate: ten of a review's looks."""
OTHER_SEED = 77
"""Neither a table's hint nor a review uses it."""


def a_game(name, seed, choose, rounds):
    """So many rounds, or fewer if the game ends. South's moves come from `choose`, and North is the casual bot."""
    game = foxfire.game(name)
    state, north = game.new_game(seed), game.bot("casual", seed)
    while not state.is_over and not (state.legal_moves() == ("deal",) and state.moves.count("deal") == rounds - 1):
        view = state.view(state.to_act)
        state = state.play(north.choose(view) if state.to_act else choose(view))
    return state


def hinted(seed):
    """A player who follows the hint. A table asks for it with seed 0."""
    return lambda view: coach.hint(view, seed).move


def careless(seed):
    """A player who plays at random, but never gives up."""
    chance = Chance(seed)
    return lambda view: chance.choice([move for move in view.legal_moves() if move != "resign"])


def real_cost(name, decision):
    """What the move gave up by a long estimate on other guesses, in multiples of the least loss that counts."""
    module, units, work = GAMES[name]
    values = module.estimate(decision.state.view(0), OTHER_SEED, work=work)
    return units * (max(values.values()) - values[decision.played]) / module.GAME.judge.slip


def judged(games):
    """Each decision of South's, and whether its review calls it bad."""
    reviews = map(coach.review, games)
    return [(decision, decision in review.bad_decisions) for review in reviews for decision in review.decisions]


def show(title, are_bad):
    print(f"  {title}: {sum(are_bad)} called bad, {share_of(sum(are_bad), len(are_bad))}", flush=True)


def main(arguments=()):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3, help="for each kind of player")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--seed", type=int, default=9000, help="of the first game")
    options = parser.parse_args(arguments)
    seeds = range(options.seed, options.seed + options.games)
    for name in GAMES:
        print(name)
        for title, hint_seed in (("The table's hint", 0), ("A hint with another seed", OTHER_SEED)):
            games = [a_game(name, seed, hinted(hint_seed), options.rounds) for seed in seeds]
            show(title, [is_bad for _, is_bad in judged(games)])
        games = [a_game(name, seed, careless(seed), options.rounds) for seed in seeds]
        costs = [(real_cost(name, decision), is_bad) for decision, is_bad in judged(games)]
        show("Blunders, of twice the least loss or more", [is_bad for cost, is_bad in costs if cost >= 2])
        show("Harmless moves, of under half the least loss", [is_bad for cost, is_bad in costs if cost < 0.5])


if __name__ == "__main__":
    main(sys.argv[1:])
