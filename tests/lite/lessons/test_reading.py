import json
from dataclasses import replace

import nbformat
import pytest

import foxfire
from foxfire_lite.errors import LessonError
from foxfire_lite.lessons.links import broken_links
from foxfire_lite.lessons.notebooks import export, learner_notebook
from foxfire_lite.lessons.reading import find_lessons
from tests.lessons.samples import MONARCH, code, lessons_from


@pytest.fixture
def lessons(tmp_path):
    return lessons_from(tmp_path / "source", {"fox/monarch.md": MONARCH, "duet/play.md": "# Play"})


def test_a_lesson_is_cut_into_its_questions(lessons):
    lesson = lessons[1]
    assert (lesson.key, lesson.title, lesson.kind) == ("fox/monarch", "Must I answer a Monarch?", "question")
    first, second = lesson.questions
    assert (first.slug, first.rules) == ("monarch", ("FOX-MONARCH", "FOX-FOLLOW"))
    assert first.answer == "Yes, with your *highest* card, or the 1."
    assert [cell.kind for cell in first.cells] == ["markdown", "answer", "markdown", "code", "code", "markdown"]
    assert first.cells[-1].source == "That is all."
    assert (second.slug, second.title, second.answer) == ("no-suit", "And with none of the suit?", "Play anything.")
    assert first.cells + second.cells == lesson.cells


def test_lessons_are_listed_by_kind_then_step_order_and_name(tmp_path):
    texts = {f"fox/{name}.md": "# Title" for name in ("guide", "play", "learn-10-end", "learn-2-next", "README")}
    texts |= {"fox/monarch.md": MONARCH, "fox/a.md": "# A?\n\n> **Answer** (FOX-FOLLOW): Yes.", "fox/.old/b.md": ""}
    names = [lesson.name for lesson in lessons_from(tmp_path, texts)]
    assert names == ["learn-2-next", "learn-10-end", "play", "monarch", "a", "guide"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_lesson_saved_on_windows_reads_the_same(tmp_path, lessons, encoding):
    (tmp_path / "source/fox/monarch.md").write_bytes(MONARCH.replace("\n", "\r\n").encode(encoding))
    assert find_lessons(tmp_path / "source") == lessons


def test_an_ipynb_is_a_lesson_too(tmp_path):
    cells = [
        nbformat.v4.new_markdown_cell("# Why?"),
        nbformat.v4.new_markdown_cell("> **Answer** (FOX-FOLLOW): Because."),
        nbformat.v4.new_code_cell("assert True", metadata={"tags": ["check"]}),
    ]
    [lesson] = lessons_from(tmp_path, {"why.ipynb": nbformat.writes(nbformat.v4.new_notebook(cells=cells))})
    assert (lesson.game, lesson.questions[0].title, lesson.questions[0].answer) == ("", "Why?", "Because.")
    assert lesson.cells[-1].is_check


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.md", "# A?\n\nWell.\n\n> **Answer** (FOX-FOLLOW): Yes.", "straight after"),
        ("a.md", code("1") + "\n> **Answer** (FOX-FOLLOW): Yes.", "straight after"),
        ("a.md", "# A?\n\n> **Answer:** (FOX-FOLLOW) Yes.", "write an answer as"),
        ("a.md", MONARCH.replace(" {#no-suit}", ""), "needs a name"),
        ("a.md", MONARCH.replace("{#no-suit}", "{#No Suit}"), "small letters"),
        ("no-suit.md", MONARCH, "both hold the question"),
        ("a.md", MONARCH.replace("order: 2", "order: soon"), "must be a number"),
        ("a.ipynb", "{not json", "not a notebook"),
        ("a.ipynb", "[]", "not a notebook"),
    ],
    ids=lambda value: value[:16],
)
def test_a_malformed_lesson_is_refused_by_name(tmp_path, name, text, message):
    with pytest.raises(LessonError, match=message) as caught:
        lessons_from(tmp_path, {name: text})
    assert name in str(caught.value)


def test_the_learners_notebook_folds_answers_drops_checks_and_links_to_notebooks(lessons):
    notebook = learner_notebook(lessons[1], lessons)
    nbformat.validate(notebook)
    cells = {cell["id"]: cell["source"] for cell in notebook["cells"]}
    text = "\n".join(cells.values())
    assert cells["no-suit"] == "## And with none of the suit?"
    assert "<summary>Show the answer</summary>\n\nPlay anything.\n\n</details>" in text
    assert "assert" not in text
    assert "[below](monarch.ipynb#cell-id=no-suit), [the sandbox](../duet/play.ipynb) and `[code](monarch.md)`" in text
    assert "[the start](monarch.ipynb), or [elsewhere](https://example.org/a.md)" in text


def test_a_notebook_names_its_games_edition(lessons, monkeypatch):
    game = replace(foxfire.game("fox"), edition="second edition")
    monkeypatch.setattr(foxfire, "games", lambda: (game,))
    assert learner_notebook(lessons[1], lessons)["cells"][0]["source"] == "*The Fox in the Forest, second edition*"


def test_broken_links_are_found(tmp_path, lessons):
    assert not list(broken_links(lessons))
    texts = {"fox/bad.md": "[a](nowhere.md) [b](monarch.md#nothing) [c](monarch.md#no-suit) [d](play.md)"}
    found = list(broken_links(lessons_from(tmp_path / "source", texts)))
    assert [problem.split("link to ")[1].split()[0] for problem in found] == [
        "nowhere.md",
        "monarch.md#nothing",
        "play.md",
    ]


def test_export_renews_untouched_notebooks_and_keeps_changed_ones(tmp_path, lessons):
    out = tmp_path / "out"
    assert export(lessons, out) == []
    mine = out / "fox/monarch.ipynb"
    changed = mine.read_bytes().replace(b"x = 1", b"x = 7")
    mine.write_bytes(changed)
    (out / "duet/notes.ipynb").write_bytes(b"my notes")

    newer = lessons_from(tmp_path / "source", {"duet/play.md": "# Play again", "duet/notes.md": "# Notes"})
    assert set(export(newer, out)) == {mine, out / "duet/notes.ipynb"}
    assert mine.read_bytes() == changed
    assert (out / "duet/notes.ipynb").read_bytes() == b"my notes"
    assert json.loads((out / "duet/play.ipynb").read_bytes())["cells"][-1]["source"] == "# Play again"


def test_a_question_takes_its_other_wordings_from_the_header(tmp_path):
    def read(asked):
        return lessons_from(tmp_path, {"fox/monarch.md": MONARCH.replace("order: 2", f"asked: {asked}")})[0]

    assert [each.asked for each in read("{no-suit: void; cannot follow;}").questions] == [(), ("void", "cannot follow")]
    with pytest.raises(LessonError, match="'no-such', which is not a question"):
        read("{no-such: void}")
    with pytest.raises(LessonError, match="under `asked`"):
        read("[void]")
