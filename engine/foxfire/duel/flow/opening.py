"""Choosing the First Five."""

from dataclasses import dataclass
from typing import Any

from foxfire.core.rules import Rule
from foxfire.core.rulings import Ruling, ruling
from foxfire.core.seats import NAMES
from foxfire.duel import book
from foxfire.duel.flow import tasks
from foxfire.duel.flow.tasks import Ask, Options, Task
from foxfire.duel.model import piles
from foxfire.duel.model.position import HAND_SIZE, Position, minus, plus
from foxfire.duel.notation.moves import DONE, move

FIRSTFIVE = Rule(
    "ASH-FIRSTFIVE",
    book.ON_SET_UP,
    "You choose your opening hand: five cards of your deck, all with different names. The other 25 are shuffled to "
    "make your draw pile.",
    "community",
    "two sources",
    source="ARR 3.0; a review",
)


@dataclass(frozen=True)
class FirstFive(Task):
    """Pick one more card of the opening hand, in secret."""

    seat: int

    def ask(self, position: Position) -> Ask | None:
        player = position.players[self.seat]
        options: Options = {move("pick", card): card for card in sorted(player.pile) if card not in player.picked}
        why = "Choose your opening hand: five cards of your deck, all different."
        full = len(player.picked) == HAND_SIZE
        return tasks.ask(self.seat, "first five", why, FIRSTFIVE, {DONE: False} if full else options)

    def run(self, position: Position, answer: Any) -> None:
        if answer:
            player = position.players[self.seat]
            player.picked = plus(player.picked, answer)
            position.step.whisper(self.seat, FIRSTFIVE, "{0} picks {1}.", NAMES[self.seat], answer)
            position.push(self)
        else:
            position.log(FIRSTFIVE, "{0} has chosen a First Five.", NAMES[self.seat])

    def refuse(self, position: Position, form: str, names: tuple[str, ...]) -> Ruling | None:
        player = position.players[self.seat]
        if names and names[0] not in player.pile:
            return tasks.not_held(self.seat, names[0], "in the deck")
        if names and names[0] in player.picked:
            return ruling(FIRSTFIVE, "The five must all be different, and {0} is picked already.", names[0])
        return ruling(FIRSTFIVE, "The hand has exactly five cards, and {0} are picked.", len(player.picked))


@dataclass(frozen=True)
class TakeFirstFives(Task):
    """Both players take their five cards into hand, and shuffle the rest."""

    def run(self, position: Position, answer: Any) -> None:
        for seat, player in enumerate(position.players):
            player.hand = player.first_five = player.picked
            player.pile, player.picked = minus(player.pile, *player.hand), ()
            piles.shuffle(position, seat)
        position.log(FIRSTFIVE, "Each player shuffles the other 25 cards into a draw pile.")
