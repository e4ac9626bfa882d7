"""What a seat can be sure of, whichever hand the partner holds: that a move wins, or that nothing can."""

from collections.abc import Iterable
from itertools import islice

from foxfire.core.budget import Budget
from foxfire.core.words import Move
from foxfire.duet.bots.search.determinization import every_hand
from foxfire.duet.bots.search.position import Position, from_view
from foxfire.duet.bots.search.solver import USUAL_CAP, Solver
from foxfire.duet.knowledge import has_unseen_gift
from foxfire.duet.view import DuetView
from foxfire.tricks.masks import mask_of

WORK = 30_000
"""The most positions for all the moves of one decision. Past it, no more wins are proved."""
_MOST_HANDS = 330
"""As many as fit when four tricks are left. With more, only wins that need no card from the partner are proved."""


def positions_behind(view: DuetView, seat: int, most: int | None = None) -> list[Position]:
    """Every position that `seat` cannot tell from the real one, or those with the partner's first `most` hands."""
    public, positions = from_view(view), []
    has_chosen = view.to_act == seat and has_unseen_gift(view)
    for hand in islice(every_hand(view, seat), most):
        mine, theirs = public.hands[seat], mask_of(hand)
        position = public._replace(hands=(theirs, mine) if seat else (mine, theirs))
        positions += [position._replace(gift=card.order) for card in hand] if has_chosen else [position]
    return positions


def can_clear_the_board(view: DuetView, seat: int) -> bool:
    """Whether some hand of the partner's, and some play by both, collects every gem in this short ending."""
    solver = Solver(USUAL_CAP)
    return any(solver.can_leave(position, 0) for position in positions_behind(view, seat))


class SureWins:
    """Which moves of the seat to act are sure to win in this round.

    The partner is trusted only with what is plain to see: to take the last gem, and not to throw the game away in the
    trick at hand.
    """

    def __init__(self, view: DuetView) -> None:
        self._seat, self._budget = view.to_act or 0, Budget(WORK)
        board = from_view(view).board
        self._positions = (
            positions_behind(view, self._seat, _MOST_HANDS + 1) if board.gems <= board.round_tricks else []
        )
        self._has_every_hand = len({position.hands for position in self._positions}) <= _MOST_HANDS
        if not self._has_every_hand:
            del self._positions[0 if has_unseen_gift(view) else 1 :]  # One hand stands for all, unless it gives a card.

    def __contains__(self, move: Move) -> bool:
        if not self._positions:
            return False
        first = self._positions[0]
        return any(self._wins_by(self._positions, number) for number in first.moves() if first.notation(number) == move)

    def _wins_by(self, alike: list[Position], move: int) -> bool:
        return self._wins_all(position.play(move) for position in alike)

    def _wins_all(self, positions: Iterable[Position]) -> bool:
        """The seat has to make one move for all the positions that look alike to it."""
        by_look: dict[Position, list[Position]] = {}
        for position in positions:
            self._budget.spend()
            if _outlook(position) < 0 or self._budget.is_spent:
                return False
            look = position._replace(hands=(position.hands[self._seat], 0), gift=None)
            by_look.setdefault(look, []).append(position)
        return all(map(self._wins, by_look.values()))

    def _wins(self, alike: list[Position]) -> bool:
        first = alike[0]
        if not first.board.gems:
            return True
        if first.to_act == self._seat:
            return any(self._wins_by(alike, move) for move in first.moves())
        if not self._has_every_hand and first.asks != "move":
            return False
        return self._wins_all(after for position in alike for after in _sensible(position))


def _sensible(position: Position) -> list[Position]:
    """Where the partner's moves lead, without those that are plainly worse than another."""
    outlooks = {after: _outlook(after) for after in map(position.play, position.moves())}
    best = max(outlooks.values())
    return [after for after, outlook in outlooks.items() if outlook == best]


def _outlook(position: Position) -> int:
    """1 if the board is as good as clear, -1 if it cannot be cleared in this round, and otherwise 0."""
    if position.asks == "move":
        return max(_outlook(position.play(distance)) for distance in position.moves())
    board = position.board
    return -1 if board.lost or board.gems > board.round_tricks else int(not board.gems)
