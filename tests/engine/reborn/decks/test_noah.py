"""The cards of Noah's deck. Each test's name begins with its card."""

import pytest

from tests.engine.reborn.story import (
    END_ROUND,
    IDLE,
    RICH,
    VEIL,
    against,
    asked,
    cast,
    charge,
    choices,
    play,
    story,
    strike,
    units,
    use,
    wounds,
)


def test_noah_redmoon_exhausts_one_unexhausted_enemy_spell_even_with_spell_guard():
    state = story(
        "use Noah",
        phoenixborn=("Noah", None),
        spells=("Purge", "2 Summon Silver Snake, Empower (exhausted)"),
        dice=(RICH, ""),
    )
    assert choices(state) == {"Summon Silver Snake", "Summon Silver Snake #2"}
    assert [spell.exhaustion for spell in play(state, "choose Summon Silver Snake").players[1].spells] == [1, 0, 1]


def test_false_demon_may_hit_an_exhausted_unit_on_arrival():
    state = use(
        "Summon False Demon", "use False Demon", units=("Gilder (exhausted)", "Iron Worker (exhausted), Mist Spirit")
    )
    assert choices(state) == {"Gilder", "Iron Worker"}
    assert play(state, "target Iron Worker").piece("Iron Worker").wounds == 1


def test_masked_wolf_hits_for_2_and_dies_of_1():
    state = story(f"{strike('Masked Wolf', 'Blue Jaguar')}, decline, counter", units=("Masked Wolf", "Blue Jaguar"))
    assert units(state) == ("", "")


def test_sleeping_widow_can_block_as_soon_as_it_arrives():
    line = (
        f"use natural power, target Anchornaut, play Summon Sleeping Widows, {charge('Iron Worker')}, "
        "block Iron Worker with Sleeping Widow, done"
    )
    state = against("Summon Sleeping Widows", line, units=("Iron Worker", "Anchornaut"), dice=("frog", "2 knife"))
    assert units(state) == ("", "Sleeping Widow #2")


def test_bound_soul_takes_an_ally_from_your_own_discard_pile():
    state = cast("Bound Soul", discards=("Anchornaut, Cover", "Iron Worker"))
    assert choices(state) == {"Anchornaut"}
    state = play(state, "take Anchornaut")
    assert (state.hands[0], state.players[0].discard, wounds(state)) == (
        ("Anchornaut",),
        ("Cover", "Bound Soul"),
        (0, 0),
    )


def test_fade_away_destroys_an_ally_at_the_rounds_end_and_then_removes_it():
    state = cast(
        "Fade Away",
        f"attach to Anchornaut, end turn, {END_ROUND}",
        units=("Silver Snake", "Anchornaut"),
        spells=("", "Chant of Revenge"),
    )
    assert (state.players[1].removed, state.players[1].discard, state.players[0].discard) == (
        ("Anchornaut",),
        (),
        ("Fade Away",),
    )
    assert (state.piece("Silver Snake").status, state.piece("Chant of Revenge").status) == (1, 1)


def test_fade_away_sends_a_conjuration_home_despite_reflections():
    state = story(f"{END_ROUND}, resolve Fade Away", units=("Mist Spirit (Reflections in the Water, Fade Away)", ""))
    assert (state.players[0].conjurations.count("Mist Spirit"), state.players[0].removed) == (10, ())


def test_resummon_brings_your_conjuration_back_new_and_it_arrives_again():
    state = use(
        "Resummon",
        units=("False Demon (1 wound, exhausted, 1 charm, Root Armor), Iron Worker", "Silver Snake (exhausted)"),
    )
    assert choices(state) == {"False Demon"}
    state = play(state, "choose False Demon, use False Demon, target Silver Snake")
    assert units(state) == ("Iron Worker, False Demon", "Silver Snake (1 wound, exhausted, 1 status)")
    assert (state.players[0].discard, "charm" in state.players[1].exhausted) == (("Root Armor",), True)


def test_resummon_finds_its_slot_taken_by_widows():
    state = use(
        "Resummon",
        "choose Iron Rhino, play Summon Sleeping Widows",
        units=("Iron Rhino, 7 Mist Spirit", ""),
        hands=("Summon Sleeping Widows", ""),
        dice=("3 knife, mask", ""),
    )
    assert (state.players[0].units[-1].card, "Iron Rhino" in state.players[0].conjurations) == ("Sleeping Widow", True)


def test_resummon_keeps_an_enemys_puppet_theirs_and_on_your_side():
    assert units(use("Resummon", "choose Blood Puppet", units=("their Blood Puppet (1 wound)", ""))) == (
        "their Blood Puppet",
        "",
    )


@pytest.mark.parametrize("attack", [charge("Iron Worker"), strike("Iron Worker", "Gilder")])
def test_shadow_strike_deals_3_to_an_enemy_that_stayed_home(attack):
    state = against(
        "Shadow Strike", f"{attack}, play Shadow Strike", units=("Iron Worker, Iron Rhino, Stormwind Sniper", "Gilder")
    )
    assert choices(state) == {"Iron Rhino"}
    assert play(state, "target Iron Rhino").piece("Iron Rhino").wounds == 3


def test_shadow_strike_is_not_for_the_attacker():
    assert asked(
        story(charge("Iron Worker"), units=("Iron Worker", "Gilder"), hands=("Shadow Strike", ""), dice=(RICH, ""))
    ) == (1, "block")


def test_sleight_of_hand_draws_three_or_what_is_left():
    assert cast("Sleight of Hand").hand_sizes[0] == 3
    state = cast("Sleight of Hand", piles=("Fear", None))
    assert (state.hand_sizes[0], wounds(state)) == (1, (0, 0))


def test_small_sacrifice_hits_your_unit_and_then_may_hit_an_enemy():
    state = use("Small Sacrifice", units=("Mist Spirit", "Gilder"))
    assert choices(state) == {"Mist Spirit"}
    state = play(state, "target Mist Spirit")
    assert (units(state)[0], choices(state)) == ("", {"Gilder", "decline"})
    assert units(play(state, "target Gilder"))[1] == "Gilder (1 wound)"
    assert asked(use("Small Sacrifice", units=("", "Gilder"))) == IDLE


def test_small_sacrifice_with_focus_may_exhaust_two_unexhausted_units_instead():
    board = ("Iron Worker, Anchornaut (exhausted)", "Gilder, Mist Spirit (exhausted)")
    state = use("Small Sacrifice", spells=("2 Small Sacrifice", ""), units=board)
    assert choices(play(state, "accept")) == {"Iron Worker"}
    assert choices(play(state, "accept, target Iron Worker")) == {"Gilder"}
    assert all(
        unit.exhaustion == 1 and not unit.wounds
        for side in play(state, "accept, target Iron Worker, target Gilder").players
        for unit in side.units
    )
    assert units(play(state, "decline, target Anchornaut, target Mist Spirit")) == ("Iron Worker", "Gilder")


def test_small_sacrifice_loses_both_tokens_but_only_the_second_hit_to_golden_veil():
    state = use("Small Sacrifice", spells=("2 Small Sacrifice", ""), units=("Iron Worker", "Gilder"), **VEIL)
    line = "target Iron Worker, target Gilder, play Golden Veil"
    assert units(play(state, f"accept, {line}")) == ("Iron Worker", "Gilder")
    assert units(play(state, f"decline, {line}")) == ("Iron Worker (1 wound)", "Gilder")


def test_stormwind_sniper_may_ambush_either_phoenixborn():
    state = cast("Stormwind Sniper", "use Stormwind Sniper")
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin"}
    assert wounds(play(state, "target Coal")) == (0, 1)


def test_summon_false_demon_brings_one_while_there_is_a_copy():
    assert units(use("Summon False Demon"))[0] == "False Demon"
    assert asked(use("Summon False Demon", units=("2 False Demon", ""))) == IDLE


@pytest.mark.parametrize(
    ("copies", "face", "sides"), [(1, "power", 0), (2, "class", 0), (2, "power", 1), (3, "power", 1)]
)
def test_summon_masked_wolf_with_focus_gives_a_side_action_for_a_power_face(copies, face, sides):
    state = use(
        "Summon Masked Wolf",
        f"pay illusion {face}",
        spells=(f"{copies} Summon Masked Wolf", ""),
        dice=("illusion class, illusion power", ""),
    )
    assert (units(state)[0], state.sides_left, state.main_left) == ("Masked Wolf", sides, True)


def test_summon_sleeping_widows_brings_two_but_not_the_widow_that_just_died():
    line = "use natural power, target Sleeping Widow, play Summon Sleeping Widows"
    facts = {"phoenixborn": (None, "Noah"), "dice": ("frog", "2 knife")}
    assert len(against("Summon Sleeping Widows", line, units=("", "Sleeping Widow"), **facts).players[1].units) == 2
    north = against("Summon Sleeping Widows", line, units=("", "5 Sleeping Widow"), **facts).players[1]
    assert (len(north.units), north.conjurations.count("Sleeping Widow")) == (5, 1)
