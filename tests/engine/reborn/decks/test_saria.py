"""The cards of Saria's deck. Each test's name begins with its card."""

import pytest

import foxfire
from tests.engine.reborn.story import (
    IDLE,
    RICH,
    against,
    asked,
    cast,
    charge,
    choices,
    play,
    refused,
    story,
    strike,
    units,
    use,
    wounds,
)


def test_saria_guideman_may_draw_and_only_then_may_mill_either_player():
    facts = {"phoenixborn": ("Saria", None), "dice": ("heart", "")}
    state = story("use Saria", piles=("Fear, Seal", "Cover"), **facts)
    assert (asked(play(state, "decline")), play(state, "decline").hand_sizes[0]) == (IDLE, 0)
    state = play(state, "accept")
    assert (state.hands[0], choices(state)) == (("Fear",), {"South", "North", "decline"})
    assert play(state, "target North").players[1].discard == ("Cover",)
    assert asked(story("use Saria, accept", piles=("", None), **facts)) == IDLE


def test_seaside_raven_may_destroy_any_unit_whose_life_is_2_or_less():
    board = ("Anchornaut", "Mist Spirit (Root Armor), Living Doll (2 wounds), Stormwind Sniper")
    state = use("Summon Seaside Raven", "use Seaside Raven", units=board)
    assert choices(state) == {"Anchornaut", "Seaside Raven", "Mist Spirit"}
    assert units(play(state, "target Mist Spirit"))[1] == "Living Doll (2 wounds), Stormwind Sniper"


def test_three_eyed_owl_shows_one_card_of_the_enemy_hand_which_stays():
    state = use("Summon Three-Eyed Owl", hands=("", "Cover, Fear, Seal"))
    (seen,) = state.view(0).players[1].known
    assert state.hands[1] == ("Cover", "Fear", "Seal")
    assert [card for card in state.hands[1] if any(card in ruling.text for ruling in state.view(0).log)] == [seen]
    assert foxfire.load(state.record()) == state


def test_three_eyed_owl_drains_a_card_after_the_draw_for_each_unexhausted_owl():
    facts = {"phase": "prepare", "round": 2, "piles": (None, "3 Cover, 2 Fear")}
    state = story("discard Fear, discard Cover", units=("2 Three-Eyed Owl", ""), **facts)
    assert (asked(state), state.hand_sizes, wounds(state)) == (IDLE, (5, 3), (0, 0))
    assert story("", units=("Three-Eyed Owl (exhausted)", ""), **facts).hand_sizes == (5, 5)
    assert refused(state, "use Three-Eyed Owl") == "ASHR-CARD-THREE-EYED-OWL"


def test_three_eyed_owl_of_2021_drains_for_a_main_action_and_does_nothing_else():
    state = story("use Three-Eyed Owl", units=("3 Three-Eyed Owl", ""), hands=("", "Cover, Fear"), errata=False)
    assert choices(state) == {"South", "North"}
    state = play(state, "target North, discard Fear")
    assert (state.hands[1], state.main_left, state.piece("Three-Eyed Owl").exhaustion) == (("Cover",), False, 1)
    assert not use("Summon Three-Eyed Owl", hands=("", "Cover"), errata=False).players[1].known
    assert story("", phase="prepare", round=2, units=("Three-Eyed Owl", ""), errata=False).hand_sizes == (5, 5)


def test_abundance_has_both_choose_before_either_draws_and_hurts_for_each_card_short():
    state = use("Abundance", "choose 2", piles=("Fear", None), dice=("", ""))
    assert (asked(state), state.hand_sizes) == ((1, "choose"), (0, 0))
    state = play(state, "choose 0, resolve all")
    assert (state.hand_sizes, wounds(state)) == ((1, 0), (1, 2))


@pytest.mark.parametrize(("copies", "line", "taken"), [(1, "resolve all", 2), (2, "resolve all", 1), (3, "", 0)])
def test_abundance_spares_you_one_hit_for_each_focus(copies, line, taken):
    assert wounds(use("Abundance", f"choose 0, choose 0, {line}", spells=(f"{copies} Abundance", ""))) == (taken, 2)


def test_abundance_lets_sympathy_pain_in_between_two_hits():
    state = use(
        "Abundance",
        "choose 2, choose 0, play Sympathy Pain, target Aradel",
        phoenixborn=("Aradel (14 wounds)", "Coal (13 wounds)"),
        hands=("", "Sympathy Pain"),
        dice=("", "charm power"),
    )
    assert (state.outcome.winners, wounds(state)) == ((1,), (16, 14))


def test_enchanted_violinist_hits_an_enemy_and_mills_only_if_that_kills():
    state = story(
        "use Enchanted Violinist",
        units=("Enchanted Violinist", "Mist Spirit, Iron Worker"),
        piles=(None, "Cover, Fear"),
    )
    assert choices(state) == {"Mist Spirit", "Iron Worker"}
    assert [play(state, f"target {unit}").players[1].discard for unit in ("Mist Spirit", "Iron Worker")] == [
        ("Cover",),
        (),
    ]


@pytest.mark.parametrize(("pile", "held"), [("Fear, Seal", 1), ("", 0)])
def test_hidden_power_draws_if_it_can_and_turns_up_to_five_dice(pile, held):
    state = cast(
        "Hidden Power", "turn charm basic to power, " * 5, dice=("mask, 6 charm basic", ""), piles=(pile, None)
    )
    assert (state.legal_moves(), state.hand_sizes[0], state.players[0].dice.count("charm power")) == (
        ("done",),
        held,
        5,
    )


def test_purge_mills_either_player_once():
    state = use("Purge", piles=(None, "Cover, Fear"))
    assert choices(state) == {"South", "North"}
    state = play(state, "target North")
    assert (asked(state), state.players[1].discard) == (IDLE, ("Cover",))


def test_purge_with_focus_may_pay_for_a_second_card_after_seeing_the_first():
    state = use("Purge", "target North", spells=("2 Purge", ""), piles=(None, "Cover, Fear, Seal"))
    assert state.players[1].discard == play(state, "decline").players[1].discard == ("Cover",)
    state = play(state, "accept")
    assert (state.players[1].discard, len(state.players[0].dice)) == (("Cover", "Fear"), 8)
    assert asked(use("Purge", "target North", spells=("2 Purge", ""), dice=("heart", ""))) == IDLE


def test_rose_fire_dancer_exhausts_itself_and_a_target():
    state = story("use Rose Fire Dancer, target Gilder", units=("Rose Fire Dancer", "Gilder (exhausted)"))
    assert units(state) == ("Rose Fire Dancer (exhausted)", "Gilder (2 exhaustion)")


def test_seal_exhausts_every_copy_on_one_spellboard():
    state = cast("Seal", "target North, choose Purge #2", spells=("Purge", "Purge, Purge (exhausted), Empower"))
    assert [[spell.exhaustion for spell in side.spells] for side in state.players] == [[0], [1, 2, 0]]


def copying(line, board, **facts):
    return against(
        "Strange Copy",
        f"{charge('Iron Worker')}, play Strange Copy, {line}",
        units=board,
        dice=("", "illusion power"),
        **facts,
    )


def test_strange_copy_takes_another_units_printed_values_and_keeps_its_own_tokens():
    state = copying(
        "choose Gilder",
        (
            "Iron Worker, Hammer Knight (exhausted, 2 wounds, Massive Growth), Stormwind Sniper",
            "Gilder (1 wound, Undying Heart), Mist Spirit",
        ),
    )
    assert choices(state) == {"Iron Worker", "Hammer Knight", "Mist Spirit"}
    state = play(state, "target Hammer Knight")
    copy = state.piece("Gilder")
    assert (copy.attack, copy.life, copy.recover, copy.wounds, copy.exhaustion) == (3, 5, 3, 1, 0)
    assert set(copy.abilities) == {"Aftershock 1", "Alert", "Undying"}
    assert play(state, "done, end turn").piece("Gilder").attack == 0


def test_strange_copy_does_not_arrive_again_and_can_give_unit_guard():
    assert asked(copying("choose Gilder, target False Demon", ("Iron Worker, False Demon (exhausted)", "Gilder"))) == (
        1,
        "block",
    )
    line = f"{strike('Iron Worker', 'Gilder')}, play Strange Copy, choose Mist Spirit, target Gilder"
    assert (
        "guard with Mist Spirit"
        in against("Strange Copy", line, units=("Iron Worker", "Gilder, Mist Spirit")).legal_moves()
    )


def test_strange_copy_dies_with_the_copied_last_ability_and_goes_home_as_itself():
    state = copying(
        "choose Living Doll, target Butterfly Monk, use Living Doll, target Coal",
        ("Iron Worker, Butterfly Monk", "Living Doll (1 wound)"),
        phoenixborn=(None, "Coal (3 wounds)"),
    )
    assert (sorted(state.players[1].discard), wounds(state)) == (["Living Doll", "Strange Copy"], (0, 3 - 1 + 2))


def test_summon_seaside_raven_brings_the_one_raven():
    assert units(use("Summon Seaside Raven"))[0] == "Seaside Raven"
    assert asked(use("Summon Seaside Raven", units=("Seaside Raven", ""))) == IDLE


def test_summon_three_eyed_owl_has_two_owls_or_three_of_2021():
    owls = [use("Summon Three-Eyed Owl", units=("2 Three-Eyed Owl", ""), errata=errata) for errata in (True, False)]
    assert [len(state.players[0].units) for state in owls] == [2, 3]


def test_sympathy_pain_deals_2_to_an_enemy_after_the_enemy_wounds_you():
    state = against(
        "Sympathy Pain",
        f"{charge('Iron Rhino')}, play Sympathy Pain",
        units=("Iron Rhino", ""),
        dice=("", "charm power"),
    )
    assert (wounds(state), choices(state)) == ((0, 7), {"Aradel Summergaard", "Iron Rhino"})
    assert units(play(state, "target Iron Rhino"))[0] == "Iron Rhino (2 wounds, exhausted)"


def test_sympathy_pain_does_not_answer_your_own_effect():
    state = story(
        "use Living Doll, target Aradel",
        units=("Living Doll (1 wound)", ""),
        hands=("Sympathy Pain", ""),
        dice=(RICH, ""),
    )
    assert (asked(state), wounds(state)) == (IDLE, (1, 0))
