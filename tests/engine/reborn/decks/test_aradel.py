"""The cards of Aradel's deck. Each test's name begins with its card."""

import pytest

from tests.engine.reborn.story import (
    END_ROUND,
    IDLE,
    VEIL,
    asked,
    cast,
    cast_into,
    charge,
    choices,
    play,
    refused,
    story,
    strike,
    units,
    use,
    wounds,
    zap,
)


def test_aradel_summergaard_deals_2_to_any_unit_and_is_exhausted():
    state = story("use Aradel", units=("Gilder", "Iron Rhino"), dice=("natural class", ""))
    assert choices(state) == {"Gilder", "Iron Rhino"}
    state = play(state, "target Iron Rhino")
    assert units(state) == ("Gilder", "Iron Rhino (2 wounds)")
    assert (state.piece("Aradel").exhaustion, state.sides_left, state.main_left) == (1, 0, True)


def test_blue_jaguar_keeps_an_enemy_from_blocking_any_attacker_for_one_turn():
    state = story(
        f"{charge('Blue Jaguar', 'Iron Worker')}, use Blue Jaguar",
        units=("Blue Jaguar, Iron Worker, Anchornaut", "Gilder, Masked Wolf"),
    )
    assert choices(state) == {"Gilder", "Masked Wolf"}
    state = play(state, "target Gilder")
    assert choices(state) == {"Blue Jaguar with Masked Wolf", "Iron Worker with Masked Wolf", "done"}
    state = play(state, f"done, resolve all, end turn, pass, end turn, {charge('Anchornaut')}")
    assert "block Anchornaut with Gilder" in state.legal_moves()


def test_blue_jaguar_stops_a_guard_but_not_the_attacked_units_counter():
    gaze = f"{strike('Blue Jaguar', 'Iron Worker')}, use Blue Jaguar, target"
    board = ("Blue Jaguar", "Iron Worker, Gilder")
    assert choices(story(f"{gaze} Gilder", units=board)) == {"with Coal Roarkwin", "decline"}
    assert units(story(f"{gaze} Iron Worker, decline, counter", units=board)) == (
        "",
        "Iron Worker (1 wound, exhausted), Gilder",
    )


def test_blue_jaguar_gazes_only_if_it_attacks_and_its_player_wishes():
    board = ("Blue Jaguar, Iron Worker", "Gilder")
    assert asked(story(charge("Iron Worker"), units=board)) == (1, "block")
    assert asked(story(f"{charge('Blue Jaguar')}, decline", units=board)) == (1, "block")


def test_blue_jaguar_can_be_answered_by_golden_veil_and_the_attack_goes_on():
    state = story(
        f"{charge('Blue Jaguar')}, use Blue Jaguar, target Gilder, play Golden Veil",
        units=("Blue Jaguar", "Gilder"),
        **VEIL,
    )
    assert "block Blue Jaguar with Gilder" in state.legal_moves()


def test_butterfly_monk_mends_any_other_unit_or_phoenixborn_even_when_exhausted():
    state = zap(
        "Butterfly Monk",
        "use Butterfly Monk",
        phoenixborn=(None, "Coal (2 wounds)"),
        units=("Gilder (1 wound)", "Butterfly Monk (exhausted)"),
    )
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin", "Gilder"}
    assert wounds(play(state, "target Coal")) == (0, 1)
    assert units(play(state, "target Gilder")) == ("Gilder", "")


def test_butterfly_monk_guards_and_its_counter_lands_although_it_dies():
    state = story(
        f"{strike('Iron Worker', 'Mist Spirit')}, guard with Butterfly Monk, decline",
        units=("Iron Worker", "Mist Spirit, Butterfly Monk"),
    )
    assert units(state) == ("Iron Worker (1 wound, exhausted)", "Mist Spirit")


def test_mist_spirit_hits_for_1_and_dies_of_1():
    assert wounds(story(charge("Mist Spirit"), units=("Mist Spirit", ""))) == (0, 1)
    assert zap("Mist Spirit", units=("Mist Spirit", "")).players[0].conjurations.count("Mist Spirit") == 10


def test_massive_growth_needs_a_present_attack_of_2_or_less():
    state = cast(
        "Massive Growth",
        units=("Iron Worker, Blood Archer, Hammer Knight (1 charm)", "Gilder, Silver Snake (3 status)"),
    )
    assert choices(state) == {"to Iron Worker", "to Hammer Knight", "to Gilder"}
    worker = play(state, "attach to Iron Worker").piece("Iron Worker")
    assert (worker.attack, worker.life, worker.recover) == (6, 6, 1)


def test_massive_growth_leaves_after_recovery_and_can_take_its_unit_with_it():
    state = story(
        END_ROUND, units=("Blood Shaman (2 wounds, Massive Growth)", "Living Doll (4 wounds, Massive Growth)")
    )
    assert units(state) == ("Blood Shaman (1 wound)", "")
    assert sorted(state.players[1].discard) == ["Living Doll", "Massive Growth"]


def test_massive_growth_guards_itself_and_not_its_unit():
    state = cast("Steady Gaze", "target Gilder", units=("", "Gilder (Massive Growth)"))
    assert state.piece("Gilder").exhaustion == 2


def test_mist_typhoon_hits_each_enemy_unit_and_may_draw():
    state = cast("Mist Typhoon", "resolve all", units=("Gilder", "Iron Worker, Mist Spirit"))
    assert (units(state), wounds(state)) == (("Gilder", "Iron Worker (1 wound)"), (0, 0))
    assert [play(state, move).hand_sizes[0] for move in ("accept", "decline")] == [1, 0]


def test_mist_typhoon_gives_golden_veil_no_chance():
    assert asked(cast_into("Mist Typhoon", "Golden Veil", units=("", "Iron Worker"))) == (0, "may")


def test_out_of_the_mist_counts_your_units_and_may_draw():
    state = cast(
        "Out of the Mist", "target Iron Rhino, accept", units=("2 Mist Spirit, Gilder (exhausted)", "Iron Rhino")
    )
    assert (state.piece("Iron Rhino").wounds, state.hand_sizes[0], state.main_left) == (3, 1, True)


def test_out_of_the_mist_draws_with_no_unit_but_not_after_golden_veil():
    assert cast("Out of the Mist", "target Gilder, accept", units=("", "Gilder")).hand_sizes[0] == 1
    state = cast_into(
        "Out of the Mist", "Golden Veil", "target Gilder, play Golden Veil", units=("Mist Spirit", "Gilder")
    )
    assert (asked(state), state.hand_sizes[0], units(state)[1]) == (IDLE, 0, "Gilder")


def test_reflections_in_the_water_takes_all_abilities_but_leaves_bonuses():
    state = cast("Reflections in the Water", "attach to Gilder", units=("", "Gilder (Root Armor)"))
    assert (state.piece("Gilder").abilities, state.piece("Gilder").life) == ((), 3)
    state = zap("Gilder", units=("Iron Worker", "Gilder (2 wounds, Root Armor, Reflections in the Water)"))
    assert (asked(state), units(state)[1]) == (IDLE, "")


def test_reflections_in_the_water_stops_an_activated_ability_and_undying():
    state = story("", units=("Blood Archer (Reflections in the Water)", ""))
    assert refused(state, "use Blood Archer") == "ASHR-CARD-REFLECTIONS-IN-THE-WATER"
    state = zap("Anchornaut", units=("", "Anchornaut (1 wound, Undying Heart, Reflections in the Water)"))
    assert "Anchornaut" in state.players[1].discard


def test_reflections_in_the_water_silences_a_puppet_for_that_round_and_goes_to_its_owner():
    state = story(END_ROUND, units=("Blood Puppet (their Reflections in the Water)", ""))
    assert (wounds(state), units(state)[0], state.players[1].discard) == (
        (0, 0),
        "Blood Puppet",
        ("Reflections in the Water",),
    )


def test_root_armor_takes_1_off_every_hit_even_when_its_unit_is_exhausted():
    state = zap("Gilder", "use Aradel, target Gilder", sides_left=2, units=("", "Gilder (exhausted, Root Armor)"))
    assert (state.piece("Gilder").wounds, state.piece("Gilder").life) == (1, 3)


def test_root_armor_softens_a_counter_and_two_copies_add_up():
    line = f"{charge('Iron Worker')}, block Iron Worker with Hammer Knight, done"
    worker = story(line, units=("Iron Worker (2 Root Armor)", "Hammer Knight")).piece("Iron Worker")
    assert (worker.wounds, worker.life) == (1, 4)


def test_shifting_mist_turns_two_different_dice():
    state = use("Shifting Mist", "turn natural basic to power", dice=("natural basic, 2 illusion basic", ""))
    assert "turn natural power to class" not in state.legal_moves()
    state = play(state, "turn illusion basic to class")
    assert state.legal_moves() == ("done",)
    assert set(state.players[0].dice) == {"natural power", "illusion class", "illusion basic"}


def test_steady_gaze_adds_two_tokens_to_any_unit():
    state = cast("Steady Gaze", units=("Gilder", "Iron Worker (exhausted)"))
    assert choices(state) == {"Gilder", "Iron Worker"}
    assert play(state, "target Iron Worker").piece("Iron Worker").exhaustion == 3


def test_summon_blue_jaguar_brings_one_while_there_is_a_copy():
    assert units(use("Summon Blue Jaguar"))[0] == "Blue Jaguar"
    assert len(use("Summon Blue Jaguar", units=("2 Blue Jaguar", "")).players[0].units) == 2


def test_summon_butterfly_monk_needs_a_power_face():
    assert units(use("Summon Butterfly Monk"))[0] == "Butterfly Monk"
    state = story("", spells=("Summon Butterfly Monk", ""), dice=("2 natural class", ""))
    assert refused(state, "use Summon Butterfly Monk") == "ASH-COST"


@pytest.mark.parametrize(
    ("way", "there", "spirits", "dice"), [("normal", 1, 2, 9), ("extra", 1, 3, 8), ("extra", 7, 8, 8)]
)
def test_summon_mist_spirit_brings_a_second_for_one_more_die_if_there_is_room(way, there, spirits, dice):
    south = use("Summon Mist Spirit", f"choose {way}", units=(f"{there} Mist Spirit", "")).players[0]
    assert (len(south.units), len(south.dice)) == (spirits, dice)
