"""Whatever is in a link, or is given to the referee's forms, only a FoxfireError that says something comes out."""

import json
import tracemalloc
import zlib
from base64 import urlsafe_b64encode
from itertools import chain

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foxfire
from foxfire.teaching.api.games import new_game, open_link, options_of
from foxfire.teaching.api.referee import judge
from foxfire.teaching.links import LONGEST_LINK, LONGEST_TEXT, from_link, pack, to_link
from tests.fuzz.test_games import accepted_or_refused, each_game, phrases, states

JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-9, 99) | st.integers() | st.floats() | st.text(max_size=6),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=4,
)


def wrapped(stream):
    return f"game.1.{urlsafe_b64encode(stream).decode().rstrip('=')}.end"


def spliced(data, text, pieces):
    start = data.draw(st.integers(0, len(text)))
    return text[:start] + data.draw(pieces) + text[start + data.draw(st.integers(0, 12)) :]


@given(st.text() | st.binary().map(wrapped) | st.binary().map(zlib.compress).map(wrapped) | JSON)
def test_anything_as_a_link(link):
    with pytest.raises(foxfire.FoxfireError):
        open_link(link)


@each_game
@given(st.data())
def test_a_damaged_link_gives_its_own_game_or_none(name, data):
    state = data.draw(st.sampled_from(states(name)))
    with accepted_or_refused():
        assert from_link(spliced(data, to_link(state), st.text("Az0-_.#% ", max_size=3) | st.text(max_size=2))) == state


@each_game
@given(st.data())
def test_a_whole_link_with_a_damaged_record_or_comment(name, data):
    form = data.draw(st.sampled_from([*(form.name for form in foxfire.game(name).forms), "other"]))
    text = data.draw(st.sampled_from(states(name))).record()
    text += f"# referee {form}: {json.dumps({'led': data.draw(JSON)})}\n# played as North against hot-seat\n"
    link = wrapped(zlib.compress(spliced(data, text, phrases(name)).encode(errors="replace")))
    with accepted_or_refused():
        assert foxfire.load(open_link(link)["record"]).game == name


def answers_to(data, name, fill):
    """Answers to the fields that a form really asks for, a few at a time: some offered, and some not."""
    answers = {}
    for _ in range(data.draw(st.integers(1, 6))):
        fields = [field for section in fill(answers)["sections"] for field in section["fields"]]
        if not fields:
            break
        field = data.draw(st.sampled_from(fields))
        offered = [option["value"] for option in field.get("options", ())] + [*chain(*field.get("rows", ()))]
        usual = st.sampled_from(offered) if offered else st.integers(0, 12)
        answers[field["name"]] = data.draw(usual | st.lists(usual, max_size=14) | phrases(name) | JSON)
    return answers


@each_game
@given(st.data())
def test_any_answers_to_a_form(name, data):
    for form in foxfire.game(name).forms:
        base = data.draw(st.sampled_from(states(name))).record() if form.edits else None

        def fill(answers, form=form, base=base):
            return judge(name, form.name, answers, base)

        sheet = fill(answers_to(data, name, fill))
        assert not sheet["record"] or foxfire.load(sheet["record"]).game == name


@each_game
@given(st.data())
def test_any_answers_to_the_options_of_a_new_game(name, data):
    answers = answers_to(data, name, lambda answers: options_of(name, answers))
    with accepted_or_refused():
        assert foxfire.load(new_game(name, answers)).game == name


HEAD = "Foxfire record, format 1\ngame: fox\nstart: position\n"
BOMBS = {
    "zeros": lambda: wrapped(zlib.compress(bytes(40_000_000), 9)),
    "length": lambda: f"game.1.{'A' * LONGEST_LINK}.end",
    "escapes": lambda: "%25" * (LONGEST_LINK // 3),
    "nesting": lambda: pack("game", 1, f"{HEAD}option hands: {'[' * 200_000}\nseed: 0\n"),
    "digits": lambda: pack("game", 1, f"{HEAD}seed: {'9' * 200_000}\n"),
    "lines": lambda: pack("game", 1, HEAD + "#\n" * ((LONGEST_TEXT - 100) // 2)),
}


@pytest.mark.parametrize("kind", BOMBS)
def test_a_bomb_is_refused_in_little_memory(kind):
    link = BOMBS[kind]()
    foxfire.games()
    tracemalloc.start()
    try:
        with pytest.raises(foxfire.FoxfireError) as refused:
            open_link(link)
        assert tracemalloc.get_traced_memory()[1] < 20_000_000
    finally:
        tracemalloc.stop()
    assert len(str(refused.value)) < 300
