"""The cards of Maeoni's deck. Each test's name begins with its card."""

import pytest

from tests.engine.reborn.story import (
    IDLE,
    RICH,
    VEIL,
    asked,
    cast,
    cast_into,
    charge,
    choices,
    play,
    story,
    strike,
    units,
    use,
    wounds,
    zap,
)


def test_maeoni_viper_deals_an_unexhausted_units_attack_to_any_unit_without_a_battle():
    state = story(
        "use Maeoni",
        phoenixborn=("Maeoni", None),
        units=("Iron Rhino, Gilder (exhausted)", "Iron Worker"),
        dice=(RICH, ""),
    )
    assert choices(state) == {"Iron Rhino"}
    state = play(state, "choose Iron Rhino")
    assert choices(state) == {"Iron Rhino", "Gilder", "Iron Worker"}
    state = play(state, "target Iron Worker")
    assert (units(state), wounds(state)) == (("Iron Rhino, Gilder (exhausted)", ""), (0, 0))


def test_gilder_may_leave_a_status_token_to_another_unit_on_either_side():
    state = zap("Gilder", "use Gilder", units=("Iron Worker", "Gilder (1 wound, exhausted), Mist Spirit"))
    assert choices(state) == {"Iron Worker", "Mist Spirit"}
    assert units(play(state, "target Iron Worker")) == ("Iron Worker (1 status)", "Mist Spirit")


def test_gilder_guards_only_while_unexhausted():
    state = story(
        strike("Iron Worker", "Mist Spirit"), units=("Iron Worker", "Mist Spirit, Gilder, Gilder (exhausted)")
    )
    assert choices(state) == {"with Coal Roarkwin", "with Gilder", "decline"}


def test_silver_snake_grows_from_any_enemy_death_even_when_exhausted():
    state = zap("Anchornaut", units=("Anchornaut", "Silver Snake (exhausted, 2 status)"))
    assert (state.piece("Silver Snake").attack, state.players[0].discard) == (3, ("Anchornaut",))
    assert zap("Anchornaut", units=("Anchornaut, Silver Snake", "")).piece("Silver Snake").attack == 0


def test_call_upon_the_realms_turns_up_to_three_dice():
    state = cast("Call Upon the Realms", "turn charm basic to power, " * 3, dice=("4 charm basic", ""))
    assert (state.legal_moves(), state.players[0].dice.count("charm power")) == (("done",), 3)


def test_empower_puts_a_token_on_a_unit_of_yours():
    state = use("Empower", units=("Silver Snake", "Gilder"))
    assert choices(state) == {"Silver Snake"}
    state = play(state, "target Silver Snake")
    assert (asked(state), state.piece("Silver Snake").attack) == (IDLE, 1)


def test_empower_with_focus_may_turn_any_of_one_units_tokens_into_damage():
    state = use(
        "Empower",
        "target Silver Snake",
        spells=("2 Empower", ""),
        units=("Silver Snake (2 status), Gilder", "Iron Rhino"),
    )
    assert choices(state) == {"Silver Snake", "Gilder", "decline"}
    state = play(state, "choose Silver Snake")
    assert choices(state) == {"0", "1", "2", "3"}
    assert asked(play(state, "choose 0")) == IDLE
    assert units(play(state, "choose 2, target Iron Rhino")) == (
        "Silver Snake (1 status), Gilder",
        "Iron Rhino (2 wounds)",
    )


@pytest.mark.parametrize("move", ["use natural power", "use charm power", "use Aradel", "play Steady Gaze"])
def test_golden_veil_cancels_a_dice_power_an_ability_or_a_spell(move):
    state = story(
        f"{move}, target Gilder, play Golden Veil",
        units=("", "Gilder"),
        hands=("Steady Gaze", "Golden Veil"),
        dice=(RICH, "charm power"),
    )
    assert (asked(state), units(state)[1], state.players[1].discard) == (IDLE, "Gilder", ("Golden Veil",))
    assert len(state.players[0].dice) + len(state.players[0].exhausted) == 10 > len(state.players[0].dice)


def test_golden_veil_does_not_answer_an_attack_or_your_own_targeting():
    assert asked(story(strike("Iron Worker", "Gilder"), units=("Iron Worker", "Gilder"), **VEIL)) == (1, "guard")
    assert asked(zap("Gilder", units=("Gilder", ""), hands=("Golden Veil", "Golden Veil"), dice=(RICH, RICH))) == IDLE


def test_hypnotize_lets_your_unit_past_every_blocker_and_guard_for_this_turn():
    state = use("Hypnotize", units=("Iron Worker", "Gilder, Living Doll"))
    assert choices(state) == {"Iron Worker"}
    state = play(state, "target Iron Worker")
    assert wounds(play(state, charge("Iron Worker"))) == (0, 2)
    assert asked(play(state, strike("Iron Worker", "Living Doll"))) == (1, "counter")
    assert "Bypass" not in play(state, "pass, end turn").piece("Iron Worker").abilities


def test_hypnotize_is_undone_by_reflections_in_the_water():
    state = use(
        "Hypnotize",
        f"target Iron Worker, {charge('Iron Worker')}",
        units=("Iron Worker (Reflections in the Water)", "Gilder"),
    )
    assert asked(state) == (1, "block")


def test_molten_gold_puts_3_wounds_on_an_enemy_unit_only():
    state = cast("Molten Gold", units=("Gilder", "Iron Rhino"))
    assert choices(state) == {"Iron Rhino"}
    assert units(play(state, "target Iron Rhino"))[1] == "Iron Rhino (3 wounds)"


def test_molten_gold_of_2021_wounds_anything_and_only_sympathy_pain_answers():
    state = cast_into("Molten Gold", "Redirect, Sympathy Pain", units=("Gilder", "Iron Rhino"), errata=False)
    assert choices(state) == {"Aradel Summergaard", "Coal Roarkwin", "Gilder", "Iron Rhino"}
    state = play(state, "target Coal")
    assert (wounds(state), choices(state)) == ((0, 3), {"Sympathy Pain", "decline"})


def test_open_memories_takes_any_card_without_showing_it():
    state = cast("Open Memories", "take Fear", piles=("Cover, Fear, Seal", None))
    assert (state.hands[0], state.players[0].pile) == (("Fear",), ("Cover", "Seal"))
    assert not any("Fear" in ruling.text for ruling in state.view(1).log)


def test_refresh_takes_every_exhaustion_token_off_any_unit():
    state = cast("Refresh", units=("Gilder (3 exhaustion, 1 wound)", "Iron Worker"))
    assert choices(state) == {"Gilder", "Iron Worker"}
    assert units(play(state, "target Gilder"))[0] == "Gilder (1 wound)"


def test_summon_gilder_summons_and_then_may_deal_1():
    state = use("Summon Gilder", units=("", "Iron Worker"))
    assert choices(state) == {"Gilder", "Iron Worker", "decline"}
    assert units(play(state, "target Iron Worker")) == ("Gilder", "Iron Worker (1 wound)")


@pytest.mark.parametrize("focus", [0, 1, 2])
def test_summon_silver_snake_gives_a_token_for_each_focus_to_a_new_snake_only(focus):
    spells = (f"{focus + 1} Summon Silver Snake", "")
    assert use("Summon Silver Snake", spells=spells).piece("Silver Snake").status == focus
    assert units(use("Summon Silver Snake", spells=spells, units=("Silver Snake", "")))[0] == "Silver Snake"


def test_transfer_moves_one_token_among_one_players_cards_without_targeting_them():
    state = cast_into(
        "Transfer",
        "Golden Veil",
        "target North",
        phoenixborn=(None, "Coal (1 wound)"),
        units=("Gilder (1 wound)", "Iron Worker (1 wound, exhausted, 1 status, 1 charm, Root Armor), Stormwind Sniper"),
        spells=("", "Strengthen, Summon Silver Snake (exhausted)"),
        dice=("2 heart", "charm power"),
    )
    assert choices(state) == {"Iron Worker"}
    state = play(state, "choose Iron Worker")
    assert choices(state) == {"wound", "exhaustion", "status"}
    state = play(state, "choose exhaustion")
    assert choices(state) == {"Root Armor", "Stormwind Sniper", "Strengthen"}
    state = play(state, "choose Stormwind Sniper")
    assert (asked(state), [unit.exhaustion for unit in state.players[1].units]) == (IDLE, [0, 1])


def test_transfer_can_park_a_wound_on_a_spell():
    state = cast(
        "Transfer",
        "target South, choose Gilder, choose wound, choose Purge",
        units=("Gilder (1 wound)", ""),
        spells=("Purge", ""),
    )
    assert (units(state)[0], state.piece("Purge").wounds) == ("Gilder", 1)
