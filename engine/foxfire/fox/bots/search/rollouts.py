"""The expert's rollout: playing a round out quickly and greedily, with every card face up, to see how it might end.

Both players look to the end of the current trick, and trust `evaluation.py` for the rest. Throughout, `advantage` is
the strength of the leader's hand less that of the follower's, and a value is in points for the leader.
"""

from math import inf

from foxfire.fox.bots.search.evaluation import EXPECTED_MARGINS, KEEPING, STRENGTH, TRICK_VALUES, strength_advantage
from foxfire.fox.bots.search.position import Position
from foxfire.fox.bots.search.stakes import Stakes
from foxfire.fox.bots.search.tables import BIT, EXCHANGE_POWER, RANK, RESULTS, SUIT, cards_in, legal_answers
from foxfire.fox.box import FOX, WOODCUTTER
from foxfire.tricks.masks import Memo

Expected = tuple[list[float], list[float]]
"""The margin that the leader can expect after this trick: `expected[leader_wins][advantage]`."""


def _expected(stakes: Stakes) -> Expected:
    return EXPECTED_MARGINS[stakes.margins[:-1]], EXPECTED_MARGINS[stakes.margins[1:]]


_EXPECTED = Memo(_expected)


def greedy_rollout(position: Position) -> int:
    """Seat 0's margin for the round."""
    for_tricks, for_treasures = greedy_margins(position)
    return for_tricks + for_treasures


def greedy_margins(position: Position) -> tuple[int, int]:
    """Seat 0's margin for the round in its two parts: for tricks, and for Treasures."""
    for_treasures = position.treasure_margin
    if position.is_over:
        return position.margin() - for_treasures, for_treasures
    leader, leader_hand, follower_hand = position.leader, position.leader_hand, position.follower_hand
    decree, pile, stakes = position.decree, position.pile, position.stakes()
    advantage = strength_advantage(leader_hand, follower_hand, SUIT[decree])
    # The first trick may be under way, so each step below is skipped if it has been done.
    led, answer = (*position.trick, None, None)[:2]
    must_exchange = bool(position.asks)
    while True:
        expected, foreseen = _EXPECTED[stakes], None

        if led is None:
            led, foreseen = _best_lead(leader_hand, follower_hand, SUIT[decree], advantage, expected)
            leader_hand ^= BIT[led]
            advantage -= STRENGTH[SUIT[decree]][led]
            must_exchange = bool(EXCHANGE_POWER[led] and leader_hand)
            if must_exchange and RANK[led] == WOODCUTTER:
                leader_hand, pile = leader_hand | BIT[pile[0]], pile[1:]

        if answer is None:
            if must_exchange:
                leader_hand, decree, advantage = _leader_exchange(leader_hand, follower_hand, decree, led, expected)
            if must_exchange or foreseen is None:
                answer = _best_answer(follower_hand, SUIT[decree], led, advantage, expected)
            else:
                answer = foreseen
            follower_hand ^= BIT[answer]
            advantage += STRENGTH[SUIT[decree]][answer]
            must_exchange = bool(EXCHANGE_POWER[answer] and follower_hand)
            if must_exchange and RANK[answer] == WOODCUTTER:
                follower_hand, pile = follower_hand | BIT[pile[0]], pile[1:]

        if must_exchange:
            follower_hand, decree, advantage = _follower_exchange(
                leader_hand, follower_hand, decree, led, answer, expected
            )

        leader_wins, leads_again, gain = RESULTS[SUIT[decree]][led][answer]
        for_treasures += -gain if leader else gain
        stakes = stakes.after[leader_wins][leads_again]
        if not leads_again:
            leader, leader_hand, follower_hand, advantage = 1 - leader, follower_hand, leader_hand, -advantage
        if not leader_hand:
            return -stakes.margins[0] if leader else stakes.margins[0], for_treasures
        led = answer = None


def _best_lead(leader_hand: int, follower_hand: int, trump: int, advantage: int, expected: Expected) -> tuple[int, int]:
    """The lead whose worst answer is least bad, and that answer."""
    strength, best = STRENGTH[trump], -inf
    for led in cards_in(leader_hand):
        worst, after_lead, trick_values = inf, advantage - strength[led], TRICK_VALUES[trump][led]
        for answer in cards_in(legal_answers(follower_hand, led)):
            leader_wins, trick_value = trick_values[answer]
            value = expected[leader_wins][after_lead + strength[answer]] + trick_value
            if value <= best:  # This lead is no better than an earlier one.
                break
            if value < worst:
                worst, worst_answer = value, answer
        else:
            best, trick = worst, (led, worst_answer)
    return trick


def _best_answer(follower_hand: int, trump: int, led: int, advantage: int, expected: Expected) -> int:
    """The answer that is worst for the leader."""
    strength, trick_values, worst = STRENGTH[trump], TRICK_VALUES[trump][led], inf
    for answer in cards_in(legal_answers(follower_hand, led)):
        leader_wins, trick_value = trick_values[answer]
        value = expected[leader_wins][advantage + strength[answer]] + trick_value
        if value < worst:
            worst, chosen = value, answer
    return chosen


def _leader_exchange(hand: int, follower_hand: int, decree: int, led: int, expected: Expected) -> tuple[int, int, int]:
    """The leader's hand, the decree and the advantage after the best swap or discard. A Woodcutter has drawn."""
    is_fox = RANK[led] == FOX
    if is_fox:  # Keeping the decree counts as taking it and giving it back.
        hand |= BIT[decree]
    answers = cards_in(legal_answers(follower_hand, led))
    best, trump = -inf, -1
    for given in cards_in(hand):
        new_decree = given if is_fox else decree
        if SUIT[new_decree] != trump:
            trump = SUIT[new_decree]
            strength, trick_values = STRENGTH[trump], TRICK_VALUES[trump][led]
            before = strength_advantage(hand, follower_hand, trump)
        advantage, worst = before - strength[given], inf
        for answer in answers:
            leader_wins, trick_value = trick_values[answer]
            value = expected[leader_wins][advantage + strength[answer]] + trick_value
            if value < worst:
                worst = value
        if worst - KEEPING[given] > best:
            best, chosen = worst - KEEPING[given], (hand ^ BIT[given], new_decree, advantage)
    return chosen


def _follower_exchange(
    leader_hand: int, hand: int, decree: int, led: int, answer: int, expected: Expected
) -> tuple[int, int, int]:
    """The follower's hand, the decree and the advantage after the best swap or discard. A Woodcutter has drawn."""
    is_fox = RANK[answer] == FOX
    if is_fox:
        hand |= BIT[decree]
    worst, trump = inf, -1
    for given in cards_in(hand):
        new_decree = given if is_fox else decree
        if SUIT[new_decree] != trump:
            trump = SUIT[new_decree]
            leader_wins, trick_value = TRICK_VALUES[trump][led][answer]
            before = strength_advantage(leader_hand, hand, trump)
        advantage = before + STRENGTH[trump][given]
        value = expected[leader_wins][advantage] + trick_value + KEEPING[given]
        if value < worst:
            worst, chosen = value, (hand ^ BIT[given], new_decree, advantage)
    return chosen
