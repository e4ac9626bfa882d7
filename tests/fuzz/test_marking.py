"""Whatever is given as a roster or an upload, the only error is a FoxfireError, and no cell is a formula."""

import csv
import re
import zipfile
from contextlib import suppress
from io import BytesIO, StringIO

from hypothesis import given
from hypothesis import strategies as st

from foxfire.teaching.marking.marked_files import mark_upload
from foxfire.teaching.marking.placing import Choice
from foxfire.teaching.marking.report import report
from foxfire.teaching.marking.uploads import Upload, open_upload
from foxfire.teaching.rosters import RosterError, read_roster
from tests.engine.teaching.classroom import ROSTER, hand_in, zipped
from tests.engine.teaching.rosters.test_rosters import ONE_COLUMN, PLATFORMS, SAMPLES, as_csv, as_xlsx

WORKBOOK = as_xlsx(Class=[*ONE_COLUMN, ["Cy Other", 1004]])
PARTS = {name: zipfile.ZipFile(BytesIO(WORKBOOK)).read(name) for name in zipfile.ZipFile(BytesIO(WORKBOOK)).namelist()}
PAPER = mark_upload(Upload("a.json", hand_in("Ada Sample")))

words = st.sampled_from(
    [
        *("Name", "First name", "Last name", "ID", "Student", "Email", "Points", "Grade", "Maximum Grade", "Quiz"),
        *("Ada", "Sample, Ada", "a@example.org", "1001", "0", "1e99", "=1+1", "", " ", '"', "\n", ";", "Total"),
    ]
)
cells = words | st.text(max_size=8)
tables = st.lists(st.lists(cells, max_size=5), max_size=6)
pieces = st.binary(max_size=6) | st.sampled_from([b"-1", b"nan", b"1e999", b'"', b"<", b"\0", b"\xff" * 4, b"9" * 30])


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.integers(0, len(data)))
        data = data[:start] + draw(pieces) + data[start + draw(st.integers(0, 6)) :]
    return data


def use(data):
    with suppress(RosterError):
        roster = read_roster(data)
        text = report([PAPER], roster)["csv"]
        rows = list(csv.reader(StringIO(text[1:], newline=""), delimiter=roster.delimiter))
        assert len(rows) >= len(roster.rows)
        assert not any(re.match(r"\s*=\s*\w", cell) for row in rows for cell in row)
        for column in (0, 1, 2, ""):
            report([PAPER], roster, choices={PAPER["assignment"]: Choice(column, 7.5, range(10))})


@given(
    st.binary(max_size=200) | st.sampled_from(PLATFORMS).flatmap(lambda n: damaged((SAMPLES / f"{n}.csv").read_bytes()))
)
def test_a_damaged_roster(data):
    use(data)


@given(tables, st.sampled_from(",;\t"), st.booleans())
def test_any_table(rows, delimiter, is_quoted):
    use(as_csv(rows, delimiter) if is_quoted else "\n".join(map(delimiter.join, rows)).encode())


@given(damaged(WORKBOOK))
def test_a_damaged_workbook(data):
    use(data)


@given(st.sampled_from([name for name in PARTS if name.startswith("xl/") and "theme" not in name]), st.data())
def test_a_workbook_with_damaged_xml(name, data):
    use(zipped(PARTS | {name: data.draw(damaged(PARTS[name]))}))


@given(st.binary(max_size=100) | damaged(zipped({"a.json": hand_in("Ada Sample"), "b.zip": zipped({"c": "d"})})))
def test_a_damaged_upload_always_gives_a_mark_or_a_problem(data):
    made = report(map(mark_upload, open_upload("class.zip", data)))
    assert made["assignments"] or made["problems"]
    made["csv"].encode()


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=4), st.booleans())
def test_no_hand_in_is_dropped_whatever_its_name(people, has_roster):
    papers = [PAPER | {"file": str(n), "name": name, "id": id} for n, (name, id) in enumerate(people)]
    marks = report(papers, read_roster(ROSTER.encode()) if has_roster else None)["assignments"][0]["marks"]
    assert sum(1 + len(mark["duplicates"]) for mark in marks) == len(people)
