"""The moves that a table offers, each with its label and the place on the table where it is made.

Beside the legal moves there are those that a learner might well try, for the sake of their refusal.
"""

from collections.abc import Iterator
from typing import NamedTuple

from foxfire.core.seats import NAMES, SEATS
from foxfire.duel import dice
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.notation import moves
from foxfire.duel.view import DuelView, InPlay, Side

Place = tuple[str, object]
"""Such as ("piece", "Gilder"), ("hand", "Fear") or ("die", "charm power"). A move with no place gets a button."""

_BUTTONS = {
    "attack phoenixborn": "Attack Phoenixborn",
    "attack unit": "Attack a unit",
    "pay": "Pay with the lowest dice",
    "resolve all": "Resolve all, as listed",
    "discard top": "Discard the top card of the draw pile",
    "accept": "Yes",
    "choose normal": "The normal cost",
    "choose extra": "Pay 1 more, for two",
    "choose focus": "The focus cost",
    "choose wound": "A wound token",
    "choose exhaustion": "An exhaustion token",
}
_DONE = {"attackers": "Attack with these", "meditate": "Done discarding", "turn dice": "Done turning"}
_DECLINE = {
    "may": "No",
    "target": "No target",
    "take": "Take nothing",
    "respond": "Do not respond",
    "guard": "Do not guard",
    "counter": "Do not counter",
}
_FORMS = {
    "send {}": "Attack with {}",
    "discard spell {}": "Discard {} from the spellboard",
    "resolve {}": "Next: {}",
    "resolve charm die on {}": "Next: the charm die on {}",
}
_ON_A_PIECE = (
    *("use {}", "target {}", "choose {}", "attach to {}", "discard spell {}"),
    *("send {}", "block {} with {}", "guard with {}", "hit {}", "resolve {}", "resolve charm die on {}"),
)


class Offer(NamedTuple):
    """A move as a table offers it. `die` is the die that it would choose or turn up, if any."""

    move: str
    label: str
    place: Place | None
    die: str = ""


def offers(view: DuelView) -> list[Offer]:
    """What the viewer may press: nothing, unless it is their decision."""
    if view.question is None or not view.legal_moves():
        return []
    tries = _worth_trying(view, view.question.kind, view.players[view.question.seat])
    return [_offer(view, view.question.kind, str(move)) for move in dict.fromkeys((*tries, *view.legal_moves()))]


def label(view: DuelView, move: str) -> str:
    """The words for any move's button, whether or not it is offered."""
    return _offer(view, view.question.kind if view.question else "", move).label


def set_aside(view: DuelView) -> list[DuelCard]:
    """The destroyed cards that are out of play, and in no pile yet."""
    return [card for task in view._internals.stack for card in task.set_aside()]


def with_its_last_ability(view: DuelView, label: str) -> str:
    """ "Gilder's Inheritance 1" for a unit that is set aside, where its text is out of sight. Otherwise the label."""
    cards = [card for card in set_aside(view) if card.is_unit and card.name == label.partition(" #")[0]]
    names = [ability.name for card in cards[:1] for ability in card._triggers if ability.optional]
    is_in_play = any(piece.label == label for piece in view.pieces)
    has_granted = any(not card.is_unit and card._triggers[-1].optional for card in set_aside(view) if card._triggers)
    return f"{label}'s {names[0]}" if len(names) == 1 and not is_in_play and not has_granted else label


def _worth_trying(view: DuelView, kind: str, own: Side) -> Iterator[str]:
    seat = own.phoenixborn.seat
    other, hand = view.players[1 - seat], own.hand or ()
    fighters = [piece for side in view.players for piece in (side.phoenixborn, *side.units)]
    attackers = [piece for piece in view.pieces if view.attack and piece.id in view.attack.attackers]
    if kind in ("turn", "respond"):
        yield from (f"play {card}" for card in hand)
    if kind in ("turn", "respond", "pause", "attack target"):
        yield from (f"use {piece.label}" for piece in view.pieces if piece.seat == seat and _has_a_use(piece, kind))
    if kind in ("turn", "pause"):
        yield from (f"use {die}" for die in own.dice if die.face == "power")
    match kind:
        case "turn":
            yield from ("attack phoenixborn", "attack unit", "meditate", "pass", "end turn")
        case "first five":
            yield from (f"pick {card}" for card in own.pile or ())
        case "pay" if moves.PAY in view.legal_moves():
            yield from (f"pay {die}" for die in own.dice)
        case "target" if not any(f"target {name}" in view.legal_moves() for name in NAMES):
            yield from (f"target {piece.label}" for piece in fighters)
        case "host":
            yield from (f"attach to {piece.label}" for piece in fighters)
        case "meditate":
            yield from ("discard top", "done")
        case "attackers":
            yield from (*(f"send {piece.label}" for piece in (own.phoenixborn, *own.units)), "done")
        case "attack target":
            yield from (f"target {piece.label}" for piece in (other.phoenixborn, *other.units))
        case "block":
            yield from (f"block {foe.label} with {unit.label}" for unit in own.units for foe in attackers)
            yield from (f"block {foe.label} with {own.phoenixborn.label}" for foe in attackers[:1])
        case "guard":
            yield from (f"guard with {piece.label}" for piece in (own.phoenixborn, *own.units))


def _has_a_use(piece: InPlay, kind: str) -> bool:
    answers = kind == "respond" and any(ability.optional for ability in piece.card._triggers)
    return answers or piece.card._use is not None


def _offer(view: DuelView, kind: str, move: str) -> Offer:
    form, names = moves.parts(card_set_of(view.rule_set), move)
    label = _label(view, kind, move, form, names)
    if form == "turn {} to {}":
        return Offer(move, label, ("die", names[0]), f"{names[0].split()[0]} {names[1]}")
    if form == "choose {}" and names[0] in NAMES:
        return Offer(move, f"{names[0]} goes first", None)
    if form == "choose {}" and (dice.find(names[0]) or names[0] in dice.KINDS):
        return Offer(move, label, None, str(names[0]))
    return Offer(move, label, _place(view, form, names))


def _label(view: DuelView, kind: str, move: str, form: str, names: tuple[str, ...]) -> str:
    if move == moves.DONE:
        return _done(view, kind)
    if move == moves.DECLINE:
        return _DECLINE.get(kind, "Choose none")
    if form == "resolve {}" and kind == "respond":
        return f"First, the effect of {names[0]}"
    if form == "use {}" and kind == "respond":
        return f"Use {with_its_last_ability(view, names[0])}"
    if form in _FORMS:
        return _FORMS[form].format(*names)
    return _BUTTONS.get(move, move[0].upper() + move[1:])


def _done(view: DuelView, kind: str) -> str:
    if kind == "block":
        return "Done blocking" if view.attack and view.attack.blocks else "Do not block"
    if kind == "prepare":
        return "Discard these" if view.players[view.to_act or 0].picked else "Keep this hand"
    return "Keep the dice that are left" if kind == "exhaust dice" else _DONE.get(kind, "Done")


def _place(view: DuelView, form: str, names: tuple[str, ...]) -> Place | None:
    if not names:
        return ("pile", None) if form == "discard top" else None
    name = names[-1]
    if form in ("play {}", "discard {}"):
        return "hand", name
    if form in ("pick {}", "take {}"):
        return "offer", name
    if dice.find(name):
        return "die", name
    label = {NAMES[seat]: view.players[seat].phoenixborn.label for seat in SEATS}.get(name, name)
    is_in_play = any(piece.label == label for piece in view.pieces)
    return ("piece", label) if is_in_play and form in _ON_A_PIECE else None
