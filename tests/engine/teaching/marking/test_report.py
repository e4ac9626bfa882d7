"""A class's report: true marks, the right student for each, and nobody lost."""

import json
import re

import pytest

from foxfire import ashes, fox, reborn
from foxfire.teaching.assignments import Assignment, drill, sample_hand_in
from foxfire.teaching.assignments.hand_in import HandIn
from foxfire.teaching.exercises import choose
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.report import report
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.rosters import read_roster
from tests.engine.teaching.classroom import ROSTER, hand_in


def marked(files, roster=ROSTER, matches=None, **choice):
    files = files if isinstance(files, dict) else {f"{n}.json": text for n, text in enumerate(files)}
    papers = [mark_upload(Upload(name, text)) for name, text in files.items()]
    choices = {paper.get("assignment"): Choice(**choice) for paper in papers}
    return report(json.loads(json.dumps(papers)), roster and read_roster(roster.encode()), matches, choices)


def marks(made):
    return made["assignments"][0]["marks"]


def lines(made):
    return made["csv"].removeprefix("\ufeff").splitlines()


def test_the_roster_comes_back_with_scores_and_who_is_missing():
    made = marked([hand_in("Zoë Exämple", wrong=[(0, 0)]), hand_in("Ada Sample")])
    assert lines(made) == ["Name,ID,Quiz score", "Ada Sample,1001,4", "Zoë Exämple,1002,3", "Ben O'Dummy,1003,"]
    assert made["assignments"][0]["missing"] == ["Ben O'Dummy"]
    assert made["assignments"][0]["average"] == 3.5


def test_a_claimed_score_is_pointed_out_and_never_used():
    (mark,) = marks(marked([hand_in("Ada Sample", wrong=[(0, 0), (1, 1)]).replace('"score": 2', '"score": 4')]))
    assert mark["score"] == 2
    assert mark["notes"] == ["The file claims a score of 4, which its answers do not earn."]


def test_written_code_is_shown_and_not_run(tmp_path):
    code = f"open({str(tmp_path / 'ran')!r}, 'w')"
    assert marks(marked([hand_in("Ada Sample", code=code)]))[0]["items"][2]["text"] == code
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("zoe example", ""),
        ("EXÄMPLE,  ZOË", ""),
        ("Zoe\u0308 Exa\u0308mple", ""),
        ("Example Zoe", ""),
        ("1002", ""),
        ("", "1002"),
        ("Zoe", "01002"),
        ("Zoe Exampel", "1002"),
    ],
)
def test_a_name_or_id_is_matched_however_it_was_typed(name, id):
    assert lines(marked([hand_in(name, id)]))[1:] == ["Ada Sample,1001,", "Zoë Exämple,1002,4", "Ben O'Dummy,1003,"]


@pytest.mark.parametrize(
    ("name", "id", "near"),
    [
        ("Ada Smaple", "", ["Ada Sample"]),
        ("Ben", "", ["Ben O'Dummy"]),
        ("Ben O'Dummy", "1001", ["Ben O'Dummy", "Ada Sample"]),
        ("Nobody Known", "", []),
    ],
)
def test_any_other_is_offered_its_near_match_and_kept_in_the_gradebook(name, id, near):
    made = marked([hand_in(name, id)])
    (mark,) = marks(made)
    assert not mark["is_matched"]
    assert [student["name"] for student in mark["near"]] == near
    assert lines(made)[1:] == ["Ada Sample,1001,", "Zoë Exämple,1002,", "Ben O'Dummy,1003,", f"{name} (not matched),,4"]


def test_the_teacher_matches_a_file_or_leaves_it_out():
    made = marked([hand_in("Ada Smaple"), hand_in("A Test")], matches={"0.json": 1, "1.json": None})
    assert lines(made)[1:] == ["Ada Sample,1001,4", "Zoë Exämple,1002,", "Ben O'Dummy,1003,"]
    assert made["left_out"] == ["1.json"]


def test_two_students_with_one_name_are_told_apart_only_by_an_id():
    twins = "Name,ID\nAda Sample,1\nAda Sample,2\n"
    assert lines(marked([hand_in("Ada Sample", "2")], twins))[1:] == ["Ada Sample,1,", "Ada Sample,2,4"]
    assert lines(marked({"sampleada_2_9_a.json": hand_in("Ada Sample")}, twins))[2] == "Ada Sample,2,4"
    (mark,) = marks(marked([hand_in("Ada Sample")], twins))
    assert [student["name"] for student in mark["near"]] == ["Ada Sample (1)", "Ada Sample (2)"]


@pytest.mark.parametrize(
    "file", ["Ben O'Dummy_73_assignsubmission_file/a.json", "odummyben_1003_9_work.zip/sampleada_1001_9_a.json"]
)
def test_a_file_that_somebody_else_uploaded_counts_for_neither_until_the_teacher_says(file):
    made = marked({file: hand_in("Ada Sample")})
    (mark,) = marks(made)
    assert mark["notes"] == ["The file was uploaded by Ben O'Dummy, but has another student's name."]
    assert [student["name"] for student in mark["near"]] == ["Ben O'Dummy", "Ada Sample"]
    assert lines(made)[1:4] == ["Ada Sample,1001,", "Zoë Exämple,1002,", "Ben O'Dummy,1003,"]


def test_a_name_that_only_looks_like_a_platforms_names_no_uploader():
    assert lines(marked({"week_1003_2_ada.json": hand_in("Ada Sample")}))[1] == "Ada Sample,1001,4"


def test_a_slip_in_the_name_is_forgiven_if_the_platform_says_who_uploaded_it():
    assert lines(marked({"sampleada_1001_2_a.json": hand_in("Ada Smaple")}))[1] == "Ada Sample,1001,4"


def test_a_namesake_with_another_id_does_not_take_a_students_mark():
    own = hand_in("Sam Lee", "111", wrong=[(0, 0)], saved="2026-09-07T09:00:00Z")
    other = hand_in("Sam Lee", "999", saved="2026-09-07T10:00:00Z")
    made = marked([own, other], "Name,ID\nSam Lee,111")
    assert lines(made)[1:] == ["Sam Lee,111,3", "Sam Lee (not matched),,4"]
    assert marks(made)[1]["notes"] == ["The roster has this name, but not with the id 999."]
    assert lines(marked([other], "Name,ID\nSam Lee,111"))[1] == "Sam Lee,111,"


def test_a_roster_without_such_ids_takes_one_but_not_two_for_a_name():
    roster, files = "Name,Email\nSam Lee,sam@example.org", [hand_in("Sam Lee", "111"), hand_in("Sam Lee", "999")]
    assert [mark["is_matched"] for mark in marks(marked(files[:1], roster))] == [True]
    assert [mark["is_matched"] for mark in marks(marked(files, roster))] == [False, False]


def test_matching_a_misspelt_name_matches_all_its_files_but_not_a_namesakes():
    early, late = hand_in("Ada Smaple"), hand_in("Ada Smaple", wrong=[(0, 0)], saved="2026-09-07T10:00:00Z")
    made = marked([early, late], matches={"0.json": 1})
    assert lines(made)[1:] == ["Ada Sample,1001,3", "Zoë Exämple,1002,", "Ben O'Dummy,1003,"]
    assert marks(made)[0]["decided_by"] == ["0.json"]
    twins = marked([hand_in("Sam Twin")] * 2, "Name,ID\nSam Twin,1\nSam Twin,2", {"0.json": 1})
    assert lines(twins)[1:] == ["Sam Twin,1,4", "Sam Twin,2,", "Sam Twin (not matched),,4"]


def test_neighbours_who_agree_on_an_id_are_pointed_out():
    ada, zoe, ben = marks(marked([hand_in("Ada Sample", "x"), hand_in("Zoë Exämple", "X"), hand_in("Ben O'Dummy")]))
    assert ada["notes"] == ["Zoë Exämple gave the same id, and so had the same questions."]
    assert (len(zoe["notes"]), ben["notes"]) == (1, [])


def test_a_list_of_names_is_not_taken_for_a_bad_hand_in():
    problems = marked({"7B.txt": "Ada Sample\nBen Other\n", "essay.txt": "My holiday"})["problems"]
    assert [problem.get("is_roster") for problem in problems] == [True, None]


def test_of_two_files_the_last_saved_counts_and_both_are_listed():
    late = hand_in("ada sample", wrong=[(0, 0)], saved="2026-09-07T10:00:00Z")
    (mark,) = marks(marked([late, hand_in("Ada Sample", saved="2026-09-07T09:00:00Z")]))
    assert (mark["file"], mark["score"]) == ("0.json", 3)
    assert mark["duplicates"] == [{"file": "1.json", "score": 4, "saved": "2026-09-07T09:00:00Z"}]


def test_rules_are_ranked_by_how_many_students_missed_them():
    wrong = {"Ada Sample": [(0, 0), (0, 1), (1, 0)], "Zoë Exämple": [(1, 0)], "Ben O'Dummy": []}
    rules = marked([hand_in(name, wrong=places) for name, places in wrong.items()])["assignments"][0]["rules"]
    assert (rules[0]["rule"], rules[0]["students"]) == ("FOX-FOLLOW", 2)
    assert ("FOX-WITCH-TWO", 1, 2) in [(rule["rule"], rule["students"], rule["times"]) for rule in rules]


def test_a_missed_rule_of_a_variant_is_stated_as_the_variant_has_it():
    free = fox.variant("Free", follow="free")
    state = free.position(hands=("8B 4K", "6B 2K"), decree="5M").play("8B")
    asked = choose("May North play the 2 of Keys?", ["Yes", "No"], True, position=state, rule="FOX-FOLLOW")
    quiz = Assignment("Quiz", [{"kind": "lesson", "lesson": "lab/free", "exercises": [asked.spec]}])
    (rule,) = marked([hand_in("Ada Sample", wrong=[(0, 0)], assignment=quiz)])["assignments"][0]["rules"]
    assert rule["text"] == f"In the variant Free: {free.rule('FOX-FOLLOW').statement}"


@pytest.mark.parametrize(("game", "label"), [(ashes, ""), (reborn, " (Details assumed from the first edition.)")])
def test_a_missed_rule_is_stated_as_the_edition_has_it(game, label):
    asked = choose("Is Throw free?", ["Yes", "No"], True, position=game.position(), rule="ASH-ACTIVATED")
    quiz = Assignment("Quiz", [{"kind": "lesson", "lesson": f"{game.GAME.name}/throw", "exercises": [asked.spec]}])
    (rule,) = marked([hand_in("Ada Sample", wrong=[(0, 0)], assignment=quiz)])["assignments"][0]["rules"]
    assert rule["text"] == asked.hint == game.RULES["ASH-ACTIVATED"].statement + label


def test_a_bad_file_is_named_and_the_rest_are_marked():
    good = hand_in("Ada Sample")
    made = marked({"cut": good[:200], "new": good.replace('"format": 1', '"format": 9'), "essay": "Hi", "good": good})
    assert [problem["file"] for problem in made["problems"]] == ["cut", "new", "essay"]
    assert "format 9" in made["problems"][1]["problem"]
    assert [mark["score"] for mark in marks(made)] == [4]


def test_an_assignment_that_was_made_easier_is_marked_apart():
    easier = Assignment("Quiz", [drill("fox", count=1)])
    made = marked([hand_in("Ada Sample"), hand_in("Zoë Exämple"), hand_in("Ben O'Dummy", assignment=easier)])
    assert lines(made)[0] == f"Name,ID,Quiz score,Quiz (version {easier.id}) score"
    assert lines(made)[3] == "Ben O'Dummy,1003,,1"
    assert "1 student did another version of 'Quiz'" in made["notes"][0]


def test_without_a_roster_the_hand_ins_make_one_and_a_formula_stays_text():
    made = marked([hand_in("Ben O'Dummy", "7"), hand_in("=1+1", "@A1")], roster=None)
    assert lines(made) == ["Name,ID,Quiz score", "'=1+1,'@A1,4", "Ben O'Dummy,7,4"]


def test_bots_are_replayed_and_ranked_and_a_made_up_game_earns_nothing():
    item = {"kind": "games", "lesson": "a/b", "name": "bot", "game": "fox", "seeds": [1, 2, 3], "opponent": "random"}
    contest = Assignment("Bots", [item | {"options": {"target": 1}}])
    deals = contest.items[0].deals

    def entry(name, place):
        games = []
        for state in map(deals.start, deals.seeds):
            while not state.is_over:
                state = deals.answered(state.play(state.legal_moves()[place]))
            games.append(state)
        made = HandIn(contest, name)
        made.write(0, "code", games)
        won, lead = sum(0 in game.outcome.winners for game in games), sum(a - b for a, b in (g.scores for g in games))
        return made.text(), (won, lead)

    (first, first_result), (last, last_result) = entry("Ada Sample", 0), entry("Zoë Exämple", -1)
    assert first_result != last_result
    forged = re.sub(r'"games": \[\["\w+"', '"games": [["keep"', sample_hand_in(contest, "Ben O'Dummy").text())
    section = marked([first, last, forged])["assignments"][0]
    rows = section["rankings"][0]["rows"]
    assert [row["rank"] for row in rows] == [1, 2]
    assert section["rankings"][0]["measure"] == "Point difference"
    assert [(row["wins"], row["points"]) for row in rows] == sorted([first_result, last_result], reverse=True)
    assert [mark["score"] for mark in section["marks"]] == [1, 1, 0]
    assert "Deal 1" in section["marks"][2]["notes"][-1]
