"""The solver's inner loop: can the leader be sure of a margin of at least `need`?

This is alpha-beta with a null window. A yes-or-no question is far quicker to settle than a value, and a few of them
give the value. Margins are always those of the trick's leader, from the tricks left.

The methods pass a position as separate arguments, because building an object for each would slow the search:

    leader_hand, follower_hand   sets of cards
    decree, pile                 a card, and the cards that can still be drawn
    stakes                       what the tricks left are worth (`stakes.py`)
    worth_trying                 a set with one card from each run of equivalent cards (`transpositions.py`)
    goal                         the stakes and the sign of `need`, as fields of a choice (`bit_fields.py`)
"""

from foxfire.fox.bots.search.bit_fields import (
    CONTEXT_SHIFT,
    FOLLOWER_SHIFT,
    KEY_SHIFT,
    NEEDS_LEAD_SHIFT,
    STAKES_SHIFT,
    TRUMP_SHIFT,
)
from foxfire.fox.bots.search.bounds import Bounds, static_bounds
from foxfire.fox.bots.search.move_ordering import (
    ANSWER_COSTS,
    ANSWERING,
    FOLLOWER_EXCHANGING,
    LEAD_COSTS,
    LEADER_EXCHANGING,
    LEADING,
    NO_COSTS,
    History,
)
from foxfire.fox.bots.search.stakes import Stakes
from foxfire.fox.bots.search.tables import ALL, BIT, EXCHANGE_POWER, RANK, RESULTS, SAME_SUIT, SUIT, Pile, legal_answers
from foxfire.fox.bots.search.transpositions import KEY_CARDS, PACKED_SUITS, REACHABLE, SUIT_SUMMARIES
from foxfire.fox.box import FOX, MONARCH
from foxfire.tricks.masks import Memo

LARGEST_TABLE = 1_300_000
"""How many positions are remembered at once. This is what bounds the memory."""

_FEWEST_TRICKS_TO_LOOK_UP = 4
"""With fewer tricks left, searching an answer is about as quick as looking it up first."""

_SHARED_BOUNDS: Memo[Bounds, Bounds] = Memo(lambda bounds: bounds)
"""One object for all equal bounds, to save memory."""

_BELLS, _KEYS, _MOONS = PACKED_SUITS


class OutOfWork(Exception):
    """The search has reached its cap."""


class AlphaBeta:
    """One search, which remembers what it has proved. It raises `OutOfWork` past `cap` positions."""

    def __init__(self, cap: int) -> None:
        self.nodes = 0
        """How many positions have been searched. Those that the table settles do not count."""
        self._cap = cap
        self._table: dict[int, Bounds] = {}
        """The transposition table: by a position's key, what is known of the leader's margin."""
        self._history = History()

    def leader_makes(
        self, leader_hand: int, follower_hand: int, decree: int, pile: Pile, stakes: Stakes, need: int, led: int | None
    ) -> bool:
        """Whether the leader can make `need`. `led` is the card that they have already played, if any."""
        if led is None:
            return bool(self._can_lead(leader_hand, follower_hand, decree, pile, stakes, need, False))
        goal = _goal(stakes, need)
        return not self._can_answer(leader_hand, follower_hand, decree, pile, stakes, need, led, ALL, goal)

    def _can_lead(
        self, leader_hand: int, follower_hand: int, decree: int, pile: Pile, stakes: Stakes, need: int, table_only: bool
    ) -> bool | None:
        """Whether some lead makes `need`. With `table_only`, None if it would take a search to tell."""
        # 1. Work out the position's key.
        treasures, outside, key = REACHABLE[(leader_hand | follower_hand) & KEY_CARDS, decree, pile]
        packed = leader_hand | follower_hand << FOLLOWER_SHIFT | outside
        bells, keys, moons = packed & _BELLS, packed & _KEYS, packed & _MOONS
        summary = SUIT_SUMMARIES[bells] | SUIT_SUMMARIES[keys] | SUIT_SUMMARIES[moons]
        key |= summary >> KEY_SHIFT | stakes.number

        # 2. Stop if its bounds settle the question.
        table, trump = self._table, SUIT[decree]
        bounds = table.get(key)
        if bounds is None:
            if len(table) >= LARGEST_TABLE:
                table.clear()
            bounds = table[key] = _SHARED_BOUNDS[static_bounds(leader_hand, follower_hand, trump, stakes, treasures)]
        low, high = bounds
        if need <= low:
            return True
        if need > high:
            return False
        if table_only:
            return None
        self.nodes += 1
        if self.nodes > self._cap:
            raise OutOfWork

        # 3. Put the leads in order.
        worth_trying, goal, trump_field = summary & ALL, _goal(stakes, need), trump << TRUMP_SHIFT
        choice = goal | LEADING[trump]
        penalties = self._history.penalties[choice >> CONTEXT_SHIFT]
        costs = LEAD_COSTS[bells | trump_field] + LEAD_COSTS[keys | trump_field] + LEAD_COSTS[moons | trump_field]
        leads = sorted([(cost + penalties[card], card) for card, cost in costs])

        # 4. Try them until the follower has no answer to one, and narrow the bounds by the result.
        for _, led in leads:
            hand = leader_hand ^ BIT[led]
            if EXCHANGE_POWER[led]:
                works = self._leader_can_exchange(
                    hand, follower_hand, decree, pile, stakes, need, led, worth_trying, goal
                )
            else:
                works = not self._can_answer(hand, follower_hand, decree, pile, stakes, need, led, worth_trying, goal)
            if works:
                if led != leads[0][1]:
                    self._history.reward(choice, [card for _, card in leads], led)
                table[key] = _SHARED_BOUNDS[need, high]
                return True
        table[key] = _SHARED_BOUNDS[low, need - 1]
        return False

    def _leader_can_exchange(
        self,
        leader_hand: int,
        follower_hand: int,
        decree: int,
        pile: Pile,
        stakes: Stakes,
        need: int,
        led: int,
        worth_trying: int,
        goal: int,
    ) -> bool:
        """Whether the leader, who has led a Fox or a Woodcutter, makes `need` with some swap or discard."""
        power, history = EXCHANGE_POWER[led], self._history
        taken, pile = (decree, pile) if power == FOX else (pile[0], pile[1:])
        hand = leader_hand | BIT[taken]  # Keeping the decree counts as taking it and giving it back.
        choice = goal | LEADER_EXCHANGING[power][SUIT[decree]] | hand & worth_trying | BIT[taken]
        order = history.orders.get(choice) or history.new_order(choice, NO_COSTS)
        for given in order:
            kept, new_decree = hand ^ BIT[given], given if power == FOX else decree
            if not self._can_answer(kept, follower_hand, new_decree, pile, stakes, need, led, worth_trying, goal):
                if given != order[0]:
                    history.move_to_front(choice, order, given)
                return True
        return False

    def _can_answer(
        self,
        leader_hand: int,
        follower_hand: int,
        decree: int,
        pile: Pile,
        stakes: Stakes,
        need: int,
        led: int,
        worth_trying: int,
        goal: int,
    ) -> bool:
        """Whether some answer to `led` keeps the leader below `need`."""
        # 1. Put the answers in order. A Monarch calls for the very highest card, so no equivalent one will do.
        in_suit, trump, history = follower_hand & SAME_SUIT[led], SUIT[decree], self._history
        if in_suit and RANK[led] == MONARCH:
            answers = legal_answers(follower_hand, led)
        else:
            answers = (in_suit or follower_hand) & worth_trying
        choice = goal | ANSWERING[led][trump] | answers
        order = history.orders.get(choice) or history.new_order(choice, ANSWER_COSTS[trump][led])

        # 2. Look for one that the table already shows to work (an "enhanced transposition cutoff").
        if stakes.tricks_left >= _FEWEST_TRICKS_TO_LOOK_UP and len(order) > 1:
            for answer in order:
                if not EXCHANGE_POWER[answer]:
                    hand = follower_hand ^ BIT[answer]
                    if self._falls_short(leader_hand, hand, decree, pile, stakes, need, led, answer, True):
                        return True

        # 3. Search them until one works.
        for answer in order:
            hand = follower_hand ^ BIT[answer]
            if EXCHANGE_POWER[answer]:
                works = self._follower_can_exchange(
                    leader_hand, hand, decree, pile, stakes, need, led, answer, worth_trying, goal
                )
            else:
                works = self._falls_short(leader_hand, hand, decree, pile, stakes, need, led, answer, False)
            if works:
                if answer != order[0]:
                    history.move_to_front(choice, order, answer)
                return True
        return False

    def _follower_can_exchange(
        self,
        leader_hand: int,
        follower_hand: int,
        decree: int,
        pile: Pile,
        stakes: Stakes,
        need: int,
        led: int,
        answer: int,
        worth_trying: int,
        goal: int,
    ) -> bool:
        """Whether, after a Fox or a Woodcutter as the answer, some swap or discard keeps the leader below `need`."""
        power, history = EXCHANGE_POWER[answer], self._history
        taken, pile = (decree, pile) if power == FOX else (pile[0], pile[1:])
        hand = follower_hand | BIT[taken]
        choice = goal | FOLLOWER_EXCHANGING[power][SUIT[decree]] | hand & worth_trying | BIT[taken]
        order = history.orders.get(choice) or history.new_order(choice, NO_COSTS)
        for given in order:
            kept, new_decree = hand ^ BIT[given], given if power == FOX else decree
            if self._falls_short(leader_hand, kept, new_decree, pile, stakes, need, led, answer, False):
                if given != order[0]:
                    history.move_to_front(choice, order, given)
                return True
        return False

    def _falls_short(
        self,
        leader_hand: int,
        follower_hand: int,
        decree: int,
        pile: Pile,
        stakes: Stakes,
        need: int,
        led: int,
        answer: int,
        table_only: bool,
    ) -> bool:
        """Judge a finished trick and search on: whether its leader is proved to fall short of `need`."""
        leader_wins, leads_again, gain = RESULTS[SUIT[decree]][led][answer]
        stakes, need = stakes.after[leader_wins][leads_again], need - gain
        if leads_again:
            return self._can_lead(leader_hand, follower_hand, decree, pile, stakes, need, table_only) is False
        # The players change places. One's margin is below `need` exactly when the other's is at least `1 - need`.
        return self._can_lead(follower_hand, leader_hand, decree, pile, stakes, 1 - need, table_only) is True


def _goal(stakes: Stakes, need: int) -> int:
    return stakes.number << STAKES_SHIFT | (need > 0) << NEEDS_LEAD_SHIFT
