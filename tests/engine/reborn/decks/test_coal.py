"""The cards of Coal's deck. Each test's name begins with its card."""

import pytest

from tests.engine.reborn.story import (
    IDLE,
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


def slash(line="", **facts):
    return story(
        f"use Coal, discard Cover, {line}", phoenixborn=("Coal", "Aradel"), hands=("Cover, Strengthen", ""), **facts
    )


def test_coal_roarkwin_reaches_a_phoenixborn_only_if_its_player_has_no_unit():
    assert choices(slash(units=("", "Gilder"))) == {"Gilder", "Coal Roarkwin"}
    assert choices(slash(units=("Gilder", ""))) == {"Gilder", "Aradel Summergaard"}
    assert wounds(slash("target Aradel")) == (0, 1)


def test_coal_roarkwin_slashes_in_every_turn_while_there_is_a_card_to_discard():
    state = slash("target Iron Rhino, pass, end turn, " + charge("Iron Rhino") + ", end turn", units=("", "Iron Rhino"))
    state = play(state, "use Coal, discard Strengthen, target Iron Rhino")
    assert (state.piece("Iron Rhino").wounds, state.players[0].discard) == (2, ("Cover", "Strengthen"))
    assert refused(story("", phoenixborn=("Coal", None)), "use Coal") == "ASH-COST"


def test_coal_roarkwin_finds_no_enemy_behind_a_lone_sniper():
    assert choices(slash(units=("Gilder", "Stormwind Sniper"))) == {"Gilder", "decline"}


def test_iron_rhino_is_stopped_only_by_a_life_of_2_or_more():
    board = ("Iron Rhino", "Butterfly Monk, Gilder (1 wound), Mist Spirit (Root Armor)")
    assert choices(story(charge("Iron Rhino"), units=board)) == {
        "Iron Rhino with Gilder",
        "Iron Rhino with Mist Spirit",
        "done",
    }
    assert choices(story(strike("Iron Rhino", "Mist Spirit"), units=board)) == {
        "with Gilder",
        "with Coal Roarkwin",
        "decline",
    }


def test_iron_rhino_overkills_for_2_even_if_it_dies_but_never_by_countering():
    state = story(
        f"{charge('Iron Rhino')}, block Iron Rhino with Hammer Knight, done",
        units=("Iron Rhino (1 wound)", "Hammer Knight"),
    )
    assert (units(state), wounds(state)) == (("", ""), (0, 2))
    state = story(
        f"{charge('Iron Worker')}, block Iron Worker with Iron Rhino, done", units=("Iron Worker", "Iron Rhino")
    )
    assert (units(state)[0], wounds(state)) == ("", (0, 0))


def test_anchornaut_may_throw_once_on_arrival_at_another_unit():
    state = cast("Anchornaut", units=("Gilder", "Iron Worker"))
    assert units(play(state, "decline")) == ("Gilder, Anchornaut", "Iron Worker")
    assert choices(play(state, "use Anchornaut")) == {"Gilder", "Iron Worker"}
    state = play(state, "use Anchornaut, target Iron Worker")
    assert (asked(state), units(state)[1]) == (IDLE, "Iron Worker (1 wound)")
    assert refused(state, "use Anchornaut") == "ASHR-CARD-ANCHORNAUT"


@pytest.mark.parametrize(
    ("board", "chant", "tokens"),
    [
        (("Anchornaut", ""), "", 1),
        (("Anchornaut", ""), " (1 status)", 1),
        (("Anchornaut", ""), " (exhausted)", 0),
        (("Mist Spirit", ""), "", 0),
        (("", "Anchornaut"), "", 0),
    ],
)
def test_chant_of_revenge_gains_its_one_token_from_your_own_ally(board, chant, tokens):
    state = zap("".join(board), units=board, spells=(f"Chant of Revenge{chant}", ""))
    assert state.piece("Chant of Revenge").status == tokens


def test_chant_of_revenge_spends_its_token_on_either_phoenixborn():
    state = use("Chant of Revenge", spells=("Chant of Revenge (1 status), Chant of Revenge", ""), sides_left=2)
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin"}
    state = play(state, "target Coal")
    assert (wounds(state), repr(state.piece("Chant of Revenge"))) == ((0, 1), "Chant of Revenge (exhausted)")
    assert refused(state, "use Chant of Revenge #2") == "ASHR-IDLE"


@pytest.mark.parametrize(("token", "mark"), [("wound", "1 wound"), ("exhaustion", "exhausted")])
def test_close_combat_deals_an_unexhausted_units_attack_to_another_and_costs_it_a_token(token, mark):
    state = cast("Close Combat", units=("Hammer Knight, Gilder (exhausted)", "Iron Rhino"))
    assert choices(state) == {"Hammer Knight"}
    state = play(state, "choose Hammer Knight")
    assert choices(state) == {"Gilder", "Iron Rhino"}
    state = play(state, f"target Iron Rhino, choose {token}")
    assert units(state) == (f"Hammer Knight ({mark}), Gilder (exhausted)", "Iron Rhino (3 wounds)")


def test_close_combat_is_no_attack_and_its_wound_passes_armor():
    state = cast(
        "Close Combat",
        "choose Iron Rhino, target Iron Worker, choose wound",
        units=("Iron Rhino (Root Armor)", "Iron Worker"),
    )
    assert (units(state), wounds(state)) == (("Iron Rhino (1 wound, Root Armor)", ""), (0, 0))


def test_close_combat_costs_the_token_with_no_target_but_not_after_golden_veil():
    assert units(cast("Close Combat", "choose Gilder, choose wound", units=("Gilder", "")))[0] == "Gilder (1 wound)"
    state = cast_into(
        "Close Combat",
        "Golden Veil",
        "choose Iron Worker, target Gilder, play Golden Veil",
        units=("Iron Worker", "Gilder"),
    )
    assert (asked(state), units(state)) == (IDLE, ("Iron Worker", "Gilder"))


def test_cover_prevents_the_hit_on_a_guarding_phoenixborn_and_pricks_the_attacker():
    line = f"{strike('Iron Rhino', 'Gilder')}, decline, guard with Coal, play Cover, target Iron Rhino"
    state = against("Cover", line, phoenixborn=(None, "Coal (14 wounds)"), units=("Iron Rhino", "Gilder"))
    assert (wounds(state), units(state)) == ((0, 14), ("Iron Rhino (1 wound, exhausted)", "Gilder"))
    assert state.players[1].guarded


def test_cover_does_not_answer_an_attack_on_the_phoenixborn():
    state = against("Cover", f"{charge('Iron Worker')}, decline, done", units=("Iron Worker", "Gilder"))
    assert refused(state, "play Cover") == "ASH-REACTION"


def test_cover_still_prevents_against_a_concealed_attacker_or_golden_veil():
    line = f"{strike('Stormwind Sniper', 'Gilder')}, guard with Coal, play Cover"
    state = against("Cover", line, units=("Stormwind Sniper", "Gilder"), dice=("", "frog"))
    assert (wounds(state), units(state)[0]) == ((0, 0), "Stormwind Sniper (exhausted)")
    line = f"{strike('Masked Wolf', 'Gilder')}, guard with Coal, play Cover, target Masked Wolf, play Golden Veil"
    state = story(line, units=("Masked Wolf", "Gilder"), hands=("Golden Veil", "Cover"), dice=("charm power", "frog"))
    assert (wounds(state), units(state)[0]) == ((0, 0), "Masked Wolf (exhausted)")


@pytest.mark.parametrize(("others", "after"), [("", 2), (", Cover", 2), (", 2 Cover", 2), (", 3 Cover", 3)])
def test_expand_energy_draws_up_to_a_hand_of_two(others, after):
    assert cast("Expand Energy", hands=(f"Expand Energy{others}", "")).hand_sizes[0] == after


def test_hammer_knight_may_hit_any_unit_after_its_attack_kills():
    state = story(
        f"{strike('Hammer Knight', 'Iron Worker')}, decline, decline",
        units=("Hammer Knight", "Iron Worker, Living Doll"),
    )
    assert units(play(state, "decline")) == ("Hammer Knight (exhausted)", "Living Doll")
    assert choices(play(state, "use Hammer Knight")) == {"Hammer Knight", "Living Doll"}
    state = play(state, "use Hammer Knight, target Living Doll")
    assert units(state)[1] == "Living Doll (1 wound)"


def test_hammer_knight_has_no_aftershock_for_a_survivor_a_counter_or_its_own_aftershock():
    assert (
        asked(
            story(f"{strike('Hammer Knight', 'Iron Rhino')}, decline, decline", units=("Hammer Knight", "Iron Rhino"))
        )
        == IDLE
    )
    assert (
        asked(
            story(
                f"{strike('Iron Worker', 'Hammer Knight')}, decline, counter",
                units=("Iron Worker, Gilder", "Hammer Knight"),
            )
        )
        == IDLE
    )
    line = f"{strike('Hammer Knight', 'Mist Spirit')}, decline, decline, use Hammer Knight, target Mist Spirit #2"
    assert asked(story(line, units=("Hammer Knight", "3 Mist Spirit"))) == IDLE


def test_iron_worker_draws_up_to_two_more_each_even_when_exhausted():
    state = story("", phase="prepare", round=2, units=("Iron Worker, Iron Worker (exhausted)", ""))
    assert play(state, "decline").hand_sizes == (5, 5)
    assert choices(play(state, "use Iron Worker")) == {"0", "1", "2"}
    assert play(state, "use Iron Worker, choose 2, use Iron Worker #2, choose 1").hand_sizes == (8, 5)


def test_iron_worker_causes_no_fatigue():
    state = story(
        "use Iron Worker, choose 2",
        phase="prepare",
        round=2,
        units=("Iron Worker", ""),
        piles=("3 Cover, 3 Fear", None),
    )
    assert (state.hand_sizes[0], wounds(state)) == (6, (0, 0))


def test_one_hundred_blades_hits_a_phoenixborn_then_every_enemy_unit_and_draws():
    state = cast("One Hundred Blades", units=("Gilder", "Iron Worker, Mist Spirit"))
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin"}
    state = play(state, "target Coal, resolve all")
    assert (wounds(state), units(state), state.hand_sizes[0]) == ((0, 1), ("Gilder", "Iron Worker (1 wound)"), 1)


def test_one_hundred_blades_lists_the_units_after_its_first_hit_is_settled():
    state = cast_into(
        "One Hundred Blades",
        "Redirect",
        "target Coal, play Redirect, choose Mist Spirit",
        units=("", "Mist Spirit, Iron Worker"),
    )
    assert (asked(state), wounds(state), units(state)[1]) == (IDLE, (0, 0), "Iron Worker (1 wound)")


@pytest.mark.parametrize(("copies", "attack"), [(1, 2), (2, 2), (3, 3)])
def test_strengthen_adds_attack_to_any_unit_for_this_turn(copies, attack):
    state = use("Strengthen", "target Gilder", spells=(f"{copies} Strengthen", ""), units=("", "Gilder"))
    assert (state.piece("Gilder").attack, play(state, "pass, end turn").piece("Gilder").attack) == (attack, 0)


@pytest.mark.parametrize(("copies", "price"), [(1, 6), (2, 5), (3, 4)])
def test_summon_iron_rhino_costs_less_with_focus(copies, price):
    state = use("Summon Iron Rhino", spells=(f"{copies} Summon Iron Rhino", ""))
    assert (units(state)[0], len(state.players[0].dice)) == ("Iron Rhino", 10 - price)
