"""Checks on `imagine` and the deck grid."""

from collections import Counter
from itertools import combinations, permutations
from math import sqrt
from random import Random

import pytest

from foxfire import FoxfireError, fox


def states_of(game, seed, **options):
    state, random = game.new_game(seed, **options), Random(seed)
    while not state.is_over and state.asks not in ("deal", "cover"):
        yield state
        state = state.play(random.choice([move for move in state.legal_moves() if move != "resign"]))
    yield state


def grid(view):
    return {card["card"]: card for suit in view.rule_set.deck_grid(view)["suits"] for card in suit["cards"]}


def endings(start, line):
    """Every state that follows from `start` by `line`, in which "discard" stands for any discard."""
    states = [start]
    for word in line:
        states = [
            state.play(move)
            for state in states
            for move in state.legal_moves()
            if word == move or word == move.split()[0] == "discard"
        ]
    return states


def check_even(view, truths, outcome, draws=1200):
    """The grid's chances are exactly those among `truths`, and `imagine` gives each outcome about as often."""
    for card, entry in grid(view).items():
        assert entry["chance"] == pytest.approx(sum(card in state.hands[1] for state in truths) / len(truths)), card
    wanted = Counter(map(outcome, truths))
    drawn = Counter(outcome(view.rule_set.imagine(view, seed)) for seed in range(draws))
    assert len(wanted) > 1
    assert set(drawn) <= set(wanted)
    for result, ways in wanted.items():
        share = ways / len(truths)
        assert abs(drawn[result] - draws * share) < 4 * sqrt(draws * share * (1 - share)) + 1, result


def suits(cards):
    return "".join(sorted(card.suit for card in cards))


def fox_truths(south, north, line, unknown=1, drawn=1, game=fox):
    """North holds `north` and some more cards, and the pile may begin with any others."""
    rest = [card for card in fox.DECK if card not in f"{south} {north} 6M".split()]
    return [
        state
        for more in combinations(rest, unknown)
        for top in permutations([card for card in rest if card not in more], drawn)
        for state in endings(game.position((south, [*north.split(), *more]), "6M", pile=top), line)
    ]


def check_agrees(state, view, seed):
    game = state.rule_set
    guess = game.imagine(view, seed)
    assert (guess.view(view.seat) if any(hand is not None for hand in view.hands) else guess.public_view()) == view
    in_play = [*guess.hands[0], *guess.hands[1], *getattr(guess, "pile", ()), guess.decree, *guess.trick]
    assert len(set(in_play)) == len(in_play)
    other = 1 - (view.seat or 0)
    for card, entry in grid(view).items():
        for world in (state, guess):
            assert entry["chance"] != (card not in world.hands[other]), entry
            assert entry["place"] != "pile" or card in world.pile, entry
        assert entry["reason"].endswith(".")
        assert not entry["rule"] or game.rule(entry["rule"])
    return guess


def check_round(game, seed, every=1):
    random = Random(seed)
    for state in list(states_of(game, seed))[seed % every :: every]:
        view = random.choice([state.view(0), state.view(1), state.view(None), state.public_view()])
        if view.asks == "choose" and view.question is None:
            with pytest.raises(FoxfireError, match=f"{game.version}.*question depends on more"):
                game.imagine(view, seed)
            continue
        if view.card_mover and None not in view.hands:  # an open view no longer tells whose discards are whose
            view = state.view(0 if view.to_act is None else view.to_act)
        guess = check_agrees(state, view, seed)
        check_agrees(guess, guess.view(guess.to_act if view.asks == "choose" else random.randrange(2)), seed)
        for _ in range(6):
            guess = guess.play(*guess.legal_moves()[:1])
