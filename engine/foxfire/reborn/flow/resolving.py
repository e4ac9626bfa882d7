"""A card that is paid for resolves effect by effect. Each names its own targets, and is settled before the next."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel.book import ON_KINDS_OF_CARD, ON_PLAYING
from foxfire.duel.dice import Dice
from foxfire.duel.effects import subjects
from foxfire.duel.effects.base import EffectTask, follow
from foxfire.duel.effects.zones import RecallAlly
from foxfire.duel.flow import casting, entering, windows
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Piece, Position, minus
from foxfire.reborn import book
from foxfire.reborn.book import ENGINE, PARTLY_ENGINE
from foxfire.reborn.cards import RebornCard
from foxfire.reborn.flow.damage import SETTLE
from foxfire.reborn.keywords import CONCEALED


def why_concealed(position: Position, seat: int, piece: Piece) -> Ruling | None:
    """Why a seat cannot target a piece, if that is because it is Concealed."""
    if piece.seat != seat and values.has(position, piece, CONCEALED):
        return ruling(book.CONCEALED, "{0} is Concealed, so {1} cannot target it.", piece.label, NAMES[seat])
    return None


def why_untargetable(position: Position, act: Act, piece: Piece) -> Ruling | None:
    """Concealed and Spell Guard each keep an opponent from targeting a card."""
    return why_concealed(position, act.seat, piece) or casting.why_immune(position, act, piece)


def _chance_to_answer(position: Position, act: Act, target: int) -> list[Task]:
    """The opponent may answer the targeting of one of their units."""
    theirs = [piece for piece in position.present([target]) if piece.card.is_unit and piece.seat != act.seat]
    return [windows.window(position, Event("targeted", unit, act.cause)) for unit in theirs]


FULL = Rule(
    "ASHR-FULL",
    ON_KINDS_OF_CARD,
    "You may pay for an ally with your battlefield full, or for a new ready spell with your spellboard full. It goes "
    "straight to your discard pile without entering play, and the action is spent. You cannot discard a unit to make "
    "room.",
    "community",
    "one source",
    source="the community's engine",
    doubt=ENGINE,
)


@dataclass(frozen=True)
class Resolve(Task):
    """An act is paid for. A card from hand goes where it belongs, and then the effects begin."""

    act: Act
    pool: Dice
    """Its player's active dice before the payment."""

    def ask(self, position: Position) -> Ask | None:
        return casting.ask_for_host(position, self.act)

    def run(self, position: Position, answer: Any) -> None:
        act = self.act._replace(paid=minus(self.pool, *position.players[self.act.seat].dice))
        card = act.card
        if isinstance(card, RebornCard) and card.parallel and card.parallel[0] in act.ability.cost.dice:
            position.log(book.PARALLEL, "With an expansion, {1} could have paid in place of {0}.", *card.parallel)
        if answer:
            position.log(book.ALTERATION, "{0} targets {1}, to attach to it.", card, position.pieces[answer].label)
            position.push(*_chance_to_answer(position, act, answer), Attach(act, answer), Finish(act))
        elif card and act.source is None and card.kind in ("ally", "ready spell"):
            _enter(position, act, card)
        else:
            position.push(Finish(act))
            follow(position, act, *act.ability.effects)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return casting.refuse_host(position, self.act, names[0])

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name} waits to resolve"]


def _enter(position: Position, act: Act, card: DuelCard) -> None:
    seat, player = act.seat, position.players[act.seat]
    player.playing = minus(player.playing, card)
    if values.has_room(position, seat) if card.is_unit else values.has_slot_for(position, seat, card):
        (entering.join if card.is_unit else entering.make_ready)(position, seat, card)
        position.push(SETTLE)
    else:
        player.discard += (card,)
        row = "battlefield" if card.is_unit else "spellboard"
        position.log(FULL, "{0}'s {1} is full, so {2} goes straight to the discard pile.", NAMES[seat], row, card)


@dataclass(frozen=True)
class Attach(Task):
    """An alteration reaches the unit that it targeted."""

    act: Act
    host: int

    def run(self, position: Position, answer: Any) -> None:
        act, player = self.act, position.players[self.act.seat]
        assert act.card
        player.playing = minus(player.playing, act.card)
        piece = entering.attach(position, act.seat, act.card, position.pieces[self.host], "{0} attaches to {1}.")
        position.amend(position.nearest(Finish), Finish(act._replace(source=piece)))
        position.push(SETTLE)

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name} waits to attach"]


@dataclass(frozen=True)
class Finish(Task):
    """The end of an act's effects on the stack. A spell that has not gone into play is discarded now."""

    act: Act

    def run(self, position: Position, answer: Any) -> None:
        act, player = self.act, position.players[self.act.seat]
        if act.card is None or act.source:
            return
        player.playing = minus(player.playing, act.card)
        if act.card.kind == "alteration":
            player.discard += (act.card,)
            position.log(CANCEL, "{0} never attaches, and goes to {1}'s discard pile.", act.card, NAMES[act.seat])
        else:
            entering.discard_spell(position, act.seat, act.card)


_TARGETS_USED: dict[object, int] = {subjects.target: 1, subjects.second_target: 2, subjects.both_targets: 2}
"""How many of an act's targets must have been named for an effect that refers to this."""


@dataclass(frozen=True)
class NextEffect(EffectTask):
    """One effect of an act. It first names any target that it uses, and what it causes is settled at once."""

    @property
    def _unnamed(self) -> Selector | None:
        named, selectors = len(self.act.targets), self.act.ability.targets
        if named == len(selectors):
            return None
        used = [_TARGETS_USED.get(part, 0) for part in vars(self.effect).values() if callable(part)]
        return selectors[named] if named < max(used, default=0) else None

    def ask(self, position: Position) -> Ask | None:
        selector = self._unnamed
        return casting.ask_for_target(position, self.act, selector) if selector else super().ask(position)

    def run(self, position: Position, answer: Any) -> None:
        if selector := self._unnamed:
            act = casting.with_target(position, self.act, selector, answer)
            _share_targets(position, act)
            position.push(*_chance_to_answer(position, act, act.targets[-1]), NextEffect(act, self.effect))
            return
        self._explain_leaving(position)
        super().run(position, answer)
        position.push(SETTLE)

    def _explain_leaving(self, position: Position) -> None:
        act = self.act
        if act.source and act.source.id not in position.pieces and act.ability.timing == "activated":
            position.log(book.FINISH, "{0} has left play, but what it began goes on.", act.label)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if selector := self._unnamed:
            return casting.refuse_target(position, self.act, selector, names)
        if isinstance(self.effect, RecallAlly) and not names:
            return ruling(book.SEARCH, "There is an ally in the discard pile, so one must be taken.")
        return super().refuse(position, form, names)


def _share_targets(position: Position, act: Act) -> None:
    """Tell the act's later effects, which wait on the stack, the targets that are named so far."""
    for task in position.stack:
        if isinstance(task, Finish):
            return
        if isinstance(task, NextEffect):
            position.amend(task, replace(task, act=task.act._replace(targets=act.targets)))


CANCEL = Rule(
    "ASHR-CANCEL",
    ON_PLAYING,
    "Golden Veil stops the effect that targeted your unit, and all that follows it on that card, ability or dice "
    "power. Earlier effects stand, and costs stay paid. A cancelled alteration is discarded, and a cancelled charm "
    "die is exhausted.",
    "derived",
    source="the cards; the community's engine for the details",
    doubt=PARTLY_ENGINE,
)


def cancel(position: Position, act: Act) -> None:
    """Drop what is left of the act that this one interrupts. That lies between their two ends on the stack."""
    own, (end, cancelled) = [(at, task) for at, task in enumerate(position.stack) if isinstance(task, Finish)][:2]
    start = own[0]
    kept = [task for task in position.stack[start:end] if not isinstance(task, NextEffect | Attach)]
    position.stack = (*position.stack[:start], *kept, *position.stack[end:])
    position.log(act.rule, "{0} cancels the rest of {1}.", act.name, cancelled.act.title)
    template = "What it has already done stands, and {0} gets nothing of its cost back."
    position.log(CANCEL, template, NAMES[cancelled.act.seat])
