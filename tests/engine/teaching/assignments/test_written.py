"""A student's code in their hand-in: which version counts, whose it is, and what the teacher is told."""

import json
from pathlib import Path

import pytest

from foxfire import FoxfireError
from foxfire.teaching.api import assignments as api
from foxfire.teaching.assignments import HandIn, mark, read_hand_in, sample_hand_in
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.report import report
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.rosters import read_roster
from foxfire_lite.cli import main
from tests.engine.teaching.assignments.test_assignments import ALL, FUNCTION, GAMES, LEGAL, Page

SAMPLES = Path(__file__).parents[3] / "samples"
PLAYED = sample_hand_in(ALL, "Ann").work[GAMES].games


def at(hour, year=2026):
    return f"{year}-01-12T{hour:02}:00:00.000Z"


def check(page, text, time, passes=True, **details):
    outcome = {"check": "passed", "games": PLAYED} if passes else {"check": "failed"}
    return page.act("check", time, item=GAMES, text=text, **outcome | details)


def bots(page):
    return [code.text for code in read_hand_in(page.text).work[GAMES].code.versions]


def carried(text):
    page = Page()
    page.text = text
    return page


def test_a_failing_check_leaves_the_good_games_with_the_code_that_played_them():
    page = Page()
    check(page, "good", at(9))
    for number in range(30):
        check(page, f"broken {number}", at(10), passes=False)
    item = mark(page.text).items[GAMES]
    assert (item.score, len(item.games), item.text) == (1, 2, "good")
    assert (len(bots(page)), bots(page)[-1]) == (10, "broken 29")


def test_games_of_other_deals_are_not_a_pass():
    page = Page()
    check(page, "good", at(9))
    latest, counted = check(page, "other", at(10), games=PLAYED[::-1])["items"][GAMES]["versions"]
    assert (latest["check"], counted["text"], counted["counts"]) == ("failed", "good", True)
    assert "not those of this assignment" in latest["verdict"]


def test_the_starter_is_handed_in_but_finishes_an_item_only_if_it_passes():
    page = Page()
    assert check(page, "starter", at(9), is_starter=True)["items"][GAMES]["score"] == 1
    item = page.act("check", item=FUNCTION, text="starter", check="failed", is_starter=True)["items"][FUNCTION]
    assert (item["text"], item["done"]) == ("starter", False)


def test_the_starter_never_replaces_a_real_bot():
    page = Page()
    check(page, "mine", at(9))
    with pytest.raises(FoxfireError, match="lesson's starter"):
        check(page, "starter", at(10), is_starter=True)


@pytest.mark.parametrize("year_at_home", [2026, 2001, 2040])
def test_code_from_home_wins_at_school_whatever_else_was_done_there_and_whatever_the_clock(year_at_home):
    school = Page()
    check(school, "school", at(9))
    home = carried(school.text)
    check(home, "home", at(18, year_at_home))
    school.act("hand in", at(23))
    school.act("merge", at(23), text=home.text)
    assert (mark(school.text).items[GAMES].text, bots(school)) == ("home", ["school", "home"])
    check(school, "next day", at(23))
    home.act("merge", text=school.text)
    assert bots(home) == bots(school) == ["school", "home", "next day"]


def test_code_that_the_first_release_stored_gives_way_to_what_was_written_from_it():
    old = sample_hand_in(ALL, "Ann")
    old.saved = at(9)
    home = carried(old.text())
    check(home, "home", at(18))
    old.saved = at(23)
    school = carried(old.text())
    school.act("merge", text=home.text)
    assert bots(school) == [old.work[GAMES].text, "home"]


def test_a_check_that_has_waited_does_not_displace_later_code():
    page = Page()
    check(page, "later", at(12))
    intent = {"do": "check", "item": GAMES, "text": "waited", "check": "passed", "games": PLAYED, "time": at(9)}
    assert api.act(page.text, None, intent, at(13))["items"][GAMES]["text"] == "later"


def test_an_earlier_version_can_be_brought_back_with_its_games():
    page = Page()
    check(page, "mine", at(9))
    _, mine = check(page, "worse", at(10))["items"][GAMES]["versions"]
    page.act("use version", at(11), item=GAMES, version=[mine["time"], mine["revision"]])
    assert (bots(page), mark(page.text).items[GAMES].score) == (["worse", "mine"], 1)


def test_typing_makes_one_version_and_leaves_a_pass_standing():
    page = Page()
    page.act("check", item=FUNCTION, text="right", check="passed")
    for text in ("r", "ri", "rig"):
        item = page.act("write", item=FUNCTION, text=text)["items"][FUNCTION]
    assert [(code["text"], code["counts"]) for code in item["versions"]] == [("rig", False), ("right", True)]


def test_a_check_that_would_make_the_file_unreadable_is_refused(monkeypatch):
    page = Page()
    monkeypatch.setattr(api, "LONGEST_HAND_IN", len(page.text) + 1000)
    with pytest.raises(FoxfireError, match="larger than"):
        check(page, "#" * 2000, at(9))


def identify(name, id, *known):
    students = []
    for other in known:
        found = api.identify(HandIn(ALL, *other).text(), students)
        students.append({field: found[field] for field in ("key", "name", "id")})
    found = api.identify(HandIn(ALL, name, id).text(), students)
    assert not api.is_damaged(HandIn(ALL, name, id).text(), found["key"])
    owners = [student["name"] for student in students if student["key"] == found["key"]]
    return owners, [student["name"] for student in found["alike"]]


@pytest.mark.parametrize(
    ("name", "id", "owners", "alike"),
    [
        ("sample, ADA", "17", ["Ada Sample"], []),
        ("Ben Other", "17", [], ["Ada Sample"]),
        ("Ada Sample", "", [], ["Ada Sample"]),
        ("Ada Sample", "71", [], ["Ada Sample"]),
        ("Ada Sampel", "", [], ["Ada Sample"]),
        ("Ben Other", "18", [], []),
    ],
)
def test_nobody_gets_anothers_work_or_a_second_start_unasked(name, id, owners, alike):
    assert identify(name, id, ("Ada Sample", "17")) == (owners, alike)


def test_two_students_who_insist_on_one_id_each_keep_their_own_work():
    both = ("Ada Sample", "17"), ("Ben Other", "17")
    assert [identify(*student, *both) for student in both] == [(["Ada Sample"], []), (["Ben Other"], [])]


def test_a_blank_second_start_does_not_replace_a_mark():
    first, second = sample_hand_in(ALL, "Ada Sample", "17"), HandIn(ALL, "Ada Sample")
    first.saved, second.saved = at(9), at(10)
    second.answer(LEGAL, 0, second.exercises(LEGAL)[0].mistake)
    papers = [mark_upload(Upload(work.filename, work.text())) for work in (first, second)]
    [counted] = report(papers, read_roster(b"Name,ID\nAda Sample,17\n"))["assignments"][0]["marks"]
    assert (counted["score"], len(counted["duplicates"])) == (12, 1)
    assert "A later file has less work in it" in " ".join(counted["notes"])


def test_the_teacher_is_shown_the_helpers_the_check_and_the_use_of_the_solution(capsys):
    sample = SAMPLES / "hand-in-format-2.foxfire.json"
    text = sample.read_text(encoding="utf-8")
    assert (json.loads(text)["format"], read_hand_in(text).text(), mark(text).score) == (2, text, 1)
    assert main(["grade", str(sample)]) == 0
    out = capsys.readouterr().out
    for told in (
        "Write a bot: player: opened the solution.",
        "The code passed its check in the student's notebook.",
        "It uses this code from other cells.\n  | def first(moves):",
        "A later try, which does not count, failed its check",
        "The code has no check on record.\n  | def points",
    ):
        assert told in out
