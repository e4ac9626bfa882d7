"""What an effect is, and the effects that only steer others."""

from collections.abc import Callable
from dataclasses import dataclass, fields
from typing import Any

from foxfire.ashes import book
from foxfire.ashes.flow import casting, damage, tasks
from foxfire.ashes.flow.tasks import Ask, Options, Task
from foxfire.ashes.model.abilities import Sort
from foxfire.ashes.model.cards import AshesCard
from foxfire.ashes.model.events import Act
from foxfire.ashes.model.position import Layout, Piece
from foxfire.ashes.notation.moves import ACCEPT, DECLINE, move
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES

Who = Callable[[Layout, Act], list[Piece]]
"""Whom an effect is done to. A player is stood for by their Phoenixborn."""
Amount = int | Callable[[Layout, Act], int]


class Effect:
    """One instruction on a card. It is like a `Task`, with the act that it is part of."""

    def ask(self, at: Layout, act: Act) -> Ask | None:
        """The decision that it needs first, if any."""
        return None

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        """Carry it out. `answer` is None if nothing was asked."""
        raise NotImplementedError

    def refuse(self, at: Layout, act: Act, names: tuple[str, ...]) -> Ruling | None:
        """Why a move with these names is not among the answers."""
        return None

    def summons(self) -> list[AshesCard]:
        """The conjurations that it, or an effect inside it, can bring into play."""
        inner: Any = self
        parts = [getattr(self, field.name) for field in fields(inner)]
        return [card for part in parts if isinstance(part, Effect) for card in part.summons()]

    def task(self, act: Act) -> Task:
        """It, ready for the stack."""
        return Do(act, self)


@dataclass(frozen=True)
class Do(Task):
    """An effect on the stack."""

    act: Act
    effect: Effect

    def ask(self, at: Layout) -> Ask | None:
        return self.effect.ask(at, self.act)

    def run(self, at: Layout, answer: Any) -> None:
        self.effect.run(at, self.act, answer)

    def refuse(self, at: Layout, form: str, names: tuple[str, ...]) -> Ruling | None:
        if not names:
            return ruling(book.RESOLVE, "This part of {0} is not optional.", self.act.title)
        return self.effect.refuse(at, self.act, names)

    def words(self, at: Layout) -> list[str]:
        return [f"{self.act.name} is resolving"]


def asking(act: Act, kind: str, why: str, options: Options, seat: int | None = None) -> Ask | None:
    """A question about an act, put to its player unless `seat` names another."""
    return tasks.ask(act.seat if seat is None else seat, kind, f"{act.name}: {why}", act.rule, options, act.card)


def number(at: Layout, act: Act, amount: Amount) -> int:
    """An amount, as it is now."""
    return amount if isinstance(amount, int) else amount(at, act)


def affected(at: Layout, act: Act, who: Who) -> list[Piece]:
    """Those of `who` that are not destroyed, and that the act can affect."""
    return [piece for piece in who(at, act) if not piece.destroyed and not damage.shrugs_off(at, piece, act.cause)]


def follow(at: Layout, act: Act, effect: Effect | None) -> None:
    """Do an effect next, if there is one."""
    if effect:
        at.push(effect.task(act))


@dataclass(frozen=True)
class Both(Effect):
    """One effect, then another."""

    first: Effect
    second: Effect

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        at.push(self.first.task(act), self.second.task(act))


@dataclass(frozen=True)
class If(Effect):
    """An effect with a condition."""

    holds: Callable[[Layout, Act], object]
    then: Effect
    otherwise: Effect | None = None

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        follow(at, act, self.then if self.holds(at, act) else self.otherwise)


@dataclass(frozen=True)
class May(Effect):
    """An optional effect. `what` finishes the sentence "You may …"."""

    what: str
    then: Effect
    otherwise: Effect | None = None

    def ask(self, at: Layout, act: Act) -> Ask | None:
        return asking(act, "may", f"you may {self.what}.", {ACCEPT: True, DECLINE: False})

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        if not answer:
            at.log(act.rule, "{0} chooses not to {1}.", NAMES[act.seat], self.what)
        follow(at, act, self.then if answer else self.otherwise)


@dataclass(frozen=True)
class Choose(Effect):
    """Choose a card in play, which is not targeting it. It is then `chosen`."""

    sort: Sort
    then: Effect

    def ask(self, at: Layout, act: Act) -> Ask | None:
        options = tasks.piece_options("choose", casting.candidates(at, act, self.sort))
        declining: Options = {DECLINE: False} if options and self.sort.optional else {}
        return asking(act, "choose", f"choose {self.sort.words}.", options | declining)

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        if answer:
            at.log(
                casting.TARGET, "{0} chooses {1}, which is not targeting it.", NAMES[act.seat], at.pieces[answer].label
            )
            follow(at, act._replace(chosen=answer), self.then)
        elif answer is None:
            at.log(book.RESOLVE, "{0} needs {1}. There is none, so that part is skipped.", act.name, self.sort.words)

    def refuse(self, at: Layout, act: Act, names: tuple[str, ...]) -> Ruling | None:
        return casting.unfit(at, act, self.sort, names[0], act.rule)


@dataclass(frozen=True)
class ChooseNumber(Effect):
    """Choose how many. It is then `that_many`."""

    what: str
    least: int
    most: Amount
    then: Effect

    def ask(self, at: Layout, act: Act) -> Ask | None:
        numbers = range(self.least, number(at, act, self.most) + 1)
        return asking(
            act, "choose", f"choose how many {self.what}.", {move("choose", choice): choice for choice in numbers}
        )

    def run(self, at: Layout, act: Act, answer: Any) -> None:
        if answer is not None:
            follow(at, act._replace(amount=answer), self.then)
