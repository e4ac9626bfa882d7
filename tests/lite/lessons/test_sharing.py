"""One source for several games."""

import pytest

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.reading import find_lessons
from tests.lessons.samples import code, lessons_from

CODE = 'from foxfire import ashes\nashes.position()\nfoxfire.rule("ASH-PASS")'
SHARED = f"""---
asked:
  passing: skip a turn
  gaze: stare
also:
  reborn:
    Jaguar: Wolf
    Blue Jaguar: Masked Wolf
    Wolf: Rhino
---

# Is a pass an action?

> **Answer** (ASH-PASS): Yes, says the Blue Jaguar to the Wolf, amid the ashes. See [it](../ashes/play.md).
{code(CODE)}
<!-- only ashes -->
## How often? {{#gaze}}

> **Answer** (ASH-ACTIVATED): As often as the Jaguar likes.
<!-- end only -->
<!-- only reborn -->
The Jaguar is new.
<!-- end only -->
"""


def sources(lesson):
    return [cell.source for cell in lesson.cells]


def test_each_game_gets_ordinary_code_and_its_own_passages(tmp_path):
    first, later = lessons_from(tmp_path, {"ashes/passing.md": SHARED})
    assert (first.key, later.key) == ("ashes/passing", "reborn/passing")
    assert sources(first)[2:] == [
        CODE,
        "## How often?",
        "As often as the Jaguar likes.",
    ]
    assert sources(later)[1:] == [
        "Yes, says the Masked Wolf to the Rhino, amid the ashes. See [it](../ashes/play.md).",
        'from foxfire import reborn\nreborn.position()\nreborn.RULES["ASH-PASS"]',
        "The Wolf is new.",
    ]
    assert [question.asked for question in later.questions] == [("skip a turn",)]


def test_a_teachers_lesson_replaces_one_games_copy(tmp_path):
    lessons_from(tmp_path / "ours", {"ashes/passing.md": SHARED})
    lessons_from(tmp_path / "own", {"reborn/passing.md": "# Mine"})
    assert [each.title for each in find_lessons(tmp_path / "ours", tmp_path / "own")] == [
        "Is a pass an action?",
        "Mine",
    ]


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("ashes/passing.md", "Wolf: Rhino", "Owl: Rhino", "rewords 'Owl' for reborn, but that is not in the lesson"),
        ("ashes/passing.md", "only reborn", "only rebron", "line 27: this lesson is for ashes and reborn, not rebron"),
        ("ashes/passing.md", "new.\n<!-- end only -->", "new.", "line 27: this passage needs a line <!-- end only -->"),
        ("ashes/passing.md", "Wolf: Rhino", "Wolf: 3", "under `also`, give a game's name"),
        ("ashes/passing.md", "  reborn:", "  ../up:", "under `also`, give a game's name"),
        ("ashes/passing.md", "gaze: stare", "glance: stare", "`asked` names 'glance'"),
        ("passing.md", "", "", "must be in the folder of the game that it is written for"),
    ],
)
def test_a_fault_is_named(tmp_path, name, old, new, fault):
    with pytest.raises(LessonError, match=fault):
        lessons_from(tmp_path, {name: SHARED.replace(old, new)})
