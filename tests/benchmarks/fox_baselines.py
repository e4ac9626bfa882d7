"""The textbook methods that Fox's solver and expert are measured against."""

from math import log, sqrt
from random import Random

from foxfire import fox
from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.fox.bots.search.determinization import Determinizer
from foxfire.fox.bots.search.position import NOTATION
from foxfire.fox.bots.search.tables import BIT, MARGINS, RANK, RESULTS, SUIT, cards_in, legal_answers
from foxfire.fox.box import FOX, WOODCUTTER
from tests.benchmarks.fox_random_rollout import random_rollout


def ending(seed, cards):
    """A seeded deal, played at random until each hand has this many cards."""
    state, rng = fox.new_game(seed), Random(seed)
    while sum(state.tricks) < 13 - cards:
        state = state.play(rng.choice(state.legal_moves()))
    return state


def plain_alpha_beta(position):
    """What `fox.solve` returns, for a compact position between tricks: bitboards, alpha-beta and a table of bounds."""
    table = {}

    def plays(hand, allowed, decree, pile):
        for card in cards_in(allowed):
            rest = hand ^ BIT[card]
            if rest and RANK[card] == WOODCUTTER:
                rest |= BIT[pile[0]]
                for given in cards_in(rest):
                    yield card, rest ^ BIT[given], decree, pile[1:]
                continue
            yield card, rest, decree, pile
            if RANK[card] == FOX:
                for given in cards_in(rest):
                    yield card, rest ^ BIT[given] | BIT[decree], given, pile

    def lead(leader_hand, follower_hand, decree, pile, mine, theirs, alpha, beta):
        if not leader_hand:
            return MARGINS[mine]
        key = (leader_hand, follower_hand, decree, pile, mine)
        low, high = table.get(key, (-99, 99))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta, best = max(alpha, low), min(beta, high), -99
        for card, hand, new_decree, rest in plays(leader_hand, leader_hand, decree, pile):
            best = max(best, follow(hand, follower_hand, new_decree, rest, mine, theirs, card, max(alpha, best), beta))
            if best >= beta:
                break
        table[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def follow(leader_hand, follower_hand, decree, pile, mine, theirs, led, alpha, beta):
        best = 99
        for card, hand, new_decree, rest in plays(follower_hand, legal_answers(follower_hand, led), decree, pile):
            leader_wins, leads_again, gain = RESULTS[SUIT[new_decree]][led][card]
            won, lost = mine + leader_wins, theirs + (not leader_wins)
            if leads_again:
                value = gain + lead(leader_hand, hand, new_decree, rest, won, lost, alpha - gain, beta - gain)
            else:
                value = gain - lead(hand, leader_hand, new_decree, rest, lost, won, gain - beta, gain - alpha)
            if value < best:
                best, beta = value, min(beta, value)
                if best <= alpha:
                    break
        return best

    tricks = (position.tricks, 13 - position.tricks_left - position.tricks)
    mine, theirs = tricks[position.leader], tricks[1 - position.leader]
    value = lead(position.leader_hand, position.follower_hand, position.decree, position.pile, mine, theirs, -99, 99)
    best = []
    for card, hand, new_decree, rest in plays(
        position.leader_hand, position.leader_hand, position.decree, position.pile
    ):
        if (
            card not in best
            and follow(hand, position.follower_hand, new_decree, rest, mine, theirs, card, value - 1, value) >= value
        ):
            best.append(card)
    return -value if position.leader else value, tuple(fox.DECK[card] for card in best)


class Node:
    __slots__ = ("available", "children", "total", "visits")

    def __init__(self):
        self.children, self.total, self.visits, self.available = {}, 0.0, 0, 1


class PlainISMCTS(Bot):
    """Information-set Monte Carlo tree search: one tree, UCB and random rollouts, scored by the round's margin.

    It is given the expert's own guesses at the hidden cards, compact positions and tuned random rollouts.
    """

    def _choose(self, view, chance):
        budget, determinizer, root = Budget(self.work or 1000, self.seconds), Determinizer(view), Node()
        while not (root.children and budget.is_spent):
            budget.spend()
            position, node, path = determinizer.sample(chance.random), root, []
            while not position.is_over:
                moves, children = position.moves(), node.children
                untried = [move for move in moves if move not in children]
                for move in moves:
                    if move in children:
                        children[move].available += 1
                if untried:
                    move = chance.choice(untried)
                    children[move] = Node()
                else:
                    move = max((upper_bound(children[move]), move) for move in moves)[1]
                node = children[move]
                path.append((node, position.to_act))
                position = position.play(move)
                if untried:
                    break
            reward = random_rollout(position, chance.random) / 18
            for node, seat in path:
                node.visits += 1
                node.total += -reward if seat else reward
        return NOTATION[max(root.children, key=lambda move: root.children[move].visits)]


def upper_bound(node):
    return node.total / node.visits + 0.7 * sqrt(log(node.available) / node.visits)
