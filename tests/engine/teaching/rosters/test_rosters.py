"""Rosters as teachers really have them: each reads like a clean one, or is refused with the cause."""

import csv
import re
import zipfile
from io import BytesIO, StringIO
from pathlib import Path

import openpyxl
import pytest

from foxfire.teaching.rosters.reading import LARGEST_ROSTER, MOST_ROWS, RosterError, read_roster
from tests.engine.teaching.classroom import CLASS, peak_memory, zipped

SAMPLES = Path(__file__).parents[3] / "samples" / "rosters"
PLATFORMS = ["plain", "classroom", "canvas", "moodle", "moodle-worksheet"]
ONE_COLUMN = [["Name", "ID"], ["Ada Sample", "1001"], ["Zoë Exämple", "1002"], ["Ben O'Dummy", "1003"]]


def sample(name):
    return list(csv.reader(StringIO((SAMPLES / f"{name}.csv").read_text(encoding="utf-8"))))


def as_csv(rows, delimiter=",", encoding="utf-8", ending="\r\n"):
    out = StringIO()
    csv.writer(out, delimiter=delimiter, lineterminator=ending).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    out = BytesIO()
    book.save(out)
    return out.getvalue()


def names(data):
    return [student.name for student in read_roster(data).students]


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("delimiter", ",;\t")
def test_any_delimiter_encoding_and_line_ending(platform, delimiter):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"):
        for ending in ("\n", "\r\n", "\r"):
            assert names(as_csv(sample(platform), delimiter, encoding, ending)) == CLASS, (encoding, ending)


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize(
    "change",
    [
        lambda rows: [["Class 7B, autumn; room 4"], [], *rows],
        lambda rows: [["Students"], *rows],
        lambda rows: [line for row in rows for line in (row, [], [""] * len(row))],
        lambda rows: [[cell.upper() for cell in rows[0]], *rows[1:]],
        lambda rows: [[cell.lower().replace(" ", "_") for cell in rows[0]], *rows[1:]],
        lambda rows: [[f" {cell} " for cell in row] for row in rows],
        lambda rows: [["", *row, ""] for row in rows],
        lambda rows: [*rows, ["Total", "3"]],
        lambda rows: [*rows[:-1], rows[0], rows[-1]],
    ],
    ids=["title", "title-like-a-heading", "empty-rows", "capitals", "snake", "spaces", "margins", "total", "reheaded"],
)
def test_titles_gaps_and_letter_case_make_no_difference(platform, change):
    rows = change(sample(platform))
    assert names(as_csv(rows)) == names(as_csv(rows, ";")) == names(as_xlsx(Class=rows)) == CLASS


@pytest.mark.parametrize(
    "text",
    [
        "First name,Surname\nAda,Sample\nZoë,Exämple\nBen,O'Dummy",
        "Surname;Forename\nSample;Ada\nExämple;Zoë\nO'Dummy;Ben",
        "Name;Vorname\nSample;Ada\nExämple;Zoë\nO'Dummy;Ben",
        'Student\n"Sample, Ada"\n"Exämple, Zoë"\n"O\'Dummy, Ben"',
        "Name\nSample, Ada\nExämple, Zoë\nO'Dummy, Ben",
        "Name,ID\nSample, Ada,1\nExämple, Zoë,2\nO'Dummy, Ben,3",
        "Name;ID\nSample, Ada;1\nExämple, Zoë;2\nO'Dummy, Ben;3",
        "sep=;\nName;ID\nAda Sample;1\nZoë Exämple;2\nBen O'Dummy;3",
        "Student,Name\n11,Ada Sample\n12,Zoë Exämple\n13,Ben O'Dummy",
        "Parent name,Student name\nPat Sample,Ada Sample\nSam Exämple,Zoë Exämple\nLee O'Dummy,Ben O'Dummy",
        "Ada Sample\nZoë Exämple\nBen O'Dummy",
        "Sample, Ada\nExämple, Zoë\nO'Dummy, Ben",
    ],
)
def test_one_name_column_or_two_in_either_order(text):
    assert names(text.encode()) == CLASS


def test_a_list_without_headings_says_how_it_was_read():
    roster = read_roster(b"Sample,Ada,ada@example.org\nOther,Ben,ben@example.org")
    assert roster.students[0][1:3] == ("Ada Sample", ("ada@example.org",))
    assert roster.notes == ("The roster has no headings, so it was read as: Last name, First name, Email.",)


def test_a_workbook_keeps_ids_as_they_are_shown_and_passes_over_other_sheets():
    book = openpyxl.load_workbook(BytesIO(as_xlsx(Notes=[["Bring dice", 3]], Class=[["Name", "ID"], ["Ada S", 123]])))
    book["Class"]["B2"].number_format = "00000"
    book.save(out := BytesIO())
    assert read_roster(out.getvalue()).rows == [["Name", "ID"], ["Ada S", "00123"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"Name,ID\n", "No student is listed below the headings in row 1"),
        (b"Name,Student\nAda Sample,Ben Other", r"Columns A \('Name'\) and B \('Student'\) could each be"),
        (b"Colour,Size\nred,4", "No column is headed as the students' names"),
        (b'Name,ID\n"Ada Sample,1\nBen Other,2', "Row 2 has a quotation mark"),
        (b"Name,Group\nSample,Ada,Red", "Row 2 has more cells than there are headings"),
        ("Uczeń,Klasa\nŁucja,7".encode("cp1250"), "not Unicode, and was read as"),
        (b"%PDF-1.7 Name", "neither a CSV nor an .xlsx"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\x81", "neither a CSV nor an .xlsx"),
        (zipped({"a.txt": "Name"}), "neither a CSV nor an .xlsx"),
        (as_xlsx(Class=ONE_COLUMN)[:900], "damaged or cut short"),
        (as_xlsx(Red=ONE_COLUMN, Blue=ONE_COLUMN), "The sheets 'Red' and 'Blue' could each be the class"),
        (b"Name\n" + b"Ada\n" * MOST_ROWS, "at most 10,000 rows"),
        (b"x" * (LARGEST_ROSTER + 1), "at most 5,000,000 bytes"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_unclear_is_refused_with_its_cause(data, message):
    with pytest.raises(RosterError, match=message):
        read_roster(data)


SHEET = b'<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"><sheetData>%s</sheetData></worksheet>'


def with_sheet(xml):
    source = zipfile.ZipFile(BytesIO(as_xlsx(Class=ONE_COLUMN)))
    return zipped({name: source.read(name) for name in source.namelist()} | {"xl/worksheets/sheet1.xml": xml})


@pytest.mark.parametrize(
    ("xml", "message"),
    [
        (lambda: b" " * 30_000_000, "unpacks to 30,000,000 bytes"),
        (lambda: b"<w>" + b"<a/>" * 2_000_000 + b"</w>", "more than 1,000,000 XML tags"),
        (lambda: b"<a>" * 100_000, "damaged"),
        (lambda: b'<!DOCTYPE w [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><w>&b;</w>', "XML that no spreadsheet writes"),
        (lambda: SHEET % (b'<row><c r="XFD1"><v>1</v></c></row>' * 40), "more than 500,000 cells"),
    ],
    ids=["large", "many", "deep", "entities", "far"],
)
def test_a_workbook_that_would_fill_the_memory_is_refused(xml, message):
    data = with_sheet(xml())
    with peak_memory() as peak, pytest.raises(RosterError, match=message):
        read_roster(data)
    assert peak() < 100_000_000


@pytest.mark.slow
def test_a_row_far_down_a_workbook_is_not_walked_to():
    with pytest.raises(RosterError, match="more than 500,000 cells"):
        read_roster(with_sheet(SHEET % b'<row r="999999999"><c><v>1</v></c></row>'))


def test_one_long_text_cannot_be_repeated_through_a_workbook():
    with pytest.raises(RosterError, match="more than 5,000,000 characters"):
        read_roster(as_xlsx(Class=[["Name"], *[["x" * 30_000]] * 200]))


def test_a_workbook_cannot_name_one_large_part_as_many_sheets():
    source = zipfile.ZipFile(BytesIO(with_sheet(b"<w>" + b" " * 1_000_000 + b"</w>")))
    parts = {name: source.read(name) for name in source.namelist()}
    parts["xl/workbook.xml"] = re.sub(rb"<sheet [^>]*>", lambda sheet: sheet[0] * 1000, parts["xl/workbook.xml"])
    with pytest.raises(RosterError, match="The workbook is damaged"):
        read_roster(zipped(parts))


@pytest.mark.parametrize(
    ("value", "style", "text"),
    [
        (0.85, "0%", "85%"),
        (0.0725, "0%", "7.25%"),
        (85, '0"%"', "85"),
        (46272, "m/d/yy", "2026-09-07"),
        (46272, "d-mmm", "2026-09-07"),
        (46272.5, "d/m/yyyy h:mm", "2026-09-07 12:00:00"),
        (0.375, "h:mm", "09:00:00"),
        (1.5, "[h]:mm", "36:00:00"),
        (123456789012, "General", "123456789012"),
        (True, "General", "TRUE"),
        ("=1+1", "General", "=1+1"),
        ("a_x000D_\nb _xD83E__xDD8A_", "General", "a\nb \U0001f98a"),
    ],
)
def test_a_workbooks_cell_means_what_the_spreadsheet_shows(value, style, text):
    book = openpyxl.load_workbook(BytesIO(as_xlsx(Class=[["Name", "Other"], ["Ada S", value]])))
    book["Class"]["B2"].number_format = style
    book.save(out := BytesIO())
    assert read_roster(out.getvalue()).rows[1] == ["Ada S", text]


def test_a_workbook_in_strict_open_xml_is_read():
    source = zipfile.ZipFile(BytesIO(as_xlsx(Class=ONE_COLUMN)))
    usual, strict = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006/", rb"purl.oclc.org/ooxml/\1/"
    assert names(zipped({name: re.sub(usual, strict, source.read(name)) for name in source.namelist()})) == CLASS


@pytest.mark.parametrize(
    ("name", "encoding"), [("Łukasz Żółć", "cp1250"), ("Inès Garçon", "mac-roman"), ("李 龍", "cp950")]
)
def test_a_roster_that_is_not_unicode_can_be_read_in_its_own_encoding(name, encoding):
    data = f"Name\n{name}\n".encode(encoding)
    assert not read_roster(data).encoding.startswith("utf")
    assert read_roster(data, encoding=encoding).students[0].name == name


@pytest.mark.parametrize(("encoding", "message"), [("klingon", "no encoding 'klingon'"), ("utf-8", "not written in")])
def test_an_encoding_that_cannot_be_right_is_refused(encoding, message):
    with pytest.raises(RosterError, match=message):
        read_roster(b"Name\nZo\xeb Adams", encoding=encoding)
