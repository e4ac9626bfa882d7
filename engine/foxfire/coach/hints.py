"""Hints, for any game."""

from foxfire.coach.titles import title_with_rules
from foxfire.core.chance import pick_seed
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.hooks.coaching import Hint
from foxfire.core.state import AnyState, State
from foxfire.core.view import View


def hint(position: AnyState | View, seed: int = 0) -> Hint:
    """A move for the seat to act, with its reason. Given a state, it looks only at what that seat may know."""
    if not isinstance(position, State | View):
        raise FoxfireError(f"A hint needs a state or a view, such as fox.new_game(), not {quoted(position)}.")
    game = position.rule_set
    if game.hint is None:
        raise FoxfireError(f"There are no hints for {title_with_rules(game)}.")
    if position.to_act is None:
        raise FoxfireError("There is nothing to hint at: the game is over.")
    view = position.view(position.to_act) if isinstance(position, State) else position
    if view.seat != view.to_act:
        raise FoxfireError(f"A hint uses only what the seat to act may know: pass state.view({view.to_act}).")
    return game.hint(view, pick_seed(seed))
