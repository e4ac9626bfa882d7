"""Effects that only steer others."""

from dataclasses import dataclass, replace
from typing import Any

from foxfire.duel.effects.base import Amount, Effect, asking, follow, number
from foxfire.duel.flow import paying
from foxfire.duel.flow.tasks import Ask
from foxfire.duel.model.abilities import Selector
from foxfire.duel.model.costs import cost
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position
from foxfire.duel.notation.moves import ACCEPT, DECLINE
from foxfire.reborn import book


@dataclass(frozen=True)
class Count(Effect):
    """Read a number now, before the board changes. It is then `that_many`."""

    what: Amount
    then: Effect

    def run(self, position: Position, act: Act, answer: Any) -> None:
        follow(position, act._replace(amount=number(position, act, self.what)), self.then)


@dataclass(frozen=True)
class WithTargets(Effect):
    """Go on with other targets than the ability's usual ones. None has been named yet."""

    targets: tuple[Selector, ...]
    then: Effect

    def run(self, position: Position, act: Act, answer: Any) -> None:
        follow(position, act._replace(ability=replace(act.ability, targets=self.targets)), self.then)


@dataclass(frozen=True)
class MayPay(Effect):
    """An optional effect with dice of its own to pay. `what` finishes the sentence "You may pay to …"."""

    price: str
    what: str
    then: Effect

    def ask(self, position: Position, act: Act) -> Ask | None:
        if not paying.can_pay(position, act.seat, cost(self.price)):
            return None
        return asking(act, "may", f"you may pay {cost(self.price)} to {self.what}.", {ACCEPT: True, DECLINE: False})

    def run(self, position: Position, act: Act, answer: Any) -> None:
        if answer:
            follow(position, act, self.then)
            position.push(paying.Pay(act, cost(self.price).dice))


@dataclass(frozen=True)
class UseUp(Effect):
    """The card that acts has now had its one use of this turn."""

    def run(self, position: Position, act: Act, answer: Any) -> None:
        assert act.source
        position.change(act.source, used=True)
        position.log(book.ONCE, "That is the one use of {0} in this turn.", act.title)
