"""The cards of Jessa's deck. Each test's name begins with its card."""

import pytest

from tests.engine.reborn.story import (
    END_ROUND,
    IDLE,
    RICH,
    VEIL,
    against,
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

HURT = ("Aradel (3 wounds)", None)


@pytest.mark.parametrize("board", [("Mist Spirit", ""), ("", "Mist Spirit")])
def test_jessa_na_ni_may_pay_to_hit_a_phoenixborn_when_any_unit_dies(board):
    state = zap("Mist Spirit", "use Jessa", phoenixborn=("Jessa", None), units=board)
    assert choices(state) == {"Jessa Na Ni", "Coal Roarkwin"}
    state = play(state, "target Coal")
    assert (wounds(state), len(state.players[0].dice), state.players[0].reacted) == ((0, 1), 8, False)


@pytest.mark.parametrize(("jessa", "dice"), [("Jessa (exhausted)", RICH), ("Jessa", "frog")])
def test_jessa_na_ni_cannot_scream_exhausted_or_without_a_die(jessa, dice):
    assert asked(zap("Mist Spirit", phoenixborn=(jessa, None), units=("", "Mist Spirit"), dice=(dice, ""))) == IDLE


@pytest.mark.parametrize(("marks", "taken"), [("", 1), (" (exhausted)", 1), (" (2 exhaustion)", 0)])
def test_blood_puppet_curses_its_controller_unless_still_exhausted(marks, taken):
    assert wounds(story(END_ROUND, units=("", f"their Blood Puppet{marks}"))) == (0, taken)


def test_blood_puppet_is_hurt_by_its_controller_and_goes_home_to_its_owner():
    state = story("use Blood Puppet", units=("their Blood Puppet", ""), dice=("2 natural basic", ""), sides_left=2)
    assert units(state)[0] == "their Blood Puppet (1 wound)"
    state = play(state, "use Blood Puppet")
    assert [side.conjurations.count("Blood Puppet") for side in state.players] == [0, 5]


def test_blood_archer_takes_a_wound_to_shoot_and_stays_unexhausted():
    state = story("use Blood Archer, target Gilder", units=("Blood Archer (Root Armor)", "Gilder"))
    assert units(state) == ("Blood Archer (1 wound, Root Armor)", "Gilder (1 wound)")
    assert refused(story("", units=("Blood Archer (exhausted)", "")), "use Blood Archer") == "ASHR-EXHAUST"


def test_blood_archer_keeps_its_wound_if_golden_veil_stops_the_shot():
    state = story("use Blood Archer, target Gilder, play Golden Veil", units=("Blood Archer", "Gilder"), **VEIL)
    assert units(state) == ("Blood Archer (1 wound)", "Gilder")


@pytest.mark.parametrize(("before", "after"), [(3, 2), (0, 0)])
def test_blood_shaman_heals_and_raises_a_die_when_your_own_magic_kills_it(before, after):
    state = zap(
        "Blood Shaman",
        "use Blood Shaman, choose charm class",
        phoenixborn=(f"Aradel ({before} wounds)" if before else None, None),
        units=("Blood Shaman (1 wound, exhausted)", ""),
        dice=("frog, charm class", ""),
    )
    assert (wounds(state)[0], state.players[0].dice) == (after, ("charm power",))


def test_blood_shaman_answers_a_moved_wound_and_an_enemys_fade_away():
    line = "target South, choose Gilder, choose wound, choose Blood Shaman"
    assert (
        "use Blood Shaman"
        in cast("Transfer", line, units=("Gilder (1 wound), Blood Shaman (1 wound)", "")).legal_moves()
    )
    assert (
        wounds(story(f"{END_ROUND}, use Blood Shaman", phoenixborn=HURT, units=("Blood Shaman (their Fade Away)", "")))[
            0
        ]
        == 2
    )


def test_blood_shaman_does_not_answer_the_enemy_a_counter_or_a_lost_bonus():
    assert asked(zap("Blood Shaman", units=("", "Blood Shaman (1 wound)"))) == IDLE
    state = story(f"{strike('Blood Shaman', 'Iron Worker')}, decline, counter", units=("Blood Shaman", "Iron Worker"))
    assert (asked(state), units(state)[0]) == (IDLE, "")
    state = use(
        "Cut the Strings",
        "choose Iron Rhino, target Root Armor",
        units=("Iron Rhino, Blood Shaman (2 wounds, Root Armor)", ""),
    )
    assert (asked(state), units(state)[0]) == (IDLE, "Iron Rhino (2 wounds)")


def test_blood_transfer_hurts_your_unit_to_heal_another_by_2_or_you_by_1():
    state = use("Blood Transfer", phoenixborn=HURT, units=("Living Doll, Iron Rhino (3 wounds)", "Gilder"))
    assert choices(state) == {"Living Doll", "Iron Rhino"}
    state = play(state, "target Living Doll")
    assert choices(state) == {"Aradel Summergaard", "Iron Rhino", "decline"}
    assert units(play(state, "choose Iron Rhino"))[0] == "Living Doll (2 wounds), Iron Rhino (1 wound)"
    assert wounds(play(state, "choose Aradel")) == (2, 0)


@pytest.mark.parametrize("unit", ["Mist Spirit", "Mist Spirit (2 Root Armor)"])
def test_blood_transfer_heals_whether_the_damage_kills_or_is_prevented(unit):
    assert wounds(use("Blood Transfer", "target Mist Spirit, choose Aradel", phoenixborn=HURT, units=(unit, ""))) == (
        2,
        0,
    )


def test_blood_transfer_heals_nothing_without_a_unit():
    state = use("Blood Transfer", phoenixborn=HURT)
    assert (asked(state), wounds(state)) == (IDLE, (3, 0))


def test_cut_the_strings_reaches_any_alteration_but_an_enemys_massive_growth():
    board = (
        "Iron Rhino, Gilder (their Massive Growth)",
        "Stormwind Sniper (1 wound, Root Armor), Mist Spirit (Massive Growth)",
    )
    state = use(
        "Cut the Strings", "choose Iron Rhino", units=board, hands=("", "Golden Veil"), dice=(RICH, "charm power")
    )
    assert state.piece("Iron Rhino").wounds == 2
    assert choices(state) == {"Massive Growth", "Root Armor", "decline"}
    assert refused(state, "target Massive Growth #2") == "ASHR-SPELLGUARD"
    state = play(state, "target Root Armor")
    assert (asked(state), sorted(state.players[1].discard)) == (IDLE, ["Root Armor", "Stormwind Sniper"])


def test_cut_the_strings_discards_nothing_without_a_unit_of_yours():
    state = use("Cut the Strings", units=("", "Gilder (Root Armor)"))
    assert (asked(state), units(state)[1]) == (IDLE, "Gilder (Root Armor)")


def test_fear_destroys_your_unit_heals_its_recover_and_discards_an_enemy():
    state = cast(
        "Fear", "choose Iron Worker", phoenixborn=HURT, units=("Iron Worker (Undying Heart), Mist Spirit", "Gilder")
    )
    state = play(state, "use Iron Worker")
    assert (wounds(state), choices(state), state.hands[0]) == ((1, 0), {"Gilder"}, ("Iron Worker",))
    state = play(state, "target Gilder")
    assert (asked(state), units(state)) == (IDLE, ("Mist Spirit", ""))


def test_fear_needs_your_unit_but_not_an_enemy():
    assert units(cast("Fear", units=("", "Gilder"))) == ("", "Gilder")
    state = cast("Fear", "choose Hammer Knight", phoenixborn=HURT, units=("Hammer Knight", "Stormwind Sniper"))
    assert (wounds(state), units(state)) == ((1, 0), ("", "Stormwind Sniper"))


def test_fear_has_killed_and_healed_before_golden_veil():
    state = cast_into(
        "Fear",
        "Golden Veil",
        "choose Hammer Knight, target Gilder, play Golden Veil",
        phoenixborn=HURT,
        units=("Hammer Knight", "Gilder"),
    )
    assert (wounds(state), units(state)) == ((1, 0), ("", "Gilder"))


def test_final_cry_deals_2_to_a_phoenixborn_after_your_own_unit_dies():
    state = against(
        "Final Cry",
        "use natural power, target Mist Spirit, play Final Cry",
        units=("", "Mist Spirit"),
        dice=("frog", "goat"),
    )
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin"}
    assert wounds(play(state, "target Aradel")) == (2, 0)
    assert asked(against("Final Cry", "use natural power, target Mist Spirit", units=("Mist Spirit", ""))) == IDLE


def test_living_doll_moves_one_wound_that_sympathy_pain_answers_and_redirect_does_not():
    state = against(
        "Redirect, Sympathy Pain", "use Living Doll, target Coal", units=("Living Doll (2 wounds)", "Gilder")
    )
    assert (wounds(state), units(state)[0]) == ((0, 1), "Living Doll (1 wound)")
    assert choices(state) == {"Sympathy Pain", "decline"}


def test_redirect_sends_all_of_a_hit_to_a_unit_of_yours():
    line = f"{charge('Iron Rhino')}, done, play Redirect"
    state = against(
        "Redirect",
        line,
        phoenixborn=(None, "Coal (14 wounds)"),
        units=("Iron Rhino (Reflections in the Water)", "Mist Spirit"),
        dice=("", "charm power"),
    )
    assert choices(state) == {"Mist Spirit"}
    state = play(state, "choose Mist Spirit")
    assert (wounds(state), units(state)[1]) == ((0, 14), "")


def test_redirect_needs_a_unit():
    state = against("Redirect", charge("Iron Worker"), units=("Iron Worker", ""), dice=("", "charm power"))
    assert (wounds(state), state.legal_moves()) == ((0, 2), ("decline",))


def test_summon_blood_puppet_goes_to_either_battlefield_that_has_room():
    assert units(use("Summon Blood Puppet", "target North")) == ("", "their Blood Puppet")
    assert units(use("Summon Blood Puppet", "target South")) == ("Blood Puppet", "")
    assert (
        use("Summon Blood Puppet", "target North", units=("", "6 Mist Spirit"))
        .players[0]
        .conjurations.count("Blood Puppet")
        == 5
    )


def test_undying_heart_adds_life_and_recover():
    worker = cast("Undying Heart", "attach to Iron Worker", units=("", "Iron Worker")).piece("Iron Worker")
    assert (worker.attack, worker.life, worker.recover) == (2, 3, 2)


def test_undying_heart_may_return_an_ally_that_still_counts_as_destroyed():
    state = zap("Anchornaut", units=("Silver Snake", "Anchornaut (1 wound, exhausted, Undying Heart)"))
    assert sorted(play(state, "decline").players[1].discard) == ["Anchornaut", "Undying Heart"]
    state = play(state, "use Anchornaut")
    assert (state.hands[1], state.players[1].discard, state.piece("Silver Snake").status) == (
        ("Anchornaut",),
        ("Undying Heart",),
        1,
    )


def test_undying_heart_does_not_return_a_conjuration():
    state = zap("Mist Spirit", units=("", "Mist Spirit (1 wound, Undying Heart)"))
    assert (asked(state), state.hand_sizes) == (IDLE, (0, 0))


def test_undying_heart_and_blood_ritual_can_both_be_used():
    line = "use Blood Shaman, use Blood Shaman"
    state = zap(
        "Blood Shaman", line, phoenixborn=HURT, units=("Blood Shaman (2 wounds, Undying Heart)", ""), dice=("frog", "")
    )
    assert (wounds(state)[0], state.hands[0]) == (2, ("Blood Shaman",))
