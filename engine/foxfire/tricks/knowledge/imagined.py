"""From a view and a guess at the hidden cards to a state."""

from functools import lru_cache
from typing import Any

from foxfire.core.chance import Chance
from foxfire.core.errors import FoxfireError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.history import History, Start
from foxfire.core.state import IMAGINED
from foxfire.core.view import View
from foxfire.tricks.cards import in_order
from foxfire.tricks.knowledge.clues import Clues
from foxfire.tricks.knowledge.deals import Deal, Deals, deals_of
from foxfire.tricks.moves import CHOOSE, CardMove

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


@lru_cache(maxsize=32)
def any_position(game: AnyGame) -> Any:
    """A position of a rule set, for the parts that never change."""
    return game.new_game(0)._position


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
    if not _can_be_answered(view, state):
        power = state.trick[-1].character
        raise FoxfireError(
            f"The variant {quoted(game.version)} cannot be imagined just now: the {power}'s question depends on more "
            "than this view shows. Wait until it has been answered."
        )
    return state


def _can_be_answered(view: Any, state: Any) -> bool:
    """A home-made power's question is told only to the player who is asked, and may name cards that are hidden."""
    if view.asks == CHOOSE:
        offered = [move.card for move in view.legal_moves() if isinstance(move, CardMove)]
        in_sight = {*view.trick, view.decree, *(card for hand in view.hands for card in hand or ())}
        return view.question is not None and in_sight.issuperset(offered)
    return not view.legal_moves() or bool(state.legal_moves() == view.legal_moves())
