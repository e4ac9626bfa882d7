"""A game of Duet in one line."""

from foxfire.core.words import counted
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.state import DuetState


def standing(state: DuetState) -> str:
    """The level, the round and the gems."""
    return f"Level {state.level} · Round {state.round} of {ROUNDS} · {counted(state.gems_left, 'gem')} left"
