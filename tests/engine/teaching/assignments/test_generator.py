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
from foxfire.teaching.assignments import HandIn, assignment, from_link, mark, read_hand_in
from foxfire.teaching.rule_sets import GENERATOR, VERSIONS
from tests.engine.teaching.assignments.pins import pinnable

SAMPLES = Path(__file__).parents[3] / "samples"
PINS = SAMPLES / "generator-1.json"
HAND_IN = (SAMPLES / "hand-in-1.foxfire.json").read_bytes()
LINK = (SAMPLES / "assignment-1.txt").read_text(encoding="utf-8")


def test_every_drill_puzzle_and_opponent_is_as_it_was_released():
    assert {name: pin() for name, pin in pinnable().items()} == json.loads(PINS.read_bytes())
    assert max(drill.generator for game in foxfire.games() for drill in game.drills()) == GENERATOR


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


if __name__ == "__main__":
    pins = json.loads(PINS.read_bytes())
    pins |= {name: pin() for name, pin in pinnable().items() if name not in pins}
    PINS.write_text(json.dumps(pins, indent=1) + "\n", encoding="utf-8")
