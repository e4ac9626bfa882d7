"""What the built site's teach/ offers."""

import json
import re

import pytest

from foxfire.teaching.assignments import Assignment, mark, sample_hand_in
from foxfire_lite.pages.teach.needed_files import NEEDED


def page_data(page, id):
    return json.loads(re.search(f'<script id="{id}"[^>]*>(.*?)</script>', page.read_text(encoding="utf-8"))[1])


@pytest.fixture(scope="module")
def picks(site):
    return page_data(site / "teach" / "index.html", "ff-picks")


def test_all_that_a_teacher_can_tick_can_be_set_done_and_marked(site, picks):
    lessons = page_data(site / "assignment" / "index.html", "ff-lessons")
    assert {pick["item"]["kind"] for pick in picks.values()} == {"lesson", "drill", "puzzle", "function", "games"}
    for pick in picks.values():
        assignment = Assignment(pick["label"][:120], [pick["item"]])
        marks = mark(sample_hand_in(assignment, "Ann").text())
        assert (marks.score, marks.items[0].done) == (assignment.out_of, True), pick["id"]
        if pick["most"]:
            assert Assignment("Most", [pick["item"] | {"count": pick["most"]}]).out_of == pick["most"]
        if key := marks.items[0].lesson:
            assert (site / lessons[key].partition("#")[0]).is_file()


def test_a_lesson_is_followed_by_questions_on_what_it_teaches(picks):
    assert "FOX-WITCH-TWO" in picks["lesson:fox/two-witches"]["item"]["rules"]
    step = picks["lesson:fox/learn-4-swan-treasure-witch"]["item"]["rules"]
    assert ("FOX-SWAN" in step, "FOX-FOLLOW" in step) == (True, False)


def test_the_device_check_knows_the_files_of_both_pythons(site):
    needed = json.loads((site / NEEDED).read_bytes())
    names = {group: {name.rpartition("/")[2] for name in files} for group, files in needed.items()}
    assert {"pyodide.asm.wasm", "foxfire.zip", "assignment.js", "all.js"} <= names["assignment"]
    assert {path.name for path in site.glob("runtime/*/*.whl")} <= names["notebooks"]
    assert all((site / name).stat().st_size == size for files in needed.values() for name, size in files.items())
