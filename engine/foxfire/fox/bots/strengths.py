"""Roughly, the chance that a card takes its trick: the share of the likely answers that it beats.

Think of a raffle. Each unseen card holds tickets, the more the likelier it is to be the answer. A ticket is one bit of
a long number, which has a row of one bit a card for each ticket that a card can hold. So counting them takes one step.
"""

from collections.abc import Iterable, Sequence

from foxfire.fox.cards import SUITS, FoxCard
from foxfire.fox.rules.winner import follower_wins

SAME_SUIT = 20
OFF_SUIT = {"suit": (6, 1), "suit or trump": (8, 0), "free": (20, 20)}
"""The tickets of an answer. By the rule for following, those of a trump and those of the third suit."""


class Strengths:
    """What beats what in one deck. It asks the rules once, when it is made."""

    def __init__(self, deck: Sequence[FoxCard]) -> None:
        self._deck = deck
        self._rows = [sum(1 << row * len(deck) for row in range(rows)) for rows in range(SAME_SUIT + 1)]
        """By a number of tickets, the bits of that many for the deck's first card."""
        self._raffles = {trump: [self._raffle(led, trump) for led in deck] for trump in SUITS}

    def tickets_left(self, seen: int) -> int:
        """The tickets of the unseen cards. `seen` has a bit for each of the others."""
        unseen = (1 << len(self._deck)) - 1 - seen
        return unseen * self._rows[-1]

    def of(self, cards: Iterable[FoxCard], trump: str, tickets_left: int) -> list[float]:
        """The strength of each of `cards`."""
        raffles, strengths = self._raffles[trump], []
        for card in cards:
            answers, beaten = raffles[card.order]
            total = (answers & tickets_left).bit_count()
            strengths.append((beaten & tickets_left).bit_count() / total if total else 0.5)
        return strengths

    def _raffle(self, led: FoxCard, trump: str) -> tuple[int, int]:
        """The tickets of all the answers to a lead, and of those that it beats."""
        tickets = {answer: self._rows[_tickets(led, answer, trump)] << answer.order for answer in self._deck}
        beaten = (held for answer, held in tickets.items() if not follower_wins(led, answer, trump))
        return sum(tickets.values()), sum(beaten)


def _tickets(led: FoxCard, answer: FoxCard, trump: str) -> int:
    if answer.suit == led.suit:
        return SAME_SUIT
    of_trump, of_other = OFF_SUIT[led.settings.follow]
    return of_trump if answer.suit == trump or answer.power.may_count_as_trump else of_other
