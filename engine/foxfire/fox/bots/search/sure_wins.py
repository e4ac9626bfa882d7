"""Moves that win the match whatever the hidden cards are.

Guesses cannot show this, since they assume that each later move is made with the guess face up. So this search lets the
opponent play any card that they could hold, and gives the seat to act only what it would then know.
"""

from collections.abc import Iterator
from typing import NamedTuple

from foxfire.core.budget import Budget
from foxfire.core.words import Move
from foxfire.fox.bots.search.determinization import Determinizer, ruled_out
from foxfire.fox.bots.search.position import DECLINE, DISCARD, NUMBER, SWAP
from foxfire.fox.bots.search.tables import BIT, EXCHANGE_POWER, RESULTS, SUIT, TREASURES, cards_in, legal_answers
from foxfire.fox.box import FOX, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.rules.scoring import POINTS
from foxfire.fox.view import FoxView
from foxfire.tricks.masks import mask_of

USUAL_CAP = 12_000
"""The most positions for all the moves of one decision. Past it, no more wins are proved."""
MOST_TRICKS = 6
"""With more tricks left, a proof would hardly ever be finished."""


class Known(NamedTuple):
    """A round as one seat knows it. Each pair is that seat's, then the opponent's."""

    hand: int
    possible: int
    """The cards that the opponent could hold."""
    certain: int
    """Those that they are known to hold."""
    unseen: int
    """The cards that a Woodcutter could bring into their hand."""
    decree: int
    leads: bool
    trick: tuple[int, ...]
    tricks: tuple[int, int]
    treasures: tuple[int, int]
    asks: int = 0
    """`FOX` or `WOODCUTTER`, while this seat has yet to swap or discard."""

    @property
    def tricks_left(self) -> int:
        """The tricks still to be judged, with the one in progress."""
        return HAND_SIZE - sum(self.tricks)


class SureWins:
    """Which moves of the seat to act are sure to win the match in this round."""

    def __init__(self, view: FoxView, cap: int = USUAL_CAP) -> None:
        me, other = view.to_act or 0, 1 - (view.to_act or 0)
        self._target, self._is_fragment = view.target, view.is_fragment
        self._before_round = view.scores[me] - view.treasures[me], view.scores[other] - view.treasures[other]
        self._budget = Budget(cap)
        self._proved: dict[Known, bool] = {}
        possible, certain, unseen = Determinizer(view).bounds()
        self._start = Known(
            mask_of(view.hand),
            possible,
            certain,
            unseen,
            view.decree.order,
            view.leader == me,
            tuple(card.order for card in view.trick),
            (view.tricks[me], view.tricks[other]),
            (view.treasures[me], view.treasures[other]),
            {"swap": FOX, "discard": WOODCUTTER}.get(view.asks, 0),
        )

    def __contains__(self, move: Move) -> bool:
        if self._is_fragment or self._start.tricks_left > MOST_TRICKS:
            return False
        return self._wins(_after_mine(self._start, NUMBER[move]))

    @property
    def is_safe_anyway(self) -> bool:
        """Whether the match is won however the rest of the round is played."""
        return not self._is_fragment and self._verdict(self._start) is True

    def _wins(self, known: Known) -> bool:
        if known not in self._proved:
            self._budget.spend()
            verdict = self._verdict(known)
            self._proved[known] = self._search(known) if verdict is None else verdict
        return self._proved[known]

    def _search(self, known: Known) -> bool:
        if self._budget.is_spent:
            return False
        if known.asks or known.leads != bool(known.trick):
            return any(self._wins(_after_mine(known, move)) for move in _my_moves(known))
        return all(map(self._wins, _after_theirs(known)))

    def _verdict(self, known: Known) -> bool | None:
        """True if every ending wins, False if none does, and otherwise None."""
        in_play = (
            known.hand | known.possible | known.unseen | BIT[known.decree] | sum(BIT[card] for card in known.trick)
        )
        sevens = (in_play & TREASURES).bit_count() if known.tricks_left else 0
        endings = range(known.tricks[0], HAND_SIZE - known.tricks[1] + 1)
        mine, theirs = known.treasures
        if all(self._is_match_won(tricks, mine, theirs + sevens) for tricks in endings):
            return True
        return None if any(self._is_match_won(tricks, mine + sevens, theirs) for tricks in endings) else False

    def _is_match_won(self, tricks: int, my_treasures: int, their_treasures: int) -> bool:
        gain, their_gain = POINTS[tricks] + my_treasures, POINTS[HAND_SIZE - tricks] + their_treasures
        total, their_total = self._before_round[0] + gain, self._before_round[1] + their_gain
        return total >= self._target and (total, gain) > (their_total, their_gain)


def _my_moves(known: Known) -> tuple[int, ...]:
    if known.asks == FOX:
        return (DECLINE, *(SWAP + card for card in cards_in(known.hand)))
    return cards_in(legal_answers(known.hand, known.trick[0]) if known.trick else known.hand)


def _after_mine(known: Known, move: int) -> Known:
    """A Woodcutter's draw is not known in advance, so the seat plans to bury whatever it draws."""
    hand, decree, trick = known.hand, known.decree, known.trick
    if move < SWAP:
        hand, trick = hand ^ BIT[move], (*trick, move)
        if hand and EXCHANGE_POWER[move] == FOX:
            return known._replace(hand=hand, trick=trick, asks=FOX)
    elif move < DISCARD:
        hand, decree = hand ^ BIT[move - SWAP] | BIT[decree], move - SWAP
    elif move < DECLINE:
        hand ^= BIT[move - DISCARD]
    return _judged(known._replace(hand=hand, decree=decree, trick=trick, asks=0))


def _after_theirs(known: Known) -> Iterator[Known]:
    """What the seat may know after each card that the opponent could play, and any swap that goes with it."""
    others = known.tricks_left - 1
    for card in cards_in(known.possible):
        lacked = ruled_out(known.trick[0], card) if known.trick else 0
        possible, certain = known.possible & ~lacked & ~BIT[card], known.certain & ~BIT[card]
        if certain & lacked or not certain.bit_count() <= others <= possible.bit_count():
            continue
        unseen = known.unseen & ~BIT[card]
        if others and EXCHANGE_POWER[card] == WOODCUTTER:
            possible, certain = possible | unseen, 0
        played = known._replace(possible=possible, certain=certain, unseen=unseen, trick=(*known.trick, card))
        yield _judged(played)
        if others and EXCHANGE_POWER[card] == FOX:
            for given in cards_in(possible if certain.bit_count() < others else certain):
                kept, taken = ~BIT[given], BIT[known.decree]
                yield _judged(
                    played._replace(
                        possible=possible & kept | taken,
                        certain=certain & kept | taken,
                        unseen=unseen & kept,
                        decree=given,
                    )
                )


def _judged(known: Known) -> Known:
    """The same, with the trick cleared away if it is complete."""
    if len(known.trick) < 2:
        return known
    leader_wins, leads_again, gain = RESULTS[SUIT[known.decree]][known.trick[0]][known.trick[1]]
    won, lost = leader_wins == known.leads, leader_wins != known.leads
    return known._replace(
        leads=leads_again == known.leads,
        trick=(),
        tricks=(known.tricks[0] + won, known.tricks[1] + lost),
        treasures=(known.treasures[0] + won * abs(gain), known.treasures[1] + lost * abs(gain)),
    )
