"""What an effect is, and the effects that only steer others."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from typing import Any

from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import casting, damage, tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.cards import DuelCard
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Piece, Position
from foxfire.duel.notation.moves import ACCEPT, DECLINE, move

Who = Callable[[Position, Act], list[Piece]]
"""Whom an effect is done to. A Phoenixborn stands for its player."""
Amount = int | Callable[[Position, Act], int]


class Effect:
    """One instruction on a card. It is like a `Task`, with the act that it is part of."""

    def ask(self, position: Position, act: Act) -> Ask | None:
        """The decision that it needs first, if any."""
        return None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        """Carry it out. `answer` is None if nothing was asked."""
        raise NotImplementedError

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        """Why a move with these names is not among the answers."""
        return None

    def summons(self) -> list[DuelCard]:
        """The conjurations that it, or an effect inside it, can bring into play."""
        inner: Any = self
        parts = [getattr(self, field.name) for field in fields(inner)]
        return [card for part in parts if isinstance(part, Effect) for card in part.summons()]

    def plus(self, other: "Effect") -> "Effect":
        """This effect and another like it as one: their amounts added or, if they have none, one after the other."""
        mine: Any = self
        amounts = [getattr(effect, "amount", None) for effect in (self, other)]
        numbers = [amount for amount in amounts if isinstance(amount, int)]
        return replace(mine, amount=sum(numbers)) if len(numbers) == 2 else Both(self, other)


@dataclass(frozen=True)
class EffectTask(Task):
    """An effect on the stack."""

    act: Act
    effect: Effect

    def ask(self, position: Position) -> Ask | None:
        return self.effect.ask(position, self.act)

    def run(self, position: Position, answer: Any) -> None:
        self.effect.run(position, self.act, answer)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names:
            return ruling(book.RESOLVE, "This part of {0} is not optional.", self.act.title)
        return self.effect.refuse(position, self.act, names)

    def words(self, position: Position) -> list[str]:
        return [f"{self.act.name} is resolving"]


def asking(act: Act, kind: str, why: str, options: Options, seat: int | None = None) -> Ask | None:
    """A question about an act, put to its player unless `seat` names another."""
    return tasks.ask(act.seat if seat is None else seat, kind, f"{act.name}: {why}", act.rule, options, act.card)


def number(position: Position, act: Act, amount: Amount) -> int:
    """An amount, as it is now."""
    return amount if isinstance(amount, int) else amount(position, act)


def affected(position: Position, act: Act, who: Who) -> list[Piece]:
    """Those of `who` that are not destroyed, and that the act can affect."""
    return [
        piece
        for piece in who(position, act)
        if not piece.destroyed and not damage.check_immunity(position, piece, act.cause)
    ]


def follow(position: Position, act: Act, *effects: Effect | None) -> None:
    """Do these effects next, in this order."""
    position.push(*(position.edition.effect_task(act, effect) for effect in effects if effect))


@dataclass(frozen=True)
class Both(Effect):
    """One effect, then another."""

    first: Effect
    second: Effect

    def run(self, position: Position, act: Act, answer: Any) -> None:
        follow(position, act, self.first, self.second)


@dataclass(frozen=True)
class If(Effect):
    """An effect with a condition."""

    holds: Callable[[Position, Act], object]
    then: Effect
    otherwise: Effect | None = None

    def run(self, position: Position, act: Act, answer: Any) -> None:
        follow(position, act, self.then if self.holds(position, act) else self.otherwise)


@dataclass(frozen=True)
class May(Effect):
    """An optional effect. `what` finishes the sentence "You may …"."""

    what: str
    then: Effect
    otherwise: Effect | None = None

    def ask(self, position: Position, act: Act) -> Ask | None:
        return asking(act, "may", f"you may {self.what}.", {ACCEPT: True, DECLINE: False})

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if not answer:
            position.log(act.rule, "{0} chooses not to {1}.", NAMES[act.seat], self.what)
        follow(position, act, self.then if answer else self.otherwise)


@dataclass(frozen=True)
class Choose(Effect):
    """Choose a card in play, which is not targeting it. It is then `chosen`."""

    selector: Selector
    then: Effect

    def ask(self, position: Position, act: Act) -> Ask | None:
        options = tasks.piece_options("choose", casting.candidates(position, act, self.selector))
        declining: Options = {DECLINE: False} if options and self.selector.optional else {}
        return asking(act, "choose", f"choose {self.selector.words}.", options | declining)

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer:
            position.log(
                casting.TARGET,
                "{0} chooses {1}, which is not targeting it.",
                NAMES[act.seat],
                position.pieces[answer].label,
            )
            follow(position, act._replace(chosen=answer), self.then)
        elif answer is None:
            position.log(
                book.RESOLVE, "{0} needs {1}. There is none, so that part is skipped.", act.name, self.selector.words
            )

    def refuse(self, position: Position, act: Act, names: tuple[str, ...]) -> Ruling | None:
        return casting.why_not_choosable(position, act, self.selector, names[0], act.rule)


@dataclass(frozen=True)
class ChooseNumber(Effect):
    """Choose how many. It is then `that_many`."""

    what: str
    least: int
    most: Amount
    then: Effect

    def ask(self, position: Position, act: Act) -> Ask | None:
        numbers = range(self.least, number(position, act, self.most) + 1)
        return asking(
            act, "choose", f"choose how many {self.what}.", {move("choose", choice): choice for choice in numbers}
        )

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer is not None:
            follow(position, act._replace(amount=answer), self.then)
