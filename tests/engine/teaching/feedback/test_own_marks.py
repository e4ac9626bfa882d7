"""The teacher's own marks and comments, from the typing to the gradebook."""

from pathlib import Path

import pytest

from foxfire import FoxfireError
from foxfire.teaching.assignments import Assignment, sample_hand_in
from foxfire.teaching.marking import marks_file
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.uploads import Upload
from foxfire_lite.cli import main
from tests.engine.teaching.feedback.marked_class import ESSAY, cells, given, paper, reported, work

SAMPLES = Path(__file__).parents[3] / "samples"
GERMAN = (SAMPLES / "gradebooks/moodle-worksheet-de.csv").read_text("utf-8")
ENGLISH = (SAMPLES / "gradebooks/moodle-worksheet-en.csv").read_text("utf-8")
ZOE, BEN = paper(work("Zoë Adams", wrong=[(0, 0)], saved="2026-09-07T09:00:00Z")), paper(work("Ben Dummy"))


def only(report):
    return report["assignments"][0]["marks"][0]


@pytest.mark.parametrize("typed", ["2,5", "2.5", " 2,50 "])
def test_a_mark_and_a_comment_reach_a_german_worksheet(typed):
    row = cells(reported([ZOE], given((ZOE, typed, "Schön, aber kurz.")), GERMAN)["csv"])[1]
    assert (row[5], row[-1]) == ("19,5", "Schön, aber kurz.")  # 6.5 of 8 is 19.5 of 24.


@pytest.mark.parametrize(
    ("typed", "out_of", "cause"),
    [("4", "3", "from 0 to 3"), ("-1", "3", "'-1'"), ("gut", "3", "'gut'"), ("2", "", "out of"), ("2", "x", "'x'")],
)
def test_a_mark_that_cannot_be_used_holds_up_the_gradebook(typed, out_of, cause):
    report = reported([ZOE], given((ZOE, typed, ""), out_of=out_of), GERMAN)
    question = report["assignments"][0]["gradebook"]["question"]["text"]
    assert not report["is_ready"] and cause in question and "Zoë Adams" in question
    assert cells(report["csv"])[1][5] == ""


def test_unmarked_sentences_are_no_zero_but_unwritten_ones_are():
    silent = paper(work("Cy Quiet", words=""))
    report = reported([ZOE, BEN, silent], given((ZOE, "3", "")))
    assert {row[0]: row[-1] for row in cells(report["csv"])[1:]} == {"Ben Dummy": "", "Cy Quiet": "5", "Zoë Adams": "7"}
    assert "No mark is written for Ben Dummy," in report["assignments"][0]["gradebook"]["notes"][-1]


def test_before_any_is_marked_the_report_says_that_sentences_do_not_count():
    section = reported([ZOE, BEN])["assignments"][0]
    assert section["out_of"] == 5 and "leave out 2 answers in sentences" in section["unmarked"]


@pytest.mark.parametrize("others", [[], [ZOE]], ids=["alone", "with the first file"])
def test_a_mark_stands_for_the_same_words_and_waits_for_new_ones(others):
    marks, later = given((ZOE, "2", "")), {"wrong": [(0, 0)], "saved": "2026-09-08T09:00:00Z"}
    same = only(reported([*others, paper(work("Zoë Adams", **later), "again.json")], marks))
    assert (same["score"], same["is_waiting"]) == (6, False)
    report = reported([*others, paper(work("Zoë Adams", "She is a trump.", **later), "again.json")], marks)
    assert "changed since you marked it" in only(report)["notes"][-1]
    assert cells(report["csv"])[1][-1] == ""


def test_a_namesake_gets_neither_the_mark_nor_the_comment():
    roster = "Identifier,Full name\nParticipant 1,Sam Twin\nParticipant 2,Sam Twin\n"
    first, second = (
        paper(work("Sam Twin", saved=f"2026-09-0{day}T09:00:00Z"), f"Sam Twin_{day}_assignsubmission_file/a.json")
        for day in (1, 2)
    )
    marks = reported([first, second], given((first, "3", "Private")), roster)["assignments"][0]["marks"]
    assert [(mark["feedback"], mark["is_waiting"]) for mark in marks] == [("Private", False), ("", True)]


@pytest.mark.parametrize(("comment", "cell"), [("=1+1", "'=1+1"), ("if a<b & c < d", "if a&lt;b & c < d")])
def test_a_comment_stays_text(comment, cell):
    assert cells(reported([ZOE], given((ZOE, "1", comment)), ENGLISH)["csv"])[1][-1] == cell


def test_feedback_that_is_there_is_replaced_only_if_the_teacher_says():
    marks, worksheet = given((BEN, "3", "Better")), ENGLISH.replace("50.00", "")
    assert not reported([BEN], marks, worksheet)["is_ready"]
    for choice, comment in ((Choice(keep=[2]), "- good start"), (Choice(replace=[2]), "Better")):
        row = cells(reported([BEN], marks, worksheet, choices={ESSAY.id: choice})["csv"])[2]
        assert (row[4], row[-1]) == ("100", comment)


def test_comments_go_beside_their_item_in_moodles_gradebook_and_nowhere_in_a_plain_list():
    marks = given((ZOE, "3", "Good"))
    roster = "First name,Last name,Assignment: Witches (Real),Assignment: Witches (Feedback)\nZoë,Adams,-,\n"
    assert cells(reported([ZOE], marks, roster, choices={ESSAY.id: Choice(out_of=8)})["csv"])[1][2:] == ["7", "Good"]
    assert "only on the slips" in " ".join(reported([ZOE], marks)["assignments"][0]["gradebook"]["notes"])


def test_marks_for_a_hand_in_that_is_absent_are_pointed_out():
    assert "You have marked 'Zoë Adams'" in " ".join(reported([BEN], given((ZOE, "1", "")))["notes"])


def test_a_file_of_marks_among_the_hand_ins_is_never_used():
    text = marks_file.text_of(given((ZOE, "3", "")))
    report = reported([ZOE, mark_upload(Upload("mine.json", text))])
    assert only(report)["score"] == 4 and "Open my marks" in report["problems"][0]["problem"]


@pytest.mark.parametrize(
    ("text", "cause"), [("{}", "not a file of marks"), ('{"foxfire": "marks", "format": 2}', "format 2")]
)
def test_a_file_that_is_refused(text, cause):
    with pytest.raises(FoxfireError, match=cause):
        marks_file.from_file(text.encode())


@pytest.mark.slow
def test_the_command_reads_the_sample(tmp_path):
    files = [SAMPLES / "hand-in-marked.foxfire.json", "--marks", SAMPLES / "marks-1.foxfire-marks.json"]
    files += ["--roster", SAMPLES / "gradebooks/moodle-worksheet-de.csv", "--csv", tmp_path / "out.csv"]
    assert main(["grade", *map(str, files)]) == 0
    row = cells((tmp_path / "out.csv").read_text("utf-8"))[1]
    assert (row[5], row[-1]) == ("13,2", "Schön.")  # 3 of 7 by replay and 2,5 of 3: 5.5 of 10 is 13.2 of 24.


def test_the_most_missed_question_comes_first():
    wrong = {"A": [(0, 2), (1, 0)], "B": [(0, 2), (1, 0), (1, 1)], "C": [(0, 2), (0, 0)]}
    missed = reported([paper(work(name, wrong=places)) for name, places in wrong.items()])["assignments"][0]
    found = [(one["item"], one["number"], one["students"], one["asked"]) for one in missed["most_missed"]]
    assert found == [(0, 2, 3, 3), (1, 0, 2, 3), (0, 0, 1, 3)]


@pytest.mark.parametrize(("out_of", "mark", "grade"), [("", "", ""), ("4", "3", "18")])
def test_an_assignment_of_only_code_gets_its_comments_and_any_marks(out_of, mark, grade):
    code = Assignment("Code", [{"kind": "function", "lesson": "classroom/trick-winner", "name": "winner"}])
    own = paper(sample_hand_in(code, "Zoë Adams"))
    part = {"mark": mark, "comment": "Tidy", "work": own["writings"][0]["work"]}
    marks = {code.id: {"out_of": {"1": out_of}, "hand_ins": {own["fingerprint"]: {"parts": {"1": part}}}}}
    row = cells(reported([own], marks_file.read(marks), GERMAN)["csv"])[1]
    assert (row[5], row[-1]) == (grade, "Write a function: winner: Tidy")
