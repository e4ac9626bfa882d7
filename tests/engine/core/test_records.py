import pickle
from pathlib import Path
from random import Random

import pytest

import foxfire
from foxfire import fox
from foxfire.core.chance import Chance
from foxfire.core.record import retell
from tests.engine.kits import random_game

SAMPLE = (Path(__file__).parents[2] / "samples" / "record-1-fox.txt").read_text(encoding="utf-8")
SHORT = """Foxfire record, format 1
# Written by hand, with only the options that matter.
game: fox
start: position
option hands: ["9B 4K", "9K 2M"]
option decree: "5M"
seed: 0
South: 9B
witch of keys
"""


def test_a_stored_record_of_format_1_opens_whole():
    state = foxfire.load(SAMPLE)
    assert state.is_over
    assert state.record() == SAMPLE


def test_the_seed_of_the_stored_record_still_deals_its_cards():
    stored = foxfire.load(SAMPLE)
    assert fox.new_game(2026, target=16).play(*stored.moves) == stored


def test_chance_is_built_on_random_alone():
    numbers = Random((7 << 32) + 2)
    assert Chance(7, 2).choice(range(1000)) == int(numbers.random() * 1000)
    assert len({tuple(Chance(seed).shuffled("abc")) for seed in range(60)}) == 6


def test_a_record_can_be_written_by_hand():
    assert foxfire.load(SHORT) == fox.position(("9B 4K", "9K 2M"), "5M").play("9B", "9K")


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        (SHORT, "", 1, "begins"),
        ("format 1", "format 3", 1, "format 3"),
        ("game: fox", "game: os", 3, "no game"),
        ("game: fox\n", "", 1, "'game:' line is missing"),
        ("start: position", "start: middle", 4, "starts from"),
        ('"5M"', '"9B"', 4, "9 of Bells"),
        ('"5M"', "__import__('os')", 6, "not a value"),
        ('"5M"', "[" * 100_000, 6, "not a value"),
        ('"5M"', "[" * 50 + "]" * 50, 6, "nested"),
        ("option decree", "option step", 6, "no option"),
        ('option decree: "5M"\n', "", 4, "decree"),
        ("seed: 0", "seed: -1", 7, "seed"),
        ("seed: 0", "seed: 0\nseed: 1", 8, "once"),
        ("South: 9B", "North: 9B", 8, "turn"),
        ("South: 9B", "South: 9K", 8, "GAME-NOT-HELD"),
        ("South: 9B", "South: 9B\nchance deal: 1B", 9, "nothing is shuffled"),
        ("witch of keys", "wizard", 9, "not a move"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_record_names_its_line_and_cause(old, new, line, cause):
    with pytest.raises(foxfire.RecordError, match=cause) as raised:
        foxfire.load(SHORT.replace(old, new))
    assert raised.value.line == line
    assert str(pickle.loads(pickle.dumps(raised.value))) == str(raised.value)


@pytest.mark.parametrize(("new", "cause"), [("2B", "too often"), ("12B", "cannot come up"), ("1B, 1B", "33 items")])
def test_a_written_deal_must_be_the_whole_deck(new, cause):
    lines = fox.new_game(1).record().splitlines()
    cards = [new if card == "1B" else card for card in fox.DECK]
    with pytest.raises(foxfire.RecordError, match=cause) as raised:
        foxfire.load("\n".join([*lines[:-1], f"chance deal: {', '.join(cards)}"]))
    assert raised.value.line == len(lines)


def test_a_very_long_game_needs_no_recursion():
    state = random_game(fox.new_game(0, target=700), 0)[-1]
    assert len(state.moves) > 3000
    loaded = pickle.loads(pickle.dumps(state))
    assert (loaded, hash(loaded)) == (state, hash(state))


def test_retelling_gives_each_move_and_its_rulings():
    lines = list(retell(SHORT))
    assert lines.index("1. South: 9B") < lines.index("2. North: 9K")
    assert any("[FOX-WITCH-TWO]" in line for line in lines[lines.index("2. North: 9K") :])


def test_a_long_record_is_refused_at_its_first_fault_with_the_rest_unread():
    start = "Foxfire record, format 1\ngame: fox\nstart: new game\nseed: 1\n"
    with pytest.raises(foxfire.RecordError, match=r"(?i)line 5\b"):
        foxfire.load(start + "x\n" * 2_400_000 + "seed: 2\n")  # Had that been read, it would be the fault.
    with pytest.raises(foxfire.RecordError, match="at most 1,000 lines of options and chance"):
        foxfire.load(start + "chance:\n" * 600_000)
