import subprocess
import sys
from pathlib import Path

import pytest

import foxfire
from foxfire.core.rules import RuleBook


def test_a_rule_is_found_in_any_letter_case_and_a_near_id_is_offered():
    assert foxfire.rule(" fox-witch ").id == "FOX-WITCH"
    with pytest.raises(foxfire.FoxfireError, match=r"Did you mean FOX-WITCH\?"):
        foxfire.rule("FOX-WICH")


@pytest.mark.parametrize(
    ("basis", "note", "caveat"),
    [
        (("rulebook",), "", ""),
        (("community", "two sources"), "", ""),
        (("community", "one source"), "", "one source"),
        (("community", "conflict"), "", "sources differ"),
        (("house",), "", "house rule"),
        (("derived",), "Ours.", "partly house rule"),
    ],
)
def test_what_is_ours_or_doubtful_says_so(basis, note, caveat):
    book = RuleBook("Topic")
    assert book[book.add("Topic", "X-1", "A <b>rule</b>.", *basis, house_note=note)].caveat == caveat
    assert "&lt;b&gt;" in book["X-1"]._repr_html_()


def test_a_rule_exists_once():
    book = RuleBook("Topic")
    book.add("Topic", "X-1", "A rule.", "rulebook")
    with pytest.raises(foxfire.FoxfireError, match="twice"):
        book.add("Topic", "X-1", "Again.", "rulebook")


@pytest.mark.parametrize(
    ("topic", "authority", "cause"),
    [("Owl", "house", "no topic 'Owl'"), ("Topic", "house rule", "not one of rulebook, faq, community")],
)
def test_a_rule_that_does_not_fit_its_book_is_told_why(topic, authority, cause):
    with pytest.raises(foxfire.FoxfireError, match=cause):
        RuleBook("Topic").add(topic, "X-1", "A rule.", authority)


def test_the_engine_needs_only_the_standard_library():
    code = "import foxfire, foxfire.teaching.table.session; print(foxfire.games()[0].new_game(1)._repr_html_())"
    engine = Path(foxfire.__file__).parents[1]
    done = subprocess.run([sys.executable, "-S", "-c", code], cwd=engine, capture_output=True, text=True, check=True)
    assert "South" in done.stdout
