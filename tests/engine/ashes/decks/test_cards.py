"""What each card does. A test is named after its cards' keys, and the last test checks that none is left out."""

from foxfire import ashes
from tests.engine.ashes.story import END_ROUND, RICH, asked, cast, play, refused, story, units, use, wounds

RHINO = ("", "Iron Rhino")
RHINO_ATTACKS = "attack phoenixborn, send Iron Rhino, done"
ZAP = "use natural power, target"


def stats(state, label):
    piece = state.piece(label)
    return piece.attack, piece.life, piece.recover


def spent(state):
    """How many of South's ten dice have been spent."""
    return 10 - len(state.players[0].dice)


def test_aradel_summergaard():
    state = story("use Aradel, target Iron Rhino", units=RHINO, dice=("leaf", ""))
    assert (units(state)[1], state.piece("Aradel").exhaustion, state.sides_left) == ("Iron Rhino (2 wounds)", 1, 0)


def test_summon_blue_jaguar_and_blue_jaguar():
    assert units(use("Summon Blue Jaguar")) == ("Blue Jaguar", "")
    facts = {"units": ("Blue Jaguar", "Blue Jaguar"), "dice": (RICH, "leaf")}
    assert (
        units(use("Summon Blue Jaguar", "use Blue Jaguar #2", **facts))[0] == "Blue Jaguar, Blue Jaguar #3 (exhausted)"
    )
    puppet = use("Summon Blood Puppet", "target North", **facts)
    assert (puppet.to_act, puppet.legal_moves()) == (0, ("use Blue Jaguar", "decline"))


def test_summon_butterfly_monk_and_butterfly_monk():
    state = use("Summon Butterfly Monk", spells=("Summon Butterfly Monk, Summon Butterfly Monk (exhausted)", ""))
    assert stats(state, "Butterfly Monk") == (1, 2, 1)
    facts = {
        "phoenixborn": ("Aradel (3 wounds)", None),
        "units": ("2 Butterfly Monk", ""),
        "spells": ("Summon Butterfly Monk", ""),
    }
    state = story("meditate, discard spell Summon Butterfly Monk, done, resolve all", **facts)
    assert state.legal_moves() == ("target Aradel Summergaard", "target Coal Roarkwin")
    state = play(state, "target Aradel, target Aradel")
    assert (units(state), wounds(state)) == (("", ""), (1, 0))


def test_summon_mist_spirit_and_mist_spirit():
    one, two = use("Summon Mist Spirit", "choose normal"), use("Summon Mist Spirit", "choose extra")
    assert (units(one)[0], spent(one), units(two)[0], spent(two)) == (
        "Mist Spirit",
        1,
        "Mist Spirit, Mist Spirit #2",
        2,
    )
    assert len(use("Summon Mist Spirit", "choose extra", units=("7 Mist Spirit", "")).players[0].units) == 8


def test_massive_growth():
    state = cast(
        "Massive Growth", units=("Masked Wolf, Rose Fire Dancer, Blue Jaguar (1 charm)", ""), dice=("2 leaf", "")
    )
    assert state.legal_moves() == ("attach to Masked Wolf",)
    assert stats(play(state, "attach to Masked Wolf"), "Masked Wolf") == (6, 5, 0)
    ended = story(END_ROUND, units=("Masked Wolf (1 wound, Massive Growth)", "Silver Snake"))
    assert (units(ended), ended.players[0].discard) == (("", "Silver Snake"), ("Massive Growth",))
    assert (
        refused(
            use("Cut the Strings", units=("Gilder (Root Armor)", "Gilder (Massive Growth)")), "target Massive Growth"
        )
        == "IMMUNE"
    )


def test_mist_typhoon():
    state = cast("Mist Typhoon", "accept, resolve all", units=("Mist Spirit", "Iron Rhino, Masked Wolf, Seaside Raven"))
    assert (units(state), state.hand_sizes) == (("Mist Spirit", "Iron Rhino (1 wound), Seaside Raven"), (1, 0))


def test_out_of_the_mist():
    state = cast("Out of the Mist", "target Iron Rhino, accept", units=("3 Mist Spirit", "Iron Rhino"))
    assert (units(state)[1], state.hand_sizes[0], state.main_left) == ("Iron Rhino (3 wounds)", 1, True)


def test_reflections_in_the_water():
    state = use("Hypnotize", "target Anchornaut", units=("Anchornaut (Reflections in the Water, Spiked Armor)", ""))
    assert state.piece("Anchornaut").abilities == ("Spiked Skin 2",)
    assert refused(state, "use Anchornaut") == "CARD-REFLECTIONS-IN-THE-WATER"


def test_root_armor():
    assert stats(cast("Root Armor", "attach to Gilder", units=("Gilder", "")), "Gilder") == (1, 4, 0)
    state = story(
        f"{ZAP} Mist Spirit", units=("", "Mist Spirit (2 wounds, their Root Armor)"), dice=("frog, leaf", "leaf")
    )
    assert asked(state) == (0, "respond")
    assert (play(state, "use Root Armor").hands[0], play(state, "decline").players[0].discard) == (("Root Armor",),) * 2
    ended = story(END_ROUND, units=("Mist Spirit (Root Armor, Fade Away)", ""), dice=("leaf", ""))
    assert (ended.round, sorted(ended.players[0].discard)) == (2, ["Fade Away", "Root Armor"])


def test_shifting_mist():
    state = use("Shifting Mist", "turn leaf to power, turn leaf to basic", dice=("3 leaf", ""))
    assert (state.players[0].dice, state.legal_moves()) == (
        ("natural basic", "natural class", "natural power"),
        ("done",),
    )


def test_steady_gaze():
    state = cast("Steady Gaze", "target Iron Rhino", units=RHINO)
    assert units(state)[1] == "Iron Rhino (2 exhaustion)"
    assert units(play(state, f"end turn, {END_ROUND}"))[1] == "Iron Rhino (exhausted)"


def test_coal_roarkwin():
    facts = {"phoenixborn": ("Coal", "Aradel"), "hands": ("Protect", "")}
    state = story("use Coal, discard Protect", units=RHINO, **facts)
    assert state.legal_moves() == ("target Iron Rhino",)
    state = story("use Coal, discard Protect, target Aradel", **facts)
    assert (wounds(state), state.piece("Coal").exhaustion, state.players[0].discard) == ((0, 1), 0, ("Protect",))
    assert refused(story("", phoenixborn=("Coal", None)), "use Coal") == "COST"


def test_summon_iron_rhino_and_iron_rhino():
    states = [use("Summon Iron Rhino", spells=(f"{copies} Summon Iron Rhino", "")) for copies in (1, 2, 3)]
    assert [(spent(state), stats(state, "Iron Rhino")) for state in states] == [(dice, (5, 4, 0)) for dice in (6, 5, 4)]


def test_anchornaut():
    state = story("use Anchornaut, target Iron Rhino", units=("Anchornaut", "Iron Rhino"))
    assert (units(state), state.main_left, state.sides_left) == (
        ("Anchornaut (exhausted)", "Iron Rhino (1 wound)"),
        True,
        1,
    )
    assert refused(story("", units=("Anchornaut", ""), turn=1), "use Anchornaut") == "CONTROL"


def test_chant_of_revenge():
    state = cast(
        "Mist Typhoon",
        "decline, resolve all, use Chant of Revenge, target Aradel",
        units=("", "2 Mist Spirit"),
        spells=("", "Chant of Revenge"),
    )
    assert (wounds(state), asked(state)) == ((1, 0), (0, "turn"))


def test_expand_energy():
    state = use("Expand Energy", "choose natural", dice=("", ""), rolls=("frog", ""))
    assert (state.players[0].dice, len(state.players[0].exhausted)) == (("natural power",), 9)


def test_hammer_knight():
    state = story(
        "attack phoenixborn, send Hammer Knight, done, done, use Hammer Knight, target Mist Spirit",
        units=("Hammer Knight", "Mist Spirit"),
    )
    assert (wounds(state), units(state)[1]) == ((0, 4), "")
    line = (
        "attack unit, send Hammer Knight, done, target Living Doll, decline, decline, use Hammer Knight, "
        "target Living Doll"
    )
    early = story(line, units=("Hammer Knight", "Living Doll (2 wounds)"), dice=("", "leaf"))
    assert (units(early)[1], asked(early)) == ("", (0, "turn"))


def test_iron_worker():
    state = cast("Iron Worker", f"end turn, {END_ROUND}")
    assert state.piece("Iron Worker").status == 2
    state = story("use Iron Worker, choose 2", units=("Iron Worker (3 status)", ""))
    assert (state.sides_left, state.piece("Iron Worker").status) == (3, 1)
    assert play(state, "pass, end turn").sides_left == 1
    assert refused(story("", units=("Iron Worker", "")), "use Iron Worker") == "CARD-IRON-WORKER"


def test_one_hundred_blades():
    state = cast("One Hundred Blades", "target Coal, resolve all", units=("Gilder", "Iron Rhino"))
    assert (wounds(state), units(state), state.hand_sizes[0]) == ((0, 1), ("Gilder", "Iron Rhino (1 wound)"), 1)


def test_protect():
    assert cast("Protect").piece("Protect").status == 3
    state = story(
        "use Aradel, target Living Doll, use Protect",
        units=("", "Living Doll"),
        spells=("", "Protect (2 status)"),
        dice=("leaf", "leaf"),
    )
    partly, wholly = play(state, "choose 1, decline"), play(state, "choose 2")
    assert (units(partly)[1], partly.piece("Protect").status) == ("Living Doll (1 wound)", 1)
    assert (units(wholly)[1], wholly.players[1].discard, asked(wholly)) == ("Living Doll", ("Protect",), (0, "turn"))


def test_spiked_armor():
    line = "attack unit, send Seaside Raven, send Living Doll, done, target Iron Rhino, decline, resolve all"
    facts = {"units": ("Seaside Raven, Living Doll", "Iron Rhino (exhausted, Spiked Armor)"), "dice": ("", "")}
    assert units(story(line, **facts)) == (
        "Living Doll (2 wounds, exhausted)",
        "Iron Rhino (3 wounds, exhausted, Spiked Armor)",
    )
    assert units(story(f"{ZAP} Iron Rhino", **facts | {"dice": ("frog", "")}))[0] == "Seaside Raven, Living Doll"


def test_strengthen():
    states = [
        use("Strengthen", "target Gilder", units=("Gilder", ""), spells=(f"{n} Strengthen", "")) for n in (1, 2, 3)
    ]
    assert [state.piece("Gilder").attack for state in states] == [3, 3, 4]
    assert play(states[0], "pass, end turn").piece("Gilder").attack == 1


def test_jessa_na_ni():
    facts = {"phoenixborn": ("Jessa", None), "units": ("Mist Spirit", "Masked Wolf")}
    assert wounds(cast("Fear", "target Masked Wolf, use Jessa", **facts)) == (0, 1)
    assert asked(story(f"{ZAP} Mist Spirit", dice=(RICH, ""), **facts)) == (0, "turn")


def test_summon_blood_puppet_and_blood_puppet():
    assert wounds(use("Summon Blood Puppet", f"target South, end turn, {END_ROUND}")) == (1, 0)
    assert wounds(story(END_ROUND, units=("", "2 their Blood Puppet, their Blood Puppet (2 exhaustion)"))) == (0, 2)
    dying = {"phoenixborn": ("Aradel (15 wounds)", "Coal (14 wounds)"), "units": ("Blood Puppet", "Blood Puppet")}
    assert story(f"{END_ROUND}, resolve Blood Puppet", **dying).outcome.winners == (1,)
    assert story(f"{END_ROUND}, resolve Blood Puppet #2", **dying).outcome.winners == (0,)


def test_blood_archer():
    state = story("attack phoenixborn, send Blood Archer, done, use Blood Archer", units=("Blood Archer", ""))
    assert (wounds(state), units(state)[0]) == ((0, 5), "Blood Archer (2 wounds, exhausted)")
    spent_itself = story(
        "attack phoenixborn, send Blood Archer, done, use Blood Archer", units=("Blood Archer (1 wound)", "")
    )
    assert (wounds(spent_itself), units(spent_itself)) == ((0, 0), ("", ""))
    assert asked(story(RHINO_ATTACKS, units=("Iron Rhino", "Blood Archer"))) == (1, "block")


def test_blood_transfer():
    facts = {
        "phoenixborn": ("Jessa (5 wounds)", None),
        "units": ("Iron Rhino (1 wound), False Demon (3 wounds)", "Gilder"),
    }
    state = use("Blood Transfer", "target Iron Rhino", **facts)
    assert state.legal_moves() == ("choose Jessa Na Ni", "choose False Demon", "decline")
    assert units(play(state, "choose False Demon"))[0] == "Iron Rhino (3 wounds), False Demon (1 wound)"
    assert wounds(play(state, "choose Jessa")) == (4, 0)


def test_cut_the_strings():
    state = use(
        "Cut the Strings",
        "target Root Armor, choose Iron Rhino, resolve all",
        units=("Iron Rhino", "Mist Spirit (1 wound, Root Armor)"),
    )
    assert (units(state), state.players[1].discard) == (("Iron Rhino (2 wounds)", ""), ("Root Armor",))
    assert (
        units(use("Cut the Strings", "target Root Armor", units=("", "Gilder (Root Armor)")))[1]
        == "Gilder (Root Armor)"
    )


def test_fear():
    state = cast("Fear", "target Hammer Knight", units=("Silver Snake", "Hammer Knight (2 wounds, Spiked Armor)"))
    assert (state.hands[1], state.players[1].discard, units(state)) == (
        ("Hammer Knight",),
        ("Spiked Armor",),
        ("Silver Snake", ""),
    )
    assert state.view(0).players[1].known == ("Hammer Knight",)
    assert (
        cast("Fear", "target Blood Puppet", units=("", "their Blood Puppet"))
        .players[0]
        .conjurations.count("Blood Puppet")
        == 5
    )


def test_final_cry():
    state = story(
        f"{ZAP} Mist Spirit, play Final Cry", units=("", "Mist Spirit"), hands=("", "Final Cry"), dice=("frog", "goat")
    )
    assert refused(state, "target Mist Spirit") == "TARGET"
    assert wounds(play(state, "target Aradel")) == (2, 0)


def test_leech_warrior():
    state = story(
        f"{ZAP} Leech Warrior, use Leech Warrior, target South, choose wolf",
        units=("", "Leech Warrior"),
        dice=("frog, leaf, wolf", ""),
    )
    assert (state.players[0].dice, units(state)[1]) == (("natural class",), "Leech Warrior (1 wound)")


def test_living_doll():
    line = "attack unit, send Iron Rhino, done, target Living Doll, decline, decline, use Living Doll, target Aradel"
    assert wounds(story(line, units=("Iron Rhino", "Living Doll (2 wounds)"), dice=("", "leaf"))) == (3, 0)
    assert wounds(
        story(f"{ZAP} Living Doll, use Living Doll, target Aradel", units=("", "Living Doll"), dice=("frog", "leaf"))
    ) == (1, 0)


def test_redirect():
    facts = {"hands": ("One Hundred Blades", "Redirect"), "dice": (RICH, "heart")}
    state = story(
        "play One Hundred Blades, target Coal, play Redirect, target Seaside Raven",
        units=("", "Seaside Raven"),
        **facts,
    )
    assert (wounds(state), units(state)[1]) == ((0, 0), "Seaside Raven")
    state = story(
        f"{RHINO_ATTACKS}, play Redirect, target Masked Wolf",
        units=("Iron Rhino, Silver Snake", "Masked Wolf (exhausted)"),
        **facts,
    )
    assert (wounds(state), state.piece("Silver Snake").status) == ((0, 0), 1)
    assert asked(story(RHINO_ATTACKS, units=("Iron Rhino", ""), **facts)) == (0, "turn")


def test_undying_heart():
    assert stats(cast("Undying Heart", "attach to Living Doll", units=("Living Doll", "")), "Living Doll") == (0, 5, 3)
    state = cast("Fear", "target Gilder, use Undying Heart", units=("", "Gilder (Undying Heart)"), dice=("", "2 leaf"))
    assert (state.hands[1], state.players[1].dice) == (("Undying Heart",), ())


def test_maeoni_viper():
    block = "block Iron Rhino with Masked Wolf, done"
    line = f"{RHINO_ATTACKS}, use Maeoni, target Masked Wolf, {block}, counter, resolve all"
    state = story(line, phoenixborn=(None, "Maeoni"), units=("Iron Rhino", "Masked Wolf"), dice=("", "leaf"))
    assert (units(state), state.piece("Maeoni").exhaustion) == (("", ""), 1)


def test_summon_gilder_and_gilder():
    assert units(use("Summon Gilder", "target Iron Rhino", units=RHINO)) == ("Gilder", "Iron Rhino (1 wound)")
    assert units(use("Summon Gilder", "decline", units=RHINO)) == ("Gilder", "Iron Rhino")
    state = story(
        f"{ZAP} Gilder, use Gilder, target Silver Snake",
        units=("", "Gilder (1 wound, exhausted), Silver Snake"),
        dice=("frog", ""),
    )
    assert units(state)[1] == "Silver Snake (1 status)"


def test_summon_silver_snake_and_silver_snake():
    states = [use("Summon Silver Snake", spells=(f"{copies} Summon Silver Snake", "")) for copies in (1, 2, 3)]
    assert [stats(state, "Silver Snake") for state in states] == [(0, 4, 3), (1, 4, 3), (2, 4, 3)]
    state = story(
        f"{ZAP} Anchornaut", units=("Silver Snake (exhausted), Silver Snake", "Anchornaut"), dice=("frog", "")
    )
    assert ([unit.status for unit in state.players[0].units], state.players[1].removed, state.players[1].discard) == (
        [1, 1],
        ("Anchornaut",),
        (),
    )


def test_call_upon_the_realms():
    state = cast("Call Upon the Realms", ", ".join(["turn leaf to power"] * 3), dice=("4 leaf", ""))
    assert (state.players[0].dice.count("natural power"), refused(state, "turn leaf to power")) == (
        3,
        "CARD-CALL-UPON-THE-REALMS",
    )


def test_empower():
    facts = {
        "units": ("Iron Rhino", ""),
        "hands": ("Fear", ""),
        "piles": ("Seal", None),
        "dice": ("leaf", ""),
        "rolls": ("wolf", ""),
    }
    line = f"{RHINO_ATTACKS}, use Empower"
    state = story(f"{line}, target Iron Rhino, accept, discard Fear", spells=("Empower", ""), **facts)
    assert (wounds(state), state.hands[0], state.players[0].dice) == ((0, 6), ("Seal",), ())
    state = story(
        f"{line}, target Iron Rhino, decline, accept, choose illusion",
        spells=("Empower, Empower (exhausted)", ""),
        **facts,
    )
    assert state.players[0].dice == ("illusion power",)


def test_golden_veil():
    facts = {"hands": ("", "Golden Veil"), "dice": (RICH, "leaf, heart"), "units": ("Gilder", "Mist Spirit")}
    assert units(use("Small Sacrifice", "target Gilder, target Mist Spirit, play Golden Veil", **facts)) == (
        "Gilder",
        "Mist Spirit",
    )
    assert asked(story(f"{ZAP} Gilder", **facts)) == (0, "turn")


def test_hypnotize():
    state = use("Hypnotize", f"target Iron Rhino, {RHINO_ATTACKS}", units=("Iron Rhino", "Gilder"))
    assert wounds(state) == (0, 5)
    assert (
        use("Hypnotize", "target Iron Rhino, pass, end turn", units=("Iron Rhino", "")).piece("Iron Rhino").abilities
        == ()
    )


def test_molten_gold():
    state = cast(
        "Molten Gold",
        "target Coal",
        hands=("Molten Gold", "Redirect, Sympathy Pain"),
        units=RHINO,
        dice=(RICH, "2 heart"),
    )
    assert (wounds(state), asked(state)) == ((0, 3), (0, "turn"))


def test_open_memories():
    state = cast("Open Memories", piles=("Seal, Fear, Seal", None))
    assert state.legal_moves() == ("take Fear", "take Seal", "decline")
    assert "chance South pile: Seal, Seal" in play(state, "take Fear").record()


def test_refresh():
    assert (
        units(cast("Refresh", "target Iron Rhino", units=("Iron Rhino (1 wound, 2 exhaustion)", "")))[0]
        == "Iron Rhino (1 wound)"
    )


def test_transfer():
    facts = {
        "phoenixborn": (None, "Coal (3 wounds)"),
        "spells": ("", "Protect (1 status), Summon Silver Snake (exhausted)"),
    }
    state = cast("Transfer", "target North", units=("Silver Snake", "Iron Rhino (1 wound), Mist Spirit"), **facts)
    assert state.legal_moves() == ("choose Iron Rhino", "choose Protect")
    assert units(play(state, "choose Iron Rhino, choose wound, choose Mist Spirit")) == (
        "Silver Snake (1 status)",
        "Iron Rhino",
    )
    assert play(state, "choose Protect, choose status, choose Mist Spirit").players[1].discard == ("Protect",)


def test_noah_redmoon():
    state = story(
        "use Noah, target Summon Silver Snake",
        phoenixborn=("Noah", None),
        spells=("", "2 Summon Silver Snake"),
        dice=("knife", ""),
    )
    assert [spell.exhaustion for spell in state.players[1].spells] == [1, 0]


def test_summon_false_demon_and_false_demon():
    assert stats(use("Summon False Demon"), "False Demon") == (1, 4, 0)
    assert (
        units(story("use Aradel, target False Demon", units=("", "False Demon"), dice=("leaf", "")))[1]
        == "False Demon (2 wounds)"
    )
    line = "attack unit, send False Demon, done, target Gilder, decline, counter, resolve all"
    assert units(story(line, units=("False Demon", "Gilder"))) == ("", "Gilder (1 wound, exhausted)")


def test_summon_masked_wolf_and_masked_wolf():
    state = use("Summon Masked Wolf")
    assert (stats(state, "Masked Wolf"), spent(state), state.main_left) == ((2, 1, 0), 2, True)
    assert spent(use("Summon Masked Wolf", "choose focus", spells=("2 Summon Masked Wolf", ""))) == 1
    assert refused(story("", spells=("Summon Masked Wolf", ""), dice=("wolf", "")), "use Summon Masked Wolf") == "COST"


def test_summon_sleeping_widows_and_sleeping_widow():
    facts = {"units": ("", "Mist Spirit"), "hands": ("", "Summon Sleeping Widows"), "dice": ("frog", "2 knife")}
    state = story(f"{ZAP} Mist Spirit, play Summon Sleeping Widows", **facts)
    assert [len(play(state, f"choose {count}").players[1].units) for count in range(3)] == [0, 1, 2]


def test_bound_soul():
    state = cast("Bound Soul", discards=("Hammer Knight, Strange Copy, Fear", ""))
    assert state.legal_moves() == ("take Hammer Knight",)
    assert (play(state, "take Hammer Knight").hands[0], wounds(play(state, "take Hammer Knight"))) == (
        ("Hammer Knight",),
        (0, 0),
    )


def test_bring_forth():
    state = cast("Bring Forth", units=("False Demon, Gilder, False Demon (Bring Forth)", ""))
    assert state.legal_moves() == ("attach to False Demon",)
    line = "attach to False Demon, end turn, attack unit, send Masked Wolf, done, target False Demon, decline, decline"
    state = cast("Bring Forth", line, units=("False Demon", "Masked Wolf"))
    assert (stats(state, "False Demon"), state.piece("False Demon").wounds) == ((3, 5, 0), 2)


def test_fade_away():
    state = cast("Fade Away", f"attach to Iron Worker, end turn, {END_ROUND}", units=("Silver Snake", "Iron Worker"))
    assert (units(state), state.players[1].removed, state.players[0].discard) == (
        ("Silver Snake", ""),
        ("Iron Worker",),
        ("Fade Away",),
    )


def test_shadow_counter():
    facts = {
        "units": ("Iron Rhino (Root Armor)", "Gilder (exhausted)"),
        "hands": ("One Hundred Blades", "Shadow Counter"),
        "dice": ("2 leaf", "2 mask"),
    }
    line = (
        "attack unit, send Iron Rhino, done, target Gilder, guard with Coal, play Shadow Counter, target Iron "
        "Rhino, decline"
    )
    state = story(line, **facts)
    assert (units(state)[0], wounds(state)) == ("", (0, 5))
    assert asked(story("play One Hundred Blades, target Coal, resolve all", **facts)) == (0, "turn")


def test_sleight_of_hand():
    assert cast("Sleight of Hand", piles=("Seal, Fear, Purge, Refresh", None)).hands[0] == ("Fear", "Purge", "Seal")


def test_small_sacrifice():
    facts, aim = {"units": ("Gilder", "Iron Rhino")}, "target Gilder, target Iron Rhino"
    hurt, focused = ("Gilder (1 wound)", "Iron Rhino (1 wound)"), {"spells": ("2 Small Sacrifice", "")}
    assert units(use("Small Sacrifice", f"{aim}, resolve all", **facts)) == hurt
    assert units(use("Small Sacrifice", f"{aim}, decline, resolve all", **facts, **focused)) == hurt
    assert units(use("Small Sacrifice", f"{aim}, accept", **facts, **focused)) == (
        "Gilder (exhausted)",
        "Iron Rhino (exhausted)",
    )
    assert asked(use("Small Sacrifice", aim, units=("Gilder (exhausted)", "Iron Rhino"), **focused)) == (0, "order")
    assert units(use("Small Sacrifice", "target Iron Rhino", units=RHINO)) == RHINO


def test_stormwind_sniper():
    assert wounds(cast("Stormwind Sniper", "use Stormwind Sniper, target Coal")) == (0, 2)
    assert asked(cast("Anchornaut", units=("Stormwind Sniper", ""))) == (0, "turn")


def test_saria_guideman():
    facts = {"phoenixborn": ("Saria", None), "dice": ("heart", "")}
    state = story("use Saria, target North, accept, accept", piles=("Seal", "Fear, Purge"), **facts)
    assert (state.hands[0], state.players[1].discard) == (("Seal",), ("Fear",))
    assert asked(story("use Saria, target North, accept", piles=("", None), **facts)) == (0, "turn")


def test_summon_seaside_raven_and_seaside_raven():
    assert stats(use("Summon Seaside Raven"), "Seaside Raven") == (3, 2, 0)
    facts = {"units": ("Gilder", "Seaside Raven"), "dice": (RICH, "")}
    assert refused(cast("Steady Gaze", **facts), "target Seaside Raven") == "IMMUNE"
    assert units(story("use Aradel, target Seaside Raven", **facts))[1] == ""


def test_summon_three_eyed_owl_and_three_eyed_owl():
    line = "end turn, pass, end turn, use Three-Eyed Owl, target North"
    state = use("Summon Three-Eyed Owl", line, hands=("", "Fear, Seal"))
    assert (state.to_act, state.legal_moves()) == (1, ("discard Fear", "discard Seal"))
    assert play(state, "discard Seal").hands[1] == ("Fear",)


def test_abundance():
    state = use("Abundance", "choose 2, choose 0, resolve all", piles=("Seal", None), dice=("", ""))
    assert (state.hand_sizes, wounds(state)) == ((1, 0), (1, 2))
    focused = [use("Abundance", "choose 0, choose 0, resolve all", spells=(f"{n} Abundance", "")) for n in (2, 3)]
    assert [wounds(state) for state in focused] == [(1, 2), (0, 2)]


def test_enchanted_violinist():
    facts = {"units": ("Enchanted Violinist", "Iron Rhino")}
    assert (
        units(use("Purge", "target North, use Enchanted Violinist, target Iron Rhino", **facts))[1]
        == "Iron Rhino (1 wound)"
    )
    assert asked(use("Purge", "target South", **facts)) == (0, "turn")
    state = story(
        "meditate, discard top, discard top, done, use Enchanted Violinist, target Iron Rhino",
        turn=1,
        dice=("2 leaf", ""),
        **facts,
    )
    assert asked(state) == (1, "turn")


def test_hidden_power():
    state = cast(
        "Hidden Power", "choose natural power, choose natural class", dice=("mask", ""), exhausted=("3 natural", "")
    )
    assert (state.players[0].dice, state.players[0].exhausted) == (
        ("natural class", "natural power"),
        ("illusion", "natural"),
    )


def test_purge():
    piles = {"piles": (None, "Seal, Fear, Refresh")}
    assert use("Purge", "target North", **piles).players[1].discard == ("Seal",)
    state = use("Purge", "choose extra, target North", spells=("2 Purge", ""), **piles)
    assert (state.players[1].discard, spent(state)) == (("Seal", "Fear"), 2)


def test_rose_fire_dancer():
    state = story("use Rose Fire Dancer, target Iron Rhino", units=("Rose Fire Dancer", "Iron Rhino"))
    assert units(state) == ("Rose Fire Dancer (exhausted)", "Iron Rhino (exhausted)")


def test_seal():
    state = cast("Seal", "target North", spells=("", "2 Strengthen, Purge, Summon Silver Snake"))
    assert [spell.exhaustion for spell in play(state, "choose Strengthen").players[1].spells] == [1, 1, 0, 0]
    assert [spell.exhaustion for spell in play(state, "choose Summon Silver Snake").players[1].spells] == [0, 0, 0, 0]


def test_strange_copy():
    state = cast(
        "Strange Copy", "choose Seaside Raven", units=("", "Seaside Raven"), hands=("Strange Copy, Root Armor", "")
    )
    assert (stats(state, "Strange Copy"), refused(state, "play Root Armor")) == ((3, 3, 0), "IMMUNE")
    assert play(state, f"end turn, {END_ROUND}").players[0].discard == ("Strange Copy",)
    assert units(cast("Strange Copy", "choose Living Doll", units=("", "Living Doll"))) == ("", "Living Doll")


def test_sympathy_pain():
    facts = {"hands": ("", "Sympathy Pain"), "dice": ("", "2 heart"), "units": ("Iron Rhino", "")}
    state = story(f"{RHINO_ATTACKS}, play Sympathy Pain, target Iron Rhino", **facts)
    assert (wounds(state), units(state)[0]) == ((0, 5), "Iron Rhino (3 wounds, exhausted)")


def test_every_card_is_tested_here():
    tested = {key for name in globals() if name.startswith("test_") for key in name[5:].split("_and_")}
    assert {card.key.replace("-", "_") for card in ashes.CARDS.values()} <= tested
