"""What a card is worth, in points, to the winner of its trick."""

from foxfire.core.errors import FoxfireError
from foxfire.core.game import AnyGame
from foxfire.fox.cards import FoxCard
from foxfire.fox.rules.treasure import Treasure
from foxfire.tricks.own_code import is_own_code

_LONGEST_TRICK = 20
"""In moves."""


def prize_of(card: FoxCard, game: AnyGame) -> float:
    """A Treasure's point. For a power in Python, the mean of two trial tricks: one won and one lost."""
    if not is_own_code(card.power, "after_trick"):
        return float(isinstance(card.power, Treasure))
    off_suit = sorted(
        (other for other in game.cards if other.suit != card.suit), key=lambda other: bool(other.character)
    )
    rival, same_suit = [other for other in off_suit if other.suit == off_suit[0].suit][:2]
    third_suit = next(other for other in off_suit if other.suit != rival.suit)
    try:
        return (_gain(game, card, rival, third_suit) + _gain(game, card, rival, same_suit)) / 2
    except FoxfireError:
        return 0.0


def _gain(game: AnyGame, led: FoxCard, answer: FoxCard, decree: FoxCard) -> int:
    """How far ahead this one trick puts its winner."""
    state = game.position(([led], [answer]), decree, scores=(100, 100))  # enough to lose some
    for _ in range(_LONGEST_TRICK):
        state = state.play(state.legal_moves()[0])
        if state.taken:
            winner = state.taken[0].winner
            return int(state.scores[winner] - state.scores[1 - winner])
    return 0
