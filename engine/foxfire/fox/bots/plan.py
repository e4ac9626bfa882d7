"""The casual bot's guesses about the rest of a round."""

from functools import lru_cache

from foxfire.core.game import AnyGame
from foxfire.fox.bots.prizes import prize_of
from foxfire.fox.bots.strengths import Strengths
from foxfire.fox.bots.trick_odds import expected_without, trick_odds
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.rules.position import Hand
from foxfire.fox.rules.winner import follower_wins
from foxfire.fox.view import FoxView
from foxfire.tricks.cards import without

_FRAGMENT = [tricks / 10 for tricks in range(3 * HAND_SIZE)]
"""In a fragment only Treasures score, so a trick is worth just a little."""


class _Rules:
    """What the bot needs to know of one rule set."""

    def __init__(self, game: AnyGame) -> None:
        self.strengths = Strengths(game.cards)
        points = game.cards[0].settings.points
        margins = [float(points[mine] - points[HAND_SIZE - mine]) for mine in range(HAND_SIZE + 1)]
        self.margins = margins + margins[-1:] * len(game.cards)  # a power in Python may leave a hand too large
        self.treasure = [prize_of(card, game) for card in game.cards]
        """What each card is worth to the winner of its trick."""


_rules_of = lru_cache(maxsize=32)(_Rules)


class Plan:
    """One seat's guesses about the rest of the round. A value is the points to expect over the opponent's."""

    def __init__(self, view: FoxView) -> None:
        self.view, self.hand, self.trump = view, view.hand, view.trump
        self.rules = _rules_of(view.rule_set)
        seat = view.to_act if view.seat is None else view.seat
        self.margins = _FRAGMENT if view.is_fragment else self.rules.margins[view.tricks[seat or 0] :]
        seen = 0
        for card in (*self.hand, *view.trick, *view.discards, view.decree):
            seen |= 1 << card.order
        for trick in view.taken:
            led, answer = trick.cards
            seen |= 1 << led.order | 1 << answer.order
        self.tickets = self.rules.strengths.tickets_left(seen)
        self.strengths = self.rules.strengths.of

    def of_hand(self) -> float:
        """The value of the hand between two tricks."""
        odds = trick_odds(self.strengths(self.hand, self.trump, self.tickets))
        return sum(chance * margin for chance, margin in zip(odds, self.margins, strict=False))

    def leading(self) -> list[float]:
        """The value of each lead. A card is as strong now as later, so only a Treasure or a Fox stands out."""
        hand = self.hand
        values, foxes = [0.0] * len(hand), []
        for place, card in enumerate(hand):
            if card.power.changes_decree:
                foxes.append(place)
            elif points := self.rules.treasure[card.order]:
                values[place] = points * (2 * self.strengths([card], self.trump, self.tickets)[0] - 1)
        if foxes:
            keeping, *swaps = self.swapping(hand, trick=())
            values = [keeping + value for value in values]
            for place in foxes:
                values[place] = max([keeping, *swaps[:place], *swaps[place + 1 :]])
        return values

    def answering(self, cards: Hand) -> list[float]:
        """The value of each of these answers to the led card. A Fox is worth its best swap."""
        led, treasure = self.view.trick[0], self.rules.treasure
        odds, values = trick_odds(self.strengths(self.hand, self.trump, self.tickets)), []
        for card, strength in zip(cards, self.strengths(cards, self.trump, self.tickets), strict=True):
            if card.power.changes_decree:
                values.append(max(self.swapping(without(self.hand, card), (led, card))))
            else:
                wins = follower_wins(led, card, self.trump)
                later = expected_without(strength, odds, self.margins[wins:])
                values.append(later + (treasure[led.order] + treasure[card.order]) * (2 * wins - 1))
        return values

    def swapping(self, hand: Hand, trick: Hand) -> list[float]:
        """The value of keeping the decree, and then of laying each card of `hand` in its place."""
        cards = (self.view.decree, *hand)
        forecasts = {trump: self.forecast(cards, trick, trump) for trump in {card.suit for card in cards}}
        values = []
        for place, card in enumerate(cards):
            strengths, odds, treasure = forecasts[card.suit]
            values.append(treasure + expected_without(strengths[place], odds, self.margins))
        return values

    def discarding(self) -> list[float]:
        """The value of putting each card under the pile."""
        strengths, odds, treasure = self.forecast(self.hand, self.view.trick, self.trump)
        return [treasure + expected_without(strength, odds, self.margins) for strength in strengths]

    def forecast(self, cards: Hand, trick: Hand, trump: str) -> tuple[list[float], list[float], float]:
        """The strengths of `cards`, the odds for them and any `trick` on the table, and what its Treasures bring."""
        strengths = self.strengths(cards, trump, self.tickets)
        if not trick:
            return strengths, trick_odds(strengths), 0
        led = trick[0]
        wins = follower_wins(led, trick[1], trump) if len(trick) == 2 else self.strengths([led], trump, self.tickets)[0]
        treasure = sum([self.rules.treasure[card.order] for card in trick])
        return strengths, trick_odds([wins, *strengths]), treasure * (2 * wins - 1)
