"""The cards' numbers, costs and decks, against core-set.txt: the facts as ashes.live lists them."""

import csv
from pathlib import Path

import pytest

from foxfire import ashes

ROWS = list(csv.DictReader(Path(__file__).with_name("core-set.txt").read_text("utf-8").splitlines(), delimiter="|"))


def price(cost):
    words = [name for name in ("main", "side", "exhaust", "discard") if getattr(cost, name)]
    return " ".join(sorted([*words, *(symbol.replace(" ", ":") for symbol in cost.dice)]))


def test_the_set_is_whole():
    assert sorted(card.key for card in ashes.CARDS.values()) == sorted(row["key"] for row in ROWS)
    assert (len(ashes.CARDS), len(ashes.RULES)) == (78, 85 + 78)
    assert sum(len(deck.cards) + len(deck.conjurations) for deck in ashes.DECKS.values()) == 241
    assert all(deck.problems() == () for deck in ashes.DECKS.values())


@pytest.mark.parametrize("row", ROWS, ids=lambda row: row["key"])
def test_a_card_has_its_printed_facts(row):
    card, deck = ashes.card(row["key"]), ashes.DECKS[row["deck"].rstrip("*")]
    numbers = (card.attack, card.life, card.recover, card.battlefield, card.spellboard, card.limit)
    assert " ".join("X" if number is None else str(number) for number in numbers) == row["values"]
    assert (card.kind, price(card.cost), card.reborn) == (row["kind"], row["cost"], row["reborn"])
    assert (card.unique_to.key if card.unique_to else "") == row["unique"]
    assert card in (deck.phoenixborn, *deck.cards, *deck.conjurations)
    assert (card in deck.first_five) == row["deck"].endswith("*")
    listed = [
        ability for ability in card.abilities if ability.name or (ability.timing != "played" and price(ability.cost))
    ]
    assert (
        ", ".join(f"{ability.name}<{price(ability.cost)}>" + "!" * ability.inexhaustible for ability in listed)
        == row["abilities"]
    )
    assert ("Reborn" in ashes.RULES[card.rule].statement) == (row["reborn"] != "same")
