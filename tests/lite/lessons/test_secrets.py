"""What a teacher hid reaches no learner, however it was typed; or else the lesson is refused."""

import json

import pytest
from bs4 import BeautifulSoup

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.notebooks import learner_notebook
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.lessons.warnings import warnings_about
from foxfire_lite.pages.classes.worksheets import tasks_of
from foxfire_lite.pages.guides.guides import summary_of
from foxfire_lite.rendering.prose import block_html, plain_text
from tests.lessons.samples import code, lessons_from, saved
from tests.lite.test_own_lessons import ipynb


def for_learners(lesson):
    return json.dumps(learner_notebook(lesson, [lesson]))


def expect_only_in_the_key(lesson):
    assert "SECRET" not in for_learners(lesson)
    assert ["SECRET" in cell.source for cell in lesson.teacher_cells] == [True]


@pytest.mark.parametrize("name", ["keybare.md", "keycurly.md", "keyspace.md"])
def test_a_saved_key_is_hidden(name):
    expect_only_in_the_key(saved(name))


@pytest.mark.parametrize(
    "options",
    [
        "tags=[key]",
        "tags = ['Key']",
        "tags=[\u2018key\u2019]",
        'tags=["worksheet, key"]',
        'tags=["key"',
        'tag=["key"]',
        'Tags: ["key"]',
        '{"tags": ["key"]}',
        "{“tags”: [“key”]}",
        'tags=["key\u200b"] editable=true',
        "key",
        '["key"]',
    ],
)
@pytest.mark.parametrize(
    "cell",
    ["<!-- #region {} -->\nSECRET\n<!-- #endregion -->", "```py {}\n'SECRET'\n```", "```text {}\nSECRET\n```"],
    ids=["region", "code", "text"],
)
def test_a_key_is_hidden_however_its_tag_is_typed(read, cell, options):
    lesson = read(f"# T\n\n{cell.format(options)}\n\nAfterwards.")
    expect_only_in_the_key(lesson)
    assert "Afterwards." in for_learners(lesson)


@pytest.mark.parametrize(
    "start", ['<!--#region tags=["key"]-->', '  <!-- #Region tags=["key"] --> ', "<!\u2013 region tags=key \u2013>"]
)
def test_a_key_is_hidden_however_its_region_is_typed(read, start):
    expect_only_in_the_key(read(f"# T\n{start}\nSECRET\n<!-- endregion -->"))


@pytest.mark.parametrize("tag", ["Key ", "“key”", "worksheet,key", "solution"])
def test_a_notebooks_key_is_hidden_too(tmp_path, tag):
    expect_only_in_the_key(*lessons_from(tmp_path, {"a.ipynb": ipynb(("markdown", "SECRET", tag)).decode()}))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('<!-- #region tags=["answer key"] -->\nA\n<!-- #endregion -->', "line 1: the tag 'answer key' would not hide"),
        ('```python tags=["keys"]\n1\n```', "line 1: the tag 'keys' would not hide"),
        ('<!-- #region tags=["key"] --> A <!-- #endregion -->', "line 1: put tags on a line of their own"),
        ('> <!-- #region tags=["key"] -->\n> A', "line 1: put tags on a line of their own"),
        ('<!-- #region tags=["worksheet"] -->\nQ\n<!-- #region tags=["key"] -->', "line 3: .* inside another"),
        ('<!-- #region -->\n```python tags=["key"]\n1\n```\n<!-- #endregion -->', "line 2: .* can have no tags"),
        ('---\ntitle: T\n---\n<!-- #region tags=["key"] -->\nA', "line 4: this region needs a line"),
        ("<!-- A\n\n\nB", "a comment has no -->"),
    ],
)
def test_a_key_that_might_not_be_hidden_is_refused(read, text, cause):
    with pytest.raises(LessonError, match=rf"a\.md[,:] {cause}"):
        read(text)


def test_a_comment_is_published_nowhere_and_its_code_is_not_run(read):
    assert "9 of Bells" not in for_learners(saved("colab-badge.ipynb"))
    lesson = read("# T\n\nA<!-- SECRET -->B `<!-- shown -->`\n\n<!--\nSECRET\n\n\n```python\nSECRET\n```\n-->\n\nC")
    assert [cell.source.split() for cell in lesson.cells] == [["#", "T", "AB", "`<!--", "shown", "-->`", "C"]]


FOLDED = "<details><summary>Answer</summary>\n\n\nSECRET\n\n```python\n'SECRET'\n```\n\n</details>"


def test_a_folded_answer_stays_folded_and_out_of_the_summary(read):
    lesson = read(f'# T\n\nWho wins? <span style="display: none">SECRET</span>\n\n{FOLDED}')
    [cell] = lesson.cells
    fold = BeautifulSoup(block_html(cell.source), "html.parser").select_one("details:not([open])")
    assert fold.text.count("SECRET") == 2
    assert summary_of(lesson) == "Who wins?"


def test_on_paper_a_folded_answer_goes_in_the_key(read):
    lesson = read(f'<!-- #region tags=["worksheet"] -->\nWho wins?\n\n{FOLDED}\n<!-- #endregion -->')
    [task] = tasks_of(lesson.cells, [])
    assert task.question.strip() == "<p>Who wins?</p>"
    assert task.answer.startswith("<details open>") and "SECRET" in task.answer
    assert "SECRET" in for_learners(lesson) and "SECRET" not in plain_text(lesson.cells[0].source)


def test_a_collapsed_cell_stays_collapsed(tmp_path):
    notebook = json.loads(ipynb(("code", "1"), ("markdown", "SECRET")))
    for cell in notebook["cells"]:
        cell["metadata"]["jupyter"] = {"source_hidden": True}
    program, prose = lessons_from(tmp_path, {"a.ipynb": json.dumps(notebook)})[0].cells
    assert program.is_folded and prose.source.startswith("<details>")


def notebook_with(folder, kind, source, **metadata):
    notebook = json.loads(ipynb(("markdown", "# T"), (kind, source)))
    notebook["cells"][1]["metadata"] = metadata
    return lessons_from(folder, {"a.ipynb": json.dumps(notebook)})[0]


@pytest.mark.parametrize("kind", ["markdown", "code", "raw"])
@pytest.mark.parametrize("tag", ["remove-cell", "remove_cell"])
def test_a_removed_cell_is_published_nowhere(tmp_path, kind, tag):
    lesson = notebook_with(tmp_path, kind, "'SECRET'", tags=[tag])
    assert "SECRET" not in for_learners(lesson) and not lesson.teacher_cells
    assert [cell.source for cell in lesson.cells if cell.kind != "code"] == ["# T"]
    assert not run_lesson(lesson, checks=False)


def test_a_cell_that_needs_a_removed_one_is_refused_with_the_cause(read):
    with pytest.raises(LessonError, match="The cell that defines it is hidden from learners"):
        run_lesson(read(code("x = 1", "remove-cell") + code("x")))


@pytest.mark.parametrize("tag", ["hide-cell", "hide-output", "remove-output"])
def test_a_hidden_output_is_not_on_the_page(read, tag):
    hidden, after = run_lesson(read(code("x = 42\nprint(x)\nx", tag) + code("x + 1")))
    assert (hidden.values, hidden.printed, after.values) == ((), "", (43,))
    assert hidden.cell.is_folded == (tag == "hide-cell")


@pytest.mark.parametrize("tag", ["hide-cell", "hide-input"])
def test_hidden_prose_is_folded(tmp_path, tag):
    lesson = notebook_with(tmp_path, "markdown", "**Answer:** SECRET", tags=[tag])
    assert "SECRET" in lesson.cells[1].source and not plain_text(lesson.cells[1].source)


@pytest.mark.parametrize(
    ("kind", "source", "metadata", "cause"),
    [
        ("code", "def f():\n    ### BEGIN SOLUTION\n    return 1\n    ### END SOLUTION", {}, "BEGIN SOLUTION"),
        ("code", "### BEGIN HIDDEN TESTS\nassert 1\n### END HIDDEN TESTS", {}, "BEGIN HIDDEN TESTS"),
        ("markdown", "Why?\n=== BEGIN MARK SCHEME ===\nA", {}, "BEGIN MARK SCHEME"),
        ("markdown", "Why?\n<!-- BEGIN SOLUTION -->\nA", {}, "BEGIN SOLUTION"),
        ("code", "x = 42 # SOLUTION", {}, "# SOLUTION"),
        ("markdown", ":::{solution} one\nA\n:::", {}, "{solution}"),
        ("markdown", "A", {"nbgrader": {"solution": True}}, "nbgrader marks"),
        ("code", "42", {"tags": ["remove-input"]}, "needs a cell's code"),
        ("code", "42", {"tags": ["Teacher only"]}, "would not hide"),
    ],
)
def test_what_another_tool_would_take_out_is_refused(tmp_path, kind, source, metadata, cause):
    with pytest.raises(LessonError, match=f"cell 2: .*{cause}"):
        notebook_with(tmp_path, kind, source, **metadata)
    assert notebook_with(tmp_path, kind, source, **metadata | {"tags": ["key"]}).teacher_cells


def test_nbgraders_version_for_students_runs(tmp_path):
    lesson = notebook_with(tmp_path, "code", "# YOUR CODE HERE\nraise NotImplementedError", nbgrader={"solution": True})
    assert isinstance(run_lesson(lesson)[0].values[0], NotImplementedError)


@pytest.mark.parametrize(
    "comment", ["[//]: # (SECRET (a.csv))", '[//]: # "SECRET"', "[comment]: <> (SECRET)", "[a]: # (two\nSECRET)"]
)
def test_markdowns_own_comment_is_no_link_and_is_not_published(read, comment):
    lesson = read(f"# T\n\n{comment}\n\nGo [up] (now)\n\n[up]: # (The top)")
    assert not list(warnings_about([lesson]))
    assert "SECRET" not in for_learners(lesson) and "Go [up] (now)" in for_learners(lesson)
    assert "The top" in for_learners(lesson)
