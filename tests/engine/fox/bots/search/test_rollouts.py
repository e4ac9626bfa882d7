"""The expert's greedy rollout, and the random one that it is measured against."""

from random import Random
from statistics import mean

from foxfire import fox
from foxfire.fox.bots.search.position import DECLINE, SWAP, compact
from foxfire.fox.bots.search.rollouts import greedy_rollout
from foxfire.fox.bots.search.solver import Solver
from tests.benchmarks.fox_baselines import ending
from tests.benchmarks.fox_random_rollout import random_rollout
from tests.engine.fox.bots.positions import small_ending


def margins_in_reach(position):
    return (
        {position.margin()}
        if position.is_over
        else set().union(*(margins_in_reach(position.play(move)) for move in position.moves()))
    )


def test_rollouts_end_only_as_the_round_can():
    random = Random(0).random
    for seed in range(150):
        position = compact(small_ending(seed, 2 + seed % 2))
        possible = margins_in_reach(position)
        assert greedy_rollout(position) in possible
        assert {random_rollout(position, random) for _ in range(20)} <= possible


def test_a_random_rollout_is_a_round_of_legal_moves_drawn_at_random():
    for seed in range(200):
        position = start = compact(fox.new_game(seed))
        random = Random(seed).random
        while not position.is_over:
            moves = position.moves()
            if moves[-1] == DECLINE:  # A rollout sorts `keep` among the swaps, as if it were a swap of the decree.
                place = {move: move for move in moves} | {DECLINE: SWAP + position.decree}
                moves = sorted(moves, key=place.get)
            position = position.play(moves[int(random() * len(moves))])
        assert random_rollout(start, Random(seed).random) == position.margin()


def test_greedy_rollouts_come_nearer_to_best_play_than_random_ones():
    random, endings = Random(0).random, [compact(ending(seed, 5)) for seed in range(80)]
    values = [Solver(10**6).value(position) for position in endings]
    greedy = mean(abs(greedy_rollout(position) - value) for position, value in zip(endings, values, strict=True))
    at_random = mean(
        abs(random_rollout(position, random) - value) for position, value in zip(endings, values, strict=True)
    )
    assert greedy < at_random
