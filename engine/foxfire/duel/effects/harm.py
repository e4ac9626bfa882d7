"""Effects that deal, steer or undo damage."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel import book
from foxfire.duel.effects.base import Amount, Effect, Who, affected, follow, number
from foxfire.duel.effects.subjects import its_foes
from foxfire.duel.flow import damage
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position


@dataclass(frozen=True)
class Damage(Effect):
    """Deal damage. `then` follows only if someone was there to be dealt it."""

    who: Who
    amount: Amount
    then: Effect | None = None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        amount, recipients = number(position, act, self.amount), affected(position, act, self.who)
        for piece in recipients:
            position.log(act.rule, "{0} deals {1} damage to {2}.", act.name, amount, piece.label)
            position.edition.deal(position, piece, amount, act.cause)
        if recipients:
            follow(position, act, self.then)


@dataclass(frozen=True)
class DamageFoes(Effect):
    """Deal damage to the units that are attacking or countering a unit, which need not be those that hit it."""

    amount: int

    def run(self, position: Position, act: Act, answer: Any) -> None:
        foes = its_foes(position, act)
        for unit in position.present(act.trigger.cause.units):
            if unit not in foes:
                position.log(
                    act.rule, "{0} is not attacking {1}, so {2} spares it.", unit.label, act.label, act.ability.name
                )
        Damage(its_foes, self.amount).run(position, act, answer)


DIRECT = Rule(
    "ASH-DIRECT",
    book.ON_DAMAGE,
    "Placing wounds or destroying is not damage. It skips the earlier steps, so it cannot be redirected or "
    "prevented, and sets off nothing that waits for damage.",
    "faq",
    source="pp. 3, 17, 18",
)


@dataclass(frozen=True)
class Wound(Effect):
    """Place wound tokens, which is not damage."""

    who: Who
    amount: int

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            position.log(act.rule, "{0} puts {1} on {2}.", act.name, counted(self.amount, "wound"), piece.label)
            position.log(DIRECT, "That is not damage, so nothing that waits for damage can answer it.")
            position.edition.wound(position, piece, self.amount, act.cause)


@dataclass(frozen=True)
class Destroy(Effect):
    """Destroy a unit outright."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for unit in affected(position, act, self.who):
            position.log(act.rule, "{0} destroys {1}.", act.name, unit.label)
            if unit.seat == act.seat:
                position.log(
                    book.SOURCE, "That is the doing of a card that its own player, {0}, controls.", NAMES[act.seat]
                )
            position.edition.destroy(position, unit, act.cause)


@dataclass(frozen=True)
class BanishAlly(Effect):
    """A destroyed ally will be removed from the game instead of discarded."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for unit in self.who(position, act):
            if unit.card.kind != "conjuration":
                position.change(unit, banished=True)


@dataclass(frozen=True)
class Heal(Effect):
    """Take wound tokens off."""

    who: Who
    amount: Amount

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            healed = min(piece.wounds, number(position, act, self.amount))
            position.add(piece, "wounds", -healed)
            position.log(act.rule, "{0} takes {1} off {2}.", act.name, counted(healed, "wound"), piece.label)


@dataclass(frozen=True)
class RedirectTo(Effect):
    """The damage that is about to be dealt goes to another card."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        hit = position.nearest(damage.Hit)
        for piece in self.who(position, act):
            position.amend(hit, replace(hit, recipient=piece.id, label=piece.label))
            position.log(act.rule, "The {0} damage is dealt to {1} instead of {2}.", hit.amount, piece.label, hit.label)
            position.log(book.SOURCE, "It still comes from {0}.", hit.cause.name)


@dataclass(frozen=True)
class Prevent(Effect):
    """Take something off the damage that is about to be received."""

    amount: Amount

    def run(self, position: Position, act: Act, answer: Any) -> None:
        hit = position.nearest(damage.Hit)
        prevented = min(hit.amount, number(position, act, self.amount))
        position.amend(hit, replace(hit, amount=hit.amount - prevented))
        position.log(act.rule, "{0} prevents {1} of the {2} damage to {3}.", act.name, prevented, hit.amount, hit.label)


CANCEL = Rule(
    "ASH-CANCEL",
    book.ON_PLAYING,
    "A cancelled spell, ability or dice power does nothing at all, and what was paid for it stays paid.",
    "faq",
    source="pp. 3, 18",
)


@dataclass(frozen=True)
class Cancel(Effect):
    """Stop the spell, ability or dice power that has just targeted a unit."""

    def run(self, position: Position, act: Act, answer: Any) -> None:
        position.edition.cancel(position, act)
