"""The parts of a scene: JSON that says all there is to draw. See docs/architecture.md."""

from collections.abc import Iterable

from foxfire.core import registry
from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Control, Json
from foxfire.core.rules import GAME_STEP
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.core.view import View


def told(said: Ruling) -> Json:
    """A ruling, with the rule behind it."""
    rule = registry.rule(said.rule)
    return {
        "rule": rule.id,
        "game": registry.game_of(rule),
        "text": said.text,
        "cards": list(said.cards),
        "secret": said.seen_by is not None,
        "statement": rule.statement,
        "basis": rule.basis,
        "caveat": rule.caveat,
        "house_note": rule.house_note,
    }


def all_told(rulings: Iterable[Ruling]) -> list[Json]:
    """Several rulings."""
    return [told(each) for each in rulings]


def refusal(game: AnyGame, state: AnyState, view: View, move: str) -> Ruling | None:
    """Why this viewer may not make `move`. Out of turn, the answer must not depend on the other seat's secrets."""
    if view.to_act is not None and view.seat not in (view.to_act, None) and not game.is_shared(view):
        return ruling(GAME_STEP, "It is {0}'s turn.", NAMES[view.to_act])
    return state.why_not(move)


def controls(game: AnyGame, state: AnyState, view: View) -> list[Json]:
    """The moves to offer, each with its refusal if it has one."""
    offered: list[Json] = []
    for name, label, _ in game.shortcuts(view) if view.legal_moves() else ():
        offered.append({"move": name, "label": label, "refusal": None, "warning": ""})
    return offered + [control(game, state, view, each) for each in (() if view.is_over else game.controls(view))]


def control(game: AnyGame, state: AnyState, view: View, offer: Control) -> Json:
    """One move to offer."""
    against = refusal(game, state, view, offer.move)
    return {
        "move": str(offer.move),
        "label": offer.label,
        "refusal": against and told(against),
        "warning": offer.warning,
    }


def still(view: View) -> Json:
    """A view as a picture, with nothing to press."""
    game = registry.game(view.game)
    return {
        "kind": "position",
        "game": game.name,
        "edition": game.edition,
        "viewer": view.seat,
        "to_act": view.to_act,
        "players": [{"name": name, "role": ""} for name in NAMES],
        "board": game.board(view),
    }
