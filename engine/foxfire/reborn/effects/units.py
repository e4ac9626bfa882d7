"""Effects on units, on their tokens, and on the damage that is on its way to them."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.words import counted
from foxfire.duel.book import (
    ON_DAMAGE,
)
from foxfire.duel.effects import harm, tokens
from foxfire.duel.effects.base import Amount, Effect, Who, affected, asking, follow, number
from foxfire.duel.flow import entering
from foxfire.duel.flow.tasks import Ask, Options
from foxfire.duel.model import values
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Copied, Piece, Position
from foxfire.duel.notation.moves import move
from foxfire.reborn import book
from foxfire.reborn.book import PARTLY_ENGINE
from foxfire.reborn.flow import damage, phases


@dataclass(frozen=True)
class Gaze(Effect):
    """A unit cannot block or guard in this turn."""

    who: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for unit in affected(position, act, self.who):
            position.change(unit, gazed=True)
            position.log(act.rule, "{0} keeps {1} from blocking or guarding in this turn.", act.name, unit.label)


@dataclass(frozen=True)
class Copy(Effect):
    """For this turn, a unit has the printed text and values of a model."""

    who: Who
    model: Who

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for model in self.model(position, act):
            for unit in affected(position, act, self.who):
                copy = position.change(unit, copied=Copied(model.face, *values.printed(position, model)))
                numbers = values.attack(position, copy), values.life(position, copy)
                position.log(act.rule, "{0} makes {1} a copy of {2} for this turn.", act.name, unit.label, model.label)
                position.log(
                    phases.COPY, "{0} keeps its tokens, and has attack {1} and life {2}.", unit.label, *numbers
                )


@dataclass(frozen=True)
class RemoveStatus(Effect):
    """Take status tokens off."""

    who: Who
    amount: Amount = 1

    def run(self, position: Position, act: Act, answer: Any) -> None:
        for piece in affected(position, act, self.who):
            removed = min(piece.status, number(position, act, self.amount))
            position.add(piece, "status", -removed)
            position.log(act.rule, "{0} gives up {1}.", piece.label, counted(removed, "status token"))


@dataclass(frozen=True)
class PassWounds(harm.Wound):
    """Move wounds from the card that acts, as many as it has up to `amount`."""

    def run(self, position: Position, act: Act, answer: Any) -> None:
        assert act.source
        origin = position.pieces[act.source.id]
        moved = min(origin.wounds, self.amount)
        for piece in affected(position, act, self.who):
            position.add(origin, "wounds", -moved)
            position.log(act.rule, "{0} moves {1} to {2}.", act.name, counted(moved, "wound"), piece.label)
            position.log(book.MOVE, "A moved wound is placed, and is not damage.")
            damage.wound(position, piece, moved, act.cause)


@dataclass(frozen=True)
class WoundOrExhaust(Effect):
    """A unit gets a wound or an exhaustion token, as you choose."""

    who: Who

    def ask(self, position: Position, act: Act) -> Ask | None:
        for unit in self.who(position, act):
            options: Options = {move("choose", token): token for token in ("wound", "exhaustion")}
            return asking(act, "choose", f"choose the token that {unit.label} gets.", options)
        return None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer:
            follow(position, act, harm.Wound(self.who, 1) if answer == "wound" else tokens.Exhaust(self.who))


REDIRECT = Rule(
    "ASHR-REDIRECT",
    ON_DAMAGE,
    "Redirected damage becomes wounds on the unit instead. The unit receives it but was never dealt it, so Armored "
    "does not soften it. It still comes from its first source.",
    "derived",
    source="the cards; the community's engine",
    doubt=PARTLY_ENGINE,
)


@dataclass(frozen=True)
class ReceiveInstead(harm.RedirectTo):
    """The damage that has just been dealt is received by another card."""

    def run(self, position: Position, act: Act, answer: Any) -> None:
        hit = position.nearest(damage.Hit)
        for unit in self.who(position, act):
            position.amend(hit, replace(hit, recipient=unit.id, label=unit.label))
            position.log(act.rule, "{0} receives the {1} damage instead of {2}.", unit.label, hit.amount, hit.label)
            position.log(REDIRECT, "It was never dealt to {0}, and still comes from {1}.", unit.label, hit.cause.name)


@dataclass(frozen=True)
class ReturnToHand(Effect):
    """The unit that has just been destroyed will go to its owner's hand."""

    def run(self, position: Position, act: Act, answer: Any) -> None:
        leaving = position.nearest(damage.PutAway)
        position.amend(leaving, replace(leaving, to_hand=True))
        position.log(act.rule, "{0} will go back to its owner's hand.", act.label)


@dataclass(frozen=True)
class Resummon(Effect):
    """Destroy a conjuration, and then bring it to your battlefield again. `gone` is it, once it is destroyed."""

    who: Who
    gone: Piece | None = None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if self.gone:
            position.log(act.rule, "{0} summons {1} again.", act.name, self.gone.card)
            entering.summon(position, self.gone.owner, self.gone.card, act.seat, 0)
            return
        for unit in affected(position, act, self.who):
            follow(position, act, harm.Destroy(self.who), Resummon(self.who, unit))
