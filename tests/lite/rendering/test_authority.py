"""Which rule an answer means by an id."""

from dataclasses import replace

import pytest

import foxfire
from foxfire.core import registry
from foxfire.core.rules import RuleBook
from foxfire_lite.rendering.addresses import book_url
from foxfire_lite.rendering.authority import caveats, rules_of
from tests.lessons.samples import lessons_from


def answer_citing(ids, folder, root):
    (lesson,) = lessons_from(root, {f"{folder}/why.md": f"# Why?\n\n> **Answer** ({ids}): Because."})
    return lesson, lesson.questions[0]


@pytest.mark.usefixtures("own_games")
@pytest.mark.parametrize(("folder", "caveat"), [("fox", ""), ("vixen", "house rule")])
def test_an_id_that_two_games_share_means_the_rule_of_the_lessons_own_game(tmp_path, folder, caveat):
    fox = foxfire.game("fox")
    house_rule = replace(fox.rule("FOX-FOLLOW"), authority="house", confidence=None)
    registry.register(replace(fox, name="vixen", rules=RuleBook.of([house_rule])))
    lesson, question = answer_citing("FOX-FOLLOW", folder, tmp_path)
    assert caveats(lesson, question) == caveat
    assert book_url("FOX-FOLLOW", lesson) == f"rules/{folder}/index.html#FOX-FOLLOW"


@pytest.mark.parametrize(("folder", "own_book"), [("duet", "duet"), ("club", "fox")])
def test_an_answer_may_cite_another_game_a_rule_of_every_game_or_a_page(tmp_path, folder, own_book):
    lesson, question = answer_citing("fox-follow, p.12, GAME-OVER", folder, tmp_path)
    assert [book_url(rule.id, lesson) for rule in rules_of(lesson, question)] == [
        "rules/fox/index.html#FOX-FOLLOW",
        f"rules/{own_book}/index.html#GAME-OVER",
    ]
