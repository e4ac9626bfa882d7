"""Reborn's own rules of decks, dice, the round and playing cards. Each test's name begins with its rule."""

import pytest

from foxfire import reborn
from tests.engine.reborn.story import (
    END_ROUND,
    IDLE,
    RICH,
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


def test_win_comes_with_the_lethal_wound_before_the_rest_of_the_card():
    state = cast("One Hundred Blades", "target Coal", phoenixborn=(None, "Coal (14 wounds)"), units=("", "Mist Spirit"))
    assert (state.outcome.winners, state.outcome.rule, units(state)[1]) == ((0,), "ASHR-WIN", "Mist Spirit")


def test_unique_cards_are_at_most_three_in_a_legal_deck():
    for deck in reborn.DECKS.values():
        assert (
            len({card for card in reborn.CARDS.values() if card.unique_to == deck.phoenixborn and not card.limit}) == 1
        )
    cards = [*reborn.DECKS["jessa"].cards[1:], "Fear"]
    assert reborn.Deck("Jessa", cards, "10 charm").problems()


def test_chained_cards_may_be_in_the_first_five_and_be_played_in_round_1():
    assert {"pick Golden Veil", "pick Hypnotize"} <= set(reborn.new_game(1, decks=("maeoni", "coal")).legal_moves())
    assert cast("Hypnotize", round=1).piece("Hypnotize").seat == 0


@pytest.mark.parametrize(
    ("face", "lower", "higher"), [("basic", "basic", "class"), ("class", "basic", "power"), ("power", "class", "power")]
)
def test_levels_go_one_rank_and_stop_at_the_ends(face, lower, higher):
    state = story(f"use illusion power, choose charm {face}", dice=("illusion power", f"charm {face}"))
    assert state.players[1].dice == (f"charm {lower}",)
    state = zap(
        "Blood Shaman",
        f"use Blood Shaman, choose charm {face}",
        units=("Blood Shaman (1 wound)", ""),
        dice=(f"frog, charm {face}", ""),
    )
    assert state.players[0].dice == (f"charm {higher}",)


@pytest.mark.parametrize("ally", ["Anchornaut", "Hammer Knight"])
def test_ceremonial_power_costs_1_damage_whatever_the_ally(ally):
    state = story(f"use ceremonial power, take {ally}", discards=(ally, ""), dice=("goat", ""))
    assert (state.hands[0], wounds(state)) == ((ally,), (1, 0))
    assert wounds(story("use ceremonial power", discards=("Cover", ally), dice=("goat", ""))) == (0, 0)


def test_ceremonial_damage_meets_redirect_and_not_sympathy_pain():
    state = story(
        "use ceremonial power, take Anchornaut",
        discards=("Anchornaut", ""),
        units=("Gilder", ""),
        hands=("Redirect, Sympathy Pain", ""),
        dice=(RICH, ""),
    )
    assert choices(state) == {"Redirect", "decline"}
    assert asked(play(state, "decline")) == IDLE


def test_charm_power_weakens_an_enemy_that_has_no_die_until_recovery():
    board = ("Gilder", "Blood Archer (exhausted, Reflections in the Water), Masked Wolf (1 charm)")
    state = story("use charm power", units=board, dice=("charm power", ""), exhausted=("", None))
    assert choices(state) == {"Blood Archer"}
    state = play(state, "target Blood Archer")
    archer, south = state.piece("Blood Archer"), state.players[0]
    assert (archer.attack, archer.life, south.dice, south.exhausted) == (2, 3, (), ())
    state = play(state, END_ROUND)
    assert (state.piece("Blood Archer").attack, [die.kind for die in state.players[0].dice]) == (3, ["charm"] * 2)


def test_illusion_power_lowers_up_to_two_different_dice_which_stay_active():
    state = story(
        "use illusion power, choose natural power",
        dice=("illusion power", "frog, charm power, knife"),
        hands=("", "Golden Veil"),
    )
    assert refused(state, "choose natural class") == "ASHR-ILLUSION"
    assert play(state, "decline").players[1].dice == ("ceremonial class", "charm power", "natural class")
    state = play(state, "choose charm power")
    assert (asked(state), state.players[1].dice) == (IDLE, ("ceremonial class", "charm class", "natural class"))


def test_natural_power_deals_1_to_any_unit_and_never_to_a_phoenixborn():
    state = story("use natural power", units=("Gilder", "Iron Worker"), dice=("frog", ""))
    assert choices(state) == {"Gilder", "Iron Worker"}
    assert units(play(state, "target Iron Worker"))[1] == "Iron Worker (1 wound)"


def test_parallel_costs_are_paid_with_the_die_of_this_box():
    assert {card.name: card.parallel for card in reborn.CARDS.values() if card.parallel} == {
        "Empower": ("natural class", "sympathy class"),
        "Living Doll": ("charm class", "sympathy class"),
        "Reflections in the Water": ("illusion class", "time class"),
        "Strange Copy": ("illusion power", "sympathy power"),
        "Sympathy Pain": ("charm power", "sympathy power"),
    }
    assert units(cast("Living Doll", dice=("knife, heart", "")))[0] == "Living Doll"


def test_prepare_rolls_discards_and_refills_and_active_dice_keep_their_faces():
    state = story(
        "discard Fear, done, done",
        phase="prepare",
        round=2,
        hands=("Fear, Seal", "3 Cover, 3 Purge"),
        dice=("frog", ""),
        exhausted=("charm", ""),
        rolls=("charm basic", ""),
    )
    assert (state.hand_sizes, state.players[0].discard, state.players[0].dice) == (
        (5, 6),
        ("Fear",),
        ("charm basic", "natural power"),
    )


def test_prepare_has_fatigue_then_overtime_then_memory_drain_the_first_players_first():
    state = story(
        "",
        phase="prepare",
        round=2,
        first_player=1,
        units=("Iron Worker, Three-Eyed Owl", "Iron Worker, Three-Eyed Owl"),
        piles=("3 Cover", None),
    )
    assert (wounds(state), asked(state)) == ((2, 0), (1, "respond"))
    assert asked(state := play(state, "decline")) == (0, "respond")
    assert asked(state := play(state, "decline")) == (0, "discard")
    assert asked(play(state, "discard Cover")) == (1, "discard")


def test_firstplayer_is_chosen_by_the_one_with_more_basics_after_any_tie_is_rolled_again():
    state = story(
        "",
        phase="prepare",
        hands=("Fear", ""),
        exhausted=("natural", "natural"),
        rolls=("natural basic, natural power", "natural basic, natural basic"),
    )
    assert (asked(state), choices(state), state.players[0].dice) == (
        (1, "first player"),
        {"South", "North"},
        ("natural power",),
    )
    assert [play(state, f"choose {name}, done").turn for name in ("South", "North")] == [0, 1]


def test_fatigue_is_paid_in_turns_and_is_not_damage():
    facts = {"phase": "prepare", "round": 2, "piles": ("3 Cover", "")}
    assert wounds(story("", **facts)) == (2, 5)
    state = story("", phoenixborn=("Aradel (14 wounds)", "Coal (14 wounds)"), **facts)
    assert (state.outcome.winners, wounds(state)) == ((0,), (15, 15))


def test_recovery_heals_units_takes_one_token_off_each_card_and_gives_back_the_guard():
    state = reborn.position(
        phase="recovery",
        phoenixborn=("Aradel (2 wounds, exhausted)", None),
        guarded=(True, True),
        units=("Hammer Knight (3 wounds, 2 exhaustion, 1 status)", ""),
        spells=("Purge (exhausted)", ""),
        dice=("frog", ""),
    )
    assert (units(state)[0], wounds(state)) == ("Hammer Knight (1 wound, exhausted, 1 status)", (2, 0))
    assert (state.piece("Aradel").exhaustion, state.piece("Purge").exhaustion) == (0, 0)
    assert ([side.guarded for side in state.players], state.first_player, choices(state)) == (
        [False, False],
        0,
        {"natural power", "done"},
    )


def test_roundend_effects_are_ordered_by_the_hosts_player_before_the_token_moves():
    state = story(END_ROUND, units=("", "their Blood Puppet (their Fade Away)"))
    assert (asked(state), state.first_player) == ((1, "order"), 0)
    assert wounds(play(state, "resolve Blood Puppet")) == (0, 1)
    state = play(state, "resolve Fade Away")
    assert (wounds(state), state.first_player, state.turn) == ((0, 0), 1, 1)


def test_play_must_name_a_target_if_there_is_one_and_discards_the_spell_last():
    state = cast("Steady Gaze", units=("Gilder", ""))
    assert (refused(state, "decline"), state.players[0].discard, state.hands[0]) == ("ASHR-PLAY", (), ())
    assert play(state, "target Gilder").players[0].discard == ("Steady Gaze",)


def test_resolve_lets_a_death_interrupt_the_card():
    state = use("Small Sacrifice", "target Butterfly Monk", units=("Butterfly Monk", "Gilder"))
    assert choices(state) == {"Butterfly Monk", "decline"}
    assert choices(play(state, "decline")) == {"Gilder", "decline"}


def test_finish_lets_a_dead_archers_shot_land():
    assert units(story("use Blood Archer, target Gilder", units=("Blood Archer (2 wounds)", "Gilder"))) == (
        "",
        "Gilder (1 wound)",
    )


def test_finish_does_not_save_a_trigger_that_had_not_begun():
    line = f"{strike('Hammer Knight', 'Mist Spirit')}, decline, decline, use Hammer Knight, target Silver Snake"
    state = story(line, units=("Hammer Knight, Silver Snake (3 wounds)", "Mist Spirit"))
    assert ("ASHR-FINISH" in rules(state), units(state)) == (True, ("Hammer Knight (exhausted)", ""))


def test_multi_is_ordered_by_the_cards_player_each_unit_with_its_triggers():
    state = cast("Mist Typhoon", units=("", "Butterfly Monk, Iron Worker (1 wound)"))
    assert asked(state) == (0, "order")
    assert (
        units(play(state, "resolve Butterfly Monk, use Butterfly Monk, target Iron Worker"))[1]
        == "Iron Worker (1 wound)"
    )
    assert units(play(state, "resolve Iron Worker, decline"))[1] == ""


def test_target_is_not_what_is_chosen():
    state = use("Cut the Strings", "choose Gilder", units=("Gilder (Root Armor)", ""))
    assert "chooses Gilder, which is not targeting it" in str(state.log)
    assert asked(cast_into("Seal", "Golden Veil", "target North", spells=("", "Purge"), units=("", "Gilder"))) == (
        0,
        "choose",
    )


def test_cancel_exhausts_a_charm_die_and_keeps_the_action_spent():
    state = story(
        "use charm power, target Gilder, play Golden Veil",
        units=("", "Gilder"),
        hands=("", "Golden Veil"),
        dice=("charm power", "charm power"),
        exhausted=("", None),
    )
    assert (units(state)[1], state.players[0].exhausted, state.sides_left) == ("Gilder", ("charm",), 0)


def test_alteration_targets_its_host_and_is_controlled_by_that_side():
    state = cast("Root Armor", units=("Gilder", "Iron Worker, Stormwind Sniper"))
    assert (choices(state), refused(state, "attach to Stormwind Sniper")) == (
        {"to Gilder", "to Iron Worker"},
        "ASHR-CONCEALED",
    )
    armor = play(state, "attach to Iron Worker").piece("Root Armor")
    assert (armor.seat, armor.owner) == (1, 0)


def test_full_spellboard_sends_a_new_spell_to_the_discard_pile_and_that_is_no_pass():
    state = cast("Resummon", "end turn", spells=("Purge, Empower, Hypnotize, Strengthen", ""), passes=1)
    assert (state.players[0].discard, asked(state), state.round) == (("Resummon",), (1, "turn"), 1)


def test_search_may_fail_in_a_draw_pile_but_not_in_a_discard_pile():
    assert cast("Open Memories", "decline").hand_sizes[0] == 0
    assert refused(cast("Bound Soul", discards=("Anchornaut", "")), "decline") == "ASHR-SEARCH"


def test_idle_use_is_allowed_and_paid_for():
    state = story("use charm power", dice=("charm power", ""), exhausted=("", None))
    assert (asked(state), state.players[0].exhausted) == (IDLE, ("charm",))
    assert cast("Molten Gold").players[0].discard == ("Molten Gold",)


@pytest.mark.parametrize("move", ["use Maeoni", "use Living Doll", "use Chant of Revenge", "play Root Armor"])
def test_idle_use_has_four_exceptions(move):
    board = ("Living Doll" if "Doll" in move else "", "")
    state = story(
        "",
        phoenixborn=("Maeoni", None),
        units=board,
        spells=("Chant of Revenge", ""),
        hands=("Root Armor", ""),
        dice=(RICH, ""),
    )
    assert refused(state, move) == ("ASH-GAP-NOTARGET" if "Armor" in move else "ASHR-IDLE")


def test_ability_numbers_add_up_to_one():
    state = story("use Aradel, target Gilder", units=("", "Gilder (2 Root Armor)"), dice=("leaf", ""))
    assert (state.piece("Gilder").wounds, "Armored 2" in str(state.log)) == (0, True)


def test_exhaust_keeps_a_unit_from_fighting_but_not_from_being_attacked():
    state = story("attack phoenixborn", units=("Iron Worker, Gilder (exhausted)", "Hammer Knight (exhausted)"))
    assert refused(state, "send Gilder") == "ASHR-EXHAUST"
    assert wounds(play(state, "send Iron Worker, done")) == (0, 2)
    state = story(
        f"{strike('Iron Worker', 'Hammer Knight')}, decline", units=("Iron Worker", "Hammer Knight (exhausted)")
    )
    assert units(state) == ("Iron Worker (exhausted)", "Hammer Knight (2 wounds, exhausted)")


def test_move_places_a_wound_past_armor_and_can_destroy():
    state = cast(
        "Transfer",
        "target North, choose Iron Worker, choose wound, choose Mist Spirit",
        units=("", "Iron Worker (1 wound), Mist Spirit (1 wound, Root Armor)"),
    )
    assert units(state)[1] == "Iron Worker"


def test_spellguard_stops_only_the_opponents_spells():
    spells = ("Summon Silver Snake", "Summon Silver Snake")
    assert (
        cast("Seal", "target North, choose Summon Silver Snake #2", spells=spells).players[1].spells[0].exhaustion == 0
    )
    assert cast("Seal", "target South, choose Summon Silver Snake", spells=spells).players[0].spells[0].exhaustion == 1


def test_concealed_hides_an_unexhausted_unit_from_the_opponent_only():
    state = story("", units=("Stormwind Sniper", "Stormwind Sniper"), dice=(RICH, ""))
    assert refused(state, "attack unit") == "ASHR-CONCEALED"
    assert choices(play(state, "use natural power")) == choices(play(state, "use Aradel")) == {"Stormwind Sniper"}
    assert units(
        play(state, f"{charge('Stormwind Sniper')}, block Stormwind Sniper with Stormwind Sniper #2, done")
    ) == ("", "")
    assert units(zap("Stormwind Sniper", units=("", "Stormwind Sniper (exhausted)"))) == ("", "")


def test_copy_that_ends_can_kill_within_that_turn():
    line = (
        f"{charge('Iron Worker')}, play Strange Copy, choose Mist Spirit, target Iron Rhino, "
        "block Iron Worker with Mist Spirit, done, end turn"
    )
    state = against(
        "Strange Copy, Final Cry",
        line,
        phoenixborn=(None, "Jessa"),
        units=("Iron Worker, Iron Rhino", "Mist Spirit"),
        dice=("", "illusion power"),
    )
    assert (asked(state), units(state)[1]) == ((1, "turn"), "")
    state = against(
        "Strange Copy, Final Cry",
        line.replace("done, end", "done, decline, end"),
        phoenixborn=(None, "Jessa"),
        units=("Iron Worker, Iron Rhino", "Mist Spirit"),
    )
    assert (state.turn, choices(state), refused(state, "play Final Cry")) == (
        0,
        {"Jessa Na Ni", "decline"},
        "ASH-REACTLIMIT",
    )


def test_errata_are_a_switch_for_each_card():
    printings = [reborn.printing(errata) for errata in (True, "Molten Gold", "Three-Eyed Owl", False)]
    found = [(game.read_card("Molten Gold").errata, game.read_card("Three-Eyed Owl").errata) for game in printings]
    assert found == [(True, True), (True, False), (False, True), (False, False)]
