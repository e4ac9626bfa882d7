"""Rounds, turns, paying and timing."""

import pytest

from foxfire import ashes
from tests.engine.ashes.story import END_ROUND, asked, cast, play, refused, rules, story, units, wounds


def test_more_basics_take_the_token_and_a_tie_is_rolled_again():
    dice = {"phase": "prepare", "exhausted": ("2 natural", "2 charm")}
    state = ashes.position(rolls=("natural basic, leaf", "2 charm basic"), **dice)
    assert (state.first_player, state.turn, state.phase) == (1, 1, "turns")
    state = ashes.position(rolls=("natural basic, leaf, natural basic, frog", "charm basic, heart, 2 heart"), **dice)
    assert (state.first_player, state.players[0].dice) == (0, ("natural basic", "natural power"))
    assert "GAP-DICE" in rules(state)


def test_a_die_has_one_power_three_class_and_two_basic_faces():
    faces = [
        die.face
        for seed in range(300)
        for side in ashes.position(phase="prepare", round=2, seed=seed).players
        for die in side.dice
    ]
    assert [round(faces.count(face) / 1000) for face in ("power", "class", "basic")] == [1, 3, 2]


def test_prepare_keeps_active_faces_hides_discards_and_draws_to_five():
    start = ashes.position(
        phase="prepare",
        round=2,
        first_player=1,
        hands=("Fear, Seal", "3 Purge, 3 Refresh"),
        dice=("frog", ""),
        exhausted=("charm", ""),
        rolls=("heart", ""),
    )
    assert (start.players[0].dice, asked(start)) == (("charm class", "natural power"), (1, "prepare"))
    assert start.play("discard Purge", "done").view(0) == start.play("done").view(0)
    state = start.play("done", "discard Fear", "done")
    assert (state.hand_sizes, state.players[0].discard, state.turn) == ((5, 6), ("Fear",), 1)


def test_the_token_holder_says_whose_fatigue_is_first():
    state = ashes.position(
        phase="prepare", round=9, first_player=1, piles=("", ""), phoenixborn=("Aradel (11 wounds)", "Coal (10 wounds)")
    )
    assert (state.to_act, state.play("resolve Aradel").outcome.winners) == (1, (1,))


def test_recovery():
    facts = {"phoenixborn": ("Aradel (2 wounds, exhausted)", None), "dice": ("frog, leaf", ""), "exhausted": ("", "")}
    state = ashes.position(
        phase="recovery",
        units=("Hammer Knight (2 wounds, 2 exhaustion), Leech Warrior (1 wound, 1 status)", ""),
        **facts,
    )
    assert units(state)[0] == "Hammer Knight (1 wound, exhausted), Leech Warrior (1 status)"
    assert repr(state.players[0].phoenixborn) == "Aradel Summergaard (2 wounds)"
    assert state.play("exhaust leaf").players[0].exhausted == ("natural",)
    after = state.play("done")
    assert (after.round, after.first_player, after.turn, after.players[0].dice) == (
        2,
        1,
        1,
        ("natural class", "natural power"),
    )


def test_passes_must_be_in_a_row():
    state = story("pass, end turn, play Purge, end turn, pass, end turn", hands=("", "Purge"))
    assert (state.round, state.turn, state.passes) == (1, 1, 1)
    assert play(state, "pass, end turn").round == 2


def test_a_charm_die_lasts_the_round_and_its_loss_can_destroy():
    state = story(
        "use charm power, target Mist Spirit, use Anchornaut, target Mist Spirit",
        units=("Mist Spirit, Anchornaut", "Silver Snake"),
        dice=("snake", ""),
        exhausted=("", ""),
    )
    assert (state.piece("Mist Spirit").attack, state.piece("Mist Spirit").life, state.players[0].exhausted) == (
        2,
        2,
        (),
    )
    state = play(state, END_ROUND)
    assert (units(state), [die.kind for die in state.players[0].dice]) == (("Anchornaut", "Silver Snake"), ["charm"])


def test_the_order_at_round_end_decides_whether_an_ally_is_removed():
    state = story(END_ROUND, units=("Iron Worker (5 wounds, 1 charm, Massive Growth, their Fade Away)", ""))
    assert play(state, "resolve Fade Away").players[0].removed == ("Iron Worker",)
    assert "Iron Worker" in play(state, "resolve Massive Growth").players[0].discard


def test_the_dice_powers():
    state = story("use ceremonial power, take Hammer Knight", discards=("Hammer Knight", ""), dice=("goat", ""))
    assert (state.hands[0], wounds(state), state.players[0].dice) == (("Hammer Knight",), (4, 0), ())
    assert story("use illusion power, choose frog", dice=("wolf", "frog, leaf")).players[1].dice == ("natural class",)
    assert refused(story("use natural power", units=("", "Gilder"), dice=("frog", "")), "target Coal") == "NATURAL"
    assert (
        refused(story("use charm power", units=("Mist Spirit", "Gilder"), dice=("snake", "")), "target Gilder")
        == "CHARM"
    )


def test_paying_die_by_die_or_with_the_lowest():
    state = ashes.position(hands=("Hammer Knight", ""), dice=("goat, frog, leaf, wolf, charm basic", "")).play(
        "play Hammer Knight"
    )
    assert state.play("pay").players[0].dice == ("illusion power", "natural power")
    state = state.play("pay wolf")
    assert state.legal_moves() == ("pay ceremonial power", "pay natural class", "pay natural power", "pay")
    assert (refused(state, "pay charm basic"), refused(state, "pay wolf")) == ("SUBST", "GAME-NOT-HELD")
    assert state.play("pay frog", "pay goat").players[0].dice == ("charm basic", "natural class")


@pytest.mark.parametrize(
    ("facts", "move", "rule", "words"),
    [
        (
            {"hands": ("Hammer Knight", ""), "dice": ("knife, 2 leaf", "")},
            "play Hammer Knight",
            "COST",
            "short of 1 ceremonial power",
        ),
        ({"hands": ("Root Armor", ""), "sides_left": 0}, "play Root Armor", "TURN", "side action"),
        ({"hands": ("Redirect", ""), "reacted": (True, False)}, "play Redirect", "REACTLIMIT", "already"),
        ({"hands": ("Redirect", "")}, "play Redirect", "REACTION", "waits for its event"),
        (
            {"hands": ("Anchornaut", ""), "units": ("8 Mist Spirit", "")},
            "play Anchornaut",
            "GAP-FULL",
            "battlefield is full",
        ),
        ({"hands": ("Root Armor", "")}, "play Root Armor", "GAP-NOTARGET", "needs a unit"),
        ({"dice": ("leaf", "")}, "use natural power", "DICEPOWER", "short of 1 natural power"),
        ({"dice": ("leaf", "")}, "use leaf", "DICEPOWER", "power face"),
        ({"units": ("Gilder", "")}, "use Gilder", "CARD-GILDER", "nothing to activate"),
        ({"piles": ("", None)}, "meditate", "GAP-MISC", "no card"),
        ({}, "end turn", "TURN", "main action"),
        ({}, "counter", "GAME-STEP", "South is to take a turn"),
    ],
)
def test_a_refusal_names_its_cause(facts, move, rule, words):
    state = ashes.position(**facts)
    assert (refused(state, move), words in state.why_not(move).text) == (rule, True)


def test_a_card_that_is_not_held_is_refused_alike_wherever_it_is():
    places = ({"hands": ("", "Fear")}, {"piles": ("Fear", None)}, {"discards": ("Fear", "")}, {})
    assert len({ashes.position(**facts).why_not("play Fear") for facts in places}) == 1


def test_being_asked_to_respond_does_not_show_a_reaction():
    def after(hand, dice="2 heart"):
        return story("attack phoenixborn, send Gilder, done", units=("Gilder", ""), hands=("", hand), dice=("", dice))

    assert after("Sympathy Pain").view(0) == after("Seal").view(0)
    assert after("Seal").legal_moves() == ("decline",)
    assert asked(after("Sympathy Pain", "heart")) == asked(after("")) == (0, "turn")


def test_a_trigger_is_paid_for_when_it_resolves():
    state = cast(
        "Anchornaut", "use Blue Jaguar, use Blue Jaguar #2", units=("", "2 Blue Jaguar"), dice=("leaf", "leaf")
    )
    assert (state.piece("Anchornaut").exhaustion, rules(state)[-1]) == (1, "GAP-PAY")


def test_a_reaction_that_can_no_longer_be_paid_goes_back_to_hand():
    line = (
        "use natural power, target Mist Spirit, use Chant of Revenge, play Final Cry, resolve Chant of "
        "Revenge, target Leech Warrior, use Leech Warrior, target North, choose goat"
    )
    state = story(
        line,
        units=("Leech Warrior", "Mist Spirit"),
        spells=("", "Chant of Revenge"),
        hands=("", "Final Cry"),
        dice=("frog", "goat"),
    )
    assert (state.hands[1], state.players[1].reacted, state.players[1].playing) == (("Final Cry",), False, ())


def test_a_card_that_comes_back_is_a_new_piece():
    state = cast("Fear", "target Anchornaut", units=("", "Anchornaut (exhausted)"), dice=("", "leaf"))
    again = play(state, "end turn, play Anchornaut").piece("Anchornaut")
    assert (again.id, again.exhaustion) == (4, 0)


def test_copies_are_put_in_order_only_if_they_are_on_different_units():
    assert story(END_ROUND, units=("2 Blood Puppet", "")).round == 2
    assert asked(story(END_ROUND, units=("Gilder (Fade Away), Mist Spirit (Fade Away)", ""))) == (1, "order")
