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
    assert state.piece("Iron Rhino").wounds == 3
    assert "That is a guess" in notes[0]


def test_a_move_keeps_its_target_when_the_other_side_gets_a_card_of_that_name():
    state, _ = edited(BLAST, South_units_1="Iron Worker")
    assert [len(side.units) for side in state.players] == [1, 0]


def test_a_move_follows_a_swapped_card_whose_old_name_is_still_on_the_table():
    base = ashes.position(units=("Iron Worker", "Iron Worker"), dice=("natural class", ""))
    base = base.play("use Aradel Summergaard", "pay", "target Iron Worker #2")
    state, _ = edited(base, North_units_1="Iron Rhino")
    assert (state.piece("Iron Rhino").wounds, state.piece("Iron Worker").wounds) == (2, 0)
    state, _ = edited(base, South_units_1="Iron Rhino")
    assert (state.piece("Iron Rhino").wounds, state.players[1].units) == (0, ())


def test_a_move_is_not_turned_on_a_namesake_of_a_card_that_was_taken_out():
    state, [note] = edited(BLAST, North_units_1="", North_units_2="Iron Worker")
    assert state.piece("Iron Worker").wounds == 0
    assert "no longer there" in note


def test_a_card_swapped_in_one_hand_is_played_from_that_hand_alone():
    base = ashes.position(hands=("Iron Worker", "Iron Worker"), dice=("2 natural class", "2 natural class"))
    base = base.play("play Iron Worker", "pay", "end turn", "play Iron Worker", "pay")
    state, _ = edited(base, North_hand_1="Anchornaut")
    assert [side.units[0].card for side in state.players] == ["Iron Worker", "Anchornaut"]


def fields(base, **answers):
    answers = {name.replace("_", " "): value for name, value in answers.items()}
    sheet = judge("ashes", "position", answers, base.record())
    return {field["name"]: field for section in sheet["sections"] for field in section["fields"]}


def test_taking_out_an_added_card_leaves_those_added_after_it():
    added = {"South_units_1": "", "South_units_2": "Gilder", "South_units_3": "Iron Rhino", "South_units_1_wounds": 1}
    state, _ = edited(BLAST, **added)
    assert [(unit.card, unit.wounds) for unit in state.players[0].units] == [("Gilder", 0), ("Iron Rhino", 0)]
    labels = [field["label"] for name, field in fields(BLAST, **added).items() if name[:-1] == "South units "]
    assert labels == ["Unit 1", "Unit 2", "Add a unit"]


def test_a_position_stays_under_its_own_rules():
    old = foxfire.game("ashes", version="").position(units=("", "Iron Worker")).play("pass", "end turn")
    assert edited(old, North_units_1="Gilder")[0].rule_set.version == ""
    assert foxfire.load(fields(old)["present"]["base"]).rule_set.version == ""


def test_copies_are_labelled_as_on_the_table():
    base = ashes.position(units=("", "3 Masked Wolf"))
    labels = [fields(base)[f"North units {number} wounds"]["label"] for number in (1, 2, 3)]
    assert labels == ["Masked Wolf: wounds", "Masked Wolf #2: wounds", "Masked Wolf #3: wounds"]
    assert fields(base)["North units 3"]["label"] == "Unit 3 (Masked Wolf #3)"
    assert fields(base, South_units_1="Masked Wolf")["North units 3 wounds"]["label"] == "Masked Wolf #4: wounds"


def test_the_form_says_that_it_is_behind_the_table_and_offers_to_catch_up():
    asked = fields(BLAST)
    assert "before the last 3 moves" in asked["how far back"]["label"]
    present = foxfire.load(asked["present"]["base"])
    assert (present.players[1].units, present.players[1].discard, present.sides_left) == ((), ("Iron Worker",), 0)
    assert "how far back" not in fields(present)
    assert "present" not in fields(ashes.position(dice=("natural class", "")).play("meditate"))


@pytest.mark.parametrize("seed", range(4))
def test_a_change_that_touches_no_move_repeats_the_turn_on_the_same_cards(seed):
    """In a long game, copies are not numbered as they would be if they were laid out afresh."""
    keys, rng = list(ashes.DECKS), Random(seed)
    state, bot = ashes.new_game(seed, decks=(keys[seed], keys[seed])), ashes.bot("casual", seed)
    while state.round < 4 and not state.is_over:
        state = state.play(bot.choose(state.view(state.to_act)))
        if state.round > 1 and state.phase == "turns" and rng.random() < 0.1:
            asked = fields(state)
            changed, _ = edited(state, North_discards=f"{asked['North discards']['value']} ")
            assert units_of(changed) == units_of(state)


def units_of(state):
    return [[(unit.card, unit.wounds, unit.exhaustion) for unit in side.units] for side in state.players]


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
