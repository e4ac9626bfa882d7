"""The referee's form for Ashes, and the choice of decks."""

from random import Random

import pytest

import foxfire
from foxfire import ashes
from foxfire.teaching.api.games import new_game, options_of
from foxfire.teaching.api.referee import judge

BLAST = ashes.position(units=("", "Iron Worker"), dice=("natural class", "")).play(
    "use Aradel Summergaard", "pay", "target Iron Worker"
)


def edited(base, **answers):
    sheet = judge(
        "ashes", "position", {name.replace("_", " "): value for name, value in answers.items()}, base.record()
    )
    assert sheet["error"] is None
    return foxfire.load(sheet["record"]), sheet["notes"]


def test_an_untouched_form_gives_the_game_back():
    assert edited(BLAST) == (BLAST, [])


def test_a_swapped_card_takes_the_old_ones_part_in_the_moves():
    state, notes = edited(BLAST, North_units_1="Iron Rhino", North_units_1_wounds=1)
    assert (state.piece("Iron Rhino").wounds, notes) == (3, [])


def test_an_alteration_changes_the_outcome():
    state, _ = edited(BLAST, North_units_1_alterations_1="Root Armor")
    assert (state.piece("Iron Worker").wounds, state.piece("Iron Worker").life) == (2, 4)


def test_moves_that_no_longer_fit_are_dropped_with_the_reason():
    state, [note] = edited(BLAST, South_natural_class=0, South_charm_power=2)
    assert (state.moves, state.players[0].dice) == ((), ("charm power", "charm power"))
    assert "short of 1 natural class" in note


def test_cards_are_added_and_taken_out():
    state, _ = edited(BLAST, North_units_1="", North_units_2="Gilder", South_hand_1="Fear", North_piles="2 Seal\nPurge")
    assert [unit.card for unit in state.players[1].units] == ["Gilder"]
    assert (state.hands[0], state.players[1].pile) == (("Fear",), ("Purge", "Seal", "Seal"))


def test_an_impossible_position_names_its_cause_and_keeps_its_fields():
    sheet = judge("ashes", "position", {"North units 1 wounds": 2}, BLAST.record())
    assert "already be destroyed" in sheet["error"]
    assert sheet["sections"][-1]["title"] == "The turn"


@pytest.mark.parametrize("seed", range(6))
def test_a_game_in_progress_is_changed_and_otherwise_stays_as_it_was(seed):
    keys, rng = list(ashes.DECKS), Random(seed)
    state = ashes.new_game(seed, decks=(keys[seed], keys[seed - 1]))
    while not (state.round > 2 and state.question.kind == "turn" and state.main_left and state.sides_left):
        state = state.play(rng.choice(state.legal_moves()))
    changed, notes = edited(state, South_phoenixborn_1_exhaustion=5)

    def facts(side):
        cards = [(piece.card, piece.wounds, piece.life, piece.exhaustion) for piece in (*side.units, *side.spells)]
        return cards, side.dice, side.exhausted, side.hand, side.pile, side.discard, side.conjurations

    assert list(map(facts, changed.players)) == list(map(facts, state.players))
    assert (changed.players[0].phoenixborn.exhaustion, changed.turn, changed.round, notes) == (5, state.turn, 3, [])


def test_a_game_starts_with_a_boxed_deck_and_a_pasted_one():
    own = str(ashes.DECKS["noah"]).replace("Fade Away", "Iron Worker")
    state = foxfire.load(new_game("ashes", {"south": "saria", "north": "list", "north list": own}))
    assert [side.phoenixborn.card for side in state.players] == ["Saria Guideman", "Noah Redmoon"]
    assert state.players[1].pile.count("Iron Worker") == 3


def test_the_problems_of_both_lists_are_told():
    error = options_of("ashes", {"south": "list", "south list": "Coal", "north": "list", "north list": "3 Faer"})[
        "error"
    ]
    assert "South's deck: A deck has 30 cards, and this has 0." in error
    assert "North's deck: The list names no Phoenixborn" in error
