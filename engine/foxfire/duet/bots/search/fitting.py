"""Fitting the weights of `evaluation.py`. Each run of `python -m foxfire.duet.search.fitting FILE GAMES SEED` plays games
with the weights as they are, and writes better ones to FILE, which is meant to be `weights.py`.
"""

from collections.abc import Iterator, Sequence
from math import sqrt, tanh
from operator import mul
from pathlib import Path as File

from foxfire.core.chance import Chance
from foxfire.duet.bots.search import evaluation
from foxfire.duet.bots.search.board_states import BoardState
from foxfire.duet.bots.search.position import Position
from foxfire.duet.bots.search.rollouts import quick_move
from foxfire.duet.bots.search.weights import BOARD, HANDS
from foxfire.duet.box import PACK
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.levels import LEVELS
from foxfire.duet.rules.path import Path
from foxfire.tricks.masks import mask_of

_SLIPS = 0.04
"""The share of moves made by lot, so that poor boards are seen too."""
_FORESIGHT = 0.4
"""How much of a position's target comes from later in the game, rather than from the very next guess."""
_CAUTION = 3.0
"""The pull of the old weights."""


def _game(level: int, chance: Chance) -> tuple[list[Position], float]:
    """The position before each trick of one game, and 1 if it was won."""
    board, positions = BoardState(Path(LEVELS[level], LEVELS[level].gems), 1, HAND_SIZE), []
    while True:
        deck, leader = chance.shuffled(PACK.cards), chance.choice((0, 1))
        at = Position(board, (mask_of(deck[:11]), mask_of(deck[11:22])), deck[22].order, leader, leader)
        out = mask_of(deck[23:])
        while not at.board.is_over:
            if not at.trick:
                positions.append(at)
            at = at.play(chance.choice(at.moves()) if chance.random() < _SLIPS else quick_move(at, out))
        if at.board.is_defeat or not at.board.gems:
            return positions, at.board.chance()
        board = at.board.next_round()


def _examples(positions: list[Position], target: float) -> Iterator[list[float]]:
    """Each position's facts, followed by the chance of winning that the rest of its game suggests."""
    for at in reversed(positions):
        board = at.board
        facts = evaluation.board_facts(board.path, board.round, board.tricks_left) | evaluation.hand_facts(
            at.hands, board.left
        )
        yield [*(fact / sqrt(board.tricks_left + 1) for fact in facts.values()), target]
        target = _FORESIGHT * target + (1 - _FORESIGHT) * board.chance(at.hands)


def _solved(rows: list[list[float]]) -> list[float]:
    """The solution of linear equations, each row ending in its right-hand side."""
    for place, pivot in enumerate(rows):
        pivot[:] = [each / pivot[place] for each in pivot]
        for row in rows:
            if row is not pivot:
                row[:] = [each - row[place] * other for each, other in zip(row, pivot, strict=True)]
    return [row[-1] for row in rows]


def _improved(weights: Sequence[float], examples: list[list[float]]) -> list[float]:
    """One step of Newton's method for logistic regression."""
    *columns, targets = zip(*examples, strict=True)
    guesses = [0.5 + 0.5 * tanh(sum(map(mul, weights, example)) / 2) for example in examples]
    errors = [target - guess for target, guess in zip(targets, guesses, strict=True)]
    spreads, rows = [max(0.02, guess * (1 - guess)) for guess in guesses], []
    for place, column in enumerate(columns):
        weighted = list(map(mul, column, spreads))
        rows.append([*(sum(map(mul, weighted, other)) for other in columns), sum(map(mul, column, errors))])
        rows[-1][place] += _CAUTION
    return [weight + step for weight, step in zip(weights, _solved(rows), strict=True)]


def main(path: str, games: str, seed: str) -> None:
    """Play, fit, and write the weights."""
    chance, examples, won = Chance(int(seed)), [], 0.0
    for number in range(int(games)):
        positions, result = _game((1, 2, 3, 3)[number % 4], chance)
        examples += list(_examples(positions, result))
        won += result
    weights = iter(_improved([*BOARD.values(), *HANDS.values()], examples))
    text = '"""The slack for each fact of `evaluation.py`, in the same order. `fitting.py` writes this file."""\n\n'
    for title, names in (("BOARD", BOARD), ("HANDS", HANDS)):
        text += f"{title} = {{\n" + "".join(f'    "{name}": {next(weights):.3f},\n' for name in names) + "}\n"
    File(path).write_text(text, "utf-8", newline="\n")
    print(f"The old weights won {won / int(games):.1%}.")
