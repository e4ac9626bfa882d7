"""What the answer pages say before any script has run."""

import gzip
import json

import foxfire
from foxfire_lite.rendering.prose import plain_text
from tests.pages import QUESTIONS, answer_path, parsed, words_in


def test_every_question_has_its_answer_and_authority_in_the_html(site):
    for key, question in QUESTIONS.items():
        page = parsed(site / answer_path(key))
        assert words_in(page.h1) == plain_text(question.title)
        assert words_in(page.select_one("#answer")) == plain_text(question.answer)
        assert page.select_one("meta[name=description]")["content"] == plain_text(question.answer)
        authority = " ".join(map(words_in, page.select(".verdict .authority")))
        assert question.rules, key
        book = foxfire.game(key.partition("/")[0]).rules
        for rule in (book.get(id) or foxfire.rule(id) for id in question.rules):
            assert all(part in authority for part in (rule.id, rule.basis.partition(" (")[0], rule.caveat)), key
        assert page.select("[data-kind=table]"), f"{key} has no table"


def test_every_answer_page_is_within_150_kb_gzipped(site):
    """With all that it names, and its boards. The browser tests check that a page asks for nothing else."""
    sizes = {}
    for key in QUESTIONS:
        file = site / answer_path(key)
        page = parsed(file)
        named = page.select("[src], link[rel=stylesheet], link[rel=modulepreload], link[rel=icon]")
        files = {file, *((file.parent / (tag.get("src") or tag["href"])).resolve() for tag in named)}
        boards = {exhibit["board"] for exhibit in json.loads(page.select_one("#exhibits").string)}
        files |= {script.resolve() for board in boards for script in site.glob(f"boards/*/{board}.js")}
        for path in files:
            sizes[path] = sizes.get(path) or len(gzip.compress(path.read_bytes(), 6))
        assert sum(map(sizes.get, files)) <= 150_000, key
