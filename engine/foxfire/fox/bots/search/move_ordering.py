"""Which move the solver tries first. The order changes how long a search takes, and never the value that it finds.

A player who can make their margin mostly has several ways to, so the best first try is the one that is quickest to
prove: it keeps the lead, and leaves the opponent few answers. Each move has a fixed cost, and the cheapest goes first.
`History` adjusts the costs by what has worked so far. `bit_fields.py` has the layout of a choice.
"""

from collections.abc import Sequence
from math import log

from foxfire.fox.bots.search.bit_fields import CONTEXT_SHIFT, DECISION_SHIFT, FOLLOWER_SHIFT, TRUMP_SHIFT
from foxfire.fox.bots.search.tables import (
    ALL,
    CARDS,
    EXCHANGES,
    RANK,
    RESULTS,
    SUIT,
    TREASURES,
    cards_in,
    legal_answers,
)
from foxfire.fox.bots.search.transpositions import SUIT_SUMMARIES
from foxfire.fox.box import FOX, TREASURE, WOODCUTTER
from foxfire.tricks.masks import Memo

MOST_ORDERS = 162_500
"""How many orders a `History` remembers at once."""

_CARD_COSTS = [-2.0 if rank == TREASURE else 1.2 if rank in (FOX, WOODCUTTER) else 0.0 for rank in RANK]
"""Treasures are tried early, because bounds are loose while one is live; exchanges late, because they branch."""

NO_COSTS = (0.0,) * len(CARDS)


def _answer_costs(trump: int, led: int) -> list[float]:
    return [
        _CARD_COSTS[answer] + 2.6 * leads_again + 0.6 * leader_wins
        for answer, (leader_wins, leads_again, _) in enumerate(RESULTS[trump][led])
    ]


ANSWER_COSTS = [[_answer_costs(trump, led) for led in range(len(CARDS))] for trump in range(len(RESULTS))]
"""By trump, led card and answer."""


def _lead_costs(packed: int) -> tuple[tuple[int, float], ...]:
    leader_cards, follower_cards, trump = packed & ALL, packed >> FOLLOWER_SHIFT & ALL, packed >> TRUMP_SHIFT
    worth_trying = SUIT_SUMMARIES[packed ^ trump << TRUMP_SHIFT] & ALL
    costs = []
    for led in cards_in(leader_cards & worth_trying):
        cost = _CARD_COSTS[led] + 0.3 * leader_cards.bit_count() - follower_cards.bit_count()
        if follower_cards:
            answers = legal_answers(follower_cards, led)
            if answers == follower_cards:
                answers &= worth_trying
            may_lose_lead = any(not RESULTS[trump][led][answer][1] for answer in cards_in(answers))
            cost += 4.4 * log(answers.bit_count()) + (answers & (EXCHANGES | TREASURES)).bit_count()
            cost += 2.5 * may_lose_lead
        else:  # The follower may answer with any card.
            cost += 7 if SUIT[led] == trump else 8.2
        costs.append((led, cost))
    return tuple(costs)


LEAD_COSTS = Memo(_lead_costs)
"""By one suit of packed hands, with the trump suit: each lead that is worth trying, and its cost."""


def _decision(number: int) -> list[int]:
    """By the trump suit, a choice's fields for the trump and for this kind of decision."""
    return [number << DECISION_SHIFT | trump << CONTEXT_SHIFT for trump in range(len(RESULTS))]


# The kinds of decision: answering each card, leading, and the card that either player gives up to either power.
ANSWERING = [_decision(led) for led in range(len(CARDS))]
LEADING = _decision(len(CARDS))
LEADER_EXCHANGING = {FOX: _decision(len(CARDS) + 1), WOODCUTTER: _decision(len(CARDS) + 2)}
FOLLOWER_EXCHANGING = {FOX: _decision(len(CARDS) + 3), WOODCUTTER: _decision(len(CARDS) + 4)}

_DECAY = 0.7
"""The share of a card's penalty that is kept each time it works or fails."""
_PENALTY = 1.5
"""What a failure adds to a card's penalty, and a success takes from it."""


class History:
    """The history heuristic: a card that has lately worked in the same context is tried sooner."""

    def __init__(self) -> None:
        self.penalties: Memo[int, list[float]] = Memo(lambda _: list(NO_COSTS))
        """By context and card, what is added to the card's cost."""
        self.orders: dict[int, list[int]] = {}
        """By choice, the order in which to try its cards."""

    def new_order(self, choice: int, costs: Sequence[float]) -> list[int]:
        """Sort and remember the cards of a choice that is not in `orders`."""
        order = list(cards_in(choice & ALL))
        if len(order) > 1:
            penalties = self.penalties[choice >> CONTEXT_SHIFT]
            order.sort(key=lambda card: costs[card] + penalties[card])
        if len(self.orders) >= MOST_ORDERS:
            self.orders.clear()
        self.orders[choice] = order
        return order

    def reward(self, choice: int, order: list[int], card: int) -> None:
        """Note that `card` worked, after those before it in `order` had failed."""
        penalties = self.penalties[choice >> CONTEXT_SHIFT]
        for failed in order[: order.index(card)]:
            penalties[failed] = penalties[failed] * _DECAY + _PENALTY
        penalties[card] = penalties[card] * _DECAY - _PENALTY

    def move_to_front(self, choice: int, order: list[int], card: int) -> None:
        """Reward `card`, and try it first when this choice comes up again."""
        self.reward(choice, order, card)
        # A new list, because a search higher up may be looping over the old one.
        self.orders[choice] = [card, *[other for other in order if other != card]]
