"""Trying one use of a card in every way that its targets allow, with or without a reaction in hand.

South has the card. North has a small unit, and does whatever it takes to set the card off.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from foxfire.core.game import AnyGame
from foxfire.duel import dice
from foxfire.duel.effects import triggers
from foxfire.duel.flow.tasks import Ask
from foxfire.duel.model.card_set import card_set_of
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.position import Position
from foxfire.duel.notation.described import Described
from foxfire.duel.practice.pairs import playing, seats
from foxfire.duel.practice.pairs.names import Use
from foxfire.duel.practice.pairs.playing import Played
from foxfire.duel.practice.pairs.seats import Seat
from foxfire.duel.state import DuelState

Setting = Literal["usual", "at a unit", "guarded", "no units", "wounded", "focused"]
"""An attack is on the Phoenixborn unless it is "at a unit", or at one that North's Phoenixborn has "guarded". With "no
units", North has none. With "wounded", North has a second unit with a wound, and South's is one wound short of its
life. With "focused", South has two copies of its ready spell, and a status token on its unit."""


class Trial(NamedTuple):
    """One way of trying a use: its setting, and the targets and other choices that are made."""

    use: Use
    setting: Setting
    choices: tuple[str, ...] = ()


class Holder(NamedTuple):
    """A seat with a reaction spell, which it plays if the use lets it."""

    seat: int
    card: DuelCard


def every_trial(game: AnyGame, use: Use) -> Iterator[tuple[Trial, Played]]:
    """Each setting that could matter, with each combination of choices. The most natural one comes first."""
    settings: list[Setting] = ["usual", "wounded"] if use.ability else ["usual", "at a unit", "guarded"]
    if use.ability and use.ability.targets:
        settings.append("no units")
    if use.ability and "status tokens off" in use.ability.text:
        settings.append("focused")
    for setting in settings:
        start, script = _stage(game, Trial(use, setting), None)
        untried = [Trial(use, setting)]
        while untried:
            players = _Players(untried.pop(0), None)
            played = playing.play(start, script, players.decide)
            untried += players.other_ways
            yield Trial(use, setting, tuple(players.chosen)), played


def with_reaction(game: AnyGame, trial: Trial, holder: Holder) -> Played:
    """The same trial again, now that someone holds a reaction and the dice for it."""
    return playing.play(*_stage(game, trial, holder), _Players(trial, holder).decide)


class _Players:
    """Both seats' decisions in one trial."""

    def __init__(self, trial: Trial, holder: Holder | None) -> None:
        self.trial, self.holder = trial, holder
        self.has_reacted = False
        self.chosen: list[str] = []
        self.other_ways: list[Trial] = []
        """The trials that differ from this one at a choice that it left open."""

    @property
    def _is_guarded(self) -> bool:
        ability = self.trial.use.ability
        return self.trial.setting == "guarded" or bool(ability and ability.when is triggers.I_AM_HIT_WHILE_GUARDING)

    def decide(self, position: Position, ask: Ask) -> str | None:
        if ask.question.kind == "respond":
            return self._respond(position, ask)
        if ask.question.kind == "guard" and self._is_guarded:
            return f"guard with {position.phoenixborn(ask.question.seat).label}"
        if ask.question.kind not in ("target", "host", "choose"):
            return None
        best, *others = playing.boldest_first(position, ask)
        is_of_dice = any(kind in best for kind in dice.KINDS)
        if is_of_dice or self.has_reacted:
            return best
        if len(self.chosen) < len(self.trial.choices):
            best = self.trial.choices[len(self.chosen)]
        else:
            self.other_ways += [self.trial._replace(choices=(*self.chosen, other)) for other in others]
        self.chosen.append(best)
        return best

    def _respond(self, position: Position, ask: Ask) -> str | None:
        use, event, seat = self.trial.use, playing.event_answered(position), ask.question.seat
        if event is None:
            return None
        reaction = f"play {self.holder.card}" if self.holder and self.holder.seat == seat else ""
        if reaction in ask.options and use.is_behind(event):
            self.has_reacted = True
            return reaction
        if seat == 0 and use.ability and use.ability.when:
            return next((move for move in (f"use {use.card}", f"play {use.card}") if move in ask.options), None)
        return None


def _stage(game: AnyGame, trial: Trial, holder: Holder | None) -> tuple[DuelState, list[str]]:
    """The position for a trial, and the moves that set its use off."""
    card_set, (_, card, ability) = card_set_of(game), trial.use
    south, north = Seat(card_set), Seat(card_set)
    is_from_hand = bool(ability and (ability.timing == "played" or (ability.when and ability.when.moment == "enters")))
    if card and is_from_hand and card.kind == "conjuration":
        south.put(summon := next(spell for spell in card_set if card in spell.summons))
        south.pay_for(next(use for use in summon.abilities if use.timing == "activated").cost)
    elif card and is_from_hand:
        south.hold(card)
    elif card:
        south.put(card)
    if not south.units:
        south.add_unit("Mist Spirit")
    if trial.setting != "no units":
        north.add_unit("Sleeping Widow" if card == "Masked Wolf" else "Masked Wolf")
    if card and ability and card.kind == "alteration" and not is_from_hand:
        _attach(card, south if ability.granted or not north.units else north, south)
    if ability:
        seats.add_props(south, north, card, ability)
        if ability.timing != "played":
            south.pay_for(ability.cost)
    if trial.setting == "wounded":
        south.units[0] = south.units[0]._replace(wounds=(south.units[0].card.life or 1) - 1)
        north.units.append(Described(card_set.card(seats.ALLY), wounds=1))
    if trial.setting == "focused":
        south.spells *= 2
        south.units[0] = south.units[0]._replace(status=1)
    turn, script = _script(trial, south, north, is_from_hand)
    if holder:
        (south, north)[holder.seat].hold(holder.card)
    return seats.lay_out(game, south, north, turn), script


def _attach(alteration: DuelCard, host: Seat, owner: Seat) -> None:
    host.units[0] = host.units[0]._replace(alterations=(Described(alteration, theirs=host is not owner),))


def _script(trial: Trial, south: Seat, north: Seat, is_from_hand: bool) -> tuple[int, list[str]]:
    """Whose turn it is, and the moves. North is given anything that it needs for them."""
    name, card, ability = trial.use
    mine, theirs = (seat.units[0].card if seat.units else "" for seat in (south, north))
    if ability is None:
        return 0, _attack(mine, theirs if trial.setting in ("at a unit", "guarded") else "")
    if is_from_hand and card and card.kind == "conjuration":
        return 0, [f"use {south.spells[0].card}"]
    if ability.when is None or ability.when.moment == "enters":
        return 0, [f"play {card}" if is_from_hand else f"use {card or name}"]
    match ability.when.moment:
        case "declared" if ability.when is triggers.THE_ENEMY_HAS_DECLARED_ATTACKERS:
            north.add_unit("Sleeping Widow")
            return 1, _attack(north.units[-1].card)
        case "declaring" | "declared":
            return 0, _attack(mine)
        case "dealt" if ability.when is triggers.I_AM_HIT_WHILE_GUARDING:
            return 1, _attack(theirs, mine)
        case "dealt" | "wounded" if is_from_hand:
            return 1, _attack(theirs)
        case "dealt" if not ability.granted:
            return 0, _attack(mine)
        case "left":
            return 0, _attack(mine, theirs)
        case "destroyed" | "was destroyed" if "enemy unit" in ability.text:
            return 0, _attack(mine, theirs)
        case "would be dealt" | "received" if is_from_hand:
            return 1, _attack(theirs)
        case "targeted":
            north.pay_for(north.card_set.powers["natural"].cost)
            return 1, ["use natural power", f"target {mine}"]
        case "entered":
            north.hold(north.card_set.card(seats.ALLY))
            return 1, [f"play {seats.ALLY}"]
        case "milled":
            return 1, ["meditate", "discard top", "done"]
        case "round ends" | "drawn" | "prepare ends":
            return 0, ["pass", "end turn", "pass", "end turn"]
    return 1, _attack(theirs, mine)


def _attack(attacker: str, target: str = "") -> list[str]:
    if not attacker:
        return []
    moves = [f"send {attacker}", "done"]
    return ["attack unit", *moves, f"target {target}"] if target else ["attack phoenixborn", *moves]
