"""Computer partners. Neither ever gives up: that is for the person to say."""

from statistics import fmean

from foxfire.core.bots import Bot
from foxfire.core.chance import Chance
from foxfire.core.seats import SEATS
from foxfire.core.words import Move
from foxfire.duet.cards import DuetCard, Hand
from foxfire.duet.rules.distance import distances, winner_of
from foxfire.duet.rules.gift import Gift
from foxfire.duet.rules.heir import RoyalHeir
from foxfire.duet.rules.moves import ASK, COVER, RESIGN, distance_of
from foxfire.duet.rules.path import START, Path, end_of
from foxfire.duet.view import DuetView
from foxfire.tricks.cards import exchanged, without
from foxfire.tricks.moves import KEEP, card_moves

# Everything is valued in gems.
GUESSES = 24
"""How many hands the partner is imagined to hold."""
KEEPING = {1: 0.25, 2: -0.1, 3: 0.0, 4: 0.05, 5: 0.3, 6: 0.0, 7: 0.1, 8: 0.0, 9: 0.2, 10: -0.1}
"""What a card is worth in the hand: a choice for later is good, and three paws are hard to place."""
LEAVING_COST = (6.0, 1.2, 0.7, 0.4, 0.3)
"""The cost of leaving the path, by the number of tokens in stock."""
EASE = (0.6, 1.0, 1.0, 1.0, 0.7, 0.45, 0.15)
"""How easy it is to make a move of each length."""


class RandomPartner(Bot[DuetView]):
    """Plays any legal move."""

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        return chance.choice([move for move in view.legal_moves() if move != RESIGN])


class CasualPartner(Bot[DuetView]):
    """Looks one trick ahead, and trusts its partner to do the same.

    It answers so as to stop on a gem with more gems in reach, leads cards that its partner can probably answer well,
    and gives a card that would be a good answer.
    """

    def _choose(self, view: DuetView, chance: Chance) -> Move:
        plan, hand, legal = _Plan(view, chance), view.hand, view.legal_moves()
        values: dict[Move, float]
        match view.asks:
            case "card":
                values = {card: plan.playing(card) - KEEPING[card.rank] for card in hand if card in legal}
            case "ask":
                values = {ASK[plan.me]: max(plan.swaps().values()), ASK[1 - plan.me]: plan.partner_swapping()}
            case "swap":
                values = plan.swaps()
            case "give":
                values = dict(zip(card_moves("give", hand), map(plan.giving, hand), strict=True))
            case "move":
                values = {move: plan.moving[distance_of(move)] for move in legal}
            case _:
                values = {COVER[end]: _after_covering(view.path, end) for end in SEATS}
        return max((move for move in legal if move in values), key=lambda move: values[move] + chance.random() / 1000)


class _Plan:
    """One seat's guesses about the trick in hand."""

    def __init__(self, view: DuetView, chance: Chance) -> None:
        self.view = view
        self.me = view.to_act or 0
        self.moving = {distance: _move_worth(view.path, distance) for distance in range(-6, 7)}
        self.guesses = _guess_hands(view, 1 - self.me, chance)
        self._results: dict[tuple[DuetCard, DuetCard, str], float] = {}

    def result(self, led: DuetCard, answer: DuetCard, trump: str) -> float:
        """The worth of a trick, if its winner moves well."""
        key = (led, answer, trump)
        if key not in self._results:
            winner = winner_of(self.view.leader, led, answer, trump)
            self._results[key] = max(self.moving[distance] for distance in distances(led, answer, winner))
        return self._results[key]

    def best_answer(self, led: DuetCard, hand: Hand, trump: str) -> float:
        """The worth of a trick that is answered well from `hand`."""
        return max(self.result(led, card, trump) for card in led.power.answers(hand, led))

    def trick_worth(self, trick: Hand, mine: Hand, trump: str) -> float:
        """The worth of the trick on the table, whoever has yet to play to it."""
        if len(trick) == 2:
            return self.result(trick[0], trick[1], trump)
        if self.view.leader != self.me:
            return self.best_answer(trick[0], mine, trump)
        return fmean(self.best_answer(trick[0], theirs, trump) for theirs in self.guesses)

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
            gain = KEEPING[view.decree.rank] - KEEPING[card.rank]
            values[move] = self.trick_worth(view.trick, exchanged(view.hand, card, view.decree), card.suit) + gain
        return values

    def partner_swapping(self) -> float:
        """The worth of leaving the swap to the partner."""
        view, led = self.view, self.view.trick[0]

        def best(theirs: Hand) -> float:
            options = [(theirs, view.trump), *((exchanged(theirs, card, view.decree), card.suit) for card in theirs)]
            if len(view.trick) == 2:
                return max(self.result(led, view.trick[1], trump) for _, trump in options)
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
        return fmean(self.best_answer(led, (*theirs[1:], gift), self.view.trump) for theirs in self.guesses)


def _guess_hands(view: DuetView, partner: int, chance: Chance) -> list[Hand]:
    """Hands that the partner could hold, given the cards seen and the suits that the partner failed to follow."""
    known = [card for card in view.known if card not in view.hand]
    seen = {*view.hand, *view.trick, *known, view.decree, *(card for trick in view.taken for card in trick.cards)}
    answered = (trick.cards for trick in view.taken if trick.leader != partner)
    lacks = {led.suit for led, answer in answered if answer.suit != led.suit and not isinstance(led.power, RoyalHeir)}
    unseen = [card for card in view.rule_set.cards if card not in seen and card.suit not in lacks]
    missing = view.hand_sizes[partner] - len(known)
    return [(*chance.shuffled(unseen)[:missing], *known) for _ in range(GUESSES)]


def _move_worth(path: Path, distance: int) -> float:
    """A move of the tracker: the gem that it collects, and the chances from where it ends."""
    space = path.tracker + distance
    if space not in path.open:
        after = path.covered(end_of(distance)) if path.stock else path
        return _next_gem_chance(after, START) - LEAVING_COST[min(path.stock, len(LEAVING_COST) - 1)]
    gems = path.gems_on(space)
    if not gems:
        return _next_gem_chance(path, space)
    if path.gems_left == 1:
        return 10.0
    awkward = 0.15 * (gems - 1) + 0.06 * abs(space)  # piles and far gems are the ones left over at the end
    return 1 + awkward + _next_gem_chance(path.with_gems(space, -1), space)


def _next_gem_chance(path: Path, space: int) -> float:
    """Roughly, the chance of a gem on the next trick from `space`, less the risk of leaving the path."""
    miss, risk, spaces = 1.0, 0.0, path.open
    for distance in range(-6, 7):
        if space + distance not in spaces:
            risk += EASE[abs(distance)]
        elif path.gems_on(space + distance):
            miss *= 1 - 0.35 * EASE[abs(distance)]
    return 1 - miss - 0.03 * risk * LEAVING_COST[min(path.stock, len(LEAVING_COST) - 1)]


def _after_covering(path: Path, end: int) -> float:
    """Forest is best where it brings gems in without piling them up, and keeps the tracker clear of the edge."""
    after = path.covered(end)
    piles = sum(count * count for count in after.counts)
    return (
        0.1 * path.gems_on(path.last_open(end))
        - 0.02 * piles
        - 0.1 * after.forest[end]
        + _next_gem_chance(after, path.tracker)
    )
