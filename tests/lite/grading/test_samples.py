"""Files like those that teachers' own tools save: each gives the right gradebook, or a message that names the cause."""

import csv
from io import StringIO
from pathlib import Path

import pytest

from foxfire_lite.cli import main
from tests.engine.teaching.classroom import hand_in, zipped

SAMPLES = Path(__file__).parents[2] / "samples" / "gradebooks"
ADA, ZOE = "hand-in-3-of-4.foxfire.json", "hand-in-9-of-12.foxfire.json"


def table(path):
    return list(csv.reader(StringIO(path.read_bytes().decode("utf-8-sig"), newline="")))


@pytest.fixture
def grade(tmp_path, capsys, monkeypatch, without_lessons):
    """Gives the gradebook's rows, or None if there is none, and all that was printed."""
    monkeypatch.chdir(SAMPLES)

    def run(hand_ins, roster, *options):
        out = tmp_path / "marks.csv"
        out.unlink(missing_ok=True)
        status = main(["grade", str(hand_ins), "--roster", roster, "--csv", str(out), *options])
        assert status == (0 if out.exists() else 1)
        return table(out) if out.exists() else None, "".join(capsys.readouterr())

    return run


def with_marks(roster, marks):
    rows = table(SAMPLES / roster)
    for (row, column), mark in marks.items():
        rows[row][column] = mark
    return rows


@pytest.mark.parametrize(
    ("hand_ins", "roster", "marks", "summary"),
    [
        (ADA, "brightspace.csv", {(1, 4): "15"}, "out of 20, as its heading says"),
        (ADA, "canvas.csv", {(3, 5): "15"}, "column F ('Witches (501)'), out of 20"),
        (ZOE, "moodle-worksheet-en.csv", {(1, 4): "75"}, "column E ('Grade'), out of 100"),
        (ZOE, "moodle-worksheet-de.csv", {(1, 5): "18"}, "column F ('Bewertung'), out of 24"),
    ],
)
def test_a_file_that_says_enough_is_filled_in(grade, hand_ins, roster, marks, summary):
    rows, said = grade(hand_ins, roster)
    assert rows == with_marks(roster, marks)
    assert summary in said
    assert "not Unicode" not in said


@pytest.mark.parametrize(
    ("roster", "cause", "place"),
    [
        ("moodle-gradebook-en.csv", "does not give that column's maximum", (1, 6)),
        ("moodle-gradebook-de.csv", "does not give that column's maximum", (1, 6)),
        ("canvas-zero-points.csv", "a maximum of 0", (2, 4)),
    ],
)
def test_a_file_with_no_maximum_is_asked_about(grade, roster, cause, place):
    rows, said = grade(ZOE, roster)
    assert rows is None
    assert cause in said and "will not import as it stands" in said and "--out-of" in said
    assert grade(ZOE, roster, "--out-of", "100")[0] == with_marks(roster, {place: "75"})


def test_a_scale_in_words_takes_no_number(grade):
    for options in ([], ["--out-of", "2"]):
        rows, said = grade(ZOE, "moodle-worksheet-scale.csv", *options)
        assert rows is None
        assert "a scale in words ('Not yet competent' and 'Competent')" in said
    rows, said = grade(ZOE, "moodle-worksheet-scale.csv", "--new-column")
    assert (rows[1][4], rows[1][-1]) == ("", "9")
    assert "Moodle will not import this column" in said


def test_canvas_students_own_zips_keep_their_uploaders(grade):
    rows, said = grade("canvas-student-zips.zip", "canvas.csv")
    assert rows[:8] == with_marks("canvas.csv", {(4, 5): "5", (5, 5): "20"})
    assert "uploaded by Ben Dummy, but has another student's name" in said
    assert "the same name with no id" in said and "the same id" not in said


def test_an_anonymous_worksheet_is_matched_by_the_numbers_of_the_folders(grade, tmp_path):
    files = {
        "Participant_72_assignsubmission_file/a.json": hand_in("Ada Sample"),
        "Participant_71_assignsubmission_file/b.json": hand_in("Ben Other", "7", wrong=[(0, 0)]),
    }
    (tmp_path / "all.zip").write_bytes(zipped(files))
    rows, _ = grade(tmp_path / "all.zip", "moodle-worksheet-anonymous.csv")
    assert rows == with_marks("moodle-worksheet-anonymous.csv", {(1, 2): "75", (2, 2): "100"})


def test_a_roster_that_is_not_unicode_says_how_it_was_read(grade):
    _, said = grade(ADA, "roster-macroman.csv")
    assert "not Unicode. It was read as Windows-1252" in said
    assert "mac-roman  Zoë Exämple, José Müller" in said
    rows, said = grade(ADA, "roster-macroman.csv", "--encoding", "mac-roman", "--match", "Ada Sample", "1")
    assert rows[1:] == [["Ada Sample", "1", "3"], ["Zoë Exämple", "2", ""], ["José Müller", "4", ""]]
    assert "read as Mac Roman" in said


def test_a_workbooks_line_breaks_are_line_breaks(grade):
    assert grade(ADA, "roster-x000D.xlsx")[0][1] == ["Ada Sample\n", "Good\nstart", "3"]


@pytest.mark.parametrize("column", ["i", "last downloaded from this course"])
def test_the_teacher_chooses_the_column_and_says_yes_to_replacing(grade, column):
    roster, options = "moodle-gradebook-en.csv", ["--column", column, "--out-of", "8"]
    rows, said = grade(ZOE, roster, *options)
    assert rows is None
    assert "Zoë Adams has '1798190000' there, and the new mark is 6." in said
    assert grade(ZOE, roster, *options, "--replace")[0] == with_marks(roster, {(1, 8): "6"})


@pytest.mark.parametrize("column", ["h", "Final Score"])
def test_a_read_only_column_is_refused(grade, column):
    rows, said = grade(ADA, "canvas.csv", "--column", column, "--out-of", "10")
    assert rows is None
    assert "Column H ('Final Score') is read-only" in said


def test_a_students_own_zip_can_be_matched_or_left_out(grade):
    options = ["--match", "dummyben_1004_9005_work.zip", "1004", "--leave-out", "twinsam_1002_9003_work.zip"]
    rows, _ = grade("canvas-student-zips.zip", "canvas.csv", *options)
    assert rows == with_marks("canvas.csv", {(5, 5): "20", (6, 5): "20"})
