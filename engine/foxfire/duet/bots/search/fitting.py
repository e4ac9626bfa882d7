"""Fitting the weights of `evaluation.py`, by logistic regression on games that the rollouts play.

Each run of `python -m foxfire.duet.search.fitting FILE GAMES SEED` plays games with the weights as they are, and
writes better ones to FILE, which is meant to be `weights.py`.
"""

from collections.abc import Iterator, Sequence
from math import sqrt, tanh
from operator import mul
from pathlib import Path as File

from foxfire.core.chance import Chance
from foxfire.duet.bots.search import evaluation
from foxfire.duet.bots.search.board_states import BoardState
from foxfire.duet.bots.search.position import Position
from foxfire.duet.bots.search.rollouts import greedy_move
from foxfire.duet.bots.search.weights import BOARD, HANDS
from foxfire.duet.box import PACK
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.levels import LEVELS
from foxfire.duet.rules.path import Path
from foxfire.tricks.masks import mask_of

_EXPLORATION = 0.04
"""The share of moves made at random, so that poor boards are seen too."""
_LAMBDA = 0.4
"""How much of a position's target comes from later in the game, and not from the next position: TD(lambda)."""
_DAMPING = 3.0
"""How strongly a step is held back toward the old weights."""


def _play_game(level: int, chance: Chance) -> tuple[list[Position], float]:
    """The position before each trick of one game, and 1 if it was won."""
    board, positions = BoardState(Path(LEVELS[level], LEVELS[level].gems), 1, HAND_SIZE), []
    while True:
        deck, leader = chance.shuffled(PACK.cards), chance.choice((0, 1))
        hands = mask_of(deck[:HAND_SIZE]), mask_of(deck[HAND_SIZE : 2 * HAND_SIZE])
        decree, *rest = deck[2 * HAND_SIZE :]
        position, undealt = Position(board, hands, decree.order, leader, leader), mask_of(rest)
        while not position.board.is_over:
            if not position.trick:
                positions.append(position)
            explores = chance.random() < _EXPLORATION
            position = position.play(chance.choice(position.moves()) if explores else greedy_move(position, undealt))
        if position.board.is_defeat or not position.board.gems:
            return positions, position.board.chance()
        board = position.board.next_round()


def _examples(positions: list[Position], target: float) -> Iterator[list[float]]:
    """Each position's features, followed by the chance of winning that the rest of its game suggests."""
    for position in reversed(positions):
        board = position.board
        features = evaluation.board_features(board.path, board.round, board.tricks_left)
        features |= evaluation.hand_features(position.hands, board.round_tricks)
        yield [*(feature / sqrt(board.tricks_left + 1) for feature in features.values()), target]
        target = _LAMBDA * target + (1 - _LAMBDA) * board.chance(position.hands)


def _solve(rows: list[list[float]]) -> list[float]:
    """Solve linear equations by Gauss-Jordan elimination. Each row ends in its right-hand side."""
    for place, pivot in enumerate(rows):
        pivot[:] = [entry / pivot[place] for entry in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [entry - row[place] * other for entry, other in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def _newton_step(weights: Sequence[float], examples: list[list[float]]) -> list[float]:
    """One step of Newton's method for logistic regression."""
    *columns, targets = zip(*examples, strict=True)
    predictions = [0.5 + 0.5 * tanh(sum(map(mul, weights, example)) / 2) for example in examples]
    errors = [target - prediction for target, prediction in zip(targets, predictions, strict=True)]
    variances, rows = [max(0.02, prediction * (1 - prediction)) for prediction in predictions], []
    for place, column in enumerate(columns):
        weighted = list(map(mul, column, variances))
        rows.append([*(sum(map(mul, weighted, other)) for other in columns), sum(map(mul, column, errors))])
        rows[-1][place] += _DAMPING
    return [weight + step for weight, step in zip(weights, _solve(rows), strict=True)]


def main(path: str, games: str, seed: str) -> None:
    """Play, fit, and write the weights."""
    chance, examples, won = Chance(int(seed)), [], 0.0
    for number in range(int(games)):
        positions, result = _play_game((1, 2, 3, 3)[number % 4], chance)
        examples += list(_examples(positions, result))
        won += result
    weights = iter(_newton_step([*BOARD.values(), *HANDS.values()], examples))
    text = '"""The weight of each feature of `evaluation.py`, in the same order. `fitting.py` writes this file."""\n\n'
    for title, names in (("BOARD", BOARD), ("HANDS", HANDS)):
        text += f"{title} = {{\n" + "".join(f'    "{name}": {next(weights):.3f},\n' for name in names) + "}\n"
    File(path).write_text(text, "utf-8", newline="\n")
    print(f"The old weights won {won / int(games):.1%}.")
