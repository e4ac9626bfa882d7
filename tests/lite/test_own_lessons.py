"""A teacher's own lessons get all that ours have, and one that fails stops the build by name."""

import json
import re
from base64 import b64encode

import pytest

from foxfire.teaching.assignments import from_link
from foxfire_lite.build import MANIFEST, build
from foxfire_lite.cli import main
from foxfire_lite.errors import LessonError
from foxfire_lite.files import TUTORIALS, read_tree, write_tree
from foxfire_lite.lessons.notebooks import export, learner_notebook
from foxfire_lite.lessons.reading import find_lessons, read_lesson
from foxfire_lite.pages.classes.classes import class_assignment
from foxfire_lite.rendering.site import Site
from tests.lessons.samples import MONARCH, code, lessons_from

PICTURE = b"\x89PNG a picture"


def ipynb(*cells):
    """A notebook as Jupyter saves it, from (kind, source, *tags)."""
    made = [{"cell_type": kind, "source": source, "metadata": {"tags": tags}} for kind, source, *tags in cells]
    for number, cell in enumerate(made):
        cell.update({"outputs": [], "execution_count": 1} if cell["cell_type"] == "code" else {}, id=f"c{number}")
    return json.dumps({"cells": made, "metadata": {}, "nbformat": 4, "nbformat_minor": 5}).encode()


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A fork's site: the starter was downloaded and uploaded to tutorials/, and --lessons adds a folder."""
    folder = tmp_path_factory.mktemp("fork")
    starter = learner_notebook(read_lesson(TUTORIALS / "classroom/starter.md", TUTORIALS), [])
    witch = ipynb(
        ("markdown", "# Is our Witch strong?\n\n> **Answer** (FOX-WITCH): She is.\n\n![Her hat](hat.png)"),
        ("code", "%pip install foxfire\nfrom foxfire import fox\nfrom foxfire_widgets import Table"),
        ("code", "Table(fox.position(hands=('9B', '8M'), decree='2M'), line=['9B', '8M'])"),
        ("markdown", "Which cards beat her?", "worksheet"),
        ("code", "print('Just the', 5 + 5, 'and 11 of trump.')", "key"),
    )
    write_tree(folder / "tutorials", {"Week 1 (é).ipynb": json.dumps(starter).encode()})
    write_tree(folder / "own", {"fox/witch.ipynb": witch, "fox/hat.png": PICTURE, "fox/monarch.md": MONARCH.encode()})
    build(folder / "site", tutorials=folder / "tutorials", own=folder / "own")
    return lambda name: (folder / "site" / name).read_text(encoding="utf-8")


def test_a_notebook_uploaded_to_tutorials_is_published_and_can_be_assigned(built):
    assert 'data-kind="exercise"' in built("guides/Week 1 (é)/index.html")
    assert "Exercise.goal" in built("jupyter/files/Week 1 (é).ipynb")
    assert "Who takes a trick with a Fox in it?" in built("search.json")
    assert "Exercises: Who takes a trick with a Fox in it?" in built("teach/index.html")


def test_an_own_question_gets_its_answer_page_table_picture_and_search_entry(built):
    page = built("questions/fox/witch/index.html")
    assert 'data-kind="table"' in page
    assert b64encode(PICTURE).decode() in page
    urls = {entry["url"] for entry in json.loads(built("search.json"))["entries"]}
    assert {"questions/fox/witch/index.html", "questions/fox/no-suit/index.html"} <= urls


def test_tags_alone_give_a_worksheet_a_key_and_an_assignment(built):
    assert "teach/fox/witch/index.html" in built("teach/index.html")
    assert "Which cards beat her?" in built("teach/fox/witch/worksheet.html")
    assert "On your worksheet" not in built("teach/fox/witch/worksheet.html")
    assert "On your worksheet" in built("questions/fox/witch/index.html")
    assert "Just the 10 and 11 of trump." in built("teach/fox/witch/key.html")
    for name in ("teach/fox/witch/worksheet.html", "questions/fox/witch/index.html", "jupyter/files/fox/witch.ipynb"):
        assert "Just the" not in built(name)
    link = re.search(r'assignment/index.html#([^"]+)', built("teach/fox/witch/index.html"))[1]
    assert from_link(link).items[0].spec["rules"] == ["FOX-WITCH"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "data", "message"),
    [
        ("a.ipynb", ipynb(("markdown", "# A"), ("code", "x = 1\nx / 0")), "cell 2, at `x / 0`: ZeroDivisionError"),
        ("a.md", f"# A\n{code('1')}{code('nothing', 'long')}".encode(), "cell 3, at `nothing`: NameError"),
        ("a.md", f"# A\n{code('import numpy')}".encode(), "cell 2: the site's Python has no module 'numpy'"),
    ],
    ids=["ipynb", "long", "import"],
)
def test_a_failing_cell_stops_the_build_with_the_file_the_cell_and_the_error(tmp_path, capsys, name, data, message):
    previous = {MANIFEST: b"{}", "index.html": b"last week's"}
    write_tree(tmp_path / "site", previous)
    write_tree(tmp_path / "own", {name: data})
    assert main(["build", "--out", str(tmp_path / "site"), "--lessons", str(tmp_path / "own")]) == 1
    assert f"{tmp_path / 'own' / name}, {message}" in capsys.readouterr().err
    assert read_tree(tmp_path / "site") == previous


@pytest.mark.parametrize(
    ("plan", "message"),
    [
        ("{aim: [Win]}", "no part 'aim'"),
        ("{timing: [5]}", "`timing` is a list of steps"),
        ("{assignment: [{kind: function, name: lost}]}", "no exercise of the kind 'function' named 'lost'"),
        ("{assignment: [{kind: lesson, lesson: fox/lost}]}", "There is no lesson 'fox/lost'"),
        ("{assignment: [{kind: drill, game: chess}]}", "chess"),
    ],
)
def test_a_mistake_in_a_plan_is_named_with_its_file(tmp_path, plan, message):
    def read():
        lessons = lessons_from(tmp_path, {"ours.md": f"---\njupyter:\n  foxfire:\n    plan: {plan}\n---\n\n# Ours"})
        class_assignment(Site(lessons, {}, None), lessons[0])

    with pytest.raises(LessonError, match=rf"ours\.md: .*{message}"):
        read()


def test_a_picture_from_outside_the_folder_is_not_published(tmp_path):
    write_tree(tmp_path, {"private.png": PICTURE})
    with pytest.raises(LessonError, match=r"cell 1: the picture \.\./private\.png cannot be shown"):
        lessons_from(tmp_path / "own", {"a.md": "![](../private.png)"})


def test_a_changed_copy_takes_the_place_of_our_lesson_and_an_unchanged_one_does_not(tmp_path):
    ours = lessons_from(tmp_path / "ours", {"fox/monarch.md": MONARCH, "duet/play.md": "# Play"})
    export(ours, tmp_path / "own")
    copy = tmp_path / "own/fox/monarch.ipynb"
    copy.write_bytes(copy.read_bytes().replace(b"Play anything.", b"Any card will do."))
    play, monarch = find_lessons(tmp_path / "ours", tmp_path / "own")
    assert (play.path, monarch.path) == (tmp_path / "ours/duet/play.md", copy)
    assert (monarch.questions[1].slug, monarch.questions[1].answer) == ("no-suit", "Any card will do.")
    assert monarch.questions[0].rules == ("FOX-MONARCH", "FOX-FOLLOW")
