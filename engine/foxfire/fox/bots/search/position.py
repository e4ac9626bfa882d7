"""A round in compact form: the same moves as the engine's, with no checks and no log."""

from typing import NamedTuple

from foxfire.core.words import Move
from foxfire.fox.bots.search.bit_fields import MOST_DRAWS
from foxfire.fox.bots.search.stakes import STAKES, Stakes
from foxfire.fox.bots.search.tables import BIT, CARDS, MARGINS, RANK, RESULTS, SUIT, Pile, cards_in, legal_answers
from foxfire.fox.box import FOX, WOODCUTTER
from foxfire.fox.cards import HAND_SIZE
from foxfire.fox.state import FoxState
from foxfire.fox.view import FoxView
from foxfire.tricks.moves import KEEP, card_moves

SWAP, DISCARD, DECLINE = len(CARDS), 2 * len(CARDS), 3 * len(CARDS)
"""A move is a number: a card, `SWAP` or `DISCARD` plus a card, or `DECLINE` to keep the decree."""

NOTATION: tuple[Move, ...] = (*CARDS, *card_moves("swap", CARDS), *card_moves("discard", CARDS), KEEP)
NUMBER = {move: number for number, move in enumerate(NOTATION)}
_ASKS = {"swap": SWAP, "discard": DISCARD}


class Position(NamedTuple):
    """Everything that matters to the rest of a round."""

    leader_hand: int
    follower_hand: int
    decree: int
    pile: Pile
    leader: int
    tricks: int
    """Seat 0's tricks."""
    treasures: tuple[int, int]
    trick: tuple[int, ...] = ()
    asks: int = 0
    """`SWAP` or `DISCARD` while a power waits for its decision, and 0 when a card is to be played."""
    is_fragment: bool = False

    @property
    def is_over(self) -> bool:
        """Whether the last trick has been judged."""
        return not (self.follower_hand or self.trick)

    @property
    def leader_acts(self) -> bool:
        """Whether the next decision is the leader's."""
        return len(self.trick) == (1 if self.asks else 0)

    @property
    def to_act(self) -> int:
        """The seat whose decision it is."""
        return self.leader if self.leader_acts else 1 - self.leader

    @property
    def tricks_left(self) -> int:
        """The tricks still to be judged, with the one in progress."""
        if self.leader_acts:
            return self.follower_hand.bit_count()
        return self.leader_hand.bit_count() + 1

    @property
    def treasure_margin(self) -> int:
        """Seat 0's Treasures so far less seat 1's."""
        return self.treasures[0] - self.treasures[1]

    def stakes(self) -> Stakes:
        """What the tricks left are worth to the leader."""
        left = self.tricks_left
        tricks = HAND_SIZE - left - self.tricks if self.leader else self.tricks
        return STAKES[(0,) * (left + 1) if self.is_fragment else MARGINS[tricks : tricks + left + 1]]

    def margin(self) -> int:
        """Seat 0's points less seat 1's for a finished round, with its Treasures."""
        return self.treasure_margin + (0 if self.is_fragment else MARGINS[self.tricks])

    def moves(self) -> tuple[int, ...]:
        """The legal moves, in the engine's order."""
        if not self.asks:
            return cards_in(legal_answers(self.follower_hand, self.trick[0]) if self.trick else self.leader_hand)
        moves = [
            self.asks + card for card in cards_in(self.leader_hand if len(self.trick) == 1 else self.follower_hand)
        ]
        return (*moves, DECLINE) if self.asks == SWAP else tuple(moves)

    def play(self, move: int) -> "Position":
        """The position after a legal move."""
        leader_acts = self.leader_acts
        hand = self.leader_hand if leader_acts else self.follower_hand
        decree, pile, trick, asks = self.decree, self.pile, self.trick, 0
        if move < SWAP:
            hand ^= BIT[move]
            trick = (*trick, move)
            if hand and RANK[move] == FOX:
                asks = SWAP
            elif hand and RANK[move] == WOODCUTTER:
                asks, hand, pile = DISCARD, hand | BIT[pile[0]], pile[1:]
        elif move < DISCARD:
            hand, decree = (hand ^ BIT[move - SWAP]) | BIT[decree], move - SWAP
        elif move < DECLINE:
            hand ^= BIT[move - DISCARD]
        leader_hand, follower_hand = (hand, self.follower_hand) if leader_acts else (self.leader_hand, hand)
        leader, tricks, treasures = self.leader, self.tricks, self.treasures
        if len(trick) == 2 and not asks:
            leader_wins, leads_again, gain = RESULTS[SUIT[decree]][trick[0]][trick[1]]
            if leader_wins == (leader == 0):
                tricks, treasures = tricks + 1, (treasures[0] + abs(gain), treasures[1])
            elif gain:
                treasures = (treasures[0], treasures[1] + abs(gain))
            if not leads_again:
                leader_hand, follower_hand, leader = follower_hand, leader_hand, 1 - leader
            trick = ()
        return Position(
            leader_hand, follower_hand, decree, pile, leader, tricks, treasures, trick, asks, self.is_fragment
        )


def with_cards(public: FoxState | FoxView, south: int, north: int, pile: Pile) -> Position:
    """The position that has these hands and this pile, and is otherwise as everybody can see."""
    leader_hand, follower_hand = (north, south) if public.leader else (south, north)
    trick = tuple([NUMBER[card] for card in public.trick])
    return Position(
        leader_hand,
        follower_hand,
        public.decree.order,
        pile,
        public.leader,
        public.tricks[0],
        public.treasures,
        trick,
        _ASKS.get(public.asks, 0),
        public.is_fragment,
    )


def compact(state: FoxState) -> Position:
    """A state of the engine, secrets included."""
    south, north = (sum(BIT[NUMBER[card]] for card in hand) for hand in state.hands)
    return with_cards(state, south, north, tuple(NUMBER[card] for card in state.pile[:MOST_DRAWS]))
