"""Whatever is in an assignment's link, a hand-in or a page's storage, only a FoxfireError comes out."""

import json
from copy import deepcopy

from hypothesis import given
from hypothesis import strategies as st

from foxfire.teaching.api import assignments as api
from foxfire.teaching.api.exercises import act_on_drills
from foxfire.teaching.assignments import from_link, mark, sample_hand_in
from foxfire.teaching.exercises import drills
from foxfire.teaching.links import pack
from tests.fuzz.test_games import ODD, accepted_or_refused
from tests.lessons.workshop import every_kind

ASSIGNMENT = every_kind()
TEXT = sample_hand_in(ASSIGNMENT, "Ann", wrong=[(0, 4), (1, 0)]).text()
WORDS = ["fox", "duet", "ashes", "9B", "8M", "deal", "FOX-WITCH", "GAME-STEP", "drill", "games", "play", "any", "fox-1"]

LEAVES = st.one_of(
    st.none(), st.booleans(), st.integers(-2, 40), st.integers(), st.floats(), st.sampled_from(ODD + WORDS), st.text()
)
VALUES = st.recursive(
    LEAVES, lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=2), max_leaves=4
)
INTENTS = st.fixed_dictionaries(
    {
        "do": st.sampled_from(
            [
                "go",
                "next",
                "read",
                "write",
                "merge",
                "choose",
                "play",
                "hint",
                "solution",
                "retry",
                1,
                "check",
                "saw solution",
                "use version",
            ]
        )
    },
    optional={
        "item": st.integers(0, 5) | VALUES,
        "number": st.integers(0, 4) | VALUES,
        "picked": st.lists(st.integers(0, 3), max_size=2) | VALUES,
        "move": st.sampled_from(["8M", "10K", "2M", "9K"]) | VALUES,
        "text": VALUES,
        "games": VALUES,
        "helpers": VALUES,
        "check": st.sampled_from(["passed", "failed"]) | VALUES,
        "version": VALUES,
    },
)


def paths(value, path=()):
    members = value.items() if isinstance(value, dict) else enumerate(value[:5]) if isinstance(value, list) else ()
    for key, member in members:
        yield (*path, key)
        yield from paths(member, (*path, key))


@st.composite
def spoilt(draw, sound):
    """JSON with one member, at any depth, replaced or taken out."""
    holder = copy = deepcopy(sound)
    *way, last = draw(st.sampled_from(list(paths(sound))))
    for key in way:
        holder = holder[key]
    holder[last] = draw(VALUES)
    if draw(st.integers(0, 5)) == 0:
        del holder[last]
    return copy


@given(spoilt(json.loads(json.dumps(ASSIGNMENT.spec))), st.integers(0, 5), st.integers(0, 4), INTENTS)
def test_an_assignment(spec, item, number, intent):
    with accepted_or_refused():
        link = pack("assignment", 1, json.dumps(spec))
        assert from_link(from_link(link).link) == from_link(link)
        text = api.begin(link, "Ann")["text"]
        json.dumps(api.act(text, {"item": item, "number": number if item == 0 else 0}, intent))


@given(spoilt({key: value for key, value in json.loads(TEXT).items() if key != "assignment"}))
def test_a_hand_in(data):
    text = json.dumps(data | {"assignment": ASSIGNMENT.spec})
    with accepted_or_refused():
        marks = mark(text)
        assert 0 <= marks.score <= marks.out_of
        assert json.loads(api.act(text)["text"])["score"] == marks.score


@given(st.integers(0, len(TEXT)), st.integers(0, 50), st.binary(max_size=8))
def test_a_damaged_file(start, length, noise):
    with accepted_or_refused():
        mark(TEXT.encode()[:start] + noise + TEXT.encode()[start + length :])


@given(st.lists(INTENTS, max_size=8))
def test_whatever_a_student_does_the_hand_in_can_still_be_marked(intents):
    text, at = api.begin(ASSIGNMENT.link, "Ann")["text"], None
    for intent in intents:
        with accepted_or_refused():
            report = api.act(text, at, intent)
            text, at = report["text"], report["at"]
    assert mark(text).score == json.loads(text)["score"]


@given(spoilt(drills.Run("fox", seed=1).progress | {"owed": [{"rule": "FOX-TIE", "due": 0, "right": 0}]}), INTENTS)
def test_a_stored_run_of_drills(progress, intent):
    with accepted_or_refused():
        json.dumps(act_on_drills("fox", "", progress, intent))
