"""Which move the solver tries first. Low numbers go first. They steer the search, and no result depends on them.

The side that can make its margin mostly has several ways to, so the best first try is the one with the smallest proof:
it keeps the lead, and leaves the opponent few answers.
"""

from math import log

from foxfire.fox.bots.search.shortcuts import EXCHANGES, SUIT_SHAPES
from foxfire.fox.bots.search.tables import ALL, RANK, RESULTS, SUIT, TREASURES, answers, cards_in
from foxfire.fox.cards import FOX, TREASURE, WOODCUTTER
from foxfire.tricks.masks import Memo

URGENCY = [-2.0 if rank == TREASURE else 1.2 if rank in (FOX, WOODCUTTER) else 0.0 for rank in RANK]
"""Treasures are tried early, because bounds are loose while one is live; exchanges late, because they branch."""

ANSWERING = [
    [[URGENCY[card] + 2.6 * again + 0.6 * wins for card, (wins, again, _) in enumerate(row)] for row in results]
    for results in RESULTS
]
"""By trump, led card and answer."""

TRUMP_SHIFT = 99


def _leads(suit: int) -> tuple[tuple[int, float], ...]:
    first, second, trump = suit & ALL, suit >> 33 & ALL, suit >> TRUMP_SHIFT
    distinct = SUIT_SHAPES[suit ^ trump << TRUMP_SHIFT] & ALL
    found = []
    for card in cards_in(first & distinct):
        cost = URGENCY[card] + 0.3 * first.bit_count() - second.bit_count()
        if second:
            replies = answers(second, card)
            replies &= distinct if replies == second else ALL
            cost += 4.4 * log(replies.bit_count()) + (replies & (EXCHANGES | TREASURES)).bit_count()
            cost += 2.5 * any(not RESULTS[trump][card][reply][1] for reply in cards_in(replies))
        else:
            cost += 7 if SUIT[card] == trump else 8.2
        found.append((card, cost))
    return tuple(found)


LEADS = Memo(_leads)
"""From one suit as `SUIT_SHAPES` takes it, with the trump at `TRUMP_SHIFT`: each lead worth trying, and its cost."""
