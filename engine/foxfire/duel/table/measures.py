"""What an experiment records about a game of Ashes."""

from foxfire.core.hooks.measures import Measure
from foxfire.duel.state import DuelState


def life_left(state: DuelState) -> tuple[int, int]:
    """Each Phoenixborn's life, less its wounds."""
    south, north = (max(side.phoenixborn.life - side.phoenixborn.wounds, 0) for side in state.players)
    return south, north


def sides(start: DuelState) -> tuple[str, str]:
    """A deck stays with its seat, so a seat's wins are its deck's."""
    south, north = (side.phoenixborn.card for side in start.players)
    return f"{south} (South)", f"{north} (North)"


MEASURES = (Measure("life", "Life left", life_left), Measure("rounds", "Rounds", lambda state: state.round))
