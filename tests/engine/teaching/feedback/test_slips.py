"""Slips, and the boards on which answers are shown."""

import json
import random
from pathlib import Path

import pytest

from foxfire import FoxfireError, fox
from foxfire.teaching.api import feedback, marking
from foxfire.teaching.api.exercises import act_on_drills
from foxfire.teaching.assignments import Assignment, drill, puzzle, sample_hand_in
from foxfire.teaching.assignments.items import study
from foxfire.teaching.exercises import losses
from foxfire.teaching.feedback import slips
from foxfire.teaching.links import unpack
from foxfire.teaching.marking import slip_making
from foxfire.teaching.rosters import read_roster
from foxfire.teaching.studies import Study
from tests.engine.teaching.feedback.marked_class import EVERYTHING, cells, given, paper, reported, work

WRONG = [(0, 0), (0, 1), (0, 2), (1, 1), (2, 0)]
ZOE = work("Zoë Adams", wrong=WRONG, assignment=EVERYTHING)


def slip_for(hand_in, comment="Well done"):
    own = paper(hand_in)
    return slip_making.slip_of(hand_in, reported([own], given((own, "2", comment)))["assignments"][0]["marks"][0])


def noise(length, seed=0):
    return random.Random(seed).randbytes(length // 2).hex()


SLIP = slip_for(ZOE)


def test_a_link_brings_back_the_very_questions_and_games():
    read = slips.read(slips.data_in(slip_making.link_of(SLIP)))
    assert (read.name, read.score, read.comment) == ("Zoë Adams", "4 of 10", "Well done")
    asked = [ZOE.exercises(item)[number].spec for item, number in WRONG]
    assert [mistake.exercise.spec for mistake in read.mistakes] == asked
    lost = {game for game in ZOE.item_marks(3).games if game.outcome.winners != (0,)}
    assert lost and set(read.bots[0].losses) == lost and read.bots[0].wins == 4 - len(lost)


def test_a_missed_puzzle_is_on_the_slip():
    hand_in = sample_hand_in(Assignment("Puzzles", [puzzle("fox", count=2)]), "Ada", wrong=[(0, 1)])
    slip = slip_making.slip_of(hand_in, reported([paper(hand_in)])["assignments"][0]["marks"][0])
    assert feedback.show(slip)["mistakes"][0]["scene"]["question"] == hand_in.exercises(0)[1].question


def test_a_slip_holds_nothing_of_another_student():
    """They gave one id, so the report's note on each names the other."""
    zoe, ben = work("Zoë Adams", id="7"), work("Benedict Dummy", "Aardvark", id="7")
    papers = [paper(zoe), paper(ben)]
    marks = reported(papers, given((papers[0], "1", "Mine"), (papers[1], "2", "Zebra")))["assignments"][0]["marks"]
    mark = next(mark for mark in marks if mark["name"] == "Zoë Adams")
    assert "Benedict" in mark["notes"][0]
    text = unpack("slip", 1, marking.make_slip(zoe.text(), mark)["link"])
    assert "Mine" in text and not any(word in text.lower() for word in ("benedict", "dummy", "aardvark", "zebra"))


def test_practice_is_on_just_the_missed_rules():
    shown = feedback.show(slip_for(work("Ada", wrong=[(1, 0)])), is_paper=True)
    [mistake], [practice] = shown["mistakes"], shown["practice"]
    assert mistake["rules"][0]["statement"] == fox.GAME.rule("FOX-FOLLOW").statement
    assert practice["rules"] == ["FOX-FOLLOW"] and len(shown["printed"]) == 1
    progress = None
    for _ in range(4):
        hinted = act_on_drills("fox", "", progress, {"do": "hint"}, practice["rules"])
        assert hinted["scene"]["hint"] == fox.GAME.rule("FOX-FOLLOW").statement
        progress = hinted["progress"]
        for intent in ({"do": "choose", "picked": [0]}, {"do": "next"}):
            progress = act_on_drills("fox", "", progress, intent, practice["rules"])["progress"]


@pytest.mark.parametrize(("item", "number"), WRONG)
def test_an_answer_is_shown_on_the_board_of_its_question(item, number):
    scenes, exercise = marking.show_answer(ZOE.text(), item, number), ZOE.exercises(item)[number]
    assert scenes["answered"]["position"] == scenes["asked"]["position"] is not None
    assert exercise.in_words(ZOE.work[item].answers[number]) in scenes["answered"]["verdict"]["text"]
    assert exercise.right_answers()[0] in scenes["solved"]["verdict"]["text"]
    assert not any(scenes["asked"][key] for key in ("verdict", "solution", "rulings"))
    assert "Zoë" not in json.dumps(scenes, ensure_ascii=False)


def test_a_long_slip_is_shortened_and_says_so_but_keeps_every_comment():
    lines = [{"title": "T", "answer": noise(2000, seed), "comment": f"On {seed}"} for seed in range(12)]
    link = slip_making.link_of(SLIP | {"lines": lines})
    read = slips.read(slips.data_in(link))
    assert len(link) <= 8000 and read.is_shortened and len(read.mistakes) == 5
    assert [line.comment for line in read.lines] == [f"On {seed}" for seed in range(12)]
    assert not slip_making.link_of(SLIP | {"lines": [{"comment": noise(2000, seed)} for seed in range(30)]})


def test_the_mail_merge_takes_addresses_only_from_the_roster():
    roster = "Name,Email\nZoë Adams,zoe@example.org\n"
    papers = [paper(work("Zoë Adams")), paper(work("=Eve", id="eve@example.org"))]
    marks = reported(papers, roster=roster)["assignments"][0]["marks"]
    merge = slip_making.mail_merge(marks, ["short", "x" * 2000], "page", read_roster(roster.encode()))
    _, zoe, eve = cells(merge["csv"])
    assert zoe == ["Zoë Adams", "zoe@example.org", "5 of 5", "page#short", ""]
    assert eve[:2] == ["'=Eve", ""] and "Not matched" in eve[4] and "long link" in eve[4] and "1 row" in merge["note"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"generator": 99}, "newer Foxfire"),
        ({"mistakes": SLIP["mistakes"] * 41}, "at most 200"),
        ({"bots": [SLIP["bots"][0] | {"losses": [[]]}]}, "not played to its end"),
        ({"bots": [{"losses": [[]] * 60}] * 2}, "at most 100 games"),
    ],
)
def test_a_slip_that_is_refused(change, cause):
    with pytest.raises(FoxfireError, match=cause):
        slips.read(SLIP | change)


def test_the_sample_opens():
    shown = feedback.show(feedback.open_link((Path(__file__).parents[3] / "samples/slip-link-1.txt").read_text()))
    assert (shown["name"], shown["score"], len(shown["mistakes"])) == ("Zoë Adams", "5.5 of 10", 4)


def test_the_costliest_decision_is_taking_a_tenth_trick():
    """South has 9 tricks. The 10 of Moons takes one more and scores nothing, and the 2 loses both and scores 6."""
    start = fox.position(hands=("10M 2M", "4M 6B"), decree="8K", tricks=(9, 2), leader=1)
    [decision] = losses.costliest([start.play("4M", "10M", "2M", "6B")])["decisions"]
    assert decision["text"].index("10 of Moons") < decision["text"].index("prefers") < decision["text"].index("2 of")


def test_a_rule_that_a_variant_changed_is_stated_as_changed_and_not_drilled():
    variant = fox.variant("Late", two_witches="second")
    record = variant.position(hands=("9B 4K", "9K 2M"), decree="5M").play("9B", "9K").record()
    step = {"record": record, "at": 1, "ask": "number", "question": "?", "number": "1", "rule": "FOX-WITCH-TWO"}
    hand_in = sample_hand_in(Assignment("Late", [study(Study("Late", [step]))]), "Ada", wrong=[(0, 0)])
    shown = feedback.show(slip_making.slip_of(hand_in, reported([paper(hand_in)])["assignments"][0]["marks"][0]))
    [rule] = shown["mistakes"][0]["rules"]
    assert rule["statement"] == variant.rule("FOX-WITCH-TWO").statement != fox.GAME.rule("FOX-WITCH-TWO").statement
    assert (rule["game"], shown["practice"]) == (None, [])


@pytest.mark.parametrize("game", ["ashes", "reborn"])
def test_practice_is_in_the_edition_of_the_mistake(game):
    assignment = Assignment("Costs", [drill(game, count=1, rules=["ASH-COST"])])
    hand_in = sample_hand_in(assignment, "Ada", wrong=[(0, 0)])
    shown = feedback.show(slip_making.slip_of(hand_in, reported([paper(hand_in)])["assignments"][0]["marks"][0]))
    assert [practice["game"] for practice in shown["practice"]] == [game]
