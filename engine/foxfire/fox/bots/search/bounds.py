"""The least and the most that the leader can make, as far as can be told without a search."""

from foxfire.fox.bots.search.bit_fields import FOLLOWER_SHIFT, TRUMP_SHIFT
from foxfire.fox.bots.search.stakes import Stakes
from foxfire.fox.bots.search.tables import (
    ALL,
    BIT,
    EXCHANGES,
    RANK,
    RESULTS,
    SUIT,
    SUIT_MASKS,
    WITCHES,
    cards_in,
    legal_answers,
)
from foxfire.tricks.masks import Memo

Bounds = tuple[int, int]

_BEYOND_ANY_MARGIN = 99


def static_bounds(leader_hand: int, follower_hand: int, trump: int, stakes: Stakes, treasures: int) -> Bounds:
    """Bounds on the leader's margin from the tricks left, in which `treasures` Treasures can still be played."""
    if stakes.tricks_left == 1:
        leader_wins, _, gain = RESULTS[trump][leader_hand.bit_length() - 1][follower_hand.bit_length() - 1]
        margin = stakes.margins[leader_wins] + gain
        return margin, margin
    leader_exchanges, follower_exchanges = leader_hand & EXCHANGES, follower_hand & EXCHANGES
    if leader_exchanges and follower_exchanges:
        return stakes.worst - treasures, stakes.best + treasures
    if stakes.tricks_left == 2 and not (leader_exchanges or follower_exchanges):
        margin = _last_two_tricks(leader_hand, follower_hand, trump, stakes.margins)
        return margin, margin
    trumps = (leader_hand | follower_hand << FOLLOWER_SHIFT) & _PACKED_TRUMPS[trump]
    worst, best = stakes.ranges[_SURE_TRICKS[trumps | trump << TRUMP_SHIFT]]
    # A player's tricks are not sure if the opponent can change the trump or draw a card.
    low = stakes.worst if follower_exchanges else worst
    high = stakes.best if leader_exchanges else best
    return low - treasures, high + treasures


def _last_two_tricks(leader_hand: int, follower_hand: int, trump: int, margins: tuple[int, ...]) -> int:
    """The leader's exact margin from the last two tricks, by minimax, if no hand can change."""
    results, best = RESULTS[trump], -_BEYOND_ANY_MARGIN
    for led in cards_in(leader_hand):
        leader_last, worst = (leader_hand ^ BIT[led]).bit_length() - 1, _BEYOND_ANY_MARGIN
        for answer in cards_in(legal_answers(follower_hand, led)):
            follower_last = (follower_hand ^ BIT[answer]).bit_length() - 1
            leader_wins, leads_again, gain = results[led][answer]
            if leads_again:
                wins_last, _, last_gain = results[leader_last][follower_last]
                margin = margins[leader_wins + wins_last] + gain + last_gain
            else:
                loses_last, _, last_loss = results[follower_last][leader_last]
                margin = margins[leader_wins + 1 - loses_last] + gain - last_loss
            if margin < worst:
                worst = margin
        if worst > best:
            best = worst
    return best


def _sure_tricks(mine: int, theirs: int, trump: int) -> int:
    """How many of my trumps and Witches win however both play: each of their cards can beat only one."""

    def height(card: int) -> tuple[int, bool]:
        return RANK[card], SUIT[card] == trump

    results, rivals, sure = RESULTS[trump], sorted(cards_in(theirs), key=height), 0
    for card in sorted(cards_in(mine), key=height):
        for rival in rivals:
            rival_wins_if_led, card_wins_if_led = results[rival][card][0], results[card][rival][0]
            if rival_wins_if_led or not card_wins_if_led:
                rivals.remove(rival)
                break
        else:
            sure += 1
    return sure


def _sure_tricks_of_both(packed: int) -> tuple[int, int]:
    leader_hand, follower_hand, trump = packed & ALL, packed >> FOLLOWER_SHIFT & ALL, packed >> TRUMP_SHIFT
    return _sure_tricks(leader_hand, follower_hand, trump), _sure_tricks(follower_hand, leader_hand, trump)


_SURE_TRICKS = Memo(_sure_tricks_of_both)
"""By the trumps and Witches of packed hands, with the trump suit: the leader's sure tricks and the follower's."""

_PACKED_TRUMPS = [(mask | WITCHES) | (mask | WITCHES) << FOLLOWER_SHIFT for mask in SUIT_MASKS]
"""By the trump suit, the mask that picks trumps and Witches out of packed hands."""
