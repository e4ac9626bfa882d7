"""What a power can do. Each power is a subclass that overrides a few of these hooks."""

from collections.abc import Iterable, Mapping
from typing import Any, ClassVar

from foxfire.core.house_rules import HouseRules
from foxfire.core.rulings import Ruling
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.duet.cards import PAWS, SUITS, DuetCard, Hand
from foxfire.duet.rules import following
from foxfire.duet.rules.path import toward
from foxfire.duet.rules.play import Play
from foxfire.duet.rules.position import Position
from foxfire.duet.settings import Settings
from foxfire.tricks.cards import Deck, by_rank
from foxfire.tricks.power import CardPower


class Power(CardPower):
    """A card's power. Give a subclass a `name`, a `statement`, and any of the numbered hooks, which fire in this order.

        class Magpie(duet.Power):
            name = "Magpie"
            statement = "If $a_rank takes its trick, collect one more gem where the tracker stops."

            def after_trick(self, play):
                if play.won:
                    play.collect_gem()

    A hook fires for each card that has the power, the led one first. `help(duet.Play)` lists what `play` offers.
    """

    waiting_for: ClassVar[Mapping[str, str]] = {}
    """For each question of `choices`, why no other move will do. `{0}` is the name of the player asked."""
    # These are set when the power is placed, from the hooks that it has.
    sets_lengths = False
    sets_directions = False
    steers_tracker = False

    # 1. When the card is played.

    def when_played(self, play: Play) -> None:
        """The card has just joined the trick. It may act, and put a question with `play.ask`."""

    # 2. The answer to its question.

    def when_chosen(self, play: Play, choice: Any) -> None:
        """Act on the answer. It may ask again."""

    # 3. Which cards may follow.

    def answers(self, hand: Hand, led: DuetCard) -> Hand:
        """This card was led: the cards of `hand` that may answer it."""
        return following.answers(hand, led)

    # 4. How the tracker may move. If both cards have a say, the winner may take what either allows.

    def lengths(self, led: DuetCard, answer: DuetCard) -> set[int]:
        """The numbers of spaces that the winner may move it."""
        return {led.paws + answer.paws}

    def directions(self, winner: int) -> set[int]:
        """The directions in which the winner may move it: -1 is toward South, and +1 toward North."""
        return {toward(winner)}

    # 5. After the trick.

    def after_trick(self, play: Play) -> None:
        """The tracker has moved, and the game is not lost. It may act, as by `play.collect_gem`."""

    # The rest explain those decisions, or offer moves of the game's own. Few powers need them.

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        """The moves that answer a question which was put with `position.ask`."""
        return ()

    def refuse_choice(self, position: Position, move: Move) -> Ruling | None:
        """Why `move` does not answer that question, if there is more to say than `waiting_for`."""
        return None

    def refuse_answer(self, position: Position, seat: int, card: DuetCard) -> Ruling:
        """Why `card`, which has this power, may not answer the lead."""
        return following.refusal(position, seat, card)

    def log_answer(self, position: Position, seat: int, card: DuetCard, step: Step) -> None:
        """This card was led: tell of the `card` that is about to answer it."""
        if self.is_home_made and self.has_hook("answers"):
            self.log_by_name(seat, card, step)
        else:
            following.log_answer(seat, position.trick[0], card, step)

    def log_choice(self, led: DuetCard, answer: DuetCard, winner: int, step: Step) -> None:
        """Tell what this power lets the winner choose."""

    def refuse_length(self, led: DuetCard, answer: DuetCard) -> tuple[str, str] | None:
        """The winner chose too short a move. Give a rule's id and a reason, if the reason is this power's."""
        return None

    def log_length(self, led: DuetCard, answer: DuetCard, winner: int, distance: int, step: Step) -> None:
        """Tell if this power changed the move's length."""

    def log_reversal(self, winner: int, distance: int, step: Step) -> None:
        """The tracker moves away from the winner. Tell if that is this power's doing."""


def deck_with(powers: Iterable[Power], settings: Settings, house_rules: HouseRules | None = None) -> Deck[DuetCard]:
    """The 30 cards with these powers."""
    powers = list(powers)
    for power in powers:
        power.sets_lengths, power.sets_directions = power.has_hook("lengths"), power.has_hook("directions")
        power.acts_when_played, power.acts_after_trick = power.has_hook("when_played"), power.has_hook("after_trick")
        power.steers_tracker = power.sets_lengths or power.sets_directions
    return Deck(DuetCard, SUITS, by_rank(powers, Power, len(PAWS)), settings, house_rules)
