"""What the rule books say before any script has run."""

import json

import pytest

from foxfire_lite.rendering.games import card_names
from tests.pages import GAMES, QUESTIONS, answer_path, parsed, words_in


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_rule_book_has_every_rule_with_its_authority_and_an_example(site, game):
    book = parsed(site / f"rules/{game.name}/index.html")
    entries = {entry["id"]: entry for entry in book.select(".rule")}
    for rule in game.rules.values():
        said = words_in(entries[rule.id])
        stated = " ".join(rule.statement.removeprefix(f"{card_names(game).get(rule.id)}.").split())
        assert all(part in said for part in (stated, rule.basis, rule.house_note, rule.caveat)), rule.id
    examples = json.loads((site / f"rules/{game.name}/examples.json").read_bytes())
    assert [id for id in game.rules if id not in examples or not entries[id].select(".example")] == []


def test_a_rule_lists_the_questions_that_cite_it(site):
    for key, question in QUESTIONS.items():
        book = parsed(site / f"rules/{key.partition('/')[0]}/index.html")
        for rule in question.rules:
            assert book.find(id=rule).find(href=f"../../{answer_path(key)}"), f"{rule} does not list {key}"
