"""A trick: what may answer the led card, and who takes it."""

from typing import Generic, NamedTuple

from foxfire.core.seats import NAMES
from foxfire.core.step import Step
from foxfire.tricks.cards import C, SuitedCard


class Trick(NamedTuple, Generic[C]):
    """A finished trick. `trump` is the suit that was trump when it was judged."""

    leader: int
    cards: tuple[C, C]
    winner: int
    trump: str

    def seat_of(self, card: C) -> int:
        """The seat that played `card`."""
        return self.leader if card is self.cards[0] else 1 - self.leader

    def card_of(self, seat: int) -> C:
        """The card that `seat` played."""
        return self.cards[seat != self.leader]


def of_suit(hand: tuple[C, ...], suit: str) -> tuple[C, ...]:
    """The cards of a hand that have this printed suit."""
    return tuple([card for card in hand if card.suit == suit])


def answer_wins(led_suit: str, led_rank: int, answer_suit: str, answer_rank: int, trump: str) -> bool:
    """Whether the second card takes the trick: by rank within one suit, and otherwise only as a trump."""
    return answer_rank > led_rank if answer_suit == led_suit else answer_suit == trump


def log_winner(step: Step, rule: str, winner: int, best: SuitedCard, other: SuitedCard, decree: SuitedCard) -> None:
    """Say why `best` took a trick in which both cards count as printed."""
    if best.suit == other.suit:
        template = "{0} takes the trick: the {1} is higher than the {2}."
    elif best.suit == decree.suit:
        template = "{0} takes the trick: {3} are trump, so the {1} beats the {2}."
    else:
        template = "{0} takes the trick with the {1}: the {2} is neither the suit led nor trump ({3})."
    step.log(rule, template, NAMES[winner], best, other, decree.suit_name)
