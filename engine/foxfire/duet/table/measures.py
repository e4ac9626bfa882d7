"""What an experiment records about a game of Duet."""

from foxfire.core.hooks.measures import Measure

MEASURES = (
    Measure("score", "Score, with 0 for a defeat", lambda state: (state.outcome and state.outcome.score) or 0),
    Measure("gems_left", "Gems left", lambda state: state.gems_left),
    Measure("stock", "Forest tokens left", lambda state: state.stock),
    Measure("rounds", "Rounds", lambda state: state.round),
)
