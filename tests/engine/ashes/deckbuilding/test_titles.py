"""Titles and bylines are not cards, and a misspelt card is not a title."""

from collections import Counter
from pathlib import Path

import pytest

from foxfire import ashes
from tests.engine.ashes.deckbuilding.test_deck_lists import CARDS, DECK, HEAD, problems, typed

SAMPLES = Path(__file__).parents[3] / "samples" / "decks"
EXPORT_HEAD = "Phoenixborn: " + HEAD
TITLES = [
    *("Nicks and Hammer Knights", "Coal: Rhino rush", "Jessa 3.0", "Coal 2", "Coal v2", "Hammer Knights"),
    *("Molten Gold", "Hammer Knight 2.0", "3 Little Pigs", "Worlds 2016", "Rhinos 2", "Fear & Loathing"),
    *("Iron Workers, unite!", "Aradel / Noah killer", "Coal - budget", "Round 2: the revenge", "100 Blades of Doom"),
    *("Rhino rush by Ada", "Natural selection", "Coal + Rhinos = win", "Stand by me"),
    *("Dice hoarder", "Phoenixborn rising"),
]


@pytest.mark.parametrize(
    ("name", "title", "card"),
    [
        ("title-names-a-card", "Nicks and Hammer Knights", "Hammer Knight"),
        ("title-with-colon", "Coal: Rhino rush", "Summon Iron Rhino"),
        ("title-with-number", "Jessa 3.0", "Summon Iron Rhino"),
    ],
)
def test_the_sample_lists_are_read(name, title, card):
    deck = ashes.read_deck((SAMPLES / f"{name}.txt").read_text(encoding="utf-8"))
    assert (deck.name, deck.phoenixborn, deck.cards.count(card)) == (title, "Coal Roarkwin", 3)


@pytest.mark.parametrize("title", TITLES)
def test_a_title_is_the_decks_name(title):
    for head in (HEAD, EXPORT_HEAD, "by Ada\n\n" + HEAD, "My best so far\n" + EXPORT_HEAD):
        deck = ashes.read_deck(typed(head=f"{title}\n{head}"))
        assert (deck, deck.name) == (DECK, title)


@pytest.mark.parametrize("title", ["Nicks and Hammer Knights", "Coal: Rhino rush", "Jessa 3.0", "Worlds 2016"])
def test_an_unfinished_deck_keeps_its_title(title):
    text = typed(head=f"{title}\n{HEAD}", Final_Cry=0)
    assert problems(text) == [("ASH-DECK", "A deck has 30 cards, and this has 29.")]


@pytest.mark.parametrize(
    "byline",
    ["by Ada", "Deck designed by Ada and Noah.", "(built by Coal4ever)", "Designer: Ada", "Version: 2", "Updated 3/4"],
)
def test_a_byline_is_passed_over_wherever_it_stands(byline):
    lines = typed(head="Rhino rush\n" + HEAD).splitlines()
    for place in (0, 1, 2, 3, len(lines)):
        deck = ashes.read_deck("\n".join([*lines[:place], byline, *lines[place:]]))
        assert (deck, deck.name) == (DECK, "Rhino rush")


@pytest.mark.parametrize("title", ["Coal 2.0", "Coal: Rhino rush", "Rhino rush: Coal"])
def test_a_title_may_be_all_that_names_the_phoenixborn(title):
    assert ashes.read_deck(typed(head=HEAD.replace("Coal", title))) == DECK


@pytest.mark.parametrize("first", ["1 Final Cyr", "Final Cyr x1", "Final Cyr", "1x Fnl Cr", "1 Fire Archer"])
@pytest.mark.parametrize("title", ["", "Rhino rush\n"])
def test_a_misspelt_card_on_the_first_line_is_reported(first, title):
    cards = typed(head="", Final_Cry=0)
    for text in (f"{title}{first}\n{cards}\n{HEAD}", f"{title}{first}\n{EXPORT_HEAD}{cards}"):
        [(_, told)] = problems(text)
        assert told.startswith(f"Line {2 if title else 1}: ")


def test_an_unknown_card_is_reported_at_the_top_of_a_list_with_no_counts():
    cards = list(Counter(CARDS).elements())
    [(_, told)] = problems("\n".join(["Fire Archer", *cards[1:], HEAD]))
    assert "'Fire Archer' is not a card" in told


@pytest.mark.parametrize(
    ("first", "cause"), [("Protect", "this has 31"), ("1 Protect", "this has 31"), ("2x Fire Archer", "is not a card")]
)
def test_a_card_too_many_on_the_first_line_is_no_title(first, cause):
    [(_, told)] = problems(f"{first}\n{typed(head='')}\n{HEAD}")
    assert cause in told
