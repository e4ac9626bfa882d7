"""Reborn's own rules of attacking, damage and timing. Each test's name begins with its rule."""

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
    rules,
    story,
    strike,
    units,
    use,
    wounds,
)


def test_declare_has_the_target_then_gaze_then_reactions_then_the_guard():
    state = against("Shadow Strike", strike("Blue Jaguar", "Gilder"), units=("Blue Jaguar", "Gilder"))
    assert (asked(state), state.main_left, len(state.players[0].dice)) == ((0, "respond"), False, 10)
    assert asked(state := play(state, "decline")) == (1, "respond")
    assert asked(play(state, "decline")) == (1, "guard")


def test_attack_pb_finishes_each_battle_before_the_next_is_picked():
    line = f"{charge('Iron Worker', 'Hammer Knight', 'Mist Spirit')}, resolve Hammer Knight"
    state = story(line, units=("Iron Worker, Hammer Knight, Mist Spirit", ""))
    assert (asked(state), wounds(state), units(state)[0]) == (
        (0, "order"),
        (0, 3),
        "Iron Worker, Hammer Knight (exhausted), Mist Spirit",
    )


def test_block_is_one_to_one_and_nothing_spills_over():
    state = story(
        f"{charge('Blood Archer', 'Iron Worker')}, block Blood Archer with Mist Spirit",
        units=("Blood Archer, Iron Worker", "Mist Spirit, Gilder"),
    )
    assert choices(state) == {"Iron Worker with Gilder", "done"}
    assert wounds(play(state, "done, resolve all")) == (0, 2)


def test_attack_unit_cannot_be_blocked():
    state = story(strike("Iron Worker", "Living Doll"), units=("Iron Worker", "Living Doll, Hammer Knight"))
    assert choices(state) == {"with Coal Roarkwin", "decline"}
    assert play(state, "decline, decline").piece("Living Doll").wounds == 2


def test_guard_is_spent_by_a_hit_of_0_and_needs_no_unexhausted_phoenixborn():
    line = f"{strike('Anchornaut', 'Gilder')}, guard with Coal"
    north = story(line, phoenixborn=(None, "Coal (exhausted)"), units=("Anchornaut", "Gilder")).players[1]
    assert (north.guarded, north.phoenixborn.exhaustion) == (True, 1)
    assert "use Aradel Summergaard" in story("", guarded=(True, False), dice=("leaf", "")).legal_moves()


def test_counter_is_compulsory_for_a_guard_unit():
    state = story(
        f"{strike('Mist Spirit', 'Anchornaut')}, guard with Butterfly Monk",
        units=("Mist Spirit", "Anchornaut, Butterfly Monk (Undying Heart)"),
    )
    assert units(state) == ("", "Anchornaut, Butterfly Monk (1 wound, exhausted, Undying Heart)")


def test_battle_fixes_both_attacks_first_and_settles_the_defender_first():
    state = story(
        f"{charge('Masked Wolf')}, block Masked Wolf with Silver Snake, done",
        units=("Masked Wolf", "Silver Snake (2 wounds, 1 status)"),
    )
    assert units(state) == ("", "")
    line = f"{charge('Silver Snake')}, block Silver Snake with Iron Worker, done"
    assert units(story(line, units=("Silver Snake (2 status)", "Iron Worker"))) == (
        "Silver Snake (2 wounds, exhausted, 3 status)",
        "",
    )


def test_battle_skips_a_hit_whose_recipient_has_gone():
    line = f"{strike('Hammer Knight', 'Iron Worker')}, decline, counter, use Hammer Knight, target Hammer Knight"
    state = story(line, units=("Hammer Knight (3 wounds)", "Iron Worker"))
    assert (asked(state), state.players[0].discard) == (IDLE, ("Hammer Knight",))


def test_quickstrike_spares_the_attacker_only_if_it_kills():
    line = f"{charge('Seaside Raven')}, block Seaside Raven with"
    board = ("Seaside Raven", "Blood Archer, Hammer Knight")
    assert units(story(f"{line} Blood Archer, done", units=board)) == ("Seaside Raven (exhausted)", "Hammer Knight")
    assert units(story(f"{line} Hammer Knight, done", units=board)) == ("", "Blood Archer, Hammer Knight (3 wounds)")


def test_afterbattle_exhausts_the_attacker_and_a_unit_that_countered():
    state = story(f"{strike('Blue Jaguar', 'Living Doll')}, decline, decline", units=("Blue Jaguar", "Living Doll"))
    assert units(play(state, "counter")) == ("Blue Jaguar (exhausted)", "Living Doll (1 wound, exhausted)")
    assert units(play(state, "decline")) == ("Blue Jaguar (exhausted)", "Living Doll (1 wound)")


def test_alert_lets_a_unit_block_again():
    line = "{}, block {} with Hammer Knight, done"
    first, second = (line.format(charge(unit), unit) for unit in ("Mist Spirit", "Masked Wolf"))
    state = story(f"{first}, end turn, pass, end turn, {second}", units=("Mist Spirit, Masked Wolf", "Hammer Knight"))
    assert units(state) == ("", "Hammer Knight (3 wounds)")


def test_evasion_is_named_in_each_refusal():
    board = ("Iron Rhino, Blue Jaguar, Iron Worker", "Mist Spirit, Gilder, Living Doll")
    line = f"target Iron Worker, {charge('Iron Rhino', 'Blue Jaguar', 'Iron Worker')}, use Blue Jaguar, target Gilder"
    state = use("Hypnotize", line, units=board)
    for block in ("Iron Rhino with Mist Spirit", "Iron Rhino with Gilder", "Iron Worker with Living Doll"):
        assert refused(state, f"block {block}") == "ASHR-EVASION"


def test_midattack_an_attacker_that_has_left_has_no_battle_and_its_blocker_does_not_counter():
    line = (
        f"{charge('Iron Worker', 'Masked Wolf')}, block Masked Wolf with Gilder, done, resolve Iron Worker, decline, "
        "play Sympathy Pain, target Masked Wolf"
    )
    state = against("Sympathy Pain", line, units=("Iron Worker, Masked Wolf", "Gilder"), dice=("", "charm power"))
    assert (asked(state), units(state)) == (IDLE, ("Iron Worker (exhausted)", "Gilder"))
    assert "ASHR-MIDATTACK" in rules(state)


def test_midattack_an_attacker_whose_target_has_left_is_exhausted_for_nothing():
    line = f"{strike('Iron Worker', 'Living Doll')}, play Strange Copy, choose Living Doll, target Iron Worker"
    state = against("Strange Copy", line, units=("Iron Worker", "Living Doll (2 wounds)"))
    assert (asked(state), units(state), wounds(state)) == (IDLE, ("Iron Worker (exhausted)", ""), (0, 0))


def test_zero_is_not_damage_and_a_negative_attack_counts_as_0():
    state = against(
        "Redirect, Sympathy Pain",
        f"{charge('Gilder')}, done",
        units=("Gilder (1 charm)", "Mist Spirit"),
        dice=("", "charm power"),
    )
    assert (asked(state), wounds(state), state.piece("Gilder").exhaustion) == (IDLE, (0, 0), 1)
    assert use("Strengthen", "target Gilder", units=("Gilder (1 charm)", "")).piece("Gilder").attack == 1


def test_damage_sets_a_unit_aside_for_its_own_ability_then_the_answers_and_then_puts_it_away():
    def steps(state):
        return state.players[1].units, state.piece("Silver Snake").status, state.players[1].conjurations.count("Gilder")

    state = against(
        "Final Cry",
        "use natural power, target Gilder",
        units=("Silver Snake", "Gilder (1 wound)"),
        dice=("frog", "goat"),
    )
    assert (steps(state), choices(state)) == (((), 0, 1), {"Gilder", "decline"})
    state = play(state, "decline")
    assert (steps(state), choices(state)) == (((), 1, 1), {"Final Cry", "decline"})
    assert steps(play(state, "decline")) == ((), 1, 2)


def test_direct_destruction_passes_armor_and_is_still_answered():
    state = use(
        "Summon Seaside Raven",
        "use Seaside Raven, target Mist Spirit",
        units=("Silver Snake", "Mist Spirit (Root Armor)"),
    )
    assert (units(state)[1], state.piece("Silver Snake").status) == ("", 1)


def test_redirect_passes_armor_and_keeps_its_source():
    line = f"{charge('Iron Worker')}, play Redirect, choose Living Doll"
    facts = {"dice": ("", "charm power")}
    state = against("Redirect", line, units=("Iron Worker", "Living Doll (exhausted, Root Armor)"), **facts)
    assert state.piece("Living Doll").wounds == 2
    state = against(
        "Redirect", line.replace("Worker", "Rhino"), units=("Iron Rhino", "Living Doll (exhausted)"), **facts
    )
    assert wounds(state) == (0, 2)


def test_leave_sends_each_card_and_die_to_its_owner():
    state = story(
        "use Aradel, target Iron Worker",
        units=("", "Iron Worker (1 charm, 2 status, their Fade Away, Reflections in the Water)"),
        dice=("leaf", ""),
        exhausted=("", None),
    )
    south, north = state.players
    assert (south.discard, south.exhausted, north.discard) == (
        ("Fade Away",),
        ("charm", "natural"),
        ("Iron Worker", "Reflections in the Water"),
    )


def test_windows_return_to_the_open_one_after_what_it_set_off():
    line = f"{strike('Hammer Knight', 'Mist Spirit')}, decline, decline, use Hammer Knight, target Butterfly Monk"
    state = story(
        line,
        phoenixborn=("Jessa", None),
        units=("Hammer Knight", "Mist Spirit, Butterfly Monk"),
        dice=("natural basic", ""),
    )
    assert asked(state) == (1, "respond")
    assert "Butterfly Monk has been destroyed" in (state := play(state, "decline")).question.why
    assert "Mist Spirit has been destroyed" in play(state, "decline").question.why


def test_simultaneous_answers_are_the_active_players_first_and_the_chance_does_not_return():
    state = against(
        "Final Cry",
        "use natural power, target Mist Spirit",
        phoenixborn=("Jessa", None),
        units=("", "Mist Spirit"),
        dice=(RICH, "goat"),
    )
    assert asked(state) == (0, "respond")
    state = play(state, "decline, play Final Cry, target Jessa")
    assert (asked(state), wounds(state)) == (IDLE, (2, 0))


def test_once_in_each_turn_and_declining_does_not_use_it():
    line = "decline, use Jessa, target Coal, accept"
    state = cast(
        "Mist Typhoon",
        f"resolve all, {line}",
        phoenixborn=("Jessa", None),
        units=("", "2 Mist Spirit, Anchornaut"),
        dice=(RICH, "frog"),
    )
    assert (asked(state), wounds(state), state.players[0].screamed) == (IDLE, (0, 1), True)
    assert not play(state, "end turn").players[0].screamed
