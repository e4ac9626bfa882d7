"""From a view and a guess at the hidden cards to a state."""

from typing import Any

from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.history import History, Start
from foxfire.core.state import IMAGINED
from foxfire.core.view import View
from foxfire.tricks.cards import in_order
from foxfire.tricks.knowledge.clues import Clues
from foxfire.tricks.knowledge.deals import Deal, Deals, deals_of

_EVENT = 2**32 - 1
"""No shuffle of the imagined game has this number, so its later deals are not tied to the guess."""


def check_view(view: object, kind: type[View]) -> None:
    """Refuse anything but a view of this game."""
    if not isinstance(view, kind):
        found = "a state, which shows every card" if hasattr(view, "public_view") else quoted(view)
        raise FoxfireError(f"This needs a view of {kind.game.capitalize()}, such as state.view(0), not {found}.")


def deals_behind(view: View, clues: Clues) -> Deals:
    """The deals that agree with a view. There is at least one."""
    deals = deals_of(clues)
    if not deals.total:
        raise FoxfireError(f"No deal of {view.rule_set} agrees with this view: a power has moved cards unseen.")
    return deals


def chance_for(seed: int) -> Chance:
    """The luck of one guess."""
    return Chance(seed, _EVENT)


def hands_in(view: View, deal: Deal) -> tuple[Any, Any]:
    """Both hands: those that the view shows, and the deal's for the rest."""
    south, north = (in_order(deal.places[seat] if hand is None else hand) for seat, hand in enumerate(view.hands))
    return south, north


def state_of(view: View, position: object, seed: int) -> Any:
    """The state of a guessed position. Its log is what the viewer has been told, and it has no moves behind it."""
    game = view.rule_set
    state = game.state(position, History(Start(IMAGINED, {"view": view}, seed, game), None, None, None, view.log, ()))
    if view.legal_moves() and state.legal_moves() != view.legal_moves():
        raise FoxfireError(f"{game} cannot be imagined here: a power's question depends on more than a view shows.")
    return state
