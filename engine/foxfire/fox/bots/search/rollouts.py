"""Playing a round out quickly, to see how it might end: at random, or with some sense."""

from collections.abc import Callable

from foxfire.fox.bots.search.evaluation import APPEAL, HOLDING, OUTLOOK, STRENGTH, lead_in_strength
from foxfire.fox.bots.search.position import Position
from foxfire.fox.bots.search.shortcuts import Stakes
from foxfire.fox.bots.search.tables import (
    BELLS,
    BIT,
    KEYS,
    MARGINS,
    MOONS,
    RANK,
    RESULTS,
    SAME_SUIT,
    SUIT,
    answers,
    cards_in,
)
from foxfire.fox.cards import FOX, MONARCH, WOODCUTTER
from foxfire.tricks.masks import Memo

_POWER = [rank if rank in (FOX, WOODCUTTER) else 0 for rank in RANK]


def random_rollout(at: Position, random: Callable[[], float]) -> int:
    """Seat 0's margin for the round if every decision from here is made by lot."""
    while at.trick:
        moves = at.moves()
        at = at.play(moves[int(random() * len(moves))])
    first, second, decree, pile, leader, tricks, treasures, _, _, is_fragment = at
    margin = treasures[0] - treasures[1]
    while first:
        cards = BELLS[first & 2047] + KEYS[first >> 11 & 2047] + MOONS[first >> 22]
        led = cards[int(random() * len(cards))]
        first ^= BIT[led]
        if _POWER[led] and first:
            first, decree, pile = _exchange_by_lot(led, first, decree, pile, random)
        mask = answers(second, led) if RANK[led] == MONARCH else second & SAME_SUIT[led] or second
        cards = BELLS[mask & 2047] + KEYS[mask >> 11 & 2047] + MOONS[mask >> 22]
        card = cards[int(random() * len(cards))]
        second ^= BIT[card]
        if _POWER[card] and second:
            second, decree, pile = _exchange_by_lot(card, second, decree, pile, random)
        wins, again, gain = RESULTS[SUIT[decree]][led][card]
        tricks += wins != leader
        margin += -gain if leader else gain
        if not again:
            first, second, leader = second, first, 1 - leader
    return margin if is_fragment else margin + MARGINS[tricks]


def _exchange_by_lot(
    card: int, hand: int, decree: int, pile: tuple[int, ...], random: Callable[[], float]
) -> tuple[int, int, tuple[int, ...]]:
    is_fox = RANK[card] == FOX
    hand |= BIT[decree if is_fox else pile[0]]  # to keep the decree is to take it and give it back
    cards = cards_in(hand)
    out = cards[int(random() * len(cards))]
    return (hand ^ BIT[out], out, pile) if is_fox else (hand ^ BIT[out], decree, pile[1:])


def _after_trick(stakes: Stakes) -> tuple[list[float], list[float]]:
    return OUTLOOK[stakes.margins[:-1]], OUTLOOK[stakes.margins[1:]]


_AFTER_TRICK = Memo(_after_trick)
"""The leader's outlooks after losing this trick and after winning it."""


def sensible_rollout(at: Position) -> int:
    """Seat 0's margin for the round if both see every card, look one trick ahead and trust the outlook for the rest."""
    for_tricks, for_treasures = sensible_ending(at)
    return for_tricks + for_treasures


def sensible_ending(at: Position) -> tuple[int, int]:
    """That margin in its two parts: for tricks, and for Treasures."""
    if at.is_over:
        return at.margin() - at.treasures[0] + at.treasures[1], at.treasures[0] - at.treasures[1]
    first, second, decree, pile, leader, _, treasures, trick, asks, _ = at
    stakes, margin, trump = at.stakes(), treasures[0] - treasures[1], SUIT[decree]
    led, card = (*trick, -1, -1)[:2]
    lead = lead_in_strength(first, second, trump)
    strength, appeals = STRENGTH[trump], APPEAL[trump]
    while True:
        outlooks = _AFTER_TRICK[stakes]
        if led < 0:  # the lead whose worst answer is least bad
            best = -99.0
            for mine in BELLS[first & 2047] + KEYS[first >> 11 & 2047] + MOONS[first >> 22]:
                mask = answers(second, mine) if RANK[mine] == MONARCH else second & SAME_SUIT[mine] or second
                worst, rest, row = 99.0, lead - strength[mine], appeals[mine]
                for theirs in BELLS[mask & 2047] + KEYS[mask >> 11 & 2047] + MOONS[mask >> 22]:
                    wins, appeal = row[theirs]
                    value = outlooks[wins][rest + strength[theirs]] + appeal
                    if value <= best:
                        break
                    if value < worst:
                        worst, reply = value, theirs
                else:
                    best, led, card = worst, mine, reply
            first ^= BIT[led]
            lead -= strength[led]
            if asks := _POWER[led] if first else 0:
                card = -1
                if asks == WOODCUTTER:
                    first, pile = first | BIT[pile[0]], pile[1:]
            unplayed = True
        else:
            unplayed = card < 0
        if card < 0:  # the answer was not foreseen with the lead, or an exchange comes between them
            if asks:
                first, decree, lead = _exchange(0, led, -1, first, second, decree, outlooks)
                strength, appeals = STRENGTH[SUIT[decree]], APPEAL[SUIT[decree]]
            worst, row = 99.0, appeals[led]
            for theirs in cards_in(answers(second, led)):
                wins, appeal = row[theirs]
                value = outlooks[wins][lead + strength[theirs]] + appeal
                if value < worst:
                    worst, card = value, theirs
        if unplayed:
            second ^= BIT[card]
            lead += strength[card]
            if (asks := _POWER[card] if second else 0) == WOODCUTTER:
                second, pile = second | BIT[pile[0]], pile[1:]
        if asks:
            second, decree, lead = _exchange(1, led, card, first, second, decree, outlooks)
            strength, appeals = STRENGTH[SUIT[decree]], APPEAL[SUIT[decree]]
        wins, again, gain = RESULTS[SUIT[decree]][led][card]
        margin += -gain if leader else gain
        stakes = stakes.after[wins][again]
        if not again:
            first, second, leader, lead = second, first, 1 - leader, -lead
        if not first:
            return -stakes.margins[0] if leader else stakes.margins[0], margin
        led = -1


def _exchange(
    place: int, led: int, card: int, first: int, second: int, decree: int, outlooks: tuple[list[float], list[float]]
) -> tuple[int, int, int]:
    """The swap or discard of the leader (`place` 0) or the follower: their hand, the decree and the leader's lead."""
    is_fox = RANK[card if place else led] == FOX
    hand = (second if place else first) | (BIT[decree] if is_fox else 0)
    first, second = (first, hand) if place else (hand, second)
    replies = (card,) if place else cards_in(answers(second, led))
    best, trump, lead = 99.0, -1, 0
    for out in cards_in(hand):
        turned = out if is_fox else decree
        if SUIT[turned] != trump:
            trump = SUIT[turned]
            strength, row, lead = STRENGTH[trump], APPEAL[trump][led], lead_in_strength(first, second, trump)
        if place:
            wins, appeal = row[card]
            after = lead + strength[out]
            value = outlooks[wins][after] + appeal
        else:
            after, value = lead - strength[out], -99.0
            for theirs in replies:
                wins, appeal = row[theirs]
                if (loss := -outlooks[wins][after + strength[theirs]] - appeal) > value:
                    value = loss
        value += HOLDING[out]
        if value < best:
            best, choice = value, (hand ^ BIT[out], turned, after)
    return choice
