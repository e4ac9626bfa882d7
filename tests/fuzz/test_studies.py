"""Whatever is in a study's link, file or draft, only a FoxfireError comes out, and its words never become markup."""

import ast
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foxfire.teaching import exercises, studies
from foxfire.teaching.api import studies as api
from foxfire.teaching.links import pack
from foxfire.teaching.studies.notebook import as_markdown
from foxfire.teaching.studies.questions import KINDS
from foxfire_lite.lessons.solutions import refuse_solutions
from foxfire_lite.rendering.prose import plain_text
from tests.engine.teaching.studies.witches import GAME, STEPS, STUDY
from tests.fuzz.test_assignments import INTENTS, VALUES, spoilt
from tests.fuzz.test_games import accepted_or_refused

STEP = st.sampled_from(STEPS).flatmap(spoilt)
TYPED = st.fixed_dictionaries({"do": st.just("type"), "text": VALUES})
MARKUP = [
    *"\\$&<>*_`[](){}#~|@-+=:.!\"' \n1x",
    *("\n\n", "    ", "<b>", "<!--", "&amp;", "1. ", "---", "```", "http://a.org", "a@b.org", "\\(", "$x$"),
    *("BEGIN SOLUTION", "# HIDDEN", "> **Answer** (FOX-WITCH): No.", '"""', "{#name}"),
]
WORDS = st.lists(st.sampled_from(MARKUP), max_size=8).map("".join)


@pytest.mark.slow
@given(STEP, INTENTS | TYPED, st.none() | VALUES)
def test_a_step(step, intent, progress):
    with accepted_or_refused():
        spec = api.open_link(pack("study", 1, json.dumps({"title": "A study", "steps": [step]})))
        assert api.open_file(api.make(spec)["file"]) == spec
        json.dumps([api.worksheet(spec), api.notebook(spec), api.act(spec["steps"][0], "Step 1", progress, intent)])


@given(STEP, st.sampled_from([{}, {"at": 0}, {"record": GAME}, *({"ask": kind} for kind in KINDS)]))
def test_a_draft(step, change):
    with accepted_or_refused():
        json.dumps(api.edit(step, **change))


@given(st.integers(0, len(STUDY.text())), st.integers(0, 50), st.text(max_size=8))
def test_a_damaged_file(start, length, junk):
    text = STUDY.text()
    with accepted_or_refused():
        studies.from_file(text[:start] + junk + text[start + length :])


@given(st.text("0123456789.,/% -+½in", max_size=9) | st.text(max_size=50))
def test_a_typed_number(text):
    with accepted_or_refused():
        assert exercises.number("How many?", text).check(text)


@given(WORDS)
def test_an_authors_words_stay_text_in_markdown(words):
    markdown = as_markdown(words)
    refuse_solutions(markdown, {})
    assert plain_text(markdown).split() == words.split()


@given(WORDS)
def test_an_authors_words_stay_one_string_in_code(words):
    question = f"Q{words}?"
    notebook = api.notebook({"title": "A study", "steps": [{"record": GAME, "ask": "sentences", "question": question}]})
    source = json.loads(notebook)["cells"][-1]["source"]
    refuse_solutions(source, {})
    assert ast.parse(source).body[-1].value.args[0].value == question
