"""Questions that players ask. Each test's name has the question's number, and the rule that answers it."""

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
    rules,
    story,
    strike,
    units,
    use,
    wounds,
    zap,
)


def test_q01_block_is_for_the_phoenixborn_and_guard_is_for_a_unit():
    board = ("Iron Worker", "Gilder, Mist Spirit")
    assert asked(story(charge("Iron Worker"), units=board)) == (1, "block")
    assert asked(story(strike("Iron Worker", "Mist Spirit"), units=board)) == (1, "guard")


def test_q02_guard_is_once_a_round_and_does_not_exhaust():
    line = (
        f"{strike('Iron Worker', 'Living Doll')}, guard with Coal, end turn, pass, end turn, "
        f"{strike('Mist Spirit', 'Living Doll')}"
    )
    state = story(line, units=("Iron Worker, Mist Spirit", "Living Doll"))
    assert (asked(state), wounds(state), state.piece("Coal").exhaustion) == ((1, "counter"), (0, 2), 0)


def test_q03_counter_may_be_declined_only_by_a_unit_that_is_attacked():
    board = ("Masked Wolf", "Hammer Knight")
    assert choices(story(f"{strike('Masked Wolf', 'Hammer Knight')}, decline", units=board)) == {"counter", "decline"}
    assert units(story(f"{charge('Masked Wolf')}, block Masked Wolf with Hammer Knight, done", units=board))[0] == ""


def test_q04_alert_spares_a_blocking_knight_but_not_an_attacking_one():
    line = f"{charge('Hammer Knight')}, block Hammer Knight with Hammer Knight #2, done"
    state = story(line, units=("Hammer Knight", "Hammer Knight"))
    assert units(state) == ("Hammer Knight (3 wounds, exhausted)", "Hammer Knight #2 (3 wounds)")


def test_q05_battle_is_between_each_attacker_and_its_own_blocker():
    line = (
        f"{charge('Blood Archer', 'Iron Worker')}, block Blood Archer with Silver Snake, "
        "block Iron Worker with Living Doll, done, resolve all"
    )
    state = story(line, units=("Blood Archer, Iron Worker", "Silver Snake (1 status), Living Doll"))
    assert [[unit.wounds for unit in side.units] for side in state.players] == [[1, 0], [3, 2]]


def test_q06_attack_unit_takes_one_attacker():
    assert (
        refused(story("attack unit, send Iron Worker", units=("Iron Worker, Gilder", "Mist Spirit")), "send Gilder")
        == "ASHR-ATTACK-UNIT"
    )


def test_q07_midattack_an_attacker_whose_blocker_died_hits_the_phoenixborn():
    line = (
        f"{charge('Hammer Knight', 'Iron Worker')}, block Hammer Knight with Anchornaut, "
        "block Iron Worker with Mist Spirit, done, resolve Hammer Knight, use Hammer Knight, target Mist Spirit"
    )
    assert wounds(story(line, units=("Hammer Knight, Iron Worker", "Anchornaut, Mist Spirit"))) == (0, 2)


def test_q08_battle_gives_a_dying_knight_its_aftershock():
    line = f"{strike('Hammer Knight', 'Blood Archer')}, decline, counter, use Hammer Knight, target Mist Spirit"
    assert units(story(line, units=("Hammer Knight (1 wound)", "Blood Archer, Mist Spirit"))) == ("", "")


def test_q09_quickstrike_does_nothing_for_a_blocker():
    assert units(
        story(
            f"{charge('Iron Worker')}, block Iron Worker with Seaside Raven, done",
            units=("Iron Worker", "Seaside Raven"),
        )
    ) == ("", "")


def test_q10_zero_attack_blocker_is_exhausted():
    state = story(f"{charge('Mist Spirit')}, block Mist Spirit with Gilder, done", units=("Mist Spirit", "Gilder"))
    assert units(state) == ("Mist Spirit (exhausted)", "Gilder (1 wound, exhausted)")


def test_q11_fatigue_is_one_wound_for_each_card_short_of_five():
    assert wounds(story("done", phase="prepare", round=2, hands=("3 Cover", ""), piles=("Fear", None))) == (1, 0)


@pytest.mark.parametrize("first", [0, 1])
def test_q12_fatigue_fells_the_first_player_first(first):
    state = story(
        "",
        phase="prepare",
        round=2,
        first_player=first,
        phoenixborn=("Aradel (15 wounds)", "Coal (14 wounds)"),
        piles=("", ""),
    )
    assert state.outcome.winners == (1 - first,)


def test_q13_damage_from_abundance_is_redirected_one_point_at_a_time():
    state = use(
        "Abundance",
        "choose 2, choose 0, play Redirect, choose Gilder",
        units=("", "Gilder"),
        hands=("", "Redirect"),
        dice=("", "charm power"),
    )
    assert (wounds(state), units(state)[1]) == ((0, 1), "Gilder (1 wound)")


@pytest.mark.parametrize("first", [0, 1])
def test_q14_roundend_begins_with_the_player_who_was_first(first):
    state = story(
        END_ROUND,
        first_player=first,
        phoenixborn=("Aradel (15 wounds)", "Coal (14 wounds)"),
        units=("their Blood Puppet", "their Blood Puppet"),
    )
    assert state.outcome.winners == (1 - first,)


def test_q15_roundend_allows_neither_final_cry_nor_screams():
    state = story(
        END_ROUND,
        phoenixborn=("Jessa", None),
        units=("Anchornaut (their Fade Away)", ""),
        hands=("Final Cry", ""),
        dice=(RICH, ""),
    )
    assert (asked(state), units(state)[0]) == ((0, "prepare"), "")
    assert {"ASH-REACTION", "ASHR-ONCE"} <= set(rules(state))


def test_q16_reactlimit_allows_one_spell_for_a_death():
    state = zap(
        "Mist Spirit",
        "play Final Cry, target Aradel",
        units=("", "Mist Spirit"),
        hands=("", "Final Cry, Summon Sleeping Widows"),
        dice=("frog", "goat, 2 knife"),
    )
    assert (asked(state), state.hands[1], wounds(state)) == (IDLE, ("Summon Sleeping Widows",), (2, 0))


@pytest.mark.parametrize(("first", "then"), [("use Jessa", "play Final Cry"), ("play Final Cry", "use Jessa")])
def test_q17_simultaneous_screams_and_final_cry_come_in_either_order(first, then):
    line = f"{first}, target Aradel, {then}, target Aradel"
    state = zap(
        "Mist Spirit",
        line,
        phoenixborn=(None, "Jessa"),
        units=("", "Mist Spirit"),
        hands=("", "Final Cry"),
        dice=("frog", "2 goat"),
    )
    assert wounds(state) == (3, 0)


def test_q18_damage_frees_the_slot_for_one_widow():
    state = zap(
        "Mist Spirit",
        "play Summon Sleeping Widows",
        units=("", "6 Mist Spirit"),
        hands=("", "Summon Sleeping Widows"),
        dice=("frog", "2 knife"),
    )
    assert [unit.card for unit in state.players[1].units].count("Sleeping Widow") == 1


def test_q19_control_of_a_puppet_decides_who_may_summon_widows():
    state = zap(
        "Blood Puppet",
        units=("", "their Blood Puppet (1 wound)"),
        hands=("Summon Sleeping Widows",) * 2,
        dice=("frog, 2 knife", "2 knife"),
    )
    assert (asked(state), choices(state)) == ((1, "respond"), {"Summon Sleeping Widows", "decline"})
    assert asked(play(state, "decline")) == IDLE


def test_q20_simultaneous_chants_wait_for_the_active_players_triggers():
    state = zap("Anchornaut", phoenixborn=("Jessa", None), units=("", "Anchornaut"), spells=("", "2 Chant of Revenge"))
    assert (asked(state), [spell.status for spell in state.players[1].spells]) == ((0, "respond"), [0, 0])
    assert [spell.status for spell in play(state, "decline").players[1].spells] == [1, 1]


def test_q21_multi_spares_widows_that_arrive_midway():
    state = cast_into(
        "Mist Typhoon",
        "Summon Sleeping Widows",
        "resolve Mist Spirit, play Summon Sleeping Widows",
        units=("", "Mist Spirit, Iron Worker"),
    )
    assert units(state)[1] == "Iron Worker (1 wound), Sleeping Widow, Sleeping Widow #2"


def test_q22_alteration_is_stopped_by_golden_veil_and_discarded():
    state = cast_into("Fade Away", "Golden Veil", "attach to Gilder, play Golden Veil", units=("", "Gilder"))
    assert (units(state)[1], state.players[0].discard) == ("Gilder", ("Fade Away",))


def test_q23_cancel_leaves_the_gilder():
    state = use("Summon Gilder", "target Mist Spirit, play Golden Veil", units=("", "Mist Spirit"), **VEIL)
    assert units(state) == ("Gilder", "Mist Spirit")


def test_q24_cancel_does_not_give_empowers_tokens_back():
    line = "target Silver Snake, choose Silver Snake, choose 3, target Gilder, play Golden Veil"
    state = use("Empower", line, spells=("2 Empower", ""), units=("Silver Snake (2 status)", "Gilder"), **VEIL)
    assert units(state) == ("Silver Snake", "Gilder")


def test_q25_resolve_deals_summon_gilders_damage_with_no_gilder_left():
    assert units(use("Summon Gilder", "target Mist Spirit", units=("2 Gilder", "Mist Spirit"))) == (
        "Gilder, Gilder #2",
        "",
    )


def test_q26_ability_is_not_the_snakes_x():
    state = zap("Mist Spirit", units=("Silver Snake (3 status, Reflections in the Water)", "Mist Spirit"))
    assert state.piece("Silver Snake").attack == 3


def test_q27_copy_takes_x_as_it_is_until_the_turn_ends():
    line = f"{charge('Silver Snake')}, play Strange Copy, choose Gilder, target Silver Snake"
    state = against("Strange Copy", line, units=("Silver Snake (4 status)", "Gilder"))
    assert (state.piece("Gilder").attack, play(state, "done, end turn").piece("Gilder").attack) == (4, 0)


def test_q28_direct_discarding_by_fear_does_not_feed_the_snake():
    state = cast("Fear", "choose Anchornaut, target Iron Worker", units=("Silver Snake, Anchornaut", "Iron Worker"))
    assert units(state) == ("Silver Snake", "")


def test_q29_direct_wounds_pass_armored_but_meet_the_extra_life():
    assert (
        units(cast("Molten Gold", "target Living Doll", units=("", "Living Doll (Root Armor)")))[1]
        == "Living Doll (3 wounds, Root Armor)"
    )


def test_q30_win_comes_before_sympathy_pain():
    state = against(
        "Sympathy Pain",
        charge("Iron Worker"),
        phoenixborn=("Aradel (15 wounds)", "Coal (13 wounds)"),
        units=("Iron Worker", ""),
        dice=("", "charm power"),
    )
    assert state.outcome.winners == (0,)


def test_q31_full_battlefield_discards_the_ally_without_its_arrival():
    state = cast("Stormwind Sniper", units=("8 Mist Spirit", "Silver Snake"), spells=("Chant of Revenge", ""))
    assert (asked(state), state.players[0].discard, len(state.players[0].dice)) == (IDLE, ("Stormwind Sniper",), 8)
    assert not any(piece.status for piece in state.pieces)


def test_q32_spellboard_that_is_full_still_takes_a_copy():
    assert len(cast("Purge", spells=("Purge, Empower, Hypnotize, Strengthen", "")).players[0].spells) == 5


def test_q33_meditate_needs_no_active_dice():
    state = story("meditate, discard Fear, done", hands=("Fear", ""))
    assert (asked(state), state.players[0].discard) == (IDLE, ("Fear",))


def test_q34_concealed_does_not_stop_mist_typhoon():
    assert units(cast("Mist Typhoon", units=("", "Stormwind Sniper"))) == ("", "")


def test_q35_damage_lets_undying_save_an_ally_from_fade_away():
    state = story(f"{END_ROUND}, use Anchornaut", units=("Anchornaut (Undying Heart, their Fade Away)", ""))
    assert (state.hands[0], state.players[0].removed) == (("Anchornaut",), ())
