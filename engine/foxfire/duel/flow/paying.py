"""Whether a cost can be paid, and paying it."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.dice import Dice, Die, match
from foxfire.duel.flow import tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import piles, values
from foxfire.duel.model.costs import Cost, tallied
from foxfire.duel.model.events import Act
from foxfire.duel.model.position import Position, minus
from foxfire.duel.notation.moves import PAY, move


def costs(position: Position, act: Act) -> dict[str, Cost]:
    """The costs that an ability offers at its present focus, by name."""
    ability = act.ability
    if not (act.source and (ability.other_cost or ability.focus_discount)):
        return {"normal": ability.cost}
    focus, normal, other = values.focus(position, act.source), ability.cost, ability.other_cost
    if ability.focus_discount:
        normal = normal._replace(dice=normal.dice[focus:])
    return {"normal": normal} | ({other.name: other.cost} if other and focus >= other.focus else {})


def affordable(position: Position, act: Act) -> dict[str, Cost]:
    """Those of its costs that can be paid now."""
    return {name: cost for name, cost in costs(position, act).items() if can_pay(position, act.seat, cost)}


def can_pay(position: Position, seat: int, cost: Cost) -> bool:
    """Whether a seat has the actions, cards and dice for all of a cost."""
    player = position.players[seat]
    if (cost.main and not position.main_left) or (cost.side and not position.sides_left):
        return False
    return len(player.hand) >= cost.discard and not match(player.dice, cost.dice).unpaid


def why_action_is_spent(position: Position, cost: Cost) -> Ruling | None:
    """The refusal of a cost whose action is gone."""
    if (cost.main and not position.main_left) or (cost.side and not position.sides_left):
        action = "main" if cost.main else "side"
        return ruling(
            book.TURN, "That takes a {1} action, and {0} has spent this turn's.", NAMES[position.turn], action
        )
    return None


def why_unpayable(position: Position, act: Act, cost: Cost) -> Ruling | None:
    """Which part of a cost cannot be paid."""
    player, who = position.players[act.seat], NAMES[act.seat]
    if spent := why_action_is_spent(position, cost):
        return spent
    if len(player.hand) < cost.discard:
        return ruling(book.COST, "{0} costs a discard, and {1} has no card in hand.", act.name, who)
    if unpaid := match(player.dice, cost.dice).unpaid:
        rule = book.COST if act.card else book.DICEPOWER
        return ruling(
            rule, "{0} costs {1}, and {2} is short of {3}.", act.name, tallied(cost.dice), who, tallied(unpaid)
        )
    return None


SUBST = Rule(
    "ASH-SUBST",
    book.ON_DICE,
    "One die pays for one symbol. A power face may stand in for the class symbol of its own kind, and any face may "
    "stand in for a basic. A spent die goes to your exhausted pool.",
    "community",
    "two sources",
    source="ARR 2.2, 5.5, 12.0; a review",
)


@dataclass(frozen=True)
class Pay(Task):
    """The dice and discards of a cost that are still owed."""

    act: Act
    dice: Dice
    discard: int = 0

    def ask(self, position: Position) -> Ask | None:
        if self.act.card is None:
            return None
        player = position.players[self.act.seat]
        options: Options = {}
        if self.dice:
            options = {move("pay", die): (die,) for die in player.dice if self._symbol_for(die)}
            options[PAY] = match(player.dice, self.dice).spent
        elif self.discard:
            options = {move("discard", card): card for card in player.hand}
        owed = Cost(dice=self.dice, discard=self.discard)
        why = f"Pay for {self.act.title}: {owed}."
        return tasks.ask(self.act.seat, "pay", why, book.COST, options, self.act.card, owed)

    def _symbol_for(self, die: Die) -> Die | None:
        """A die goes toward the highest symbol that it can pay, which never spoils the rest of the payment."""
        return next((symbol for symbol in self.dice if die.pays(symbol)), None)

    def run(self, position: Position, answer: Any) -> None:
        player, who = position.players[self.act.seat], NAMES[self.act.seat]
        if self.act.card is None:
            piles.spend(player, *self.dice)
        elif self.dice:
            symbols = self.dice if len(answer) > 1 else (self._symbol_for(answer[0]) or answer[0],)
            piles.spend(player, *answer)
            position.log(book.COST, "{0} pays {1} for {2}.", who, tallied(answer), self.act.title)
            for die, symbol in dict.fromkeys(zip(answer, symbols, strict=True)):
                if die.rank > symbol.rank:
                    position.log(SUBST, "The {0} face stands in for a {1} symbol.", die, symbol.face)
            position.push(Pay(self.act, minus(self.dice, *symbols), self.discard))
        elif self.discard:
            piles.discard(player, answer)
            position.log(book.COST, "{0} discards {1} to pay for {2}.", who, answer, self.act.title)
            position.push(Pay(self.act, (), self.discard - 1))

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        seat = self.act.seat
        if form == "discard {}" and names[0] not in position.players[seat].hand:
            return tasks.not_held(seat, names[0])
        if form == "pay {}" and names[0] not in position.players[seat].dice:
            return tasks.not_held(seat, names[0], "among the active dice")
        if form == "pay {}" and self.dice:
            return ruling(SUBST, "That {0} die cannot pay for {1}.", names[0], tallied(self.dice))
        return ruling(book.COST, "What is still to pay is: {0}.", str(Cost(dice=self.dice, discard=self.discard)))
