"""A match of Fox in one line."""

from foxfire.core.state import NEW_GAME
from foxfire.fox.state import FoxState
from foxfire.tricks.moves import DEAL


def standing(state: FoxState) -> str:
    """The round and the score. A match that began from a set position does not know its round."""
    south, north = state.scores
    score = f"South {south}, North {north}, playing to {state.target}"
    if state.history.start.kind != NEW_GAME:
        return score
    return f"Round {1 + state.moves.count(DEAL)} · {score}"
