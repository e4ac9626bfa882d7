"""Meditating, and turning dice."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.core.words import counted
from foxfire.duel import book
from foxfire.duel.dice import FACES, Dice, showing
from foxfire.duel.flow import activating, leaving, tasks, windows
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import piles
from foxfire.duel.model.events import Event
from foxfire.duel.model.position import Position, minus, plus
from foxfire.duel.notation.moves import DONE, move


def is_possible(position: Position) -> bool:
    """Whether the active player has anything to discard."""
    player = position.players[position.turn]
    return bool(player.hand or player.pile or position.spells(position.turn))


def begin(position: Position) -> None:
    """Spend the side action on meditating."""
    position.sides_left -= 1
    position.log(book.SIDE, "{0} spends a side action to meditate.", NAMES[position.turn])
    position.push(Meditate())


MEDITATE = Rule(
    "ASH-MEDITATE",
    book.ON_THE_ROUND,
    "To meditate, discard cards one by one from your hand, the top of your draw pile or your spellboard. Settle "
    "whatever that causes. Then turn up to that many of your active dice to any faces.",
    "community",
    "two sources",
    source="FAQ p. 14; a review",
)


@dataclass(frozen=True)
class Meditate(Task):
    """Discard one more card, or stop."""

    discarded: int = 0
    from_pile: bool = False

    def ask(self, position: Position) -> Ask | None:
        player = position.players[position.turn]
        options: Options = {move("discard", card): card for card in player.hand}
        options |= {move("discard top"): "top"} if player.pile else {}
        options |= tasks.piece_options("discard spell", position.spells(position.turn))
        options |= {DONE: False} if self.discarded else {}
        why = f"Each card that you discard lets you turn one die. So far: {self.discarded}."
        return tasks.ask(position.turn, "meditate", why, MEDITATE, options)

    def run(self, position: Position, answer: Any) -> None:
        player, who = position.players[position.turn], NAMES[position.turn]
        if not answer:
            if self.from_pile:
                position.windows += (windows.window(position, Event("milled", position.phoenixborn(position.turn))),)
            position.push(position.edition.settle, TurnDice(position.turn, self.discarded, MEDITATE))
            return
        position.push(Meditate(self.discarded + 1, self.from_pile or answer == "top"))
        if answer == "top":
            position.log(MEDITATE, "{0} discards {1} from the top of the draw pile.", who, piles.mill(player, 1))
        elif isinstance(answer, int):
            spell = position.pieces[answer]
            position.log(MEDITATE, "{0} discards {1} from the spellboard.", who, spell.label)
            if spell.exhaustion:
                position.log(book.GAP_EXHAUSTED, "An exhausted spell can be meditated away too.")
            leaving.discard(position, spell)
        else:
            piles.discard(player, answer)
            position.log(MEDITATE, "{0} discards {1} from hand.", who, answer)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if form == "done":
            return ruling(book.GAP_MISC, "To meditate, {0} must discard at least one card.", NAMES[position.turn])
        if form == "discard top":
            return ruling(MEDITATE, "{0}'s draw pile is empty.", NAMES[position.turn])
        if form == "discard {}":
            return tasks.not_held(position.turn, names[0])
        piece = position.labelled(names[0])
        if piece and piece.seat == position.turn:
            return ruling(MEDITATE, "Of the cards in play, only a ready spell can be meditated away.")
        return (
            activating.not_yours(position, position.turn, names[0])
            if piece
            else tasks.not_held(position.turn, names[0], "in play")
        )


@dataclass(frozen=True)
class TurnDice(Task):
    """Turn up to `most` different active dice. `turned` has the new faces of those done."""

    seat: int
    most: int
    rule: Rule | str
    turned: Dice = ()

    def ask(self, position: Position) -> Ask | None:
        dice, left = position.players[self.seat].dice, self.most - len(self.turned)
        options: Options = {
            move("turn", die, "to", face): (die, showing(die.kind, face))
            for die in (minus(dice, *self.turned) if left else ())
            for face in reversed(FACES)
            if face != die.face
        }
        why = f"You may turn {counted(left, 'die', 'dice')} to any face." if left else "No more dice can be turned."
        return tasks.ask(self.seat, "turn dice", why, self.rule, options | {DONE: False}) if dice else None

    def run(self, position: Position, answer: Any) -> None:
        player, who = position.players[self.seat], NAMES[self.seat]
        if answer:
            old, new = answer
            player.dice = plus(minus(player.dice, old), new)
            position.log(self.rule, "{0} turns a die from {1} to {2}.", who, old, new.face)
            position.push(TurnDice(self.seat, self.most, self.rule, (*self.turned, new)))
        elif not self.turned:
            position.log(self.rule, "{0} turns no dice.", who)

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        if names[0] not in position.players[self.seat].dice:
            return tasks.not_held(self.seat, names[0], "among the active dice")
        if len(self.turned) == self.most:
            return ruling(self.rule, "{0} may turn only {1}.", NAMES[self.seat], counted(self.most, "die", "dice"))
        return ruling(self.rule, "That die already shows that face, or has just been turned.")
