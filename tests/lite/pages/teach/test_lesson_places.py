"""Where a class's report sends students who missed a rule."""

from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.pages.marking.marking import lesson_places


def test_a_rule_of_both_editions_is_taught_by_a_lesson_of_the_edition_that_was_set():
    places = lesson_places(find_lessons(TUTORIALS))
    assert places["ASH-PASS"]["url"] == "questions/ashes/passing/index.html"
    assert places["reborn/ASH-PASS"]["url"] == "questions/reborn/passing/index.html"
    assert places["reborn/ASH-GOLDEN"] is None
    for key, place in places.items():
        if "ASH-" in key and place:
            assert ("/reborn/" in place["url"]) == key.startswith("reborn/"), key
