"""`foxfire grade`, as a teacher types it."""

import subprocess
import sys

import pytest

from foxfire_lite.cli import main
from foxfire_lite.files import write_tree
from tests.engine.teaching.classroom import ROSTER, hand_in, zipped
from tests.lessons.samples import code


@pytest.fixture(autouse=True)
def desk(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    files = {
        "roster.csv": ROSTER.encode(),
        "in/ada.json": hand_in("Ada Sample", wrong=[(0, 0)], code="print(1)").encode(),
        "in/more/all.zip": zipped({"zoe.json": hand_in("Zoe Exampel"), "essay\x1b.txt": "My holiday"}),
        "in/.DS_Store": b"\0",
    }
    write_tree(tmp_path, files)


def gradebook(folder):
    return (folder / "marks.csv").read_text(encoding="utf-8-sig").splitlines()


def test_a_folder_with_a_zip_is_marked_into_the_roster(tmp_path, capsys):
    assert main(["grade", "in", "in/ada.json", "lost.json", "--roster", "roster.csv", "--csv", "marks.csv"]) == 0
    assert gradebook(tmp_path)[1:] == [
        "Ada Sample,1001,3",
        "Zoë Exämple,1002,",
        "Ben O'Dummy,1003,",
        "Zoe Exampel (not matched),,4",
    ]
    out = capsys.readouterr().out
    assert "Did they mean Zoë Exämple?" in out
    assert "Missing:\n  Zoë Exämple\n  Ben O'Dummy" in out
    assert "in/more/all.zip/essay?.txt: This is not a Foxfire hand-in" in out
    assert "lost.json: Cannot read" in out
    assert "(questions/fox/two-witches/index.html)" in out
    assert "| print(1)" in out
    assert "Duplicates" not in out
    assert "DS_Store" not in out


def test_match_and_leave_out_settle_what_is_unclear(tmp_path):
    options = ["--roster", "roster.csv", "--csv", "marks.csv", "--match", "zoe exampel", "1002"]
    assert main(["grade", "in/*", *options, "--leave-out", "ada.json"]) == 0
    assert gradebook(tmp_path)[1:] == ["Ada Sample,1001,", "Zoë Exämple,1002,4", "Ben O'Dummy,1003,"]


def test_a_missed_rule_is_linked_to_the_teachers_own_lesson_on_their_site(tmp_path, capsys):
    lesson = f"# Our Witches?\n\n> **Answer** (FOX-WITCH-TWO): They cancel.\n{code('1')}"
    write_tree(tmp_path, {"own/ours.md": lesson.encode()})
    assert main(["grade", "in", "--lessons", "own", "--base-url", "https://example.org/7b"]) == 0
    assert "Our Witches? (https://example.org/7b/questions/more/ours/index.html)" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--roster", "roster.csv", "--csv", "roster.csv"], "may be from one of its students"),
        (["--csv", "in/.DS_Store"], "is not a gradebook to add to"),
        (["--roster", "roster.csv", "--column", "ID"], "no column 'ID' for marks"),
        (["--column", "Quiz"], "needs --roster"),
        (["--out-of", "0"], "a number above 0"),
        (["--out-of", "nan"], "a number above 0"),
        (["--assignment", "Test"], "one of these: 'Quiz'"),
        (["--csv", "in/ada.json"], "--csv writes a CSV file"),
        (["--roster", "in/more/all.zip"], "all.zip cannot be used. It is neither a CSV"),
        (["--roster", "lost.csv"], "Cannot read"),
        (["--match", "Ada Sample", "Ben"], "needs --roster"),
        (["--roster", "roster.csv", "--match", "Ada Sample", "Cy"], "0 students called 'Cy'"),
        (["--out-of", "100001"], "up to 100,000"),
        (["--roster", "roster.csv", "--match", "in", "1001"], "holds hand-ins from 2 students"),
        (["--leave-out", "Cy"], "No hand-in has the name"),
        (["--leave-out", "Ada Sample", "--leave-out", "zoe.json", "--csv", "marks.csv"], "no hand-in to mark"),
    ],
)
def test_a_mistake_is_explained_and_no_file_changes(tmp_path, capsys, without_lessons, options, message):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    before = files()
    assert main(["grade", "in", *options]) == 1
    assert message in capsys.readouterr().err
    assert files() == before


def test_it_needs_no_package_but_chardet_and_no_particular_terminal(tmp_path, with_chardet):
    command = [sys.executable, "-S", "-m", "foxfire_lite", "grade", "in", "--roster=roster.csv", "--csv=marks.csv"]
    done = subprocess.run(command, env=with_chardet | {"PYTHONIOENCODING": "ascii"}, capture_output=True, check=True)
    assert b"rules/fox/index.html#FOX-WITCH-TWO" in done.stdout
    assert gradebook(tmp_path)[2] == "Zoë Exämple,1002,"
