"""Whatever is given as a slip or as a file of marks, the only error is a FoxfireError."""

import json
from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foxfire import FoxfireError
from foxfire.teaching.api import feedback
from foxfire.teaching.links import pack
from foxfire.teaching.marking import marks_file
from tests.engine.teaching.feedback import marked_class
from tests.engine.teaching.feedback.test_slips import SLIP

PAPER = marked_class.paper(marked_class.work("Ada Sample"))
MARKS = json.loads(marks_file.text_of(marked_class.given((PAPER, "2,5", "Good"))))

plain = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=6)
words = st.sampled_from([0, 1, 3, "fox", "duet", "function", "study", "9B", "FOX-DEAL", "1e9", "9" * 20, "\ud800"])
values = st.recursive(plain | words, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner))


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from places(data[key])


@st.composite
def damaged(draw, whole):
    data = json.loads(json.dumps(whole))
    for _ in range(draw(st.integers(1, 2))):
        found = list(places(data))
        owner, key = found[draw(st.integers(0, len(found) - 1))]
        owner[key] = deepcopy(draw(values))
    return data


@pytest.mark.slow
@given(damaged(SLIP) | values)
def test_a_damaged_slip(data):
    with suppress(FoxfireError):
        json.dumps(feedback.show(feedback.open_link(pack("slip", 1, json.dumps(data))), is_paper=True))


@given(damaged(MARKS))
def test_a_damaged_file_of_marks(data):
    with suppress(FoxfireError):
        marked_class.reported([PAPER], marks_file.from_file(json.dumps(data).encode()))["csv"].encode()
