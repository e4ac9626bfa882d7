"""Positions, decks and names."""

from pathlib import Path

import pytest

import foxfire
from foxfire import ashes

COAL = ashes.DECKS["coal"]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"units": ("9 Mist Spirit", "")}, "9 units, and Aradel Summergaard has room for 8"),
        ({"spells": ("Purge, Empower, Strengthen, Hypnotize, Abundance", "")}, "5 different spells"),
        ({"hands": ("2 Fear", ""), "discards": ("2 Fear", "")}, "4 copies of Fear"),
        ({"units": ("2 Seaside Raven", "their Seaside Raven")}, "South owns 3 copies of Seaside Raven"),
        ({"dice": ("", "6 leaf"), "exhausted": ("", "5 charm")}, "North has 11 dice"),
        ({"units": ("Fear", "")}, "place for a unit"),
        ({"units": ("Gilder (Purge)", "")}, "place for an alteration"),
        ({"hands": ("Gilder", "")}, "Gilder is a conjuration"),
        ({"conjurations": ("Fear", "")}, "Fear is not a conjuration"),
        ({"units": ("Gilder (2 wounds)", "")}, "already be destroyed"),
        ({"units": ("Butterfly Monk", "")}, "X is the number of Summon Butterfly Monk"),
        ({"spells": ("Protect", "")}, r"Protect \(3 status\)"),
        ({"spells": ("Purge (Root Armor)", "")}, "cannot carry an alteration"),
        ({"phoenixborn": ("Coal, Noah", None)}, "only one"),
        ({"units": ("Gilder (Root Armor (exhausted))", "")}, "brackets"),
        ({"hands": ("Iron Wroker", "")}, "Did you mean Iron Worker"),
        ({"dice": ("natural", "")}, "with its face"),
        ({"hands": "Fear"}, "must be a pair"),
        ({"hands": ("101 Fear", "")}, "more than 100"),
        ({"hands": ("Fear, " * 400, "")}, "2,000"),
        ({"phase": "attack"}, "phase must be"),
        ({"main_left": 2}, "True or False"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(facts, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        ashes.position(**facts)


def test_a_position_fills_in_the_rest():
    south, north = ashes.position(units=("2 Mist Spirit (1 charm)", "Gilder"), dice=("3 frog", "")).players
    assert (len(south.exhausted), south.pile_size, south.conjuration_size) == (5, 10, 18)
    assert (north.exhausted, north.conjurations) == (COAL.dice, ("Gilder",) * 4 + ("Iron Rhino",) * 5)


def test_spellings_of_one_position_are_equal():
    one = ashes.position(hands=("Fear, Seal, Fear", ""), units=("Gilder (1 wound, exhausted)", ""), dice=("frog", ""))
    assert one == ashes.position(
        hands=(["seal", "2x fear"], None), units=("GILDER(1 exhaustion,wound)", ""), dice=("Natural Power", "")
    )


@pytest.mark.parametrize(
    ("typed", "move"),
    [
        ("use mist spirit 2", "use Mist Spirit #2"),
        ("target coal", "target Coal Roarkwin"),
        ("play chant-of-revenge", "play Chant of Revenge"),
        ("use frog", "use natural power"),
        ("turn leaf to frog", "turn natural class to power"),
        ("hit three eyed owl#1", "hit Three-Eyed Owl"),
    ],
)
def test_moves_are_read_as_people_type_them(typed, move):
    assert ashes.position().read_move(typed) == move


def test_a_deck_reports_every_problem_with_its_rule():
    deck = ashes.Deck("Coal", {"Iron Worker": 4, "Fear": 1, "Gilder": 1}, "9 natural")
    assert sorted(problem.rule for problem in deck.problems()) == ["ASH-CONJPILE", *["ASH-DECK"] * 3, "ASH-DICEPOOL"]
    with pytest.raises(foxfire.PositionError, match=r"North's deck.*unique to Jessa.*10 dice"):
        ashes.new_game(decks=("coal", deck))


def test_a_built_deck_plays_and_its_record_holds_it_in_full():
    cards = [card for card in COAL.cards if card != "Protect"] + ["Summon Gilder", "Summon Sleeping Widows", "Seal"]
    deck = ashes.Deck("Coal", cards, "4 natural, 3 ceremonial, 3 charm", name="Mine")
    assert deck.conjurations == ("Gilder",) * 5 + ("Iron Rhino",) * 5 + ("Sleeping Widow",) * 6
    state = ashes.new_game(1, decks=(deck, "saria")).play("pick Seal")
    assert "Summon Sleeping Widows" in state.record()
    assert foxfire.load(state.record().upper()) == state


def test_the_sample_record_still_plays_to_the_same_end():
    state = foxfire.load((Path(__file__).parents[3] / "samples/record-1-ashes.txt").read_text("utf-8"))
    assert state.is_over
    assert state.rule_set.new_game(state.seed, decks=("jessa", "maeoni")).play(*state.moves) == state
