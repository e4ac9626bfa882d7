"""A site update changes no mark: all that a mark is replayed from is pinned here.

If one of these fails, undo the change, or offer it under a new name with the next `generator` number. What is new
is added to the pins by `python -m tests.engine.teaching.assignments.test_generator`, which alters none that are there.
"""

import json
from pathlib import Path

import pytest

import foxfire
from foxfire.core import registry
from foxfire.core.hooks.drills import Drill
from foxfire.teaching import assignments, exercises
from foxfire.teaching.api.assignments import make
from foxfire.teaching.assignments import HandIn, assignment, from_link, mark, read_hand_in
from foxfire.teaching.links import pack
from foxfire.teaching.rule_sets import GENERATOR, VERSIONS, rule_sets_for
from tests.engine.teaching.assignments.pins import pinnable

SAMPLES = Path(__file__).parents[3] / "samples"
PINS = {generator: SAMPLES / f"generator-{generator}.json" for generator in VERSIONS}
HAND_IN = (SAMPLES / "hand-in-1.foxfire.json").read_bytes()
LINK = (SAMPLES / "assignment-1.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("generator", PINS)
def test_every_drill_puzzle_and_opponent_is_as_it_was_released(generator):
    assert {name: pin() for name, pin in pinnable(generator).items()} == json.loads(PINS[generator].read_bytes())


def test_a_new_assignment_has_every_drill_and_the_rules_that_new_games_get():
    assert max(drill.generator for game in foxfire.games() for drill in game.drills()) <= GENERATOR
    assert set(rule_sets_for(GENERATOR)) == set(foxfire.games())


@pytest.mark.parametrize(
    ("link", "file", "version"),
    [
        ("assignment-1-ashes.txt", "hand-in-1-ashes.foxfire.json", ""),
        ("assignment-2.txt", "hand-in-2.foxfire.json", "Revision 2"),
    ],
)
def test_a_hand_in_with_ashes_is_set_and_marked_under_its_own_rules(link, file, version):
    """Each was written by its own release, with three wrong answers. A corrected ruling arises in its bot's games."""
    text = (SAMPLES / file).read_text(encoding="utf-8")
    hand_in, marks = read_hand_in(text), mark(text)
    assert [(item.score, item.out_of) for item in marks.items] == [(10, 12), (3, 4), (1, 1), (2, 2)]
    assert (hand_in.text(), marks.assignment) == (text, from_link((SAMPLES / link).read_text(encoding="utf-8")))
    asked = [question.rule_set for item in (0, 1) for question in hand_in.exercises(item)]
    played = [game.rule_set for game in marks.items[2].games]
    assert {*asked, *played} == {foxfire.game("ashes", version=version)}


def test_the_first_releases_games_of_ashes_would_not_fit_the_corrected_rules():
    old = read_hand_in((SAMPLES / "hand-in-1-ashes.foxfire.json").read_bytes())
    new = assignment.Assignment("Again", old.assignment.items)
    with pytest.raises(foxfire.FoxfireError, match="Deal 0"):
        new.items[2].deals.replay(old.work[2].games)


def test_a_notebook_can_play_its_bot_under_an_old_assignments_rules():
    old = read_hand_in((SAMPLES / "hand-in-1-ashes.foxfire.json").read_bytes())
    options = {"decks": ["coal", "coal"]}
    exercise = exercises.bot("duellist", "Play.", "ashes", seeds=[0, 5], solution="pass", options=options, generator=1)
    _, games = exercise.play(foxfire.game("ashes").bot("casual", 1))
    assert [list(game.moves) for game in games] == old.work[2].games


def test_the_teachers_page_makes_a_new_assignment_and_a_link_with_no_generator_is_an_old_one():
    spec = {"title": "Ashes", "items": [{"kind": "drill", "game": "ashes"}]}
    assert from_link(make(spec)["link"]).generator == 2
    assert from_link(pack("assignment", 1, json.dumps(spec))).generator == 1


def test_the_first_releases_hand_in_has_its_marks_and_belongs_to_its_link():
    marks = mark(HAND_IN)
    assert [(item.score, item.out_of) for item in marks.items] == [(4, 5), (1, 2), (2, 3), (1, 1), (0, 0), (1, 1)]
    assert (marks.name, marks.saved, marks.assignment) == ("Zoë Adams", "2026-01-12T09:41:07.250Z", from_link(LINK))
    assert read_hand_in(HAND_IN).text() == HAND_IN.decode().replace("\r\n", "\n")


@pytest.fixture
def a_later_release(own_games, monkeypatch):
    """It has one more drill of Duet, and one more on a rule of the sample's lesson."""
    for name, rule in (("duet", "DUET-WINNER"), ("fox", "FOX-WITCH-TWO")):
        game = foxfire.game(name)
        drills = (*game.drills(), Drill("later", "New", (rule,), game.drills()[0].ask, generator=GENERATOR + 1))
        registry.register(type(game)(**vars(game) | {"drills": lambda drills=drills: drills}))
    monkeypatch.setattr(assignment, "GENERATOR", GENERATOR + 1)
    monkeypatch.setitem(VERSIONS, GENERATOR + 1, "")
    for cache in (assignment._from_text, assignment._drawn):
        cache.cache_clear()


def test_a_drill_of_a_later_generator_changes_no_mark(a_later_release):
    old = from_link(LINK)
    new = assignment.Assignment(old.title, old.items, generator=GENERATOR + 1)
    assert [len(made.items[2].topics) - len(old.items[2].topics) for made in (old, new)] == [0, 1]
    assert HandIn(new, "Ann").exercises(2)
    assert mark(HAND_IN).score == 9


def test_the_same_picks_from_games_with_no_correction_give_the_link_that_they_gave_at_first():
    items = [{"kind": "drill", "game": "fox"}, {"kind": "puzzle", "game": "duet"}]
    released = assignment.Assignment("Tricks", items, generator=1)
    assert assignment.Assignment("Tricks", items).link == released.link
    assert make({"title": "Tricks", "items": items})["link"] == released.link


def test_an_assignment_with_both_editions_asks_each_under_its_own_rules_and_is_marked():
    items = [
        assignments.drill("ashes", "guard", count=3),
        assignments.drill("reborn", "guard", count=3),
        assignments.lesson("ashes/dice", "Dice", rules=["ASH-COST"]),
        assignments.lesson("reborn/dice", "Dice", rules=["ASH-COST"]),
        assignments.lesson("own", "Mine", rules=["ASH-COST", "ASHR-GUARD"]),
    ]
    both = from_link(assignment.Assignment("Both boxes", items).link)
    hand_in = assignments.sample_hand_in(both, "Ann", wrong=[(1, 0)])
    asked = [{question.rule_set.version for question in hand_in.exercises(item)} for item in range(5)]
    assert (both.generator, asked) == (3, [{"Revision 2"}, {"Rules 1.5"}, {"Revision 2"}, {"Rules 1.5"}, {"Rules 1.5"}])
    assert [item.score for item in mark(hand_in.text()).items] == [3, 2, 2, 2, 2]


def test_a_stored_hand_in_with_both_editions_keeps_its_marks():
    """It was written with two wrong answers, both about Reborn."""
    marks = mark((SAMPLES / "hand-in-3.foxfire.json").read_bytes())
    assert [(item.score, item.out_of) for item in marks.items] == [(3, 3), (16, 18), (2, 2)]


@pytest.mark.parametrize("key", ["ashes/dice", "own"])
def test_the_same_picks_from_the_first_edition_give_the_link_that_they_gave_before_reborn(key):
    items = [assignments.drill("ashes"), assignments.lesson(key, "Dice", rules=["ASH-COST", "ASH-GUARD"])]
    assert assignment.Assignment("Ashes", items).link == assignment.Assignment("Ashes", items, generator=2).link


if __name__ == "__main__":
    file = PINS[GENERATOR]
    pins = json.loads(file.read_bytes()) if file.exists() else {}
    pins |= {name: pin() for name, pin in pinnable(GENERATOR).items() if name not in pins}
    file.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8")
