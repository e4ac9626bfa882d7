"""A mark goes in the right column and on the right scale, or the report asks. Every other cell is left alone."""

import csv
from io import StringIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from foxfire.teaching.assignments import Assignment
from foxfire.teaching.marking.columns import DEFAULT_TITLE
from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.report import report
from foxfire.teaching.marking.uploads import Upload
from foxfire.teaching.rosters import read_roster
from foxfire_lite.files import PACKAGE
from tests.engine.teaching.classroom import hand_in
from tests.engine.teaching.rosters.test_rosters import as_csv, as_xlsx, sample

PAPER = mark_upload(Upload("a.json", hand_in("Ada Sample", wrong=[(0, 0)])))


def paper(title="Quiz", name="Ada Sample", score=3, **others):
    return PAPER | {"title": title, "name": name, "file": f"{name} {title}", "score": score} | others


def graded(roster, *papers, **choice):
    """The rows that come back, and where the first assignment went. Unless told otherwise, Ada has 3 of 4."""
    read = read_roster(roster if isinstance(roster, bytes) else roster.encode())
    made = report(papers or [paper()], read, choices={PAPER["assignment"]: Choice(**choice)})
    rows = list(csv.reader(StringIO(made["csv"].removeprefix("\ufeff"), newline=""), delimiter=read.delimiter))
    assert made["is_ready"] == all(section["gradebook"]["question"] is None for section in made["assignments"])
    return rows, made["assignments"][0]["gradebook"]


def asked(roster, *papers, **choice):
    """What the question is about. Nothing may be written meanwhile."""
    rows, placed = graded(roster, *papers, **choice)
    assert [cell for row in rows for cell in row if cell] == [
        cell for row in read_roster(roster.encode()).rows for cell in row if cell
    ]
    return placed["question"]["about"]


def canvas(*headings):
    return f"Student,SIS Login ID,{','.join(headings)}\nPoints Possible,{',20' * len(headings)}\nAda Sample,a"


@pytest.mark.parametrize("platform", ["plain", "classroom", "canvas"])
def test_the_gradebook_is_the_roster_with_one_more_column(platform):
    rows, placed = graded(as_csv(sample(platform)), paper(score=4), paper(name="Zoë Exämple"))
    assert [row[:-1] for row in rows] == sample(platform)
    assert placed["summary"] == "The marks go into a new column, 'Quiz score', out of 4, like the assignment."
    assert [rows[student.row][-1] for student in read_roster(as_csv(rows)).students] == ["4", "3", ""]
    assert platform == "plain" or rows[2][-1] == "4"


@pytest.mark.parametrize(
    ("title", "headings", "cells"),
    [
        ("Homework 1.2", ["Homework 12 (501)", "Homework 1.2 (502)"], ["", "15"]),
        ("Homework 1.2", ["Homework 12 (501)", "Homework 2.1 (502)"], ["", "", "3"]),
        ("Homework 1", ["Homework 1.2 (501)", "Homework 1 2 (502)"], ["", "", "3"]),
        ("Quiz: Witches", ["Witches (501)", "Quiz: Witches (502)"], ["", "15"]),
        ("Essay (2)", ["Essay (501)", "Essay (2) (502)"], ["", "15"]),
        ("C++", ["C# (501)", "C++ (502)"], ["", "15"]),
        ("Witches", ["Witches \uff08501\uff09"], ["15"]),
        ("warm up", ["Warm-up (501)"], ["15"]),
    ],
)
def test_a_title_finds_its_own_column_and_no_other(title, headings, cells):
    assert graded(canvas(*headings), paper(title))[0][2][2:] == cells


@pytest.mark.parametrize(
    "heading",
    [
        "Assignment: Quiz: Witches (Real)",
        "Quiz: Witches (Real)",
        "Tarea: Quiz: Witches (Real)",
        "Devoir : Quiz: Witches (Brut)",
    ],
)
def test_moodles_gradebook_has_the_column_but_not_its_maximum(heading):
    roster = f"Name,{heading},Assignment: Quiz: Witches (Percentage)\nAda Sample,-,-"
    assert asked(roster, paper("Quiz: Witches")) == "out_of"
    assert graded(roster, paper("Quiz: Witches"), out_of=100)[0][1] == ["Ada Sample", "75", "-"]


@pytest.mark.parametrize(
    "headings",
    [
        "Identificador,Nombre completo,Calificación,Calificación máxima",
        "Identifiant,Nom complet,Note,Note maximale",
        "Identifier,Full name,Grade,Maximum Grade",
    ],
)
def test_moodles_worksheet_is_filled_with_its_own_decimal_mark(headings):
    assert graded(f'{headings}\nP 7,Ada Sample,,"10,00"')[0][1] == ["P 7", "Ada Sample", "7,5", "10,00"]


@pytest.mark.parametrize(
    ("roster", "mark"),
    [
        ("Name,Quiz\nPontos,20\nAda Sample,", "15"),
        ('Name,Quiz\nPoints,"1,000.00"\nAda Sample,', "750"),
        ("Name,Quiz (out of 20)\nAda Sample,", "15"),
        ("Name,Quiz /20\nAda Sample,", "15"),
        ("Name,Quiz [Total Pts: 20 Score] |123\nAda Sample,", "15"),
        ("Name,Quiz\nBen Other,85%\nAda Sample,", "75%"),
        ("Name;Quiz\nPunkte;10\nAda Sample;", "7,5"),
        ("Name;Quiz\nPoints;10.00\nAda Sample;", "7.5"),
    ],
)
def test_marks_are_scaled_to_the_maximum_that_the_file_gives(roster, mark):
    assert graded(roster)[0][-1] == ["Ada Sample", mark]


@pytest.mark.parametrize(
    ("roster", "about"),
    [
        ("Name,Quiz\nAda Sample,", "out_of"),
        ("Name,Quiz\nPisteet,20\nAda Sample,", "out_of"),
        ('Name,Quiz\nPoints,"1,000"\nAda Sample,', "out_of"),
        ("Name,Quiz score\nAda Sample,\nBen Other,80", "out_of"),
        ("Name,Tehtävä: Quiz (Pisteet)\nAda Sample,-", "column"),
        ("Name,Quiz (9/12)\nAda Sample,", "column"),
        ("Name,Quiz (2026/27)\nAda Sample,", "column"),
        ("Name,Quiz 12 Sept\nAda Sample,", "column"),
        ("Name,Quiz [25]\nAda Sample,", "column"),
        ("Name,Quiz final score\nAda Sample,", "column"),
        ("Name,Quiz (retake)\nAda Sample,", "column"),
        ("Name,Assignment: Essay (Real)\nAda Sample,-", "column"),
        (canvas("Quiz (501)", "Quiz (502)"), "column"),
    ],
)
def test_what_is_not_sure_is_asked_and_the_answer_is_followed(roster, about):
    assert asked(roster) == about
    column = len(read_roster(roster.encode()).rows[0]) - 1
    rows, placed = graded(roster, column=column, out_of=40)
    assert next(row for row in rows if row[0] == "Ada Sample")[column] == "30"
    assert "out of 40, as you said" in placed["summary"]


def test_a_worksheet_in_an_unknown_language_is_asked_about():
    roster = 'Tunniste,Name,Arvosana,Enimmäisarvosana\nOsallistuja 7,Ada Sample,,"20,00"'
    assert (asked(roster), graded(roster)[1]["near"]) == ("column", [2])


def test_a_total_that_canvas_works_out_is_never_the_column():
    rows, _ = graded("Student,SIS Login ID,Final Score\nPoints Possible,,(read only)\nAda Sample,a,", paper("Final"))
    assert rows[2] == ["Ada Sample", "a", "", "3"]


def test_nor_is_it_offered_or_taken_when_chosen():
    roster = "Student,SIS Login ID,Essay (7),Final Score\nPoints Possible,,5,(read only)\nAda Sample,a,,"
    assert [column["letter"] for column in report([paper()], read_roster(roster.encode()))["columns"]] == ["C"]
    assert asked(roster, column=3, out_of=10) == "column"


def test_sakais_item_is_offered_and_not_its_comments():
    roster = "Student ID,Name,Quiz [25],* Quiz\n1,Ada Sample,,nice"
    assert graded(roster)[1]["near"] == [2]
    assert graded(roster, column=2)[0][1] == ["1", "Ada Sample", "18.75", "nice"]


@pytest.mark.parametrize(
    ("heading", "others", "mark"),
    [("Quiz", ["85%"], "75%"), ("Quiz", ["85 %", "absent"], "75%"), ("Quiz (%)", [], "75"), ("Quiz %", ["85"], "75")],
)
def test_a_percentage_is_out_of_100_whatever_is_said(heading, others, mark):
    roster = as_csv([["Name", heading], ["Ada Sample", ""], *(["Ben Other", cell] for cell in others)])
    rows, placed = graded(roster, column=1, out_of=20)
    assert (rows[1][1], placed["out_of"]) == (mark, 100)
    assert placed["notes"] == ["A percentage is always out of 100. For marks out of 20, take a new column."]


def test_a_weight_in_a_heading_is_no_percentage():
    assert asked("Name,Quiz (20%)\nAda Sample,", column=1) == "out_of"


@pytest.mark.parametrize("out_of", [0, -5, 0.001, 100_001])
@pytest.mark.parametrize("column", [None, ""])
def test_a_maximum_that_cannot_be_is_asked_for_again(column, out_of):
    assert asked("Name,Quiz /20\nAda Sample,", column=column, out_of=out_of) == "out_of"


@pytest.mark.parametrize(
    ("roster", "heading"),
    [
        (canvas("Quiz (501)"), "Quiz score"),
        (
            "Name,Quiz Points Grade,End-of-Line Indicator\nAda Sample,,#",
            "Quiz score Points Grade <Numeric MaxPoints:4>",
        ),
    ],
)
def test_a_new_column_beside_the_teachers_own_has_a_plain_heading_and_later_they_say_which(roster, heading):
    rows, placed = graded(roster, column="")
    assert placed["heading"] == heading
    assert asked(as_csv(rows).decode()) == "column"


@pytest.mark.parametrize("headings", ["Name,ID", "Last name,First name", "Name,Vorname", "Email,ID"])
@pytest.mark.parametrize("name", ["Sampel, Ada", "=1+1", "Total"])
def test_an_unmatched_row_is_no_student_when_the_gradebook_comes_back(headings, name):
    once, _ = graded(f"{headings}\nSample,Ada", paper(name=name))
    roster = read_roster(as_csv(once))
    assert (len(roster.students), [row.name for row in roster.unmatched]) == (1, [name])
    assert graded(as_csv(once), paper(name=name))[0] == once


def test_the_order_of_a_worksheets_columns_makes_no_difference():
    rows, _ = graded(as_csv([row[::-1] for row in sample("moodle-worksheet")]))
    assert dict(zip(*rows[:2], strict=True))["Grade"] == "75"


def test_a_worksheet_takes_one_assignment_and_the_teacher_says_which():
    roster, both = "Name,Grade,Maximum grade\nAda Sample,,100", [paper(), paper("Essay", assignment="other")]
    assert asked(roster, *both) == "column"


def test_a_new_column_for_brightspace_comes_before_its_last():
    rows, _ = graded("Username,Last Name,First Name,End-of-Line Indicator\n#a,Sample,Ada,#")
    assert [row[3:] for row in rows] == [
        ["Quiz Points Grade <Numeric MaxPoints:4>", "End-of-Line Indicator"],
        ["3", "#"],
    ]


def test_a_late_hand_in_gets_the_scale_that_was_chosen_for_the_rest():
    first, _ = graded("Name\nAda Sample\nBen Other", out_of=100)
    rows, _ = graded(as_csv(first), paper(name="Ben Other", score=1))
    assert rows == [["Name", "Quiz score (out of 100)"], ["Ada Sample", "75"], ["Ben Other", "25"]]


def test_two_assignments_with_the_default_title_never_share_a_column():
    assert f'placeholder="{DEFAULT_TITLE}"' in (PACKAGE / "pages/teach/teach.html").read_text(encoding="utf-8")
    first, _ = graded("Name\nAda Sample\nBen Other", paper(DEFAULT_TITLE))
    second, _ = graded(as_csv(first), paper(DEFAULT_TITLE, "Ben Other", 1, assignment="0a1b2c3d"))
    assert second[1:] == [["Ada Sample", "3", ""], ["Ben Other", "", "1"]]
    assert graded(as_csv(second), paper(DEFAULT_TITLE, "Ben Other", 2))[0][2] == ["Ben Other", "2", "1"]
    assert asked(f"Name,{DEFAULT_TITLE} score\nAda Sample,", paper(DEFAULT_TITLE)) == "column"


def test_a_second_column_for_one_title_is_found_again():
    rows, _ = graded("Name,Quiz score\nAda Sample,1\nBen Other,1", column="")
    assert graded(as_csv(rows), paper(name="Ben Other", score=2))[0][1:] == [
        ["Ada Sample", "1", "3"],
        ["Ben Other", "1", "2"],
    ]


@pytest.mark.parametrize("old", ["2", "EX", "0", "absent"])
def test_replacing_anything_needs_a_yes_for_that_row(old):
    roster, both = f"Name,Quiz /4\nAda Sample,{old}\nBen Other,", [paper(), paper(name="Ben Other")]
    assert asked(roster, *both) == asked(roster, *both, replace=[2]) == "replace"
    assert graded(roster, *both, replace=[1])[0][1:] == [["Ada Sample", "3"], ["Ben Other", "3"]]
    assert graded(roster, *both, keep=[1])[0][1:] == [["Ada Sample", old], ["Ben Other", "3"]]


def test_the_same_mark_is_left_as_it_was_written():
    rows, placed = graded("Name,Quiz /4\nAda Sample,3.00")
    assert (rows[1], placed["question"]) == (["Ada Sample", "3.00"], None)


def test_an_assignment_with_no_points_writes_nothing():
    functions = Assignment("Quiz", [{"kind": "function", "lesson": "classroom/trick-winner", "name": "winner"}])
    own = mark_upload(Upload("a.json", hand_in("Ada Sample", assignment=functions)))
    rows, placed = graded("Name,Quiz\nAda Sample,17", own)
    assert rows == [["Name", "Quiz"], ["Ada Sample", "17"]]
    assert "no points" in placed["summary"]


def test_google_classrooms_export_is_said_not_to_import():
    assert "does not import" in report([paper()], read_roster(as_csv(sample("classroom"))))["notes"][0]


FORMULAS = ["=1+1", "+1+1", "-1+1", "@SUM(1)", " =1+1", "\uff1d1+1", "=A1,=B1", "+A1", "-cmd|' /C calc'!A0"]
FORMULAS += ['+HYPERLINK ("x")', "\t=1", "- a b+SUM(B2:B3)", "==A1"]
WORDS = ["- good start", "-", "--", "-1.5", "+2", "+44 20 7946 0958", "+1 (555) 010-0100", "@ada", "- good point(s)"]
WORDS += ["- late (again)", "===", "=> see me", "A-"]


@pytest.mark.parametrize("cell", FORMULAS + WORDS)
def test_only_a_real_formula_of_the_teachers_is_guarded(cell):
    once, _ = graded(as_csv([["Name", "Comment"], ["Ada Sample", cell]]))
    assert once[1] == ["Ada Sample", f"'{cell}" if cell in FORMULAS else cell, "3"]
    assert graded(as_csv(once))[0] == once


def test_all_that_foxfire_writes_is_guarded():
    rows, _ = graded("Name\nAda Sample", paper("=2+2", "- good start"))
    assert rows == [["Name", "'=2+2 score"], ["Ada Sample", ""], ["'- good start (not matched)", "3"]]


NAMES = ["Ada Sample", "Zoë Exämple", "Ben O'Dummy", "Cy Other", "Di Fourth"]
AWKWARD = [
    "007",
    "1,234.50",
    "85%",
    " padded ",
    'said, "yes"',
    ' "a"',
    "a;b",
    "a\tb",
    "a|b",
    "two\nlines",
    "a\r\nb",
    "'x",
]
cells = st.sampled_from(["", *WORDS, *AWKWARD]) | st.text("abé€ 09,;.\"'\n%", max_size=8)


@st.composite
def gradebooks(draw):
    """A table, the place of the assignment's column if it has one, and each student's row."""
    headings = ["Name", *(f"Task {n}" for n in range(draw(st.integers(1, 4)))), *draw(st.sampled_from([[], ["Quiz"]]))]
    headings = draw(st.permutations(headings))
    rows = [*draw(st.sampled_from([[], [["Class 7B"], []]])), headings]
    places = {}
    for name in draw(st.lists(st.sampled_from(NAMES), min_size=1, unique=True)):
        rows += draw(st.sampled_from([[], [], [[]]]))
        places[name] = len(rows)
        rows.append([name if heading == "Name" else draw(cells) for heading in headings])
    return rows, headings, places


@settings(derandomize=True, max_examples=100, deadline=None)
@given(gradebooks(), st.sampled_from(",;\t"), st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]), st.data())
def test_every_cell_but_the_marked_ones_comes_back_as_it_went_in(book, delimiter, encoding, data):
    rows, headings, places = book
    scores = data.draw(st.dictionaries(st.sampled_from(list(places)), st.integers(0, 4), min_size=1))
    is_yes = data.draw(st.booleans())
    answer = {"replace" if is_yes else "keep": range(len(rows)), "out_of": 20}
    papers = [paper(name=name, score=score) for name, score in scores.items()]
    back, _ = graded(as_csv(rows, delimiter, encoding), *papers, **answer)

    column = headings.index("Quiz") if "Quiz" in headings else len(headings)
    expected = [row + [""] * (max(len(headings), column + 1) - len(row)) for row in rows]
    expected[rows.index(headings)][column] = "Quiz" if "Quiz" in headings else "Quiz score (out of 20)"
    for name, score in scores.items():
        old, new = expected[places[name]][column], back[places[name]][column]
        if is_yes or old.strip() in ("", "-"):
            out_of = 100 if new.strip().endswith("%") else 20
            assert float(new.strip().rstrip("%").replace(",", ".")) == score / 4 * out_of
            expected[places[name]][column] = new
    assert back == expected


@settings(derandomize=True, max_examples=15, deadline=None)
@given(gradebooks())
def test_so_does_every_cell_of_a_workbook(book):
    rows, headings, places = book
    rows = [[cell.replace("\r", "").lstrip("=") for cell in row] for row in rows]
    back, _ = graded(as_xlsx(Class=rows), paper(name=next(iter(places))), column="")
    assert [row[:-1] for row in back] == [row + [""] * (len(headings) - len(row)) for row in rows]
