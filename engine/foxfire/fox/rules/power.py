"""What a power can do. Each power is a subclass that overrides a few of these hooks."""

from collections.abc import Iterable
from typing import ClassVar

from foxfire.core.rulings import Ruling
from foxfire.core.step import Step
from foxfire.core.words import Move
from foxfire.fox.cards import SUITS, TOP_RANK, FoxCard
from foxfire.fox.rules import following
from foxfire.fox.rules.position import Hand, Match, Position
from foxfire.tricks.cards import Deck, by_rank
from foxfire.tricks.power import CardPower
from foxfire.tricks.trick import Trick


class Power(CardPower):
    """The hooks, in the order in which they fire. As they stand here, they are what a plain card does.

    A hook about a whole trick fires once for each power in it, the led card's first.
    """

    waiting_for: ClassVar[str] = ""
    """Why no other move will do while this power's question is open. `{0}` is the player's name."""

    # 1. When the card is played.

    def when_played(self, position: Position, seat: int, step: Step) -> None:
        """The card has just joined the trick. It may change the position, and put a question with `position.ask`."""

    # 2. A question to its player.

    def choices(self, position: Position, seat: int) -> tuple[Move, ...]:
        """The moves that answer the question."""
        raise NotImplementedError

    def when_chosen(self, position: Position, seat: int, question: str, move: Move, step: Step) -> None:
        """Carry out one of those moves. `question` is what was asked, and it may ask another."""
        raise NotImplementedError

    # 3. Which cards may follow.

    def answers(self, hand: Hand, led: FoxCard) -> Hand:
        """This card was led: the cards of `hand` that may answer it."""
        return following.answers(hand, led)

    def refusal(self, position: Position, seat: int, card: FoxCard) -> Ruling | None:
        """`card` may not answer the lead, and one of the two has this power. Give a better reason, if there is one."""
        return None

    def log_answer(self, position: Position, seat: int, card: FoxCard, step: Step) -> None:
        """This card was led: tell of the `card` that is about to answer it."""
        following.log_answer(seat, position.trick[0], card, step)

    # 4. How it counts in the trick.

    def counts_as_trump(self, rival: FoxCard) -> bool:
        """Whether this card is a trump against `rival`, whatever its suit."""
        return False

    def log_count(self, trick: Trick[FoxCard], decree: FoxCard, step: Step) -> None:
        """Tell how this card counted."""

    # 5. After the trick.

    def reward(self, position: Position, trick: Trick[FoxCard], step: Step) -> None:
        """Score any points for the trick."""

    def next_leader(self, trick: Trick[FoxCard], ends_round: bool, step: Step) -> int | None:
        """The seat that leads next, or None to leave that to the winner."""
        return None

    def log_score(self, match: Match, seat: int, step: Step) -> None:
        """The round is being scored: tell what this power has brought `seat`. Fires for every power in the deck."""


def deck_with(powers: Iterable[Power], version: str = "") -> Deck[FoxCard]:
    """The 33 cards with these powers, for the rule set called `version`."""
    return Deck(FoxCard, SUITS, by_rank(powers, Power, TOP_RANK), version)
