"""What a teacher hid reaches no learner, however it was typed; or else the lesson is refused."""

import json

import pytest
from bs4 import BeautifulSoup

from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.notebooks import learner_notebook
from foxfire_lite.pages.classes.worksheets import tasks_of
from foxfire_lite.pages.guides.guides import summary_of
from foxfire_lite.rendering.prose import block_html
from tests.lessons.samples import lessons_from, saved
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


@pytest.mark.parametrize("tag", ["Key ", "“key”", "worksheet,key"])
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


def test_a_collapsed_cell_stays_collapsed(tmp_path):
    notebook = json.loads(ipynb(("code", "1"), ("markdown", "SECRET")))
    for cell in notebook["cells"]:
        cell["metadata"]["jupyter"] = {"source_hidden": True}
    code, prose = lessons_from(tmp_path, {"a.ipynb": json.dumps(notebook)})[0].cells
    assert code.is_folded and prose.source.startswith("<details>")
