"""What the solver need not search: scores and cards that are out of reach, and cards that are alike."""

from foxfire.fox.bots.search.tables import (
    ALL,
    BIT,
    FOXES,
    RANK,
    RESULTS,
    SUIT,
    SUIT_MASKS,
    TREASURES,
    WITCHES,
    WOODCUTTERS,
    Result,
    answers,
    cards_in,
)
from foxfire.tricks.masks import Memo


class Stakes:
    """What the leader scores over the follower for taking 0, 1, 2... of the tricks left, Treasures aside.

    There is one object for each such list, so trick counts that no longer make a difference share their results.
    """

    __slots__ = ("after", "best", "key", "margins", "ranges", "tricks_left", "worst")

    def __init__(self, margins: tuple[int, ...]) -> None:
        self.margins = margins
        self.tricks_left = len(margins) - 1
        self.worst, self.best = min(margins), max(margins)
        self.ranges: Memo[int, tuple[int, int]] = Memo(self._range)
        """The worst and the best margin, by both players' sure tricks as `SURE` gives them."""
        self.after: list[list[Stakes]] = []
        """The stakes of the next leader, by whether this one wins the trick and whether they lead again."""
        if self.tricks_left:
            for rest in (margins[:-1], margins[1:]):
                self.after.append([STAKES[tuple(-margin for margin in reversed(rest))], STAKES[rest]])
        self.key = len(STAKES)

    def _range(self, sure: int) -> tuple[int, int]:
        possible = self.margins[sure >> 4 : len(self.margins) - (sure & 15)]
        return min(possible), max(possible)


STAKES = Memo(Stakes)

EXCHANGES = FOXES | WOODCUTTERS
POWERS = EXCHANGES | TREASURES | WITCHES
CARDS_SHIFT = 40
"""A position's key is both hands, then (in this many bits) the decree, the pile and the stakes."""


def _reach(situation: tuple[int, int, tuple[int, ...]]) -> tuple[int, int, int]:
    held, decree, pile = situation
    outside = drawn = 0
    while True:  # a Fox can fetch a Woodcutter, which can draw another Fox, and so on
        drawn = ((held | outside) & WOODCUTTERS).bit_count()
        wider = sum(BIT[card] for card in pile[:drawn]) | (BIT[decree] if (held | outside) & FOXES else 0)
        if wider == outside:
            break
        outside = wider
    live = held | outside
    key = decree + 3 if live & FOXES else SUIT[decree]
    for card in pile[:drawn]:
        key = key << 6 | card + 1
    key = key << 6 * (3 - drawn)
    if live & WITCHES:  # a Witch can come between the 8 and the 10 of any suit that may be trump
        outside |= WITCHES & (ALL if live & FOXES else SUIT_MASKS[SUIT[decree]])
    return (live & TREASURES).bit_count(), outside << 66, key << 16


REACH = Memo(_reach)
"""From the `POWERS` in both hands, the decree and the pile, what can still come into play:

the number of Treasures; the cards outside the hands whose ranks matter (shifted, for `SUIT_SHAPES`); and the part of
the key that tells of the decree and the pile.
"""

IN_SUIT = [mask | mask << 33 | mask << 66 for mask in SUIT_MASKS]


def _suit_shape(suit: int) -> int:
    first, second, outside = suit & ALL, suit >> 33 & ALL, suit >> 66
    distinct = packed = 0
    lowest_free, run_owner = -1, -1
    for card in cards_in(first | second | outside):
        owner = 0 if first & BIT[card] else 33 if second & BIT[card] else -1
        if RANK[card] % 2 or owner < 0:  # it has a power or is in nobody's hand, so it keeps its place
            place, run_owner = card, -1
            distinct |= BIT[card]
        else:
            place = lowest_free if lowest_free >= 0 else card - RANK[card] + 2
            if owner != run_owner:
                distinct |= BIT[card]
            run_owner = owner
        lowest_free = place + (1 if RANK[place] % 2 else 2)
        if owner >= 0:
            packed |= BIT[place] << owner
    return packed << CARDS_SHIFT + 33 | distinct


SUIT_SHAPES = Memo(_suit_shape)
"""From one suit of `first | second << 33 | outside << 66`, two things in one number.

The low 33 bits are the cards worth trying: of plain cards in one hand with no live card between them, only the lowest.
Above them are both hands with each plain card slid down as far as it goes, so that like positions get the same key.
"""


def _sure_tricks(mine: int, theirs: int, trump: int) -> int:
    """How many of my trumps and Witches win however both play: each of their cards can beat only one."""
    results, rivals, sure = RESULTS[trump], list(cards_in(theirs)), 0
    rivals.sort(key=lambda card: (RANK[card], SUIT[card] == trump))
    for card in sorted(cards_in(mine), key=lambda card: (RANK[card], SUIT[card] == trump)):
        for rival in rivals:
            if results[rival][card][0] or not results[card][rival][0]:
                rivals.remove(rival)
                break
        else:
            sure += 1
    return sure


def _sure_for_both(trumps: int) -> int:
    first, second, trump = trumps & ALL, trumps >> 33 & ALL, trumps >> 66
    return _sure_tricks(first, second, trump) << 4 | _sure_tricks(second, first, trump)


SURE = Memo(_sure_for_both)
"""From the hands' `IN_TRUMPS` and the `TRUMP_TAG`: the leader's sure tricks times 16, plus the follower's."""

IN_TRUMPS = [(SUIT_MASKS[suit] | WITCHES) * (1 + (1 << 33)) for suit in SUIT]
TRUMP_TAG = [suit << 66 for suit in SUIT]

Bounds = tuple[int, int]


def first_bounds(first: int, second: int, decree: int, stakes: Stakes, treasures: int) -> Bounds:
    """The least and the most that the leader can make, as far as can be told without a search."""
    left = stakes.tricks_left
    if left == 1:
        wins, _, gain = RESULTS[SUIT[decree]][first.bit_length() - 1][second.bit_length() - 1]
        return stakes.margins[wins] + gain, stakes.margins[wins] + gain
    if first & EXCHANGES and second & EXCHANGES:
        return stakes.worst - treasures, stakes.best + treasures
    if left == 2 and not (first | second) & EXCHANGES:
        value = _last_two(first, second, RESULTS[SUIT[decree]], stakes.margins)
        return value, value
    # Sure tricks are sure unless the opponent can exchange.
    worst, best = stakes.ranges[SURE[(first | second << 33) & IN_TRUMPS[decree] | TRUMP_TAG[decree]]]
    return (stakes.worst if second & EXCHANGES else worst) - treasures, (
        stakes.best if first & EXCHANGES else best
    ) + treasures


def _last_two(first: int, second: int, results: list[list[Result]], margins: tuple[int, ...]) -> int:
    """The leader's margin from the last two tricks, if no hand can change."""
    mine, theirs = first.bit_length() - 1, second.bit_length() - 1
    my_other, their_other = (first ^ BIT[mine]).bit_length() - 1, (second ^ BIT[theirs]).bit_length() - 1
    best = -99
    for led, kept in ((mine, my_other), (my_other, mine)):
        allowed, worst = answers(second, led), 99
        for card, last in ((theirs, their_other), (their_other, theirs)):
            if allowed & BIT[card]:
                wins, again, gain = results[led][card]
                if again:
                    won, _, more = results[kept][last]
                    value = margins[wins + won] + gain + more
                else:
                    lost, _, less = results[last][kept]
                    value = margins[wins + 1 - lost] + gain - less
                if value < worst:
                    worst = value
        if worst > best:
            best = worst
    return best
