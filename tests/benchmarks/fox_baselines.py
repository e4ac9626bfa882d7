"""The textbook methods that Fox's solver and expert are measured against."""

from math import log, sqrt
from random import Random

from foxfire import fox
from foxfire.core.bots import Bot
from foxfire.core.budget import Budget
from foxfire.fox.bots.search.determinization import Worlds
from foxfire.fox.bots.search.position import NOTATION
from foxfire.fox.bots.search.rollouts import random_rollout
from foxfire.fox.bots.search.tables import BIT, MARGINS, RANK, RESULTS, SUIT, answers, cards_in
from foxfire.fox.cards import FOX, WOODCUTTER


def ending(seed, cards):
    """A seeded deal, played at random until each hand has this many cards."""
    state, rng = fox.new_game(seed), Random(seed)
    while sum(state.tricks) < 13 - cards:
        state = state.play(rng.choice(state.legal_moves()))
    return state


def plain_alpha_beta(at):
    """What `fox.solve` returns, for a compact position between tricks: bitboards, alpha-beta and a table of bounds."""
    table = {}

    def plays(hand, allowed, decree, pile):
        for card in cards_in(allowed):
            rest = hand ^ BIT[card]
            if rest and RANK[card] == WOODCUTTER:
                rest |= BIT[pile[0]]
                for out in cards_in(rest):
                    yield card, rest ^ BIT[out], decree, pile[1:]
                continue
            yield card, rest, decree, pile
            if RANK[card] == FOX:
                for out in cards_in(rest):
                    yield card, rest ^ BIT[out] | BIT[decree], out, pile

    def lead(first, second, decree, pile, mine, theirs, alpha, beta):
        if not first:
            return MARGINS[mine]
        key = (first, second, decree, pile, mine)
        low, high = table.get(key, (-99, 99))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        alpha, beta, best = max(alpha, low), min(beta, high), -99
        for card, hand, turned, rest in plays(first, first, decree, pile):
            best = max(best, follow(hand, second, turned, rest, mine, theirs, card, max(alpha, best), beta))
            if best >= beta:
                break
        table[key] = (best if best > alpha else low, best if best < beta else high)
        return best

    def follow(first, second, decree, pile, mine, theirs, led, alpha, beta):
        best = 99
        for card, hand, turned, rest in plays(second, answers(second, led), decree, pile):
            wins, again, gain = RESULTS[SUIT[turned]][led][card]
            won, lost = mine + wins, theirs + (not wins)
            if again:
                value = gain + lead(first, hand, turned, rest, won, lost, alpha - gain, beta - gain)
            else:
                value = gain - lead(hand, first, turned, rest, lost, won, gain - beta, gain - alpha)
            if value < best:
                best, beta = value, min(beta, value)
                if best <= alpha:
                    break
        return best

    tricks = (at.tricks, 13 - at.tricks_left - at.tricks)
    mine, theirs = tricks[at.leader], tricks[1 - at.leader]
    value = lead(at.first, at.second, at.decree, at.pile, mine, theirs, -99, 99)
    best = []
    for card, hand, turned, rest in plays(at.first, at.first, at.decree, at.pile):
        if card not in best and follow(hand, at.second, turned, rest, mine, theirs, card, value - 1, value) >= value:
            best.append(card)
    return -value if at.leader else value, tuple(fox.DECK[card] for card in best)


class Node:
    __slots__ = ("available", "children", "total", "visits")

    def __init__(self):
        self.children, self.total, self.visits, self.available = {}, 0.0, 0, 1


class PlainISMCTS(Bot):
    """Information-set Monte Carlo tree search: one tree, UCB and random rollouts, scored by the round's margin.

    It is given the expert's own guesses at the hidden cards, compact positions and tuned random rollouts.
    """

    def _choose(self, view, chance):
        budget, worlds, root = Budget(self.work or 1000, self.seconds), Worlds(view), Node()
        while not (root.children and budget.is_spent):
            budget.spend()
            at, node, path = worlds.sample(chance.random), root, []
            while not at.is_over:
                moves, children = at.moves(), node.children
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
                path.append((node, at.to_act))
                at = at.play(move)
                if untried:
                    break
            reward = random_rollout(at, chance.random) / 18
            for node, seat in path:
                node.visits += 1
                node.total += -reward if seat else reward
        return NOTATION[max(root.children, key=lambda move: root.children[move].visits)]


def upper_bound(node):
    return node.total / node.visits + 0.7 * sqrt(log(node.available) / node.visits)
