"""An answer page for every rules question, and the list of them all."""

from foxfire_lite.files import Files
from foxfire_lite.lessons.model import Cell, Lesson, Question
from foxfire_lite.rendering.articles import Article, without_title
from foxfire_lite.rendering.authority import known_rules
from foxfire_lite.rendering.prose import plain_text
from foxfire_lite.rendering.site import Site
from foxfire_lite.rendering.templates import Shelf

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
    stated = [each.value for block in blocks for each in block.exhibits if each.kind == "rule"]
    return site.page(
        article.path,
        "pages/questions/answer.html",
        shelf=shelf,
        lesson=lesson,
        question=question,
        title=plain_text(f"# {question.title}"),
        summary=plain_text(question.answer),
        answer=article.linked(lesson, [answer])[0].source,
        article=article,
        blocks=blocks,
        unstated=[rule for rule in known_rules(question.rules) if rule not in stated],
        related=_related(shelf, lesson, question),
    )


def _preamble(lesson: Lesson, question: Question) -> list[Cell]:
    """Whatever a notebook has before its first question goes on that question's page."""
    return without_title(lesson)[: lesson.cells.index(question.cells[0])] if question is lesson.questions[0] else []


def _related(shelf: Shelf, lesson: Lesson, question: Question) -> list[tuple[Lesson, Question]]:
    """Other questions of the same notebook, then those on the same topics of the rule book."""
    topics = _topics(question)
    others = [pair for pair in shelf.questions if pair[1] is not question]
    near = [(other, asked) for other, asked in others if other is lesson or topics & _topics(asked)]
    return sorted(near, key=lambda pair: pair[0] is not lesson)[:_RELATED]


def _topics(question: Question) -> set[str]:
    return {rule.topic for rule in known_rules(question.rules)}
