"""`--csv` adds to a gradebook that is there, and destroys nothing in it."""

import os
import stat
from pathlib import Path

import pytest

from foxfire.teaching.assignments import Assignment, drill
from foxfire_lite.cli import main
from foxfire_lite.files import write_tree
from tests.engine.teaching.classroom import ROSTER, hand_in

TERM = Path("term.csv")
WEEK_2 = Assignment("Week 2", [drill("fox", count=2)])
FILES = {
    "roster.csv": ROSTER.encode(),
    "1/ada.json": hand_in("Ada Sample", wrong=[(0, 0)]).encode(),
    "2/ben.json": hand_in("Ben O'Dummy", assignment=WEEK_2).encode(),
    "slip/zoe.json": hand_in("Zoe Exampel").encode(),
}
posix = pytest.mark.skipif(os.name != "posix", reason="Windows has other permissions and links.")


@pytest.fixture(autouse=True)
def first_week(tmp_path, monkeypatch, without_lessons):
    monkeypatch.chdir(tmp_path)
    write_tree(tmp_path, FILES)
    assert grade("1", "--roster", "roster.csv") == 0


def grade(*options):
    return main(["grade", *options, "--csv", str(TERM)])


def lines():
    return TERM.read_text(encoding="utf-8-sig").splitlines()


@pytest.mark.parametrize("roster", [[], ["--roster", "roster.csv"], ["--roster", "term.csv"]])
def test_a_week_is_added_in_place(roster):
    assert grade("2", *roster) == 0
    assert lines() == [
        "Name,ID,Quiz score,Week 2 score",
        "Ada Sample,1001,3,",
        "Zoë Exämple,1002,,",
        "Ben O'Dummy,1003,,2",
    ]


def test_a_student_who_joins_gets_a_row_and_one_who_leaves_keeps_theirs(capsys):
    Path("roster.csv").write_text("Name,ID\nCy New,1004\nBen O'Dummy,1003\n", encoding="utf-8")
    assert grade("2", "--roster", "roster.csv") == 0
    assert lines()[1:] == ["Ada Sample,1001,3,", "Zoë Exämple,1002,,", "Ben O'Dummy,1003,,2", "Cy New,1004,,"]
    assert "keeps 2 rows that the roster lacks" in capsys.readouterr().out


def test_the_row_for_an_unmatched_name_is_not_doubled_and_goes_once_it_is_matched():
    for _ in range(2):
        assert grade("slip", "--roster", "roster.csv") == 0
        assert lines()[2:] == ["Zoë Exämple,1002,", "Ben O'Dummy,1003,", "Zoe Exampel (not matched),,4"]
    assert grade("slip", "--roster", "roster.csv", "--match", "Zoe Exampel", "1002") == 0
    assert lines()[1:] == ["Ada Sample,1001,3", "Zoë Exämple,1002,4", "Ben O'Dummy,1003,"]


def test_without_the_roster_that_row_is_still_no_student(capsys):
    assert grade("slip", "--roster", "roster.csv") == 0
    assert grade("slip") == 1
    capsys.readouterr()
    assert grade("slip", "--match", "Zoe Exampel", "1002") == 0
    assert lines()[1:] == ["Ada Sample,1001,3", "Zoë Exämple,1002,4", "Ben O'Dummy,1003,"]
    assert "Zoe Exampel" not in capsys.readouterr().out


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["Zoe Exampel (not matched),4,2"], ["Zoe Exampel (not matched),,2"]),
        (["Zoe Exampel (not matched),4,", "Total,,=SUM(C2:C3)"], [",,", "Total,,=SUM(C2:C3)"]),
        (["Zoe Exampel,4,"], ["Zoe Exampel,4,"]),
    ],
)
def test_a_match_takes_only_its_own_mark_and_moves_no_formula(capsys, before, after):
    TERM.write_text("\n".join(["Name,Quiz score,Essay", "Zoë Exämple,,", *before]), encoding="utf-8")
    assert grade("slip", "--match", "Zoe Exampel", "Zoë Exämple") == 0
    assert lines()[1:] == ["Zoë Exämple,4,", *after]
    assert ("Row 3 is also called 'Zoe Exampel'" in capsys.readouterr().out) == (before == after)


def test_a_namesakes_equal_mark_does_not_remove_an_unmatched_row(capsys):
    TERM.write_text("Name,Quiz score\nAda Sample,\nAda Sample (not matched),3", encoding="utf-8")
    assert grade("1") == 0
    assert lines()[1:] == ["Ada Sample,3", "Ada Sample (not matched),3"]
    assert "An earlier marking did not match 'Ada Sample'" in capsys.readouterr().out


@pytest.mark.parametrize("roster", [[], ["--roster", "term.csv"], ["--roster", "roster.csv"]])
def test_the_teachers_own_formulas_stay_formulas(capsys, roster):
    TERM.write_text("Name,ID,Quiz /4,Total\nAda Sample,1001,,=C2*2\n", encoding="utf-8")
    for _ in range(2):
        assert grade("1", *roster) == 0
        assert lines()[1] == "Ada Sample,1001,3,=C2*2"
    assert "apostrophe" not in capsys.readouterr().out


def test_a_formula_that_is_copied_from_the_roster_is_guarded_once():
    TERM.unlink()
    for joining in ("", "Cy New,=B3\n", "Cy New,=B3\n"):
        Path("roster.csv").write_text(f"Name,Total\nAda Sample,=B2\n{joining}", encoding="utf-8")
        assert grade("1", "--roster", "roster.csv") == 0
    assert lines()[1:] == ["Ada Sample,'=B2,3", "Cy New,'=B3,"]


def test_a_mark_that_the_teacher_changed_is_replaced_only_on_a_yes():
    TERM.write_bytes(changed := TERM.read_bytes().replace(b"1001,3", b"1001,4"))
    assert (grade("1"), TERM.read_bytes()) == (1, changed)
    assert (grade("1", "--keep"), TERM.read_bytes()) == (0, changed)
    assert (grade("1", "--replace"), lines()[1]) == (0, "Ada Sample,1001,3")


@pytest.mark.parametrize(
    ("roster", "cause"),
    [
        ("Name,ID,Group\nBen O'Dummy,1003,Red", "lacks the roster's column 'Group'"),
        ("Name,ID,Quiz score\nAda Sample,1001,1", "differs from the roster in 'Quiz score' for 'Ada Sample'"),
        ("Name,ID\nCy New,1004", "has none of the roster's students"),
    ],
)
def test_a_gradebook_that_was_not_made_from_the_roster_is_left_alone(capsys, roster, cause):
    Path("roster.csv").write_text(roster, encoding="utf-8")
    before = TERM.read_bytes()
    assert (grade("2", "--roster", "roster.csv"), TERM.read_bytes()) == (1, before)
    assert cause in capsys.readouterr().err


def test_a_read_only_file_is_left_alone(capsys):
    TERM.chmod(0o444)
    before = TERM.read_bytes()
    assert (grade("2"), TERM.read_bytes()) == (1, before)
    assert "is read-only" in capsys.readouterr().err


@posix
def test_a_private_file_stays_private_and_a_link_stays_a_link():
    real = TERM.rename("real.csv")
    real.chmod(0o600)
    TERM.symlink_to(real)
    assert grade("2") == 0
    assert (TERM.is_symlink(), stat.S_IMODE(real.stat().st_mode)) == (True, 0o600)
    assert "Week 2" in lines()[0]


@pytest.mark.parametrize("encoding", ["mac-roman", "cp1250", "utf-16"])
def test_the_file_keeps_its_encoding_and_its_delimiter(encoding):
    TERM.write_bytes("sep=;\r\nName;ID\r\nJosé Müller;1\r\nBen O'Dummy;2\r\n".encode(encoding))
    assert grade("2") == 0
    assert (
        TERM.read_bytes().decode(encoding) == "sep=;\r\nName;ID;Week 2 score\r\nJosé Müller;1;\r\nBen O'Dummy;2;2\r\n"
    )
