"""Whatever a link says that a variant of Fox or Duet changes, it is refused with a cause or can be played."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

import foxfire
from tests.engine.kits import random_game

WORDS = ["swan", "witch", "woodcutter", "gift", "gazelle", "free", "second", "tokens", "ends", "gems", "plus", "", "²"]
KEYS = st.sampled_from([*WORDS, *map(str, range(-1, 15)), "9" * 50])
PLAIN = st.none() | st.booleans() | st.integers(-2, 7) | st.integers() | st.floats() | st.sampled_from(WORDS)
VALUES = st.recursive(PLAIN, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner), max_leaves=5)
KEYWORDS = {"fox": ["points", "powers", "two_witches", "follow"], "duet": ["powers", "paws", "rounds", "board"]}


@pytest.mark.parametrize("name", KEYWORDS)
@given(data=st.data())
def test_any_changes_are_refused_or_make_a_game_that_ends(name, data):
    keywords = st.sampled_from([*KEYWORDS[name], "name", "self"])
    changes = data.draw(st.dictionaries(keywords, st.dictionaries(KEYS, PLAIN, max_size=2) | VALUES, max_size=2))
    header = f"Foxfire record, format 2\ngame: {name}\nrules: Odd\nchanges: {json.dumps(changes)}\n"
    try:
        state = foxfire.load(f"{header}start: new game\nseed: 1\n")
    except foxfire.RecordError as error:
        refusal = str(error)
    else:
        end = random_game(state, 0)[-1]
        assert foxfire.load(end.record()) == end
        return
    assert 10 < len(refusal) < 1000
