"""How two cards meet. What is expected here was read off the cards and the rules."""

import json
from itertools import product

import pytest

import foxfire
from foxfire import ashes
from foxfire.ashes.game import FIRST_RELEASE, with_cards
from foxfire.duel.practice.pairs import names, trials
from foxfire.teaching.api.calls import call
from foxfire.teaching.table.line import LessonLine

PAIRS = ashes.GAME.pairs()
SUBJECTS = {subject.name: subject for subject in PAIRS.subjects}
REACTIONS = [card.name for card in ashes.GAME.cards if card.kind == "reaction spell"]
UNITS = [card.name for card in ashes.GAME.cards if card.is_unit]


def named(text):
    return set(text.split(", "))


ATTACKS = {f"{unit}'s attack" for unit in set(UNITS) - named("Anchornaut, Blood Puppet, Living Doll")}
"""Of the units with more than 0 attack."""
DAMAGE_TO_EITHER = named("Ambush, Chant of Revenge, Final Cry, One Hundred Blades, Pain Link, Sympathy Pain")
DAMAGE_TO_PHOENIXBORN = DAMAGE_TO_EITHER | named("Abundance, Screams of the Departed") | ATTACKS
HARM_TO_A_TARGET_UNIT = (DAMAGE_TO_EITHER - {"One Hundred Blades"}) | named(
    "Water Blast, Slash, Throw, Aftershock, Song of Sorrow, Molten Gold, Out of the Mist, Shadow Counter, "
    "Small Sacrifice, Summon Gilder, natural power"
)
DESTROYS = HARM_TO_A_TARGET_UNIT | ATTACKS | named("Mist Typhoon, One Hundred Blades, Spiked Skin, Transfer")
DESTROYS_OWN = named("Blood Oath, Blood Transfer, Cut the Strings, Self Inflict")
ANSWERS = {
    "Golden Veil": HARM_TO_A_TARGET_UNIT
    | named("Distract, Empower, Fear, Inheritance, Last Blessing, Refresh, Steady Gaze, Strengthen, Strike"),
    "Redirect": DAMAGE_TO_PHOENIXBORN | {"ceremonial power"},
    "Sympathy Pain": DAMAGE_TO_PHOENIXBORN | {"ceremonial power", "Slash"},
    "Shadow Counter": ATTACKS,
    "Final Cry": DESTROYS | DESTROYS_OWN,
    "Summon Sleeping Widows": DESTROYS | DESTROYS_OWN,
}


def verdict(first, second):
    return PAIRS.verdict(SUBJECTS[first], SUBJECTS[second])


def played_out(first, second):
    """The end of a pair's line, which a table must accept as it is."""
    state, line = PAIRS.opening(SUBJECTS[first], SUBJECTS[second])
    assert len(LessonLine(state, line).moves) == len(line)
    return state.play(*(move for move, _ in line))


def test_every_card_and_dice_power_can_be_named_and_no_spelling_has_two_meanings():
    assert {*ashes.GAME.cards, "natural power", "charm power", "illusion power", "ceremonial power"} <= set(SUBJECTS)
    spellings = [text.lower() for subject in PAIRS.subjects for text in (subject.name, *subject.spellings)]
    assert len(spellings) == len(set(spellings))
    assert set(PAIRS.everyday) <= set(SUBJECTS)


@pytest.mark.parametrize("reaction", REACTIONS)
def test_a_reaction_may_be_played_against_just_what_its_text_allows(reaction):
    # A card can be answered if any part of it can.
    expected = ANSWERS[reaction] | {SUBJECTS[name].card for name in ANSWERS[reaction]} - {""}
    verdicts = {name: verdict(reaction, name) for name in SUBJECTS}
    assert {name for name, found in verdicts.items() if found.may_respond != "No."} == expected
    can_stop = reaction in ("Golden Veil", "Redirect")
    assert {name for name, found in verdicts.items() if found.stops != "No."} == (expected if can_stop else set())
    for name, found in verdicts.items():
        assert found.text.startswith("You may play" if name in expected else f"{reaction} cannot be played")
        assert found.rules
        assert set(found.rules) <= set(ashes.RULES)


@pytest.mark.parametrize(
    ("reaction", "other", "rule", "words"),
    [
        ("Golden Veil", "Water Blast", "ASH-CANCEL", "targets one of your units"),
        ("Golden Veil", "Fade Away", "ASH-ALTERATION", "attaching is not targeting"),
        ("Golden Veil", "Mist Typhoon", "ASH-TARGET", "has no target"),
        ("Golden Veil", "Seal", "ASH-TARGET", "targets only a player"),
        ("Redirect", "Molten Gold", "ASH-DIRECT", "not damage"),
        ("Redirect", "Slash", "ASH-CARD-REDIRECT", "only when you have no unit"),
        ("Sympathy Pain", "natural power", "ASH-CARD-SYMPATHY-PAIN", "damages only units"),
        ("Sympathy Pain", "ceremonial power", "ASH-REACTION", "your own ceremonial power"),
        ("Shadow Counter", "Ambush", "ASH-CARD-SHADOW-COUNTER", "not damage from an attack"),
        ("Shadow Counter", "Living Doll's attack", "ASH-GAP-ZERO", "attack of 0"),
        ("Final Cry", "Fade Away", "ASH-ROUNDEND", "when the round ends"),
        ("Final Cry", "Fear", "ASH-LEAVE", "not destroying"),
        ("Final Cry", "Redirect", "ASH-REACTLIMIT", "cannot play both"),
    ],
)
def test_a_verdict_gives_the_reason_and_its_rule(reaction, other, rule, words):
    assert words in verdict(reaction, other).text
    assert rule in verdict(reaction, other).rules


def test_a_short_answer_says_what_it_depends_on():
    assert verdict("Golden Veil", "Hammer Knight").stops == "Yes, in part."
    assert verdict("Redirect", "Ambush").stops == "Yes, for your Phoenixborn."
    assert verdict("Final Cry", "Blood Transfer").may_respond == "Yes, if it is your own."
    assert verdict("Golden Veil", "Molten Gold").aim == "unit"


@pytest.mark.parametrize(
    ("attacker", "defender", "result"),
    [
        ("Hammer Knight", "Living Doll", "Both are destroyed. Hammer Knight falls to Pain Link."),
        ("Living Doll", "Mist Spirit", "Living Doll survives with 1 wound, and Mist Spirit is destroyed."),
        ("Iron Rhino", "Gilder", "Iron Rhino survives with 1 wound, and Gilder is destroyed."),
        ("Hammer Knight", "Seaside Raven", "Hammer Knight is destroyed, and Seaside Raven is unhurt."),
        ("Blood Archer", "Iron Rhino", "Blood Archer is destroyed, and Iron Rhino survives with 3 wounds."),
        ("Blood Archer", "Seaside Raven", "Both are destroyed."),
        ("Iron Worker", "False Demon", "Iron Worker survives with 1 wound, and False Demon is destroyed."),
        ("Anchornaut", "False Demon", "Anchornaut is destroyed, and False Demon is unhurt."),
        ("Gilder", "Gilder", "The attacker survives with 1 wound, and the defender survives with 1 wound."),
    ],
)
def test_a_fight_ends_as_the_numbers_and_abilities_say(attacker, defender, result):
    assert verdict(attacker, defender).text.startswith(result)
    survivors = [unit for side in played_out(attacker, defender).players for unit in side.units]
    assert len(survivors) == result.count("survives") + result.count("unhurt")


def test_the_line_of_a_yes_plays_the_reaction_and_that_of_a_no_leaves_it_in_hand():
    veiled = played_out("Golden Veil", "Water Blast")
    assert veiled.players[1].discard == ("Golden Veil",)
    assert [unit.wounds for unit in veiled.players[1].units] == [0]
    burnt = played_out("Redirect", "Molten Gold")
    assert burnt.hands[1] == ("Redirect",)
    assert burnt.players[1].phoenixborn.wounds == 3


def can_act(state, name):
    subject = SUBJECTS[name]
    card = subject.card or name
    return any(move in state.legal_moves() for move in (f"play {card}", f"use {card}"))


@pytest.mark.parametrize(
    ("first", "second"),
    [("Fade Away", "Iron Rhino"), ("Bring Forth", "Seal"), ("Massive Growth", "Hammer Knight"), ("Slash", "Protect")],
)
def test_any_other_pair_is_laid_out_so_that_each_can_be_paid_for(first, second):
    assert verdict(first, second) is None
    state = played_out(first, second)
    assert can_act(state, first)
    assert second == "Iron Rhino" or can_act(state.play("pass", "end turn"), second)


def test_a_page_gets_a_table_or_a_clear_refusal():
    def opened(**keywords):
        return json.loads(call("pairs.open", json.dumps({"game": "ashes", "first": "Gilder"} | keywords)))

    assert foxfire.load(opened(second="Iron Rhino")["result"]["record"]).piece("Iron Rhino").attack == 5
    assert "no card or ability called 'Gildor'" in opened(second="Gildor")["error"]
    assert "no card or ability" in opened(second=[])["error"]
    assert "has no pairs" in opened(second="Gilder", game="fox")["error"]


def test_another_rule_set_does_not_inherit_these_verdicts():
    assert FIRST_RELEASE.pairs is None
    assert with_cards("Same cards").pairs is None


@pytest.mark.slow
def test_every_line_shows_its_verdict():
    for reaction, other in product(REACTIONS, SUBJECTS):
        end = played_out(reaction, other)
        is_played = end.moves.count(f"play {reaction}") > (other == reaction)
        assert is_played == (verdict(reaction, other).may_respond != "No."), (reaction, other)
    for attacker, defender in product(UNITS, UNITS):
        text, end = verdict(attacker, defender).text, played_out(attacker, defender)
        assert sum(len(side.units) for side in end.players) == text.count("survives") + text.count("unhurt")


@pytest.mark.slow
def test_a_no_holds_in_every_trial_with_the_reaction_really_in_hand():
    for subject, uses in names.subjects(ashes.GAME.cards).items():
        noes = [ashes.card(name) for name in REACTIONS if verdict(name, subject.name).may_respond == "No."]
        for trial in (trial for use in uses for trial, _ in trials.every_trial(ashes.GAME, use)):
            for reaction in noes:
                end = trials.with_reaction(ashes.GAME, trial, trials.Holder(1, reaction)).end
                assert not end.players[1].reacted, (reaction, trial)


@pytest.mark.slow
def test_every_other_pair_has_a_position_in_which_the_first_can_be_played_or_used():
    others = [subject for subject in PAIRS.subjects if subject.role not in ("reaction", "attack")]
    for first, second in product(others, others):
        if not first.role == second.role == "unit":
            state, line = PAIRS.opening(first, second)
            assert not line
            assert all((part.card or part.name) in state.record() for part in (first, second))
            card = ashes.GAME.cards.find(first.card or first.name)
            is_passive = card and card.kind in ("conjuration", "phoenixborn") and not card._use
            is_barred = card and card.kind == "alteration" and second.name in ("Seaside Raven", "Strange Copy")
            assert is_passive or is_barred or can_act(state, first.name), (first, second)
