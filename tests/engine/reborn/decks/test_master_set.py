"""What is printed on each card, and what is in each deck, against a list that was made from the sources."""

from collections import Counter
from pathlib import Path

import pytest

from foxfire import reborn

CARDS, PRINTED_IN_2021, DECKS = (
    [line.split(" | ") for line in part.splitlines()[1:]]
    for part in Path(__file__).with_name("master-set.txt").read_text().split("\n\n")
)


def symbols(cost):
    parts = [part for part in ("main", "side", "exhaust") if getattr(cost, part)]
    return ", ".join(sorted([*parts, *["discard"] * cost.discard, *cost.dice]))


def printed(card):
    values = ()
    if card.kind == "phoenixborn":
        values = card.life, card.battlefield, card.spellboard
    elif card.is_unit:
        values = "X" if card.attack is None else card.attack, card.life, card.recover
    elif card.kind == "alteration":
        values = card.attack or 0, card.life or 0, card.recover
    return [
        *(card.name, card.kind, symbols(card.cost), "/".join(map(str, values)), str(card.limit or "")),
        "".join(symbols(ability.cost) for ability in card.abilities if ability.timing != "played"),
        ", ".join(sorted(ability.name + "*" * ability.inexhaustible for ability in card.abilities if ability.name)),
        *(card.unique_to or "", card.first_edition),
    ]


def counts(items):
    return ", ".join(f"{count} {item}" for item, count in sorted(Counter(items).items()))


def test_each_card_has_its_costs_values_and_abilities():
    assert [printed(card) for card in sorted(reborn.CARDS.values())] == sorted(CARDS)


def test_the_two_cards_of_2021_have_theirs():
    assert [printed(reborn.printing(False).read_card(name)) for name, *_ in PRINTED_IN_2021] == PRINTED_IN_2021


@pytest.mark.parametrize("row", DECKS, ids=lambda row: row[0])
def test_each_deck_is_as_boxed(row):
    key, phoenixborn, dice, cards, conjurations, first_five = row
    deck = reborn.DECKS[key]
    assert (deck.phoenixborn, counts(deck.dice), counts(deck.conjurations)) == (phoenixborn, dice, conjurations)
    assert sorted(deck.cards) == sorted(cards.split(", ") * 3)
    assert sorted(deck.first_five) == first_five.split(", ")
    assert not deck.problems()
