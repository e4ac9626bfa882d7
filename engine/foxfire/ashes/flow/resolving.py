"""A card that is paid for names all its targets, is placed, and resolves as a whole."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.effects.base import follow
from foxfire.duel.effects.harm import CANCEL
from foxfire.duel.flow import casting, entering, windows
from foxfire.duel.flow.tasks import Ask, Task
from foxfire.duel.model import values
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act, Event
from foxfire.duel.model.position import Piece, Position, minus

GAP_FULL = Rule(
    "ASH-GAP-FULL",
    book.ON_GAPS,
    "You cannot play an ally or Strange Copy onto a full battlefield, nor a new ready spell onto a full spellboard. "
    "You cannot discard a unit to make room.",
    "house",
)


def why_no_room(position: Position, act: Act) -> Ruling | None:
    """Why a unit or a ready spell from hand has no slot to go to."""
    played, who, phoenixborn = act.card, NAMES[act.seat], position.phoenixborn(act.seat).card
    assert played
    if played.is_unit and not values.has_room(position, act.seat):
        return ruling(GAP_FULL, "{0}'s battlefield is full: all {1} slots are taken.", who, phoenixborn.battlefield)
    if played.kind == "ready spell" and not values.has_slot_for(position, act.seat, played):
        return ruling(GAP_FULL, "{0}'s spellboard is full: all {1} slots are taken.", who, phoenixborn.spellboard)
    return None


@dataclass(frozen=True)
class ChooseTargets(Task):
    """Choose the next target. When all are chosen, the opponent may answer."""

    act: Act

    @property
    def _selector(self) -> Selector | None:
        selectors, done = self.act.ability.targets, len(self.act.targets)
        return selectors[done] if done < len(selectors) else None

    def ask(self, position: Position) -> Ask | None:
        return casting.ask_for_target(position, self.act, self._selector) if self._selector else None

    def run(self, position: Position, answer: Any) -> None:
        act, selector = self.act, self._selector
        if selector is None:
            enemies = [
                piece for piece in position.present(act.targets) if piece.card.is_unit and piece.seat != act.seat
            ]
            answers = [windows.window(position, Event("targeted", enemy, act.cause)) for enemy in enemies[:1]]
            position.push(*answers, Resolve(act))
        else:
            position.push(ChooseTargets(casting.with_target(position, act, selector, answer)))

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return casting.refuse_target(position, self.act, self._selector, names)

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name} waits to resolve"]


@dataclass(frozen=True)
class Resolve(Task):
    """Place a played card, do what it says, and then settle what that caused."""

    act: Act
    cancelled: bool = False

    def ask(self, position: Position) -> Ask | None:
        return casting.ask_for_host(position, self.act)

    def run(self, position: Position, answer: Any) -> None:
        act, player = self.act, position.players[self.act.seat]
        if act.source is None and act.card:
            player.playing = minus(player.playing, act.card)
            act = act._replace(source=_place(position, act.seat, act.card, answer))
        if not self.cancelled:
            position.push(position.edition.settle)
            follow(position, act, *act.ability.effects)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        return casting.refuse_host(position, self.act, names[0])

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name} {'is cancelled' if self.cancelled else 'waits to resolve'}"]


def _place(position: Position, seat: int, card: DuelCard, host: int | None) -> Piece | None:
    """Put a card played from hand where its kind goes, and return it if that is in play."""
    if host:
        return entering.attach(
            position, seat, card, position.pieces[host], "{0} attaches to {1}, without targeting it."
        )
    if card.kind == "ready spell":
        return entering.make_ready(position, seat, card)
    if card.kind == "ally":
        return entering.join(position, seat, card)
    if card.is_unit:
        position.log(book.GOLDEN, "{0} goes to the battlefield, not the discard pile, because it says so.", card)
        position.log(entering.ACTION, "{0} arrives as a spell, so nothing that waits for a unit sees it come.", card)
        return entering.put(position, card, seat, seat)
    entering.discard_spell(position, seat, card)
    return None


def cancel(position: Position, act: Act) -> None:
    """Stop the whole of what has just chosen its targets."""
    pending = position.nearest(Resolve)
    position.amend(pending, replace(pending, cancelled=True))
    position.log(act.rule, "{0} cancels {1}.", act.name, pending.act.title)
    position.log(CANCEL, "None of it happens, and {0} gets nothing of its cost back.", NAMES[pending.act.seat])
