"""A game of the first edition, as programs and notebooks see it."""

from foxfire.ashes.decks import Deck
from foxfire.core.game import AnyGame
from foxfire.core.state import NEW_GAME, POSITION
from foxfire.duel.state import DuelState, Pair
from foxfire.duel.view import DuelView


class AshesView(DuelView):
    """The fields are those of `AshesState`. In `players`, the secrets that the viewer may not see are None."""

    game = "ashes"


class AshesState(DuelState):
    """One moment of a game. Get one from `new_game`, `position` or `foxfire.load`."""

    __slots__ = ()

    game = "ashes"
    _view_type = AshesView


def new_game(
    seed: int | None = None,
    *,
    decks: tuple[str | Deck, str | Deck] = ("aradel", "coal"),
    rule_set: AnyGame | None = None,
) -> AshesState:
    """A game between two decks, each a `Deck` or a key of `DECKS`. South is first to choose a First Five."""
    return AshesState._begin(NEW_GAME, seed, {"decks": decks}, rule_set=rule_set)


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
    seed: int = 0,
    rule_set: AnyGame | None = None,
) -> AshesState:
    """Any position, such as `position(units=("Gilder (1 wound)", "2 Mist Spirit"), dice=("natural power", ""))`.

    The arguments up to `rolls` are pairs of texts, South's and then North's. docs/ashes.md explains them all.
    """
    options = {name: value for name, value in locals().items() if name not in ("seed", "rule_set")}
    return AshesState._begin(POSITION, seed, options, rule_set=rule_set)
