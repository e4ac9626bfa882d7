"""The 48 questions that players ask, each with the answer of the FAQ or the rules reference."""

from foxfire import ashes
from tests.engine.ashes.story import END_ROUND, RICH, asked, cast, play, refused, rules, story, units, use, wounds

RHINO_ATTACKS = "attack phoenixborn, send Iron Rhino, done"
JAGUAR = {"units": ("", "Blue Jaguar"), "dice": (RICH, "2 natural basic")}
VEIL = {"hands": ("", "Golden Veil"), "dice": (RICH, "natural class, charm class")}


def test_01_gaze_is_not_once_a_round():
    line = "use Blue Jaguar, end turn, pass, end turn, play Anchornaut, use Blue Jaguar"
    state = cast("Iron Worker", line, hands=("Iron Worker, Anchornaut", ""), **JAGUAR)
    assert units(state)[0] == "Iron Worker (exhausted, 1 status), Anchornaut (exhausted)"


def test_02_two_jaguars_both_gaze():
    state = cast("Anchornaut", "use Blue Jaguar, use Blue Jaguar #2", **JAGUAR | {"units": ("", "2 Blue Jaguar")})
    assert (state.piece("Anchornaut").exhaustion, state.players[1].dice) == (2, ())


def test_03_ambush_comes_before_gaze():
    state = cast("Stormwind Sniper", "use Stormwind Sniper, target Blue Jaguar", **JAGUAR)
    assert (units(state), asked(state)) == (("Stormwind Sniper", ""), (0, "turn"))
    assert {"WINDOWS", "FIZZLE"} <= set(rules(state))
    assert asked(cast("Stormwind Sniper", "use Stormwind Sniper, target Coal", **JAGUAR)) == (1, "respond")


def test_04_throw_between_the_steps_of_an_attack_but_not_in_its_damage():
    state = story(
        "attack phoenixborn, send Iron Rhino, send Gilder, done",
        units=("Iron Rhino, Gilder, Anchornaut", "Iron Worker"),
    )
    assert state.legal_moves() == ("use Anchornaut", "continue")
    state = play(state, "continue, block Gilder with Iron Worker, done")
    assert state.legal_moves() == ("use Anchornaut", "continue")
    state = play(state, "continue, resolve Iron Rhino")
    assert asked(state) == (1, "counter")


def test_05_throw_after_both_actions():
    state = story(
        "use Anchornaut, target Mist Spirit", units=("Anchornaut", "Mist Spirit"), main_left=False, sides_left=0
    )
    assert units(state) == ("Anchornaut (exhausted)", "")


def test_06_gaze_does_not_see_strange_copy():
    state = cast("Strange Copy", "choose Blue Jaguar", **JAGUAR)
    assert (units(state)[0], asked(state)) == ("Strange Copy (2 status)", (0, "turn"))


def test_07_a_puppet_needs_a_slot_on_the_other_side():
    assert units(use("Summon Blood Puppet", "target North")) == ("", "their Blood Puppet")
    full = use("Summon Blood Puppet", "target North", phoenixborn=(None, "Maeoni"), units=("", "3 Gilder"))
    assert "Blood Puppet" not in units(full)[1]


def test_08_whoever_has_the_puppet_may_use_self_inflict():
    facts = {"units": ("their Blood Puppet (1 wound)", ""), "dice": ("natural basic", "natural basic")}
    state = story("use Blood Puppet", **facts)
    assert units(state) == ("", "")
    assert (
        state.players[0].conjurations.count("Blood Puppet"),
        state.players[1].conjurations.count("Blood Puppet"),
    ) == (0, 5)
    assert refused(story("", turn=1, **facts), "use Blood Puppet") == "CONTROL"


def test_09_chant_works_at_round_end_and_stays_exhausted():
    state = story(
        f"{END_ROUND}, use Chant of Revenge, target Coal",
        units=("Mist Spirit (their Fade Away)", ""),
        spells=("Chant of Revenge", ""),
    )
    assert (state.round, state.phase, wounds(state), state.piece("Chant of Revenge").exhaustion) == (
        2,
        "turns",
        (0, 1),
        1,
    )


def test_10_final_cry_does_not_work_at_round_end():
    state = story(END_ROUND, units=("Mist Spirit (their Fade Away)", ""), hands=("Final Cry", ""), dice=("goat", ""))
    assert (state.round, state.question.kind, units(state)) == (2, "prepare", ("", ""))
    assert "REACTION" in rules(state)


def test_11_veil_stops_a_spell_an_ability_or_a_dice_power_that_targets_my_unit():
    facts = VEIL | {"units": ("", "Mist Spirit"), "hands": ("Steady Gaze, Molten Gold, Mist Typhoon", "Golden Veil")}
    for start in ("play Steady Gaze", "use Aradel", "use natural power"):
        assert units(story(f"{start}, target Mist Spirit, play Golden Veil", **facts)) == ("", "Mist Spirit")
    assert wounds(story("play Molten Gold, target Coal", **facts)) == (0, 3)
    assert units(story("play Mist Typhoon, decline", **facts)) == ("", "")


def test_12_veil_does_not_stop_an_alteration():
    state = cast(
        "Fade Away", "attach to Gilder", units=("", "Gilder"), **VEIL | {"hands": ("Fade Away", "Golden Veil")}
    )
    assert (units(state)[1], asked(state)) == ("Gilder (their Fade Away)", (0, "turn"))


def test_13_cancelled_costs_stay_paid():
    facts = {"hands": ("Steady Gaze", "Golden Veil"), "dice": ("2 mask", "leaf, heart"), "units": ("", "Gilder")}
    state = story("play Steady Gaze, target Gilder, play Golden Veil", **facts)
    assert (state.players[0].dice, state.players[0].discard, state.main_left) == ((), ("Steady Gaze",), False)


def test_14_veil_cancels_the_gilder_too():
    state = use("Summon Gilder", "target Mist Spirit, play Golden Veil", units=("", "Mist Spirit"), **VEIL)
    assert (units(state), state.piece("Summon Gilder").exhaustion) == (("", "Mist Spirit"), 1)


def test_15_hidden_power_returns_the_die_that_paid():
    state = cast(
        "Hidden Power", "choose illusion power, choose charm power", dice=("mask", ""), exhausted=("charm", "")
    )
    assert (state.players[0].dice, state.players[0].exhausted) == (("charm power", "illusion power"), ())


def test_16_a_placed_wound_does_not_set_off_pain_link():
    facts = {"units": ("", "Living Doll (Root Armor)"), "dice": (RICH, "natural basic")}
    assert asked(cast("Molten Gold", "target Living Doll", **facts)) == (0, "turn")
    assert asked(story("use natural power, target Living Doll", **facts)) == (1, "respond")


def test_17_strike_comes_before_blockers():
    state = story(RHINO_ATTACKS, phoenixborn=("Maeoni", None), units=("Iron Rhino", "Gilder"), dice=("leaf", ""))
    assert state.legal_moves() == ("use Maeoni Viper", "decline")
    assert asked(play(state, "decline, done")) == (0, "turn")


def test_18_strike_and_empower_combine():
    line = f"{RHINO_ATTACKS}, use Maeoni, use Empower, resolve all, target Iron Rhino, target Iron Rhino, decline"
    state = story(
        line, phoenixborn=("Maeoni", None), units=("Iron Rhino", ""), spells=("Empower", ""), dice=("2 leaf", "")
    )
    assert wounds(state) == (0, 5 + 2 + 1)


def test_19_open_memories_shows_nothing():
    gold, veil = (
        cast("Open Memories", f"take {card}", piles=("Molten Gold, Golden Veil", None))
        for card in ("Molten Gold", "Golden Veil")
    )
    assert (gold.hands[0], gold.players[0].pile) == (("Molten Gold",), ("Golden Veil",))
    assert gold.view(1) == veil.view(1)


def test_20_reflections_goes_on_an_enemy_unit():
    state = cast("Reflections in the Water", "attach to Gilder", units=("", "Gilder"))
    assert state.piece("Gilder").abilities == ("Inheritance 1",)


def test_21_but_not_on_an_enemy_raven():
    state = cast("Reflections in the Water", units=("Seaside Raven", "Seaside Raven"))
    assert state.legal_moves() == ("attach to Seaside Raven",)
    assert refused(state, "attach to Seaside Raven #2") == "IMMUNE"


def test_22_the_snake_grows_on_enemy_units_only():
    facts = {"units": ("Silver Snake, Mist Spirit", "Masked Wolf"), "dice": ("frog", "")}
    assert story("use natural power, target Mist Spirit", **facts).piece("Silver Snake").attack == 0
    assert story("use natural power, target Masked Wolf", **facts).piece("Silver Snake").attack == 1


def test_23_the_snake_gets_nothing_for_a_false_demon():
    state = story(
        "attack unit, send Silver Snake, done, target False Demon, decline, decline",
        units=("Silver Snake (4 status)", "False Demon"),
    )
    assert units(state) == ("Silver Snake (exhausted, 4 status)", "")


def test_24_summon_gilder_deals_its_damage_without_a_gilder():
    no_slot = use(
        "Summon Gilder", "target Mist Spirit", phoenixborn=("Maeoni", None), units=("3 Masked Wolf", "Mist Spirit")
    )
    no_copy = use("Summon Gilder", "target Mist Spirit", conjurations=("", None), units=("", "Mist Spirit"))
    assert (len(no_slot.players[0].units), units(no_slot)[1], units(no_copy)) == (3, "", ("", ""))


def test_25_the_destroyed_unit_keeps_its_slot_from_the_widows():
    for wolves, widows in ((3, 0), (2, 1), (1, 2)):
        facts = {"phoenixborn": (None, "Maeoni"), "hands": ("", "Summon Sleeping Widows"), "dice": ("frog", "2 knife")}
        state = story(
            "use natural power, target Masked Wolf, play Summon Sleeping Widows, choose 2",
            units=("", f"{wolves} Masked Wolf"),
            **facts,
        )
        assert units(state)[1].count("Sleeping Widow") == widows


def test_26_sympathy_pain_wins_the_race():
    line = "attack phoenixborn, send Rose Fire Dancer, done, play Sympathy Pain, target Aradel"
    state = story(
        line,
        phoenixborn=("Aradel (13 wounds)", "Coal (12 wounds)"),
        units=("Rose Fire Dancer", ""),
        hands=("", "Sympathy Pain"),
        dice=("", "2 heart"),
    )
    assert (state.outcome.winners, wounds(state)) == ((1,), (16, 12))


def test_27_zero_damage_is_not_received():
    facts = {"discards": ("Anchornaut, Iron Worker", ""), "hands": ("Sympathy Pain", ""), "dice": ("goat, 2 heart", "")}
    assert asked(story("use ceremonial power, take Anchornaut", **facts)) == (0, "turn")
    assert asked(story("use ceremonial power, take Iron Worker", **facts)) == (0, "respond")


def test_28_the_token_passes_first_and_its_new_holder_orders_the_effects():
    state = story(END_ROUND, units=("Gilder (Massive Growth)", "Mist Spirit (their Fade Away)"), first_player=0)
    assert (state.first_player, asked(state)) == (1, (1, "order"))
    assert state.legal_moves() == ("resolve Massive Growth", "resolve Fade Away", "resolve all")


def test_29_an_attack_needs_an_unexhausted_unit():
    state = story("", units=("Iron Rhino (exhausted)", "Gilder"))
    assert (refused(state, "attack phoenixborn"), refused(state, "attack unit")) == ("DECLARE", "DECLARE")


def test_30_every_attacker_needs_bypass():
    state = use(
        "Hypnotize", "target Iron Rhino, attack unit, send Iron Rhino", units=("Iron Rhino, Gilder", "Masked Wolf")
    )
    assert asked(play(state, "done, target Masked Wolf")) == (1, "counter")
    assert asked(play(state, "send Gilder, done, target Masked Wolf")) == (1, "guard")


def test_31_an_attacker_that_is_exhausted_on_the_way_still_hits():
    line = "attack phoenixborn, send Anchornaut, done, use Anchornaut, target Mist Spirit"
    state = story(line, units=("Anchornaut (1 charm)", "Mist Spirit"))
    assert (wounds(state), state.piece("Anchornaut").exhaustion) == ((0, 1), 2)


def test_32_a_charm_die_goes_to_its_owners_exhausted_pool():
    state = cast("Fear", "target Mist Spirit", units=("", "Mist Spirit (1 charm)"), exhausted=("", ""))
    assert (state.players[0].exhausted, state.players[1].exhausted) == ((), ("charm",))


def test_33_the_kind_then_the_attackers_then_the_target():
    state = story("attack unit", units=("Gilder", "Mist Spirit"))
    assert refused(state, "target Mist Spirit") == "GAME-STEP"
    assert play(state, "send Gilder, done").legal_moves() == ("target Mist Spirit",)


def test_34_blocking_is_for_the_phoenixborn_and_guarding_for_units():
    facts = {"units": ("Iron Rhino", "Mist Spirit, Masked Wolf, Gilder")}
    assert "block Iron Rhino with Masked Wolf" in story(RHINO_ATTACKS, **facts).legal_moves()
    state = story("attack unit, send Iron Rhino, done, target Mist Spirit", **facts)
    assert state.legal_moves() == ("guard with Coal Roarkwin", "guard with Gilder", "decline")


def test_35_three_hits_on_a_phoenixborn_but_one_on_a_unit():
    three = "send Masked Wolf, send Masked Wolf #2, send Masked Wolf #3, done"
    facts = {"units": ("3 Masked Wolf", "Iron Rhino (exhausted)"), "hands": ("", "Redirect"), "dice": ("", "heart")}
    state = story(f"attack phoenixborn, {three}, resolve all, play Redirect, target Iron Rhino", **facts)
    assert (wounds(state), state.piece("Iron Rhino").wounds) == ((0, 4), 2)
    state = story(
        f"attack unit, {three}, target Iron Rhino, guard with Coal, play Redirect, target Iron Rhino", **facts
    )
    assert (wounds(state), units(state)[1]) == ((0, 0), "")


def test_36_a_blocker_that_does_not_counter_is_not_in_battle():
    state = story(
        "attack phoenixborn, send Masked Wolf, done, block Masked Wolf with Seaside Raven, done",
        units=("Masked Wolf", "Seaside Raven"),
    )
    assert units(play(state, "decline")) == ("Masked Wolf (exhausted)", "")
    assert units(play(state, "counter")) == ("", "Seaside Raven (exhausted)")


def test_37_one_reaction_in_each_turn():
    facts = {"units": ("2 Masked Wolf, Gilder", ""), "hands": ("", "2 Sympathy Pain"), "dice": ("", "4 heart")}
    state = story(
        "attack phoenixborn, send Masked Wolf, send Masked Wolf #2, done, resolve all, play Sympathy Pain, target "
        "Aradel",
        **facts,
    )
    assert (wounds(state), asked(state), "REACTLIMIT" in rules(state)) == ((3, 4), (0, "turn"), True)
    assert (
        "play Sympathy Pain"
        in play(state, "end turn, pass, end turn, attack phoenixborn, send Gilder, done").legal_moves()
    )


def test_38_passing_is_a_main_action_and_leaves_the_side_action():
    state = story("pass", units=("Gilder", ""), dice=("frog", ""), passes=1)
    assert refused(state, "attack phoenixborn") == "TURN"
    assert play(state, "use natural power, target Gilder, end turn").round == 2


def test_39_a_copy_fits_on_a_full_spellboard():
    state = story(
        "",
        phoenixborn=("Noah", None),
        spells=("Purge, Hypnotize, Small Sacrifice", ""),
        hands=("Purge, Blood Transfer", ""),
    )
    assert (state.why_not("play Purge"), refused(state, "play Blood Transfer")) == (None, "GAP-FULL")


def test_40_the_puppet_hurts_the_player_who_has_it():
    assert wounds(story(END_ROUND, units=("", "their Blood Puppet"))) == (0, 1)


def test_41_meditating_need_not_turn_a_die():
    state = story("meditate, discard Fear, done, done", hands=("Fear", ""), dice=("leaf", ""))
    assert (state.players[0].discard, state.players[0].dice, state.sides_left) == (("Fear",), ("natural class",), 0)


def test_42_only_cards_missed_in_prepare_hurt():
    assert wounds(story("done", phase="prepare", round=2, hands=("3 Fear", ""), piles=("Seal", None))) == (1, 0)
    assert wounds(cast("Sleight of Hand", piles=("", None))) == (0, 0)


def test_43_a_defender_is_exhausted_only_if_it_countered():
    state = story("attack unit, send Mist Spirit, done, target Iron Rhino", units=("Mist Spirit", "Iron Rhino"))
    assert units(play(state, "decline, decline"))[1] == "Iron Rhino (1 wound)"
    assert units(play(state, "decline, counter, resolve all"))[1] == "Iron Rhino (1 wound, exhausted)"
    assert repr(play(state, "guard with Coal").players[1].phoenixborn) == "Coal Roarkwin (1 wound)"


def test_44_the_first_five_is_chosen_and_all_different():
    state = ashes.new_game(1, decks=("jessa", "noah")).play("pick Fear")
    assert (refused(state, "pick Fear"), refused(state, "done"), refused(state, "pick Seal")) == (
        "FIRSTFIVE",
        "FIRSTFIVE",
        "GAME-NOT-HELD",
    )
    state = play(state, "pick Redirect, pick Final Cry, pick Living Doll, pick Blood Archer")
    assert state.legal_moves() == ("done",)
    state = state.play("done", *(f"pick {card}" for card in ashes.DECKS["noah"].first_five), "done")
    assert (state.hands[0], state.players[0].pile_size) == (
        ("Blood Archer", "Fear", "Final Cry", "Living Doll", "Redirect"),
        25,
    )


def test_45_the_side_action_may_come_first():
    state = story(
        "use natural power, target Mist Spirit, attack phoenixborn, send Gilder, done",
        units=("Gilder", "Mist Spirit"),
        dice=("frog", ""),
    )
    assert (wounds(state), state.legal_moves()) == ((0, 1), ("end turn",))


def test_46_an_exhausted_card_keeps_only_its_inexhaustible_text():
    state = story(
        "",
        phoenixborn=("Aradel (exhausted)", "Coal (exhausted)"),
        units=("Iron Worker (exhausted, 1 status), Gilder", "Gilder (exhausted)"),
        dice=("leaf", ""),
    )
    assert (refused(state, "use Aradel"), state.why_not("use Iron Worker")) == ("EXHAUST", None)
    assert play(state, "attack unit, send Gilder, done, target Gilder #2, continue").legal_moves() == (
        "guard with Coal Roarkwin",
        "decline",
    )


def test_47_a_power_face_pays_for_its_own_class_or_any_basic():
    def can_pay(card, die):
        return story("", hands=(card, ""), dice=(die, "")).why_not(f"play {card}") is None

    assert [can_pay("Shifting Mist", die) for die in ("wolf", "mask", "illusion basic", "frog")] == [
        True,
        True,
        False,
        False,
    ]
    assert [can_pay("Expand Energy", die) for die in ("goat", "knife")] == [True, False]
    assert can_pay("Anchornaut", "frog")


def test_48_a_ready_spell_can_be_used_at_once_with_an_action_for_it():
    assert "GAP-MISC" in rules(cast("Summon Masked Wolf", "use Summon Masked Wolf"))
    assert refused(cast("Summon Mist Spirit"), "use Summon Mist Spirit") == "TURN"
