"""The casual partner's guesses about the trick in hand. Everything is valued in gems."""

from functools import cached_property, lru_cache
from statistics import fmean

from foxfire.core.chance import Chance
from foxfire.core.game import AnyGame
from foxfire.core.words import Move
from foxfire.duet.bots.path_worth import USUAL_EASE, ease_with, move_worth
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.distance import distances, winner_of
from foxfire.duet.rules.foxes import Foxes
from foxfire.duet.rules.gazelle import Gazelle
from foxfire.duet.rules.gift import Gift
from foxfire.duet.rules.heir import RoyalHeir
from foxfire.duet.rules.musician import Musician
from foxfire.duet.rules.power import Power
from foxfire.duet.view import DuetView
from foxfire.tricks.cards import exchanged, without
from foxfire.tricks.masks import Memo
from foxfire.tricks.moves import KEEP, card_moves
from foxfire.tricks.own_code import is_own_code

KEEPING_A_POWER = {Musician: 0.25, Foxes: 0.0, Gazelle: 0.3, Gift: 0.1, RoyalHeir: 0.2}
KEEPING_PAWS = (0.05, 0.05, 0.0, -0.1)
"""A choice for later is good, and three paws or more are hard to place."""


class _Rules:
    """What the partner needs to know of one rule set."""

    def __init__(self, game: AnyGame) -> None:
        ranks, box_ranks = (
            [card for card in each.cards if card.suit == each.cards[0].suit] for each in (game, game.base)
        )
        self.ease = ease_with(ranks, box_ranks) if ranks[0].version else USUAL_EASE
        self.distances = Memo(self._distances)
        self.shows_voids = not any(is_own_code(card.power, "when_played", "when_chosen", "answers") for card in ranks)

    @staticmethod
    def _distances(trick: tuple[DuetCard, DuetCard, int, str]) -> tuple[int, ...]:
        led, answer, leader, trump = trick
        return distances(led, answer, winner_of(leader, led, answer, trump))


rules_of = lru_cache(maxsize=32)(_Rules)


class Plan:
    """One seat's guesses about the trick in hand."""

    def __init__(self, view: DuetView, chance: Chance, guess_count: int) -> None:
        self.view, self.chance, self.guess_count = view, chance, guess_count
        self.me = view.to_act or 0
        self.rules = rules_of(view.rule_set)
        self.moving: Memo[int, float] = Memo(lambda distance: move_worth(view.path, distance, self.rules.ease))
        self.results: Memo[tuple[DuetCard, DuetCard, str], float] = Memo(self._result)
        """The worth of a trick, by its two cards and trump, if its winner moves well."""
        self._answers: dict[str, list[Hand]] = {}

    @cached_property
    def guesses(self) -> list[Hand]:
        """Hands that the partner could hold."""
        return _guess_hands(self.view, 1 - self.me, self.chance, self.guess_count)

    def _result(self, trick: tuple[DuetCard, DuetCard, str]) -> float:
        led, answer, trump = trick
        return max([self.moving[distance] for distance in self.rules.distances[led, answer, self.view.leader, trump]])

    def best_answer(self, led: DuetCard, hand: Hand, trump: str) -> float:
        """The worth of a trick that is answered well from `hand`."""
        return max([self.results[led, card, trump] for card in led.power.answers(hand, led)])

    def trick_worth(self, trick: Hand, mine: Hand, trump: str) -> float:
        """The worth of the trick on the table, whoever has yet to play to it."""
        if len(trick) == 2:
            return self.results[trick[0], trick[1], trump]
        if self.view.leader != self.me:
            return self.best_answer(trick[0], mine, trump)
        return self.lead_worth(trick[0], trump)

    def lead_worth(self, led: DuetCard, trump: str) -> float:
        """The worth of a trick that the partner answers well, on average over the guesses."""
        alike = led.suit if type(led.power).answers is Power.answers else led  # most leads only ask for their suit
        if alike not in self._answers:
            self._answers[alike] = [led.power.answers(theirs, led) for theirs in self.guesses]
        answers = self._answers[alike]
        worth = {card: self.results[led, card, trump] for card in set().union(*answers)}
        return fmean([max(map(worth.__getitem__, cards)) for cards in answers])

    def playing(self, card: DuetCard) -> float:
        """The worth of playing `card`, with the best use of its power."""
        view = self.view
        trick, rest = (*view.trick, card), without(view.hand, card)
        if isinstance(card.power, Gift) and rest and not view.trick:
            return max(self._answer_after_gift(card, gift) for gift in rest)
        trumps = {view.trump, *(other.suit for other in rest if card.power.changes_decree)}
        return max(self.trick_worth(trick, rest, trump) for trump in trumps)

    def swaps(self) -> dict[Move, float]:
        """The worth of keeping the decree, and of each swap."""
        view = self.view
        values = {KEEP: self.trick_worth(view.trick, view.hand, view.trump) + 0.01}
        for move, card in zip(card_moves("swap", view.hand), view.hand, strict=True):
            gain = keeping(view.decree) - keeping(card)
            values[move] = self.trick_worth(view.trick, exchanged(view.hand, card, view.decree), card.suit) + gain
        return values

    def partner_swapping(self) -> float:
        """The worth of leaving the swap to the partner."""
        view, led = self.view, self.view.trick[0]

        def best(theirs: Hand) -> float:
            options = [(theirs, view.trump), *((exchanged(theirs, card, view.decree), card.suit) for card in theirs)]
            if len(view.trick) == 2:
                return max(self.results[led, view.trick[1], trump] for _, trump in options)
            return max(self.best_answer(led, hand, trump) for hand, trump in options)

        return fmean(map(best, self.guesses)) + 0.05

    def giving(self, card: DuetCard) -> float:
        """The worth of a gift. Emptying a suit is good too, since it frees later answers."""
        view = self.view
        rest = without(view.hand, card)
        freedom = -0.03 * sum(other.suit == card.suit for other in rest)
        if len(view.trick) == 2:
            return freedom
        if view.leader == self.me:
            return freedom + self._answer_after_gift(view.trick[0], card)
        return freedom + (self.best_answer(view.trick[0], rest, view.trump) if rest else 0)

    def _answer_after_gift(self, led: DuetCard, gift: DuetCard) -> float:
        return fmean([self.best_answer(led, (*theirs[1:], gift), self.view.trump) for theirs in self.guesses])


def keeping(card: DuetCard) -> float:
    """What a card is worth in the hand."""
    return KEEPING_A_POWER.get(type(card.power), KEEPING_PAWS[min(card.paws, len(KEEPING_PAWS) - 1)])


def _guess_hands(view: DuetView, partner: int, chance: Chance, count: int) -> list[Hand]:
    """Hands that the partner could hold, given the cards seen and the suits that the partner failed to follow."""
    known = [card for card in view.known if card not in view.hand]
    seen = {*view.hand, *view.trick, *known, view.decree, *(card for trick in view.taken for card in trick.cards)}
    answered = (trick.cards for trick in view.taken if trick.leader != partner)
    lacks = {led.suit for led, answer in answered if answer.suit != led.suit and not isinstance(led.power, RoyalHeir)}
    if not rules_of(view.rule_set).shows_voids:
        lacks = set()
    unseen = [card for card in view.rule_set.cards if card not in seen and card.suit not in lacks]
    missing = max(0, view.hand_sizes[partner] - len(known))
    return [(*chance.shuffled(unseen)[:missing], *known) for _ in range(count)]
