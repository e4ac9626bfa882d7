"""The parts of a scene: JSON that says all there is to draw. See docs/architecture.md."""

from collections.abc import Iterable

from foxfire.core.game import AnyGame
from foxfire.core.hooks.table import Control, Json
from foxfire.core.rules import GAME_STEP, Rule
from foxfire.core.rulings import Ruling
from foxfire.core.seats import NAMES
from foxfire.core.state import AnyState
from foxfire.core.view import View
from foxfire.teaching.rule_sets import book_of, find_rule


def rule(shown: Rule) -> Json:
    """A rule, with its authority."""
    return {
        "rule": shown.id,
        "statement": shown.statement,
        "basis": shown.basis,
        "caveat": shown.caveat,
        "house_note": shown.house_note,
    }


def edition(game: AnyGame) -> str:
    """What stands under a board. Where the edition's own name is only in the title, it is put first."""
    label = game.base.editions.label if game.base.editions else ""
    return game.edition if label.lower() in game.edition.lower() else f"{label}, {game.edition}"


def variant(game: AnyGame) -> Json | None:
    """A variant's name and what it changes, or None for any other rule set."""
    if game.house_rules is None:
        return None
    changes = list(map(rule, game.changes))
    return {"name": game.version, "base": game.title, "changes": changes, "is_data": game.house_rules.is_data}


def ruling(shown: Ruling, game: AnyGame | None) -> Json:
    """A ruling, with the rule behind it as `game` states it. `game` is None where there is no position."""
    cited = find_rule(shown.rule, game)
    scene = rule(cited) | {
        "game": book_of(cited, game),
        "text": shown.text,
        "cards": list(shown.cards),
        "secret": shown.seen_by is not None,
    }
    return scene | {"in_variant": True} if game and game.house_rules else scene


def rulings(several: Iterable[Ruling], game: AnyGame | None) -> list[Json]:
    """Several rulings."""
    return [ruling(shown, game) for shown in several]


def refusal(state: AnyState, view: View, move: str) -> Ruling | None:
    """Why this viewer may not make `move`. Out of turn, the answer must not depend on the other seat's secrets."""
    if view.to_act is not None and view.seat not in (view.to_act, None) and not state.rule_set.is_shared(view):
        return Ruling(GAME_STEP, "It is {0}'s turn.", (NAMES[view.to_act],))
    return state.why_not(move)


def controls(state: AnyState, view: View) -> list[Json]:
    """The moves to offer, each with its refusal if it has one. Shortcuts come first."""
    shortcuts = state.rule_set.shortcuts(view) if view.legal_moves() else ()
    offers = () if view.is_over else state.rule_set.controls(view)
    return [
        *({"move": shortcut.name, "label": shortcut.label, "refusal": None, "warning": ""} for shortcut in shortcuts),
        *(control(state, view, offer) for offer in offers),
    ]


def control(state: AnyState, view: View, offer: Control) -> Json:
    """One move to offer."""
    against = refusal(state, view, offer.move)
    return {
        "move": str(offer.move),
        "label": offer.label,
        "refusal": against and ruling(against, state.rule_set),
        "warning": offer.warning,
    }


def position(view: View) -> Json:
    """A view as a picture, with nothing to press."""
    game = view.rule_set
    return {
        "kind": "position",
        "game": game.name,
        "edition": edition(game),
        "variant": variant(game),
        "viewer": view.seat,
        "to_act": view.to_act,
        "players": [{"name": name, "role": ""} for name in NAMES],
        "board": game.board(view),
    }
