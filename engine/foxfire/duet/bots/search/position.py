"""The rest of a round in compact form: hands are sets of bits, and moves are small numbers."""

from typing import NamedTuple

from foxfire.core.words import Move
from foxfire.duet.bots.search.board_states import BoardState
from foxfire.duet.bots.search.tables import BIT, CARDS, MUST_FOLLOW, RANK, RESULT_INDEX, RESULTS, SUIT, cards_in
from foxfire.duet.box import FOXES, GIFT
from foxfire.duet.cards import HAND_SIZE
from foxfire.duet.rules.moves import ASK, move_by
from foxfire.duet.rules.position import ROUNDS
from foxfire.duet.view import DuetView
from foxfire.tricks.masks import mask_of
from foxfire.tricks.moves import KEEP, card_moves

NO_SWAP = len(CARDS)
_NOTATION = {"card": CARDS, "ask": ASK, "swap": (*card_moves("swap", CARDS), KEEP), "give": card_moves("give", CARDS)}


class Position(NamedTuple):
    """A move is a card, a seat, a distance or `NO_SWAP`, by what is asked. Giving up is not among the moves."""

    board: BoardState
    hands: tuple[int, int]
    decree: int
    leader: int
    to_act: int
    asks: str = "card"
    trick: tuple[int, ...] = ()
    gift: int | None = None
    """The card that the first player to give has chosen, while the other chooses."""

    def moves(self) -> tuple[int, ...]:
        """The legal moves, in the engine's order."""
        asks, hand = self.asks, self.hands[self.to_act]
        if asks == "card":
            return cards_in((self.trick and hand & MUST_FOLLOW[self.trick[0]]) or hand)
        if asks == "move":
            _, distances = _result(self.leader, self.decree, self.trick)
            return distances
        if asks == "ask":
            return tuple(seat for seat in (0, 1) if self.hands[seat])
        return (*cards_in(hand), NO_SWAP) if asks == "swap" else cards_in(hand)

    def notation(self, move: int) -> Move:
        """One of `moves()` as the engine writes it."""
        return move_by(move) if self.asks == "move" else _NOTATION[self.asks][move]

    def play(self, move: int) -> "Position":
        """The position after one of `moves()`."""
        board, hands, decree, leader = self.board, self.hands, self.decree, self.leader
        seat, asks, trick, gift = self.to_act, self.asks, self.trick, self.gift
        if asks == "card":
            hands = (hands[0], hands[1] ^ BIT[move]) if seat else (hands[0] ^ BIT[move], hands[1])
            trick += (move,)
            if RANK[move] == FOXES and any(hands):
                return Position(board, hands, decree, leader, seat, "ask", trick)
            if RANK[move] == GIFT and all(hands):
                return Position(board, hands, decree, leader, seat, "give", trick)
        elif asks == "move":
            return Position(board.after(move), hands, decree, seat, seat)
        elif asks == "ask":
            return Position(board, hands, decree, leader, move, "swap", trick)
        elif asks == "give":
            if gift is None:
                return Position(board, hands, decree, leader, 1 - seat, "give", trick, move)
            exchanged = BIT[gift] | BIT[move]
            hands = (hands[0] ^ exchanged, hands[1] ^ exchanged)
        elif move != NO_SWAP:
            exchanged, decree = BIT[decree] | BIT[move], move
            hands = (hands[0], hands[1] ^ exchanged) if seat else (hands[0] ^ exchanged, hands[1])
        if len(trick) == 1:
            return Position(board, hands, decree, leader, 1 - leader, "card", trick)
        winner, distances = _result(leader, decree, trick)
        if len(distances) > 1:
            return Position(board, hands, decree, leader, winner, "move", trick)
        return Position(board.after(distances[0]), hands, decree, winner, winner)


def _result(leader: int, decree: int, trick: tuple[int, ...]) -> tuple[int, tuple[int, ...]]:
    """A finished trick's winner, and the distances that they choose from."""
    led, answer = trick
    return RESULTS[RESULT_INDEX[leader][SUIT[decree]][led][answer]]


def from_view(view: DuetView) -> Position:
    """The position of a view in mid-round. A hidden hand is left empty."""
    board = BoardState(view.path, view.round, view.tricks_left - HAND_SIZE * (ROUNDS - view.round))
    hands = (mask_of(view.hands[0] or ()), mask_of(view.hands[1] or ()))
    trick, gift = tuple(card.order for card in view.trick), None if view.gift is None else view.gift.order
    return Position(board, hands, view.decree.order, view.leader, view.to_act or 0, view.asks, trick, gift)
