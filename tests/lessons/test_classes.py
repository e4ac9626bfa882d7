"""The ready classes: each fits its period, and its assignment can be done and marked."""

import pytest

from foxfire.teaching.assignments import from_link, mark, sample_hand_in
from foxfire.teaching.exercises.base import Markable
from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.notebooks import learner_notebook
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.pages.classes.classes import class_assignment, class_tasks
from foxfire_lite.rendering.site import Site
from foxfire_widgets import Exercise

LESSONS = find_lessons(TUTORIALS)
CLASSES = [lesson for lesson in LESSONS if lesson.plan]
SITE = Site(CLASSES, {}, None)
LONGEST_PLATFORM_LINK = 2024
"""What Google Classroom takes."""

each_class = pytest.mark.parametrize("lesson", CLASSES, ids=lambda lesson: lesson.name)


@each_class
def test_it_has_aims_and_fills_45_minutes(lesson):
    assert lesson.plan.minutes == 45
    assert lesson.plan.summary
    assert lesson.plan.audience
    assert lesson.plan.aims


@each_class
def test_every_question_on_its_worksheet_has_an_answer_in_the_key(lesson):
    printed = [task for task in class_tasks(SITE, lesson) if task.number]
    assert len(printed) >= 3
    assert [task.number for task in printed if not task.answer] == []


@each_class
def test_the_students_notebook_has_nothing_of_the_key(lesson):
    sources = [cell["source"] for cell in learner_notebook(lesson, LESSONS)["cells"]]
    assert lesson.teacher_cells
    assert not any(cell.source in source for cell in lesson.teacher_cells for source in sources)


@each_class
def test_its_link_opens_an_assignment_that_is_marked(lesson):
    link = class_assignment(SITE, lesson).link
    assert len(f"https://a-teachers-name.github.io/foxfire/assignment/index.html#{link}") <= LONGEST_PLATFORM_LINK
    assignment = from_link(link)
    questions = [(place, number) for place, item in enumerate(assignment.items) for number in range(item.questions)]
    assert mark(sample_hand_in(assignment, "Ada Sample").text()).score == assignment.out_of > 0
    wrong = mark(sample_hand_in(assignment, "Ada Sample", wrong=questions).text())
    assert wrong.score == assignment.out_of - len(questions)


@each_class
def test_each_checker_takes_its_solution_and_refuses_a_mistake(lesson):
    shown = [value for result in SITE.results[lesson.key] for value in result.values]
    for exercise in (each.exercise for each in shown if isinstance(each, Exercise)):
        if isinstance(exercise, Markable):
            right, wrong = exercise.solution, exercise.mistake
        else:
            exec(exercise.solution, names := {})
            right, wrong = [value for value in names.values() if callable(value)][-1], lambda *_: None
        assert exercise.check(right), exercise
        assert not exercise.check(wrong), exercise
