"""Files and zips: each gives its text or its own problem, and no zip can fill the memory."""

import struct
import zipfile

import pytest

from foxfire.teaching.marking.uploads import LARGEST_MEMBER, LARGEST_UPLOAD, MOST_FILES, Upload, open_upload, uploaders
from tests.engine.teaching.classroom import peak_memory, zipped


def opened(data):
    return list(open_upload("class.zip", data))


def test_a_platforms_zip_gives_each_file_and_none_of_its_litter():
    inner = zipped({"b.json": "two"})
    files = {"Ada/": "", "Ada/a.json": "one", "__MACOSX/Ada/._a.json": "x", ".DS_Store": "x", "Zoë\\work.zip": inner}
    assert opened(zipped(files)) == [
        Upload("class.zip/Ada/a.json", "one"),
        Upload("class.zip/Zoë/work.zip/b.json", "two"),
    ]


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        (b"", "It is empty."),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81", "It is not a hand-in"),
        (zipped({"[Content_Types].xml": "x"}), "It is a document"),
        (zipped({"a.json": "one"})[:-9], "It is damaged or cut short"),
        (zipped({}), "The zip holds no files."),
    ],
    ids=["empty", "picture", "document", "cut", "empty-zip"],
)
def test_one_bad_file_is_named_and_the_rest_are_read(data, problem):
    bad, good = opened(zipped({"bad": data, "good.json": "text"}))
    assert (bad.name, good.text) == ("class.zip/bad", "text")
    assert bad.problem.startswith(problem)


def test_a_member_that_is_locked_damaged_or_packed_strangely_is_named():
    plain = zipped({"a.json": "some text"}, zipfile.ZIP_STORED)
    entry = plain.index(b"PK\x01\x02")
    locked = plain[: entry + 8] + b"\x01" + plain[entry + 9 :]
    assert "password" in opened(locked)[0].problem
    assert "damaged inside" in opened(plain.replace(b"some", b"more"))[0].problem
    assert "unusual way" in opened(zipped({"a.json": "text"}, zipfile.ZIP_BZIP2))[0].problem


def lying_about_its_size():
    data = bytearray(zipped({"a.json": b"a" * 40_000_000}))
    struct.pack_into("<I", data, data.index(b"PK\x01\x02") + 24, 100)
    return bytes(data)


def nested(depth):
    return zipped({"a.zip": nested(depth - 1)}) if depth else b"text"


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda: zipped({"a.json": b"a" * 40_000_000}), "It unpacks to 40,000,000 bytes"),
        (lying_about_its_size, "damaged inside"),
        (lambda: zipped({f"{n}.json": b"a" * LARGEST_MEMBER for n in range(11)}), "unpacks to more than 50,000,000"),
        (lambda: zipped({f"{n}.json": "a" for n in range(MOST_FILES + 1)}), "more than 5,000 files"),
        (lambda: nested(4), "at most 3 deep"),
        (lambda: bytes(LARGEST_UPLOAD + 1), "larger than 50,000,000 bytes"),
    ],
    ids=["one-large", "lying", "many-large", "many", "deep", "huge"],
)
def test_a_zip_past_a_limit_is_refused_without_being_unpacked(make, problem):
    data = make()
    with peak_memory() as peak:
        (upload,) = opened(data)
    assert problem in upload.problem
    assert peak() < 5_000_000


def test_folders_and_litter_do_not_count_as_files():
    entries = ("{}/", "{}/a.json", "__MACOSX/{}/._a.json")
    files = {entry.format(n): "" if entry.endswith("/") else "a" for n in range(2_000) for entry in entries}
    assert [upload.text for upload in opened(zipped(files))] == ["a"] * 2_000


def test_zips_in_a_zip_share_one_limit():
    inner = zipped({f"{n}.json": b"a" * LARGEST_MEMBER for n in range(4)})
    uploads = open_upload("class.zip", zipped({f"{n}.zip": inner for n in range(50)}))
    assert sum(len(upload.text) for upload in uploads) == 8 * LARGEST_MEMBER


@pytest.mark.parametrize(
    ("name", "who"),
    [
        ("all.zip/Ada Sample_71_assignsubmission_file/a.foxfire.json", [("Moodle", "Ada Sample", "71")]),
        ("all.zip/Ada Sample_71_assignsubmission_file_a.foxfire.json", [("Moodle", "Ada Sample", "71")]),
        ("submissions.zip/sampleada_1001_555_a.foxfire.json", [("Canvas", "sampleada", "1001")]),
        ("submissions.zip/sampleada_1001_555_work.zip/work/a.json", [("Canvas", "sampleada", "1001")]),
        ("submissions.zip/sampleada_LATE_1001_555_a.foxfire.json", [("Canvas", "sampleada", "1001")]),
        ("Ada-Sample-0a1b2c3d.foxfire.json", []),
    ],
)
def test_a_platforms_file_name_says_who_uploaded_it(name, who):
    assert list(uploaders(name)) == who
