"""The rules that an answer cites, and how far they can be trusted."""

from pathlib import Path
from typing import NamedTuple

from foxfire.core.rules import GENERAL, Rule
from foxfire_lite.files import TUTORIALS
from foxfire_lite.lessons.model import Lesson, Question
from foxfire_lite.rendering.games import games_near

_SHORT_SOURCE = 24
_OWN_WORDS = "The words of this lesson's author, who cites"
_OUR_ANSWERS = Path(__file__).with_name("our-answers.txt").read_text(encoding="utf-8").splitlines()


class Citation(NamedTuple):
    """Rules that rest on the same authority."""

    basis: str
    caveat: str
    rules: list[Rule]


def rules_of(lesson: Lesson, question: Question) -> list[Rule]:
    """The rules that an answer cites. Anything else that a teacher's answer cites, such as a page, is left out."""
    books = [*(game.rules for game in games_near(lesson)), GENERAL]
    rules = []
    for id in map(str.upper, question.rules):
        if book := next((book for book in books if id in book), None):
            rules.append(book[id])
    return rules


def caveats(lesson: Lesson, question: Question) -> str:
    """What to show beside an answer if any of its rules is ours or weakly sourced."""
    parts = [part for rule in rules_of(lesson, question) for part in rule.caveat.split(", ") if part]
    return ", ".join(dict.fromkeys(parts))


def short_basis(rule: Rule) -> str:
    """A rule's authority. A long list of sources is shown only beside the whole rule."""
    return rule.basis.removesuffix(f" ({rule.source})") if len(rule.source) > _SHORT_SOURCE else rule.basis


def is_ours(lesson: Lesson) -> bool:
    """Whether its answers are Foxfire's. A fork keeps a teacher's lessons in the same folder, so ours are listed."""
    return lesson.key in _OUR_ANSWERS and lesson.path.resolve().is_relative_to(TUTORIALS.resolve())


def cited(lesson: Lesson, question: Question) -> list[Citation]:
    """An answer's rules, grouped by their authority. Anyone else's answer does not borrow that authority."""
    if not is_ours(lesson):
        rules = rules_of(lesson, question)
        return [Citation(_OWN_WORDS, "", rules)] if rules else []
    groups: dict[tuple[str, str], list[Rule]] = {}
    for rule in rules_of(lesson, question):
        groups.setdefault((short_basis(rule), rule.caveat), []).append(rule)
    return [Citation(basis, caveat, rules) for (basis, caveat), rules in groups.items()]
