"""One unit attacks another.

Nobody guards, a defender with any attack counters, and each unit aims what harm it can at the other.
"""

from foxfire.core.game import AnyGame
from foxfire.core.hooks.pairs import Opening, Verdict
from foxfire.core.words import counted, listed
from foxfire.duel.effects.harm import Damage, Wound
from foxfire.duel.flow.tasks import Ask
from foxfire.duel.model import values
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.practice.pairs import playing, seats
from foxfire.duel.practice.pairs.playing import Played
from foxfire.duel.practice.pairs.seats import Seat

_FIRST_STRIKE = "ASH-FIRSTSTRIKE"
_DECIDING = (_FIRST_STRIKE, "ASH-GAP-STRIKE", "ASH-GAP-ZERO", "ASH-NESTED-BATTLE")
"""The rules that a verdict names if they came up."""


def verdict(game: AnyGame, attacker: DuelCard, defender: DuelCard) -> Verdict:
    """How the fight ends, and what was assumed."""
    played, used = _fight(game, attacker, defender)
    fighters = [played.start._position.units(seat)[0] for seat in (0, 1)]
    if refusal := played.start._position.edition.why_unattackable(played.start._position, fighters[1]):
        text = f"{attacker} cannot attack {defender}, which cannot be targeted unless it is exhausted."
        return Verdict(text, (refusal.rule,))
    names = ("The attacker", "the defender") if attacker == defender else (attacker, defender)
    ends = [_end_of(played.end.pieces.get(fighter.id)) for fighter in fighters]
    result = f"{names[0]} {ends[0]}, and {names[1]} {ends[1]}."
    if ends == ["is destroyed"] * 2:
        result = "Both are destroyed."
    counters = f" and {names[1]} counters" if "counter" in played.moves else ""
    aimed = f", with the optional {listed(used)} paid for and aimed at the other unit" if used else ""
    sentences = [result, *_turning_points(played), f"That is if nobody guards{counters}{aimed}."]
    sentences += dict.fromkeys(note for fighter in fighters if (note := _value_of_x(played.start._position, fighter)))
    rules = ["ASH-ATTACK-UNIT", "ASH-COUNTER", *filter(played.cites, _DECIDING)]
    return Verdict(" ".join(sentences), tuple(rules))


def opening(game: AnyGame, attacker: DuelCard, defender: DuelCard) -> Opening:
    """The same fight, to step through."""
    played, _ = _fight(game, attacker, defender)
    return Opening(played.start, tuple((move, "") for move in played.moves))


def _fight(game: AnyGame, attacker: DuelCard, defender: DuelCard) -> tuple[Played, list[str]]:
    """The fight, and the names of the optional abilities that were used in it."""
    sides = Seat(card_set_of(game)), Seat(card_set_of(game))
    for side, card, foe in zip(sides, (attacker, defender), (defender, attacker), strict=True):
        side.put(card, status=(foe.attack or seats.STATUS) if card.is_spell else seats.STATUS)
        for ability in card._triggers:
            side.pay_for(ability.cost)
    start = seats.lay_out(game, *sides)
    used: dict[str, None] = {}

    def decide(position: Position, ask: Ask) -> str | None:
        seat, kind = ask.question.seat, ask.question.kind
        foes = [unit for unit in position.units(1 - seat) if not unit.destroyed]
        if kind == "counter" and values.attack(position, position.units(seat)[0]):
            return "counter"
        if kind == "respond" and foes and playing.event_answered(position):
            for move, act in ask.options.items():
                if isinstance(act, Act) and _harms_a_target(act):
                    used[act.ability._numbered[0]] = None
                    return move
        if kind == "target":
            aimed = playing.act_aimed(position)
            if aimed and _harms_a_target(aimed):
                return playing.boldest_first(position, ask)[0]
            return next((move for move, id in ask.options.items() if id == position.phoenixborn(seat).id), None)
        return None

    target = start._position.units(1)[0].label
    return playing.play(start, ["attack unit", f"send {attacker}", "done", f"target {target}"], decide), list(used)


def _harms_a_target(act: Act) -> bool:
    return bool(act.ability.targets) and any(isinstance(effect, Damage | Wound) for effect in act.ability.effects)


def _end_of(unit: Piece | None) -> str:
    if unit is None:
        return "is destroyed"
    return f"survives with {counted(unit.wounds, 'wound')}" if unit.wounds else "is unhurt"


def _turning_points(played: Played) -> list[str]:
    """What the numbers alone would not lead one to expect."""
    points = [ruling.text for ruling in played.rulings if ruling.rule == played.end.cited(_FIRST_STRIKE)]
    for event, _ in played.sightings:
        if event.moment == "destroyed" and event.cause.kind == "ability":
            ability = event.cause.name.rpartition("'s ")[2]
            own = "its own " if event.cause.seat == event.piece.seat else ""
            points.append(f"{event.piece.card} falls to {own}{ability}.")
        elif event.moment == "wounded" and event.cause.kind == "ability":
            ability = event.cause.name.rpartition("'s ")[2]
            points.append(f"{ability} gives the defender's Phoenixborn {counted(event.amount, 'wound')}.")
    return list(dict.fromkeys(points))


def _value_of_x(position: Position, unit: Piece) -> str:
    if unit.card.attack is None:
        return f"{unit.card} has {counted(unit.status, 'status token')}."
    return f"{unit.card}'s life is {values.life(position, unit)}." if unit.card.life is None else ""
