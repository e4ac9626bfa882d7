"""Three rulings differ from the first release's. New games have the corrections, and old games what they began with."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.cards import AshesCard
from foxfire.ashes.game import FIRST_RELEASE, with_cards
from foxfire.teaching.api import games
from foxfire.teaching.links import to_link
from foxfire.teaching.table.session import Session
from tests.engine import seeded
from tests.engine.ashes.story import asked, play, rules, units, wounds

SAMPLES = Path(__file__).parents[2] / "samples"
OLD_RECORD = (SAMPLES / "record-1-ashes.txt").read_text(encoding="utf-8")
SPIKED = "Gilder (Spiked Armor)"
REDIRECT = "play Redirect, target Gilder"


def with_redirect(attackers, game=ashes.GAME):
    return game.position(units=(attackers, SPIKED), hands=("", "Redirect"), dice=("", "charm class"))


def redirected_past_a_block(game):
    attack = "attack phoenixborn, send Iron Worker, send Mist Spirit, done, block Iron Worker with Gilder, done"
    return play(with_redirect("Iron Worker, Mist Spirit", game), f"{attack}, resolve Mist Spirit, {REDIRECT}")


def countered(attacker, defender, game=ashes.GAME, **facts):
    start = game.position(units=(attacker, defender), **facts)
    sent = ", ".join(f"send {unit.label}" for unit in start.players[0].units)
    return play(start, f"attack unit, {sent}, done, target {start.players[1].units[0].label}, decline, counter")


def doubly_spiked(game):
    start = game.position(
        units=("Iron Rhino (Root Armor)", "Gilder (exhausted, Spiked Armor, Spiked Armor)"),
        spells=("Protect (3 status)", ""),
    )
    return play(start, "attack unit, send Iron Rhino, done, target Gilder, decline")


# Whom Spiked Skin hits.


def test_spiked_skin_hits_the_blocked_attacker_and_not_the_one_whose_damage_is_redirected():
    after = redirected_past_a_block(ashes.GAME)
    assert units(after) == ("Mist Spirit (exhausted)", "Gilder (1 wound, Spiked Armor)")
    assert "Mist Spirit is not attacking Gilder, so Spiked Skin 2 spares it." in [ruling.text for ruling in after.log]


def test_spiked_skin_hits_nobody_if_nobody_is_attacking_its_unit():
    after = play(with_redirect("Mist Spirit"), f"attack phoenixborn, send Mist Spirit, done, done, {REDIRECT}")
    assert (units(after), wounds(after)) == (("Mist Spirit (exhausted)", "Gilder (1 wound, Spiked Armor)"), (0, 0))


def test_a_unit_that_is_guarded_against_is_attacking_the_guard():
    attack = "attack unit, send Mist Spirit, done, target Gilder, guard with Coal"
    assert units(play(with_redirect("Mist Spirit"), f"{attack}, {REDIRECT}"))[0] == "Mist Spirit (exhausted)"


def test_a_unit_whose_fight_is_over_is_not_hit_again():
    attack = "attack phoenixborn, send False Demon, send Mist Spirit, done, block False Demon with Gilder, done"
    after = play(with_redirect("False Demon, Mist Spirit"), f"{attack}, resolve False Demon, decline, {REDIRECT}")
    assert units(after)[0] == "False Demon (2 wounds, exhausted), Mist Spirit (exhausted)"


# Both sides of a battle deal their damage at one moment.


@pytest.mark.parametrize("first", ["resolve Hammer Knight", "resolve Iron Rhino", "resolve all"])
def test_a_knight_that_counters_and_dies_has_its_aftershock_whichever_is_first(first):
    state = countered("Iron Rhino (Root Armor)", "Hammer Knight").play(first)
    assert (asked(state), state.piece("Hammer Knight").wounds) == ((1, "respond"), 0)
    assert units(play(state, "use Hammer Knight, target Iron Rhino")) == (
        "Iron Rhino (5 wounds, exhausted, Root Armor)",
        "",
    )


@pytest.mark.parametrize("first", ["resolve Hammer Knight", "resolve Iron Rhino"])
def test_a_knight_that_attacks_and_dies_has_one_aftershock(first):
    after = play(
        countered("Hammer Knight", "Iron Rhino, Mist Spirit"), f"{first}, use Hammer Knight, target Mist Spirit"
    )
    assert (units(after), asked(after)) == (("", ""), (0, "turn"))


def test_the_ruling_says_that_the_sources_differ():
    state = countered("Iron Rhino", "Hammer Knight").play("resolve Hammer Knight")
    assert foxfire.rule(state.log[-1].rule).caveat == "sources differ"


@pytest.mark.parametrize("first", ["resolve Masked Wolf", "resolve Iron Rhino"])
def test_spiked_skin_hits_a_countering_unit_before_either_side_has_wounds(first):
    after = countered("Iron Rhino (Spiked Armor)", "Masked Wolf").play(first)
    assert "Iron Rhino's Spiked Skin 2 deals 2 damage to Masked Wolf." in [ruling.text for ruling in after.log]
    assert units(after) == ("Iron Rhino (2 wounds, exhausted, Spiked Armor)", "")


def test_a_knight_that_shares_out_its_counter_and_dies_has_an_aftershock_for_each_unit():
    shared = "hit Iron Rhino, hit Iron Rhino, hit Iron Rhino #2, hit Iron Rhino #2, resolve Hammer Knight"
    shock = "use Hammer Knight, target Iron Rhino"
    after = play(countered("2 Iron Rhino", "Hammer Knight"), f"{shared}, {shock}, {shock}, resolve all")
    assert units(after) == ("Iron Rhino #2 (2 wounds, exhausted)", "")


def test_two_knights_both_have_theirs_unless_the_first_destroys_the_second():
    shock = "resolve Hammer Knight #2, use Hammer Knight, target Hammer Knight #2"
    assert asked(play(countered("Hammer Knight", "Hammer Knight"), shock)) == (1, "respond")
    after = play(countered("Hammer Knight", "Hammer Knight (2 wounds)"), shock)
    assert (units(after), asked(after)) == (("", ""), (0, "turn"))
    assert "FIZZLE" in rules(after)


def test_a_knight_that_battle_advantage_destroys_has_dealt_nothing():
    after = countered("Seaside Raven", "Hammer Knight")
    assert (units(after), asked(after)) == (("Seaside Raven (exhausted)", ""), (0, "turn"))


# Numbered abilities add up.


def test_two_spiked_armors_are_one_hit_of_four():
    state = doubly_spiked(ashes.GAME)
    assert state.question.why == "Iron Rhino is about to receive 4 damage. You may respond."
    assert state.piece("Gilder").abilities == ("Inheritance 1", "Spiked Skin 4")
    after = state.play("decline")
    assert (after.piece("Iron Rhino").wounds, asked(after)) == (4, (0, "turn"))


def test_three_are_one_hit_of_six_and_armors_on_other_units_add_nothing():
    armored = "Gilder (exhausted, Spiked Armor, Spiked Armor, Spiked Armor)"
    start = ashes.position(units=("Iron Rhino (Spiked Armor)", armored))
    after = play(start, "attack unit, send Iron Rhino, done, target Gilder, decline")
    assert [ruling.values[1] for ruling in after.log if ruling.rule == "ASH-CARD-SPIKED-ARMOR"] == [6]


def giving(ability):
    gift = replace(ability, granted=True)
    return with_cards("Gifts", AshesCard("Gift", "alteration", gift, hosts=ashes.card("Root Armor")._hosts))


def test_an_ability_that_a_unit_is_given_adds_to_its_own():
    start = giving(ashes.card("Hammer Knight").abilities[0]).position(units=("Hammer Knight (Gift)", "Iron Rhino"))
    after = play(start, "attack phoenixborn, send Hammer Knight, done, done, use Hammer Knight, target Iron Rhino")
    assert (after.piece("Iron Rhino").wounds, asked(after)) == (2, (0, "turn"))


def test_the_two_halves_of_resourceful_do_not_add_up():
    assert ashes.position(units=("Iron Worker (Root Armor)", "")).piece("Iron Worker").abilities == (
        "Resourceful 1",
        "Overtime",
    )


# The first release.


def test_the_first_release_keeps_its_three_rulings():
    assert "Mist Spirit" not in units(redirected_past_a_block(FIRST_RELEASE))[0]
    knight = countered("Iron Rhino", "Hammer Knight", FIRST_RELEASE).play("resolve Hammer Knight")
    assert (units(knight), asked(knight)) == (("", ""), (0, "turn"))
    assert doubly_spiked(FIRST_RELEASE).question.why == "Iron Rhino is about to receive 2 damage. You may respond."
    assert "two hits of 2" in FIRST_RELEASE.rule("ASH-MANDATORY").statement


def test_every_way_to_begin_a_game_gives_the_revision():
    begun = [ashes.new_game(1), ashes.position(), foxfire.load(games.new_game("ashes", {}))]
    for state in (*begun, foxfire.game("ashes").new_game(1)):
        assert state.record().startswith("Foxfire record, format 2\ngame: ashes\nrules: Revision 2\n")
    assert doubly_spiked(with_cards("Later")).piece("Gilder").abilities[-1] == "Spiked Skin 4"


@pytest.mark.parametrize(("name", "game"), [("record-1-ashes.txt", FIRST_RELEASE), ("record-2-ashes.txt", ashes.GAME)])
def test_a_record_and_its_link_replay_under_their_own_rules(name, game):
    text = (SAMPLES / name).read_text(encoding="utf-8")
    state = foxfire.load(text)
    assert (state.rule_set, state.is_over) == (game, True)
    assert state.record() == games.open_link(to_link(state))["record"] == text


def test_a_table_mentions_old_rulings_and_its_new_game_has_none():
    session = Session(foxfire.load(OLD_RECORD))
    assert len(session.scene()["old_rulings"]) == 3
    assert session.handle({"do": "new"})["old_rulings"] == []
    assert (session.state.rule_set, session.state.players[0].phoenixborn.card) == (ashes.GAME, "Jessa Na Ni")
    assert len(session.handle({"do": "undo"})["old_rulings"]) == 3
    assert session.state.record() == OLD_RECORD


@pytest.mark.parametrize("level", ["random", "casual"])
def test_a_seeded_game_in_which_no_correction_arises_has_its_released_log(level):
    released = json.loads((SAMPLES / "seeded-games-1.json").read_bytes())["ashes"][level]
    logs = [seeded.fingerprint(seeded.play(ashes.GAME, level, seed))["log"] for seed in (0, 2)]
    assert logs == [released[seed]["log"] for seed in (0, 2)]
