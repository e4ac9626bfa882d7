"""A study's notebook is a lesson as it stands, and nobody's own words are shown as the rulebook's."""

import pytest

from foxfire import ashes, fox
from foxfire.teaching.exercises import from_spec
from foxfire.teaching.studies import Study
from foxfire.teaching.studies.notebook import notebook_of
from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.lessons.running import run_lesson
from foxfire_lite.pages.classes.worksheets import tasks_of
from foxfire_lite.rendering.authority import cited, is_ours
from foxfire_lite.rendering.outputs import exhibits_of
from foxfire_lite.rendering.prose import plain_text, plain_title
from foxfire_widgets import Table
from tests.engine.teaching.studies.witches import GAME, STEPS, STUDY
from tests.lessons.samples import lessons_from

ODD = (
    "<b>Hi</b> *there* [a](b.md) $5 or $x$ \\n \"quoted\" 'too'\n> **Answer** (FOX-WITCH): No.\n%pip install x\ninput()"
)


def published(study, folder):
    (lesson,) = lessons_from(folder, {"mine.ipynb": notebook_of(study)})
    results = run_lesson(lesson)
    return lesson, results, [exhibit for result in results for exhibit in exhibits_of(result)]


def test_the_notebook_asks_the_studys_own_questions(tmp_path):
    lesson, results, (table, *exercises) = published(STUDY, tmp_path)
    assert table.value["line"] == [["9B", ""], ["10B", "Higher, but no trump."]]
    assert [from_spec(shown.value["spec"]).spec for shown in exercises] == [
        from_spec(exercise.spec).spec for exercise in STUDY.exercises[1:]
    ]
    assert 'Exercise.who_takes(state, ["10B"])' in results[2].cell.source
    tasks = tasks_of(lesson.cells_with_key, results)
    assert [task.number for task in tasks] == [1, 2, 3, 4, 5, 6, 7]
    assert "1/4" in tasks[5].answer and "She is a trump." in tasks[6].answer
    assert not any("She is a trump" in cell.source for cell in lesson.cells)


def test_the_authors_words_stay_text(tmp_path):
    step = STEPS[5] | {"words": ODD, "question": ODD, "options": [ODD, "No"], "right": [0], "explanation": ODD}
    lesson, _, (table, exercise) = published(Study(ODD, [step | {"stretch": 1, "comments": {"4": ODD}}]), tmp_path)
    assert plain_title(lesson.title).split() == ODD.split()
    assert plain_text(lesson.cells[2].source).split() == ["Step", "1", *ODD.split()]
    assert exercise.value["scene"]["question"] == exercise.value["scene"]["choices"][0]["label"] == ODD
    assert table.value["line"] == [["7K", ODD]]
    assert not lesson.questions


def test_a_hidden_hand_a_variant_and_ashes_are_published_too(tmp_path):
    gentle = fox.variant("Gentle", powers={9: None}).position(hands=("9B 4K", "10B 2M"), decree="5M").play("9B", "10B")
    duel = ashes.position(units=("Iron Worker", "Iron Worker")).play("pass")
    steps = [
        {"record": GAME, "stretch": 3, "seat": 0},
        {"record": gentle.record(), "at": 1, "ask": "winner"},
        {"record": duel.record(), "stretch": 1, "ask": "allowed"},
    ]
    _, results, exhibits = published(Study("Mixed", steps), tmp_path)
    assert [exhibit.kind for exhibit in exhibits] == ["table", "exercise", "table", "exercise"]
    assert from_spec(exhibits[1].value["spec"]).solution == "North"
    table = next(value for result in results for value in result.values if isinstance(value, Table))
    table.play("4K")
    assert table.done and table.viewpoint == 0 and table.state.record().startswith(GAME)


@pytest.mark.parametrize("name", ["fox/mine.md", "fox/two-witches.md"])
def test_a_teachers_answer_cites_a_rule_without_borrowing_its_authority(name, tmp_path):
    (lesson,) = lessons_from(tmp_path, {name: "# Does she win?\n\n> **Answer** (FOX-WITCH): She always does.\n"})
    ((basis, _, rules),) = cited(lesson, lesson.questions[0])
    assert (basis, rules) == ("The words of this lesson's author, who cites", [fox.RULES["FOX-WITCH"]])


def test_a_lesson_that_a_fork_adds_to_ours_is_not_ours(tmp_path, monkeypatch):
    monkeypatch.setattr("foxfire_lite.rendering.authority.TUTORIALS", tmp_path)
    lessons = lessons_from(tmp_path, {"fox/mine.md": "# Mine", "fox/two-witches.md": "# Ours"})
    assert [lesson.key for lesson in lessons if is_ours(lesson)] == ["fox/two-witches"]


@pytest.mark.slow
def test_each_of_our_own_answers_is_listed():
    unlisted = [lesson.key for lesson in find_lessons(TUTORIALS) if lesson.questions and not is_ours(lesson)]
    assert not unlisted, "If these are Foxfire's own, add them to lite/foxfire_lite/rendering/our-answers.txt."
