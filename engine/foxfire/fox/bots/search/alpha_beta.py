"""The solver's inner loop: can the leader be sure of a margin of at least `need`?

A yes-or-no question (a null-window search) is far quicker to settle than a value, and a few of them give the value.
"""

from collections.abc import Callable

from foxfire.fox.bots.search.move_ordering import ANSWERING, LEADS, TRUMP_SHIFT
from foxfire.fox.bots.search.shortcuts import IN_SUIT, POWERS, REACH, SUIT_SHAPES, Bounds, Stakes, first_bounds
from foxfire.fox.bots.search.tables import ALL, BIT, RANK, RESULTS, SAME_SUIT, SUIT, answers, cards_in
from foxfire.fox.cards import FOX, MONARCH, WOODCUTTER
from foxfire.tricks.masks import Memo

LARGEST_TABLE = 1_300_000
"""Positions remembered at once. This is what bounds the memory."""

Pile = tuple[int, ...]
Prove = Callable[[int, int, int, Pile, Stakes, int, int | None], bool]

_BOUNDS: Memo[Bounds, Bounds] = Memo(lambda bounds: bounds)  # equal pairs share one object
_EXCHANGE = [rank if rank in (FOX, WOODCUTTER) else 0 for rank in RANK]
_RESULTS = [RESULTS[suit] for suit in SUIT]  # by decree
_TRUMP = [suit << TRUMP_SHIFT for suit in SUIT]
_DEMANDS = [rank == MONARCH for rank in RANK]
_NO_COST = [0.0] * len(RANK)
_FADING, _LESSON = 0.7, 1.5
"""How much of a card's record is kept when it works or fails again, and how much that time counts."""


class OutOfWork(Exception):
    """The search has reached its cap."""


def prover(cap: int) -> tuple[Prove, Callable[[], int]]:
    """The search, which remembers what it has proved, and a function that tells how many positions it has opened.

    It raises OutOfWork past `cap` positions. Its state is in closures because Python reads those fastest.
    """
    table: dict[int, Bounds] = {}
    bells, keys, moons = IN_SUIT
    reach, shapes = REACH.get, SUIT_SHAPES.get  # quicker than [], where a Memo has the entry
    opened = 0
    # For each kind of situation, how often each card has failed lately.
    records: Memo[int, list[float]] = Memo(lambda _: _NO_COST.copy())
    # The order in which to try a set of cards, by the set and (above its 33 bits) the kind of situation.
    orders: dict[int, list[int]] = {}

    def first_order(choice: int, costs: list[float]) -> list[int]:
        order = list(cards_in(choice & 0x1FFFFFFFF))
        if len(order) > 1:
            record = records[choice >> 33]
            order.sort(key=lambda card: costs[card] + record[card])
        if len(orders) >= LARGEST_TABLE // 8:
            orders.clear()
        orders[choice] = order
        return order

    def learn(record: list[float], order: list[int], card: int) -> None:
        """`card` worked where the ones before it failed."""
        for failed in order:
            if failed == card:
                break
            record[failed] = record[failed] * _FADING + _LESSON
        record[card] = record[card] * _FADING - _LESSON

    def promote(choice: int, order: list[int], card: int) -> None:
        """A deeper search may be walking `order`, so it is replaced."""
        learn(records[choice >> 33], order, card)
        orders[choice] = [card, *[other for other in order if other != card]]

    def lead(
        first: int, second: int, decree: int, pile: Pile, stakes: Stakes, need: int, peek: bool = False
    ) -> bool | None:
        """Whether the leader, holding `first`, can make `need`. With `peek`, None if that would take a search."""
        nonlocal opened
        live = (first | second) & POWERS, decree, pile
        treasures, outside, key = reach(live) or REACH[live]
        cards = first | second << 33 | outside
        one, two, three = cards & bells, cards & keys, cards & moons
        try:
            shape = shapes(one) | shapes(two) | shapes(three)  # type: ignore[operator]
        except TypeError:
            shape = SUIT_SHAPES[one] | SUIT_SHAPES[two] | SUIT_SHAPES[three]
        key |= shape >> 33 | stakes.key
        bounds = table.get(key)
        if bounds is None:
            if len(table) >= LARGEST_TABLE:
                table.clear()
            bounds = table[key] = _BOUNDS[first_bounds(first, second, decree, stakes, treasures)]
        low, high = bounds
        if need <= low:
            return True
        if need > high:
            return False
        if peek:
            return None
        opened += 1
        if opened > cap:
            raise OutOfWork

        distinct, trump = shape & 0x1FFFFFFFF, _TRUMP[decree]
        situation = (stakes.key << 1 | (need > 0)) << 42
        record = records[(situation | _LEADING[decree]) >> 33]
        costs = LEADS[one | trump] + LEADS[two | trump] + LEADS[three | trump]
        order = sorted([(cost + record[card], card) for card, cost in costs])
        for _, card in order:
            if power := _EXCHANGE[card]:
                gained, rest = (decree, pile) if power == FOX else (pile[0], pile[1:])
                hand = first ^ BIT[card] | BIT[gained]  # to keep the decree is to take it and give it back
                giving = situation | _GIVING[power][decree] | hand & distinct | BIT[gained]
                outs = orders.get(giving) or first_order(giving, _NO_COST)
                for out in outs:
                    turned = out if power == FOX else decree
                    if not answer(hand ^ BIT[out], second, turned, rest, stakes, need, card, distinct, situation):
                        if out != outs[0]:
                            promote(giving, outs, out)
                        break
                else:
                    continue
            elif answer(first ^ BIT[card], second, decree, pile, stakes, need, card, distinct, situation):
                continue
            if card != order[0][1]:
                learn(record, [each for _, each in order], card)
            table[key] = _BOUNDS[need, high]
            return True
        table[key] = _BOUNDS[low, need - 1]
        return False

    def answer(
        first: int,
        second: int,
        decree: int,
        pile: Pile,
        stakes: Stakes,
        need: int,
        led: int,
        distinct: int,
        situation: int,
    ) -> bool:
        """Whether the follower, holding `second`, can keep the leader below `need`."""
        mask = second & SAME_SUIT[led]
        mask = answers(second, led) if mask and _DEMANDS[led] else (mask or second) & distinct
        choice = situation | _ANSWERING[led][decree] | mask
        order = orders.get(choice) or first_order(choice, ANSWERING[SUIT[decree]][led])
        results, after = _RESULTS[decree][led], stakes.after
        if stakes.tricks_left > 3 and len(order) > 1:  # an answer that is already known to work saves a search
            for card in order:
                if not _EXCHANGE[card]:
                    wins, again, gain = results[card]
                    if again:
                        if lead(first, second ^ BIT[card], decree, pile, after[wins][1], need - gain, True) is False:
                            return True
                    elif lead(second ^ BIT[card], first, decree, pile, after[wins][0], 1 - need + gain, True):
                        return True
        for card in order:
            if power := _EXCHANGE[card]:
                gained, rest = (decree, pile) if power == FOX else (pile[0], pile[1:])
                hand = second ^ BIT[card] | BIT[gained]
                giving = situation | _GIVING[power + 1][decree] | hand & distinct | BIT[gained]
                outs = orders.get(giving) or first_order(giving, _NO_COST)
                for out in outs:
                    turned = out if power == FOX else decree
                    wins, again, gain = _RESULTS[turned][led][card]
                    if again:
                        if lead(first, hand ^ BIT[out], turned, rest, after[wins][1], need - gain):
                            continue
                    elif not lead(hand ^ BIT[out], first, turned, rest, after[wins][0], 1 - need + gain):
                        continue
                    if out != outs[0]:
                        promote(giving, outs, out)
                    break
                else:
                    continue
            else:
                wins, again, gain = results[card]
                if again:
                    if lead(first, second ^ BIT[card], decree, pile, after[wins][1], need - gain):
                        continue
                elif not lead(second ^ BIT[card], first, decree, pile, after[wins][0], 1 - need + gain):
                    continue
            if card != order[0]:
                promote(choice, order, card)
            return True
        return False

    def prove(first: int, second: int, decree: int, pile: Pile, stakes: Stakes, need: int, led: int | None) -> bool:
        """Whether the leader can make `need`, with the card `led` already on the table if there is one."""
        if led is None:
            return bool(lead(first, second, decree, pile, stakes, need))
        return not answer(first, second, decree, pile, stakes, need, led, ALL, (stakes.key << 1 | (need > 0)) << 42)

    return prove, lambda: opened


def _kind(number: int) -> list[int]:
    """For each decree, the bits of a key in `orders` that stand for the trump and this kind of choice."""
    return [(number << 2 | suit) << 33 for suit in SUIT]


_ANSWERING = [_kind(led) for led in range(33)]
_LEADING = _kind(33)
_GIVING = [_kind(34 + power) for power in range(WOODCUTTER + 2)]
