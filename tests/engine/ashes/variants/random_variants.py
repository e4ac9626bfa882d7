"""Seeded random variants of an edition of Ashes, up to the ends of every range."""

from random import Random

from foxfire.duel.dice import DICE
from foxfire.duel.variants import borrowing, numbers, prices

NAMES = ("Ember Hound", "Owl of Ash", "Dragón", "Witch's Cat")
SYMBOLS = [*(die for die in DICE if not die.endswith("basic")), *["basic"] * 12]


def random_variant(box, seed):
    """It changes five cards of two decks, and invents two."""
    rng = Random(seed)
    near = [card for deck in rng.sample(list(box.cards.decks.values()), 2) for card in deck.contents]
    cards = {card.name: random_changes(box, card, rng) for card in rng.sample(near, 5)}
    for name in rng.sample(NAMES, 2):
        model = rng.choice([card for card in near if card.kind != "phoenixborn"])
        cards[name] = {"like": model.name, **random_changes(box, model, rng)}
    return box.variant(f"Random {seed}", cards=cards)


def random_changes(box, card, rng):
    entry, lenders = {}, borrowing.lenders(box.cards)
    if borrowing.names_on(card) and rng.random() < 0.2:
        entry["without"] = [rng.choice(borrowing.names_on(card))]
        card = borrowing.without(card, entry["without"][0])
    for name in sorted(rng.sample(list(lenders), 3)):
        if not borrowing.why_not(card, name, lenders[name]):
            entry.setdefault("abilities", []).append(name)
            card = borrowing.with_ability(card, name, lenders[name])
    for key, number in numbers.numbers_of(card).items():
        if rng.random() < 0.6:
            entry[key] = rng.choice([number.least, number.most, *[rng.randint(number.least, 5)] * 4])
    for key, usual in prices.costs_of(card).items():
        if rng.random() < 0.6:
            action = [rng.choice(["main", "side"])] if usual.main or usual.side else []
            entry[key] = ", ".join([*action, *rng.choices(SYMBOLS, k=rng.randint(prices.fewest_dice(key, usual), 2))])
    return entry
