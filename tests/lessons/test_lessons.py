"""Every notebook in tutorials/ runs, with its checks, and points only at things that exist."""

import re

import foxfire
from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.links import broken_links
from foxfire_lite.lessons.reading import find_lessons
from foxfire_lite.lessons.running import run_lesson
from tests.lessons.samples import each_lesson
from tests.pages import QUESTIONS


@each_lesson
def test_the_notebook_runs_and_its_claims_hold(lesson):
    run_lesson(lesson)


@each_lesson
def test_the_rules_it_names_exist(lesson):
    prefixes = {rule.partition("-")[0] for game in foxfire.games() for rule in game.rules}
    pattern = rf"\b(?:{'|'.join(prefixes)})(?:-[A-Z0-9]+)+\b"
    prose = "\n".join(cell.source for cell in lesson.cells if cell.kind != "code")
    for rule in [*re.findall(pattern, prose), *(rule for question in lesson.questions for rule in question.rules)]:
        assert foxfire.rule(rule).id == rule


@each_lesson
def test_each_question_cites_a_rule_and_is_checked(lesson):
    for question in lesson.questions:
        assert question.rules, question.slug
        assert any(cell.is_check for cell in question.cells), f"{question.slug} has no check cell"


def test_every_link_leads_to_a_lesson():
    assert not list(broken_links(find_lessons(TUTORIALS)))


@each_lesson
def test_an_editions_answers_cite_its_own_rules(lesson):
    if lesson.rule_set and lesson.rule_set.editions:
        assert all(rule in lesson.rule_set.rules for question in lesson.questions for rule in question.rules)


def test_a_question_that_differs_names_one_of_another_edition_and_shows_both_boards():
    differing = {key: question for key, question in QUESTIONS.items() if question.differs}
    assert differing["reborn/sympathy-pain"].differs == ("ashes/sympathy-pain-race",)
    for key, question in differing.items():
        assert all(other in QUESTIONS and other.split("/")[0] != key.split("/")[0] for other in question.differs), key
    for key, question in QUESTIONS.items():
        if key.startswith("reborn/") and (question.differs or "first edition" in question.answer):
            assert any("Compare((old" in re.sub(r"\s", "", cell.source) for cell in question.cells), key
