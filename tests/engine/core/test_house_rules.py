"""A variant's description, and how a record carries it."""

import pickle
from pathlib import Path

import pytest

import foxfire
from foxfire import duet, fox
from foxfire.core.record import retell

SAMPLES = Path(__file__).parents[2] / "samples"
RECORD = (SAMPLES / "record-2-fox-variant.txt").read_text()


def test_the_sample_records_open_under_their_own_rules_and_are_written_the_same():
    state = foxfire.load(RECORD)
    assert (state.tricks, state.record(), str(state.rule_set)) == (
        (0, 1),
        RECORD,
        "Gentle, a variant of The Fox in the Forest",
    )
    text = (SAMPLES / "record-2-duet-variant.txt").read_text()
    state = foxfire.load(text)
    assert (state.tracker, state.stock, state.tricks_left, state.record()) == (-4, 2, 34, text)


def test_a_replay_begins_with_the_changes():
    assert list(retell(RECORD))[1] == "    A round with 10 tricks scores 2 points, not 0. [FOX-HOUSE-POINTS-10]"


def test_one_variant_has_one_key_however_it_was_written():
    game = fox.variant("Mine", follow="FREE", points={10: 2, 0: 6}, powers={1: "swan"})
    assert game.house_rules.changes == {"points": {"10": 2}, "follow": "free"}
    assert game == fox.variant("Mine", **game.house_rules.changes) == foxfire.game("fox", version=game.key)
    assert pickle.loads(pickle.dumps(game)) == game != fox.variant("Mine", follow="free")
    assert duet.variant("Mine") != fox.variant("Mine")


def test_a_record_is_played_under_its_own_changes_whatever_is_offered():
    assert foxfire.load(RECORD, game=fox.variant("Gentle", two_witches="first")).tricks == (0, 1)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("format 2", "format 1", "is format 2"),
        ('"second"', '"third"', "Line 4 .*two_witches"),
        ("changes: {", "changes: [{", "Line 4"),
        ("changes: {", "changes: {" + '"a": 1, ' * 600, "at most 4,000"),
        ("changes:", "base: Revision 9\nchanges:", "Revision 9"),
    ],
    ids=range(5),
)
def test_a_damaged_variant_in_a_record_is_refused(old, new, cause):
    with pytest.raises(foxfire.RecordError, match=cause):
        foxfire.load(RECORD.replace(old, new))


@pytest.mark.parametrize("name", ["", "two\nlines", " padded", "x" * 61, None])
def test_a_name_that_a_record_could_not_hold_is_refused(name):
    with pytest.raises(foxfire.FoxfireError, match="name is 1 to 60"):
        fox.variant(name)
