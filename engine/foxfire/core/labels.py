"""Moves in words. Notation such as `9B` or `move -3` is for records and programs, and a player is never shown it."""

from collections.abc import Iterable

from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.core.view import View
from foxfire.core.words import Move


def label_of(view: View, move: Move) -> str:
    """A move as its button names it, such as "Play the 9 of Bells, Witch". It need not be legal, or on offer."""
    game = view.rule_set
    offered = (control.label for control in game.controls(view) if control.move == move)
    return next(offered, None) or game.label(view, move)


def story_of(state: AnyState, moves: Iterable[str]) -> str:
    """Legal moves in sentences, as they are played from `state`."""
    made = []
    for text in moves:
        made.append((state.view(state.to_act), state.read_move(text)))
        state = state.play(text)
    if state.rule_set.story:
        return state.rule_set.story(made)
    return " ".join(f"{NAMES[view.to_act]}: {label_of(view, move)}." for view, move in made)
