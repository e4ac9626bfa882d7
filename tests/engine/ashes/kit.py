from itertools import product

import foxfire
from foxfire import ashes
from foxfire.core.seats import NAMES
from foxfire.duel.dice import DICE

GAMES = 18
PAIRINGS = list(product(ashes.DECKS, repeat=2))


def new_game(seed):
    return ashes.new_game(seed, decks=PAIRINGS[seed * 7 % len(PAIRINGS)])


def pieces(state):
    position, found = state._position, []
    for seat, own in enumerate(position.players):
        cards = (*own.hand, *own.pile, *own.discard, *own.removed, *own.playing, *own.conjurations)
        found += [(seat, item) for item in (*cards, *own.exhausted, *(die.kind for die in own.dice))]
    for piece in position.pieces.values():
        found += [(piece.owner, piece.card), *[(position.edition.charm_owner(piece.seat), "charm")] * piece.charms]
    return sorted(found)


def candidates(state):
    labels = [*(piece.label for piece in state.pieces), "Iron Rhino #5"]
    cards = sorted({card for side in state.players for card in state._card_set.own_deck(side.phoenixborn.card).cards})
    verbs = ("use", "target", "attach to", "choose", "resolve", "discard spell", "send", "guard with", "hit")
    return [
        *("done", "decline", "accept", "pay", "pass", "end turn", "meditate", "attack phoenixborn", "attack unit"),
        *("continue", "counter", "discard top", "resolve all", "target South", "target North"),
        *("choose 0", "choose 2", "choose wound", "choose natural", "choose extra", "choose South"),
        *(f"{verb} {card}" for verb in ("pick", "discard", "play", "take") for card in cards),
        *(f"{verb} {label}" for verb in verbs for label in labels),
        *(f"block {one} with {other}" for one, other in product(labels[-6:], repeat=2)),
        *(form.format(die) for form in ("pay {}", "use {}", "exhaust {}", "turn {} to power") for die in DICE),
    ]


def twin(state, seat, rng):
    """Swap, in the other seat's last shuffle, two cards that are still in its hand or pile and were never shown."""
    other = state.players[1 - seat]
    earlier, marker, rest = state.record().rpartition(f"chance {NAMES[1 - seat]} pile: ")
    if not marker:
        picks = f"{NAMES[1 - seat]}: pick "
        spare = [card for card in other.pile if card not in other.picked]
        return (other.picked and foxfire.load(rest.replace(picks + other.picked[0], picks + rng.choice(spare)))) or None
    line, _, later = rest.partition("\n")
    order = line.split(", ")
    drawn = len(order) - other.pile_size
    held = [
        index for index in range(drawn) if order[index] in other.hand and order[index] not in str(state.view(seat).log)
    ]
    if not held or not other.pile_size:
        return None
    one, two = rng.choice(held), rng.randrange(drawn, len(order))
    order[one], order[two] = order[two], order[one]
    try:
        return foxfire.load(f"{earlier}{marker}{', '.join(order)}\n{later}")
    except foxfire.RecordError:  # the card that was swapped away is among its secret discards
        return None
