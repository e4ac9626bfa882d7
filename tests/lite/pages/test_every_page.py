"""What the plain pages say before any script has run."""

import gzip
import json
import re
from collections import Counter

import pytest

import foxfire
from foxfire_lite.pages.rules.rules import card_names
from foxfire_lite.rendering.prose import Glossary, plain_text
from tests.pages import COURSES, GAMES, QUESTIONS, answer_path, parsed, plain_pages, words_in

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def test_every_page_has_its_own_title_a_description_and_a_policy(site):
    titles = Counter()
    for path in plain_pages(site):
        page = parsed(site / path)
        titles[page.title.string] += 1
        assert len(page.select_one("meta[name=description]")["content"]) >= 20, path
        assert "default-src 'self'" in page.select_one("meta[http-equiv=Content-Security-Policy]")["content"], path
        assert not page.select("[style], style, script:not([src], [type='application/json'])"), path
        assert [id for id, count in Counter(each["id"] for each in page.select("[id]")).items() if count > 1] == []
    assert [title for title, count in titles.items() if count > 1] == []


def test_every_question_has_its_answer_and_authority_in_the_html(site):
    for key, question in QUESTIONS.items():
        page = parsed(site / answer_path(key))
        assert words_in(page.h1) == plain_text(question.title)
        assert words_in(page.select_one("#answer")) == plain_text(question.answer)
        assert page.select_one("meta[name=description]")["content"] == plain_text(question.answer)
        authority = " ".join(map(words_in, page.select(".verdict .authority")))
        assert question.rules, key
        for rule in map(foxfire.rule, question.rules):
            assert all(part in authority for part in (rule.id, rule.basis.partition(" (")[0], rule.caveat)), key
        assert page.select("[data-kind=table]"), f"{key} has no table"


def test_every_answer_page_is_within_150_kb_gzipped(site):
    """With all that it names. The browser tests check that a page asks for nothing else."""
    sizes = {}
    for key in QUESTIONS:
        file = site / answer_path(key)
        named = parsed(file).select("[src], link[rel=stylesheet], link[rel=modulepreload], link[rel=icon]")
        for each in (files := {file, *((file.parent / (e.get("src") or e["href"])).resolve() for e in named)}):
            sizes[each] = sizes.get(each) or len(gzip.compress(each.read_bytes(), 6))
        assert sum(map(sizes.get, files)) <= 150_000, key


@each_game
def test_every_page_of_a_game_names_its_edition_and_its_makers(site, game):
    own = [path for path in plain_pages(site) if game.name in path.split("/")[1:2]]
    assert len(own) >= 2
    for path in own:
        page = parsed(site / path)
        assert repr(game) in page.title.string, path
        assert game.edition in words_in(page.main), path
        assert game.credit in words_in(page.body) and "unofficial" in words_in(page.body), path


@each_game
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


@pytest.mark.parametrize("name", COURSES)
def test_a_course_explains_each_word_where_it_is_first_used(site, name):
    """Either the lesson introduces it in bold, or its meaning follows that passage."""
    page = parsed(site / f"learn/{name}/index.html")
    first_uses = {word["popovertarget"]: word for word in reversed(page.select(".word"))}
    assert len(first_uses) >= 8
    for anchor, use in first_uses.items():
        word = page.find(id=anchor).strong.string
        passage = use.find_parent(class_="prose")
        introduced = [each for each in passage.select("strong") if re.match(word[:3], words_in(each), re.IGNORECASE)]
        after = passage.find_next_sibling()
        assert introduced or word in [each.string for each in after.select("dt")], word


def test_a_word_is_marked_once_in_any_of_its_forms_and_never_inside_a_link_or_code():
    glossary = Glossary({"follow suit": "", "suit": "", "exhausted": "", "Witch": ""})
    prose = glossary.render("[suit](a.html) `suit` witch lawsuit. Following suit, **exhaust** the suits of a suit.")
    assert re.findall(r'popovertarget="word-([\w-]+)">(.*?)<', prose.html) == [
        ("follow-suit", "Following suit"),
        ("exhausted", "exhaust"),
        ("suit", "suits"),
    ]
    assert prose.new_words == ("follow suit", "suit")
