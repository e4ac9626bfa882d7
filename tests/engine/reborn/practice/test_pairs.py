"""How two cards of Reborn meet. What is expected here follows from the cards' text and the rules."""

from itertools import product

import pytest

from foxfire import reborn
from foxfire.teaching.table.line import LessonLine

PAIRS = reborn.GAME.pairs()
SUBJECTS = {subject.name: subject for subject in PAIRS.subjects}
UNITS = [card.name for card in reborn.GAME.cards if card.is_unit]


def named(text):
    return set(text.split(", "))


EVERY_ATTACK = {f"{unit}'s attack" for unit in UNITS}
ATTACKS = {f"{unit}'s attack" for unit in UNITS if reborn.card(unit).attack != 0}
DAMAGE_TO_PHOENIXBORN = ATTACKS | named(
    "Abundance, Ambush, Chant of Revenge, Final Cry, One Hundred Blades, Overkill, Screams of the Departed, "
    "Sympathy Pain"
)
HARM_TO_A_TARGET_UNIT = named(
    "Aftershock, Blood Shot, Close Combat, Command Strike, Cover, Empower, Molten Gold, Nightmare, Out of the Mist, "
    "Prey, Shadow Strike, Slash, Small Sacrifice, Song of Sorrow, Summon Gilder, Sympathy Pain, Throw, Water Blast, "
    "natural power"
)
ALTERATIONS = {card.name for card in reborn.GAME.cards if card.kind == "alteration"}
DESTROYS = (
    HARM_TO_A_TARGET_UNIT
    | ATTACKS
    | named("Mist Typhoon, One Hundred Blades, Transfer, Blood Transfer, Cut the Strings, Fear, Resummon, Self Inflict")
)
ANSWERS = {
    "Cover": ATTACKS,
    "Golden Veil": HARM_TO_A_TARGET_UNIT
    | ALTERATIONS
    | named("Distract, Fear, Gaze, Inheritance, Mend, Refresh, Steady Gaze, Strange Copy, Strengthen, charm power"),
    "Redirect": DAMAGE_TO_PHOENIXBORN | {"ceremonial power"},
    "Sympathy Pain": DAMAGE_TO_PHOENIXBORN | {"Pain Link", "Slash"},
    "Shadow Strike": EVERY_ATTACK,
    "Strange Copy": EVERY_ATTACK,
    "Final Cry": DESTROYS,
    "Summon Sleeping Widows": DESTROYS,
}


def verdict(first, second):
    return PAIRS.verdict(SUBJECTS[first], SUBJECTS[second])


def played_out(first, second):
    state, line = PAIRS.opening(SUBJECTS[first], SUBJECTS[second])
    assert len(LessonLine(state, line).moves) == len(line)
    return state.play(*(move for move, _ in line))


def test_every_card_can_be_named_and_no_spelling_has_two_meanings():
    assert set(reborn.GAME.cards) <= set(SUBJECTS)
    assert set(ANSWERS) == {card.name for card in reborn.GAME.cards if card.kind == "reaction spell"}
    spellings = [text.lower() for subject in PAIRS.subjects for text in (subject.name, *subject.spellings)]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize("reaction", ANSWERS)
def test_a_reaction_may_be_played_against_just_what_its_text_allows(reaction):
    expected = ANSWERS[reaction] | {SUBJECTS[name].card for name in ANSWERS[reaction]} - {""}
    verdicts = {name: verdict(reaction, name) for name in SUBJECTS}
    assert {name for name, found in verdicts.items() if found.may_respond != "No."} == expected
    can_stop = reaction in ("Cover", "Golden Veil", "Redirect")
    assert {name for name, found in verdicts.items() if found.stops != "No."} == (expected if can_stop else set())
    assert {rule for found in verdicts.values() for rule in found.rules} <= set(reborn.RULES)


@pytest.mark.parametrize(
    ("first", "second", "rule", "words"),
    [
        ("Golden Veil", "Fade Away", "ASHR-CANCEL", "discard pile without attaching"),
        ("Golden Veil", "Summon Gilder", "ASHR-CANCEL", "Earlier effects stand"),
        ("Cover", "Iron Rhino", "ASHR-DAMAGE", "while it guards"),
        ("Sympathy Pain", "Pain Link", "ASHR-WIN", "too late if those wounds are lethal"),
        ("Sympathy Pain", "ceremonial power", "ASHR-CARD-SYMPATHY-PAIN", "answers an opponent"),
        ("Redirect", "Molten Gold", "ASHR-DIRECT", "not damage"),
        ("Final Cry", "Fade Away", "ASHR-ROUNDEND", "when the round ends"),
        ("Iron Rhino", "Gilder", "ASHR-BATTLE", "Overkill 2 gives the defender's Phoenixborn 2 wounds"),
        ("Hammer Knight", "Stormwind Sniper", "ASHR-CONCEALED", "cannot attack Stormwind Sniper"),
        ("Seaside Raven", "Iron Worker", "ASHR-QUICKSTRIKE", "Seaside Raven is unhurt"),
        ("Hammer Knight", "Seaside Raven", "ASHR-COUNTER", "Hammer Knight survives with 3 wounds"),
    ],
)
def test_a_verdict_gives_the_reason_and_its_rule(first, second, rule, words):
    assert words in verdict(first, second).text
    assert rule in verdict(first, second).rules


@pytest.mark.slow
def test_every_line_shows_its_verdict():
    for reaction, other in product(ANSWERS, SUBJECTS):
        is_played = played_out(reaction, other).moves.count(f"play {reaction}") > (other == reaction)
        assert is_played == (verdict(reaction, other).may_respond != "No."), (reaction, other)
    for attacker, defender in product(UNITS, UNITS):
        text, end = verdict(attacker, defender).text, played_out(attacker, defender)
        survivors = 2 if defender == "Stormwind Sniper" else text.count("survives") + text.count("unhurt")
        assert sum(len(side.units) for side in end.players) == survivors


@pytest.mark.slow
def test_every_other_pair_has_a_position():
    others = [subject for subject in PAIRS.subjects if subject.role not in ("reaction", "attack")]
    for first, second in product(others, others):
        state, _ = PAIRS.opening(first, second)
        assert all((part.card or part.name) in state.record() for part in (first, second))
