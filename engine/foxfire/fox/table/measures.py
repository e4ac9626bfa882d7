"""What an experiment records about a match of Fox."""

from foxfire.core.hooks.measures import Measure
from foxfire.tricks.moves import DEAL

MEASURES = (
    Measure("score", "Points", lambda state: state.scores),
    Measure("margin", "Gap between the scores", lambda state: abs(state.scores[0] - state.scores[1])),
    Measure("tricks", "Tricks in the last round", lambda state: state.tricks),
    Measure("rounds", "Rounds", lambda state: 1 + state.moves.count(DEAL)),
)

SIDES = ("the first leader", "the first dealer")
