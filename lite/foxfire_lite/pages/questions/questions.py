"""An answer page for every rules question, and the list of them all."""

from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Cell, Lesson, Question
from foxfire_lite.rendering.articles import Article, without_title
from foxfire_lite.rendering.authority import rules_of
from foxfire_lite.rendering.prose import plain_text, plain_title
from foxfire_lite.rendering.shelves import Shelf
from foxfire_lite.rendering.site import Site

_RELATED = 4


def pages(site: Site) -> Files:
    files = site.page("questions/index.html", "pages/questions/questions.html")
    for shelf in site.shelves:
        for lesson, question in shelf.questions:
            files |= _answer_page(site, shelf, lesson, question)
    return files


def _answer_page(site: Site, shelf: Shelf, lesson: Lesson, question: Question) -> dict[str, bytes]:
    article = Article(site, lesson, question.slug)
    _, answer, *rest = question.cells
    blocks = article.blocks(lesson, [*_preamble(lesson, question), *rest])
    stated = [exhibit.value for block in blocks for exhibit in block.exhibits if exhibit.kind == "rule"]
    return site.page(
        article.path,
        "pages/questions/answer.html",
        shelf=shelf,
        lesson=lesson,
        question=question,
        title=plain_title(question.title),
        summary=plain_text(question.answer),
        answer=article.linked(lesson, [answer])[0].source,
        article=article,
        blocks=blocks,
        rules=rules_of(lesson, question),
        unstated=[rule for rule in rules_of(lesson, question) if rule not in stated],
        related=_related(shelf, lesson, question),
        other_answers=_other_answers(site, shelf, question),
    )


def _other_answers(site: Site, home: Shelf, question: Question) -> list[tuple[Shelf, Lesson, Question]]:
    """The questions in which another edition answers this one differently. Either of a pair may name the other."""
    return [
        (shelf, lesson, other)
        for shelf in site.shelves
        if shelf is not home
        for lesson, other in shelf.questions
        if f"{shelf.name}/{other.slug}" in question.differs or f"{home.name}/{question.slug}" in other.differs
    ]


def _preamble(lesson: Lesson, question: Question) -> list[Cell]:
    """Whatever a notebook has before its first question goes on that question's page."""
    return without_title(lesson)[: lesson.cells.index(question.cells[0])] if question is lesson.questions[0] else []


def _related(shelf: Shelf, lesson: Lesson, question: Question) -> list[tuple[Lesson, Question]]:
    """Other questions of the same notebook, then those on the same topics of the rule book."""
    topics = _topics(lesson, question)
    others = [pair for pair in shelf.questions if pair[1] is not question]
    near = [(other, asked) for other, asked in others if other is lesson or topics & _topics(other, asked)]
    return sorted(near, key=lambda pair: pair[0] is not lesson)[:_RELATED]


def _topics(lesson: Lesson, question: Question) -> set[str]:
    return {rule.topic for rule in rules_of(lesson, question)}
