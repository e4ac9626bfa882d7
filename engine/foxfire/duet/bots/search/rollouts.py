"""The expert's rollout: playing on greedily, by the score at the end of each trick.

Each player looks only at its own hand, so a rollout does not assume that the partners can see each other's cards.
Throughout, `scores` has the board's score after each of `RESULTS`, `results` has indexes into it by the led card and
the answer, and `by_answer` is its row for one led card.
"""

from math import inf
from operator import mul

from foxfire.duet.bots.search.evaluation import KEEPING
from foxfire.duet.bots.search.position import NO_SWAP, Position
from foxfire.duet.bots.search.tables import BIT, MUST_FOLLOW, RANK, RESULT_INDEX, SUIT, SUIT_MASKS, cards_in
from foxfire.duet.box import GIFT
from foxfire.tricks.masks import Memo

_CARDS_A_SUIT = SUIT_MASKS[0].bit_count()
_COST_OF_LENGTH = 0.25
"""What a gift costs for each card of its suit in the hand. Emptying a suit frees later answers."""
_UNLIKELY_VOID = 0.04
"""Below this chance that the partner cannot follow suit, the other suits are not worth scoring."""


def _best_card_odds(sizes: tuple[int, int]) -> tuple[list[float], list[float]]:
    """Put the `unseen` cards in order, best answer first. A hand has `held` of them.

    For each place in that order: the chance that it is the hand's best card, and that the hand has no better one.
    """
    unseen, held = sizes
    is_best, none_better = [], [1.0]
    for place in range(unseen):
        is_best.append(none_better[-1] * min(1, held / (unseen - place)))
        none_better.append(none_better[-1] - is_best[-1])
    return is_best, none_better


_BEST_CARD_ODDS = Memo(_best_card_odds)


def rollout(position: Position, undealt: int, round_tricks: int) -> Position:
    """Play on until `round_tricks` tricks are left in the round. `undealt` has the unseen cards in neither hand."""
    while position.board.round_tricks > round_tricks and not position.board.is_over:
        position = position.play(greedy_move(position, undealt))
    return position


def greedy_move(position: Position, undealt: int) -> int:
    """The move with the best score at the end of this trick."""
    board, seat, asks, trick = position.board, position.to_act, position.asks, position.trick
    hand = position.hands[seat]
    if asks == "move":
        return max(position.moves(), key=lambda distance: board.after(distance).score)
    if asks == "ask":
        return 1 - seat if len(trick) == 1 else seat
    scores, results = board.result_scores, RESULT_INDEX[position.leader][SUIT[position.decree]]
    if not trick:
        return _best_lead(hand, undealt | position.hands[1 - seat], scores, results)
    if asks == "card":
        return _best_answer(hand, trick[0], scores, results[trick[0]])[1]
    if asks == "give":
        return _best_gift(position, scores, results[trick[0]])
    return _best_swap(position, scores)


def _best_lead(hand: int, unseen: int, scores: list[float], results: list[list[int]]) -> int:
    """The card whose best answer is best on average, over the hands that the partner could hold."""
    cards = cards_in(hand)
    if len(cards) == 1:
        return cards[0]
    count, best, choice = unseen.bit_count(), -inf, cards[0]
    is_best, none_better = _BEST_CARD_ODDS[count, len(cards)]
    for card in cards:
        by_answer, must_follow = results[card], MUST_FOLLOW[card]
        answers = sorted([scores[by_answer[other]] for other in cards_in(unseen & must_follow)], reverse=True)
        if RANK[card] == GIFT and hand & must_follow != BIT[card]:  # The partner can be given a good answer.
            given = max([scores[by_answer[other]] for other in cards_in(hand & must_follow ^ BIT[card])])
            value = sum(map(mul, is_best, [max(given, score) for score in answers])) + none_better[len(answers)] * given
        elif none_better[len(answers)] < _UNLIKELY_VOID:
            value = sum(map(mul, is_best, answers)) + none_better[len(answers)] * answers[-1]
        else:
            others = sorted([scores[by_answer[other]] for other in cards_in(unseen & ~must_follow)], reverse=True)
            value = sum(map(mul, is_best, answers + others))
        value -= KEEPING[card]
        if value > best:
            best, choice = value, card
    return choice


def _best_answer(hand: int, led: int, scores: list[float], by_answer: list[int]) -> tuple[float, int]:
    """The best answer's score, and the card."""
    return max([(scores[by_answer[card]] - KEEPING[card], card) for card in cards_in(hand & MUST_FOLLOW[led] or hand)])


def _best_gift(position: Position, scores: list[float], by_answer: list[int]) -> int:
    """The leader gives a good answer, and the partner keeps one. Otherwise a card of a short suit is given."""
    hand, led = position.hands[position.to_act], position.trick[0]

    def worth(card: int) -> float:
        value = -_COST_OF_LENGTH * (hand & SUIT_MASKS[SUIT[card]]).bit_count()
        if len(position.trick) == 2 or hand == BIT[card]:
            return value
        if position.to_act != position.leader:
            return value + _best_answer(hand ^ BIT[card], led, scores, by_answer)[0]
        average = sum([scores[by_answer[other]] for other in cards_in(MUST_FOLLOW[led])]) / _CARDS_A_SUIT
        return value + max(0, scores[by_answer[card]] - average) / 2 * (SUIT[card] == SUIT[led])

    return max(cards_in(hand), key=worth)


def _best_swap(position: Position, scores: list[float]) -> int:
    """The best card to make the decree, or `NO_SWAP`."""
    hand, led, decree = position.hands[position.to_act], position.trick[0], position.decree

    def worth(card: int) -> float:
        """The score if `card` ends up as the decree."""
        by_answer = RESULT_INDEX[position.leader][SUIT[card]][led]
        if len(position.trick) == 2:
            return scores[by_answer[position.trick[1]]] - KEEPING[card]
        if position.to_act == position.leader:
            return -KEEPING[card]
        return _best_answer((hand | BIT[decree]) ^ BIT[card], led, scores, by_answer)[0] - KEEPING[card]

    best = max((decree, *cards_in(hand)), key=worth)
    return NO_SWAP if best == decree else best
