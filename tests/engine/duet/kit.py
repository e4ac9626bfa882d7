import re
from random import Random

import foxfire
from foxfire import duet

GAMES = 40
CARD = r"\b\d+[DRS]\b"
LONG_PATH = {"ends": (-12, 12), "tokens": 12}  # random players last all three rounds here


def new_game(seed, rule_set=None):
    return duet.new_game(seed, level=1 + seed // 2 % 3, board=LONG_PATH if seed % 2 else None, rule_set=rule_set)


def random_variant(seed):
    rng = Random(seed)
    names = ["musician", "foxes", "gazelle", "gift", "royal heir", None, None]
    parts = [("tokens", rng.randint(0, 4)), ("plus", [-1, 2]), ("refill_covered", False), ("round_needs_token", True)]
    return duet.variant(
        f"random {seed}",
        powers={rank: rng.choice(names) for rank in rng.sample(range(1, 11), rng.randint(0, 10))},
        paws={rank: rng.randint(0, 3) for rank in rng.sample(range(1, 11), rng.randint(0, 5))},
        rounds=rng.randint(1, 5),
        board=dict(rng.sample(parts, rng.randint(0, 3))),
    )


def pieces(state):
    unused = re.findall(CARD, state.record().rpartition("chance deal: ")[2])[23:30]
    taken = [card for trick in state.taken for card in trick.cards]
    return sorted(
        [*state.hands[0], *state.hands[1], state.decree, *map(state.rule_set.read_card, unused), *state.trick, *taken]
    )


def candidates(state):
    return [
        *("keep", "deal", "resign", "ask 0", "ask 1", "cover -", "cover +", "move 0"),
        *(f"move {sign}{length}" for sign in "+-" for length in range(1, 8)),
        *(f"{verb}{card}" for verb in ("", "swap ", "give ") for card in duet.DECK),
    ]


def twin(state, seat, rng):
    """Rename, throughout this round's record, two cards that `seat` has neither held nor seen on the table."""
    earlier, marker, this_round = state.record().rpartition("chance deal: ")
    deal, *moves = this_round.splitlines()
    cards = deal.split(", ")
    if sum(" give " in line for line in moves) % 2 and state.to_act == seat:
        moves.pop()  # the partner's gift has not arrived yet
    seen = {*cards[11 * seat : 11 * seat + 11], cards[22], *re.findall(CARD, " ".join(moves))}
    one, other = rng.sample([card for card in cards if card not in seen], 2)
    renamed = re.sub(CARD, lambda found: {one: other, other: one}.get(found[0], found[0]), this_round)
    try:
        return foxfire.load(earlier + marker + renamed)
    except foxfire.RecordError:  # with those cards, the other seat's play would have been illegal
        return None


def with_powers(name, powers):
    """A variant whose cards have just these powers, such as `[Gift(2)]`."""
    return duet.variant(name, powers=dict.fromkeys(range(1, 11)) | {power.rank: power for power in powers})
