"""A game of Ashes Reborn, as programs and notebooks see it."""

from foxfire.core import registry
from foxfire.core.errors import PositionError, quoted
from foxfire.core.game import AnyGame
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.duel.state import DuelState, Pair
from foxfire.duel.view import DuelView
from foxfire.reborn.cards import PRINTINGS, REWRITTEN
from foxfire.reborn.decks import MASTER_SET, Deck

Errata = bool | str
"""Whether the two rewritten cards are played as rewritten, or the name of the only one that is."""


class RebornView(DuelView):
    """The fields are those of `RebornState`. In `players`, the secrets that the viewer may not see are None."""

    game = "reborn"


class RebornState(DuelState):
    """One moment of a game. Get one from `new_game`, `position` or `foxfire.load`."""

    __slots__ = ()

    game = "reborn"
    _view_type = RebornView


def new_game(
    seed: int | None = None,
    *,
    decks: tuple[str | Deck, str | Deck] = ("aradel", "coal"),
    errata: Errata | None = None,
    rule_set: AnyGame | None = None,
) -> RebornState:
    """A game between two decks, each a `Deck` or a key of `DECKS`. South is first to choose a First Five.

    With `errata=False`, Molten Gold and Three-Eyed Owl are as printed in 2021.
    """
    return RebornState._begin(NEW_GAME, seed, {"decks": decks}, rule_set=_with_errata(rule_set, errata))


def position(
    *,
    phoenixborn: Pair = None,
    hands: Pair = None,
    units: Pair = None,
    spells: Pair = None,
    dice: Pair = None,
    exhausted: Pair = None,
    piles: Pair = None,
    discards: Pair = None,
    conjurations: Pair = None,
    rolls: Pair = None,
    phase: str = "turns",
    round: int = 1,
    turn: int = 0,
    first_player: int | None = None,
    main_left: bool = True,
    sides_left: int = 1,
    passes: int = 0,
    reacted: tuple[bool, bool] = (False, False),
    guarded: tuple[bool, bool] = (False, False),
    screamed: tuple[bool, bool] = (False, False),
    seed: int = 0,
    errata: Errata | None = None,
    rule_set: AnyGame | None = None,
) -> RebornState:
    """Any position, such as `position(units=("Gilder (1 wound)", "2 Mist Spirit"), dice=("natural power", ""))`.

    The arguments up to `rolls` are pairs of texts, South's and then North's. docs/reborn.md explains them.
    """
    options = {name: value for name, value in locals().items() if name not in ("seed", "errata", "rule_set")}
    return RebornState._begin(POSITION, seed, options, rule_set=_with_errata(rule_set, errata))


def printing(errata: Errata) -> AnyGame:
    """The rule set that has both errata, neither, or those of one card."""
    card = MASTER_SET.find(errata) if isinstance(errata, str) else None
    if not isinstance(errata, bool) and card not in REWRITTEN:
        raise PositionError(f"errata must be True, False, 'Molten Gold' or 'Three-Eyed Owl', not {quoted(errata)}.")
    return registry.game("reborn", version=PRINTINGS[(card.name,) if card else REWRITTEN if errata else ()])


def _with_errata(rule_set: AnyGame | None, errata: Errata | None) -> AnyGame | None:
    if errata is None:
        return rule_set
    if rule_set and getattr(rule_set, "version", None) not in PRINTINGS.values():
        raise PositionError(f"{rule_set} has its own cards. Make it from reborn.printing(errata) instead.")
    return printing(errata)
