"""What the trick-taking games share in judging a trick that is described in words."""

from collections.abc import Callable
from typing import TypeVar

from foxfire.core.state import AnyState
from foxfire.tricks.cards import C, Deck
from foxfire.tricks.moves import KEEP
from foxfire.tricks.referee import plainest
from foxfire.tricks.trick import of_suit

S = TypeVar("S", bound=AnyState)


def played(position: Callable[..., S], deck: Deck[C], led: C, answer: C, trump: str) -> S:
    """The state after these two cards, when they are the only ones and nobody swaps the decree."""
    decree = plainest([card for card in of_suit(deck.cards, trump) if card not in (led, answer)])
    state = position(([led], [answer]), decree).play(led)
    while answer not in (moves := state.legal_moves()):
        state = state.play(KEEP if KEEP in moves else moves[0])
    return state.play(answer)
