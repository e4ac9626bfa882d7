import re
from random import Random

import foxfire
from foxfire import fox

GAMES = 30


def new_game(seed, rule_set=None):
    return fox.new_game(seed, target=(1, 16, 21)[seed % 3], rule_set=rule_set)


def random_variant(seed):
    rng = Random(seed)
    names = ["swan", "fox", "treasure", "witch", "witch", "monarch", None, None, None]
    powers = {rank: rng.choice(names) for rank in rng.sample(range(1, 12), rng.randint(0, 11))}
    return fox.variant(
        f"random {seed}",
        points={tricks: rng.randint(1, 9) for tricks in rng.sample(range(14), rng.randint(0, 5))},
        powers=powers | {rng.randint(1, 11): rng.choice(["woodcutter", None])},
        two_witches=rng.choice(["cancel", "first", "second"]),
        follow=("suit", "suit or trump", "free")[seed % 3],
    )


def pieces(state):
    taken = [card for trick in state.taken for card in trick.cards]
    return sorted([*state.hands[0], *state.hands[1], state.decree, *state.pile, *state.trick, *taken])


def candidates(state):
    return ["keep", "deal", *(f"{verb}{card}" for verb in ("", "swap ", "discard ") for card in fox.DECK)]


def twin(state, seat, rng):
    """Rename, throughout this round's record, two cards that `seat` has neither held nor seen on the table."""
    earlier, marker, this_round = state.record().rpartition("chance deal: ")
    deal, *moves = this_round.splitlines()
    cards = deal.split(", ")
    seen = {*cards[13 * seat : 13 * seat + 13], cards[26]}
    woodcutters = [card for card in state.rule_set.cards if card.character == "Woodcutter"]
    pile = iter(cards[27:])
    for line in moves:
        who, move = line.split(": ")
        mine = who == ("South", "North")[seat]
        if mine or not move.startswith("discard"):
            seen.add(move.split()[-1])
        if move in woodcutters and (drawn := next(pile)) and mine:
            seen.add(drawn)
    unseen = [card for card in cards if card not in seen]
    if len(unseen) < 2:
        return None
    one, other = rng.sample(unseen, 2)
    renamed = re.sub(r"\b\d+[BKM]\b", lambda found: {one: other, other: one}.get(found[0], found[0]), this_round)
    try:
        return foxfire.load(earlier + marker + renamed)
    except foxfire.RecordError:  # with those cards, the other seat's play would have been illegal
        return None


def with_powers(name, powers):
    """A variant whose cards have just these powers, such as `[Swan(2)]`."""
    return fox.variant(name, powers=dict.fromkeys(range(1, 12)) | {power.rank: power for power in powers})
